package dev.holdfast.admission;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.rule.InventoryException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The Prometheus metrics. Every label's values come from a fixed set, the rules or the policy, never from a request. */
public final class Metrics {
    private static final String OTHER = "other";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final MeterProvider<Counter> reviews = counters("reviews", "Reviews answered");
    private final MeterProvider<Counter> findings = counters("findings", "What the rules found");
    private final MeterProvider<Counter> errors = counters("errors", "Requests and background tasks that failed");
    private final MeterProvider<Counter> skipped = counters("warnings.skipped", "Warnings that could not be checked");
    private final MeterProvider<Counter> reloads = counters("policy.reloads", "Changes of the policy file");
    private final Counter droppedLines =
            counters("log.lines.dropped", "Log lines that nobody read in time").withTags();
    private final Counter repeated = counters("refusals.repeated", "Refusals of a write that was refused twice before")
            .withTags();
    private final RepeatedRefusals streaks = new RepeatedRefusals();
    private final MeterProvider<Timer> durations = Timer.builder("holdfast.review.duration")
            .description("Time from a review's first byte to its answer")
            .serviceLevelObjectives(LongStream.of(1, 5, 25, 100, 500, 2_500, 10_000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .withRegistry(registry);

    /** The values of the label {@code cause}. */
    public enum ErrorCause {
        BAD_REQUEST,
        OVERLOADED,
        RULE,
        API_SERVER,
        CERTIFICATE
    }

    /** Meters that alerts watch start at zero, so that their first increase shows. */
    public Metrics() {
        Stream.of(Webhook.values()).forEach(webhook -> durations.withTag("webhook", webhook.label()));
        Stream.of(ErrorCause.values()).forEach(this::errorCounter);
        Stream.of("success", "failure").forEach(result -> reloads.withTag("result", result));
    }

    /** Slow, since it loads JMX. */
    public void bindJvm() {
        Stream.of(
                        new JvmMemoryMetrics(),
                        new JvmGcMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new FileDescriptorMetrics(),
                        new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
    }

    public void countError(ErrorCause cause) {
        errorCounter(cause).increment();
    }

    public void countPolicyReload(boolean succeeded) {
        reloads.withTag("result", succeeded ? "success" : "failure").increment();
    }

    public void countDroppedLogLine() {
        droppedLines.increment();
    }

    /** Exports a state as 1 or 0. The labels are names and values in turn. */
    public void watch(String name, String description, BooleanSupplier state, String... labels) {
        Gauge.builder("holdfast." + name, () -> state.getAsBoolean() ? 1 : 0)
                .description(description)
                .tags(labels)
                .register(registry);
    }

    public void watchBundleWrites(LongSupplier writes) {
        // The registry holds its second argument weakly, so that cannot be the supplier.
        FunctionCounter.builder("holdfast.ca.bundle.writes", this, unused -> writes.getAsLong())
                .description("Writes of a webhook configuration's caBundle")
                .register(registry);
    }

    public void watchUnsentRules(Supplier<Number> count) {
        Gauge.builder("holdfast.policy.unsent.rules", count)
                .description("Custom rules whose writes the API server does not send")
                .register(registry);
    }

    /** Exports an expiry time, as NaN while it is unknown. */
    public void watchExpiry(String certificate, Supplier<Optional<Instant>> expiry) {
        Gauge.builder(
                        "holdfast.certificate.expiry.timestamp.seconds",
                        () -> expiry.get()
                                .map(time -> (double) time.getEpochSecond())
                                .orElse(Double.NaN))
                .description("When the certificate expires")
                .tag("certificate", certificate)
                .register(registry);
    }

    void record(Webhook webhook, Review review, long nanos) {
        durations.withTag("webhook", webhook.label()).record(nanos, TimeUnit.NANOSECONDS);
        Change change = review.change();
        String kind =
                change != null && review.isGuarded() ? change.object().kind().name() : OTHER;
        String operation = change == null ? OTHER : change.operation().name();
        String outcome = review.outcomeLabel();
        reviews.withTags("kind", kind, "operation", operation, "outcome", outcome, "webhook", webhook.label())
                .increment();
        if (change != null && review.verdict().isRefused()) {
            if (streaks.refused(change, review.request().dryRun(), System.nanoTime())) {
                repeated.increment();
            }
        } else if (change != null
                && webhook == Webhook.VALIDATE
                && !review.verdict().isUndecided()) {
            streaks.admitted(change, review.request().dryRun());
        }
        for (JudgedFinding judged : review.verdict().findings()) {
            Tags tags = Tags.of(
                    "action",
                    judged.action().label(),
                    "outcome",
                    judged.outcome().label());
            findings.withTags(tags.and("rule", judged.ruleId())).increment();
        }
        for (Failure failure : review.verdict().failures()) {
            if (failure.effect() == Failure.Effect.SKIPPED) {
                skipped.withTag("rule", failure.ruleId()).increment();
            } else {
                countError(failure.error() instanceof InventoryException ? ErrorCause.API_SERVER : ErrorCause.RULE);
            }
        }
    }

    String scrape() {
        return registry.scrape();
    }

    private Counter errorCounter(ErrorCause cause) {
        return errors.withTag("cause", cause.name().toLowerCase(Locale.ROOT));
    }

    private MeterProvider<Counter> counters(String name, String description) {
        return Counter.builder("holdfast." + name).description(description).withRegistry(registry);
    }
}
