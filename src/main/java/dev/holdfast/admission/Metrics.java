package dev.holdfast.admission;

import dev.holdfast.engine.Failure;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.rule.InventoryException;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The Prometheus metrics. Every label's values come from a fixed set, the rules or the policy, never from a request. */
public final class Metrics {
    private static final Duration[] LATENCY_BUCKETS = LongStream.of(1, 5, 25, 100, 500, 2_500, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Webhook, Timer> latencies = new EnumMap<>(Webhook.class);
    private final Map<ErrorCause, Counter> errors = new EnumMap<>(ErrorCause.class);
    private final Map<List<String>, Counter> reviews = new ConcurrentHashMap<>();
    private final Counter goodReloads = reloadCounter("success");
    private final Counter badReloads = reloadCounter("failure");

    /** The values of the label {@code cause}. */
    public enum ErrorCause {
        BAD_REQUEST,
        OVERLOADED,
        RULE,
        API_SERVER,
        CERTIFICATE
    }

    /** Counters that alerts watch start at zero, so that their first increase shows. */
    public Metrics() {
        for (Webhook webhook : Webhook.values()) {
            latencies.put(
                    webhook,
                    Timer.builder("holdfast.review.duration")
                            .description("Time from a review's first byte to its answer")
                            .tag("webhook", webhook.label())
                            .serviceLevelObjectives(LATENCY_BUCKETS)
                            .register(registry));
        }
        for (ErrorCause cause : ErrorCause.values()) {
            errors.put(
                    cause,
                    Counter.builder("holdfast.errors")
                            .description("Requests and background tasks that failed")
                            .tag("cause", cause.name().toLowerCase(Locale.ROOT))
                            .register(registry));
        }
    }

    public void countError(ErrorCause cause) {
        Objects.requireNonNull(errors.get(cause)).increment();
    }

    public void countPolicyReload(boolean succeeded) {
        (succeeded ? goodReloads : badReloads).increment();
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

    void record(Webhook webhook, Ruling ruling, long nanos) {
        Objects.requireNonNull(latencies.get(webhook)).record(nanos, TimeUnit.NANOSECONDS);
        String operation = ruling.change() == null
                ? Ruling.OTHER
                : ruling.change().operation().name();
        reviews.computeIfAbsent(
                        List.of(webhook.label(), ruling.kindLabel(), operation, ruling.outcomeLabel()),
                        this::reviewCounter)
                .increment();
        for (JudgedFinding judged : ruling.verdict().findings()) {
            Counter.builder("holdfast.findings")
                    .description("What the rules found")
                    .tag("rule", judged.ruleId())
                    .tag("action", judged.action().label())
                    .tag("outcome", judged.outcome().label())
                    .register(registry)
                    .increment();
        }
        for (Failure failure : ruling.verdict().failures()) {
            countError(failure.error() instanceof InventoryException ? ErrorCause.API_SERVER : ErrorCause.RULE);
        }
    }

    String scrape() {
        return registry.scrape();
    }

    private Counter reviewCounter(List<String> labels) {
        return Counter.builder("holdfast.reviews")
                .description("Reviews answered")
                .tags(
                        "webhook",
                        labels.get(0),
                        "kind",
                        labels.get(1),
                        "operation",
                        labels.get(2),
                        "outcome",
                        labels.get(3))
                .register(registry);
    }

    private Counter reloadCounter(String result) {
        return Counter.builder("holdfast.policy.reloads")
                .description("Changes of the policy file")
                .tag("result", result)
                .register(registry);
    }
}
