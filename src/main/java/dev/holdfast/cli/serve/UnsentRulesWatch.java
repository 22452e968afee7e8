package dev.holdfast.cli.serve;

import dev.holdfast.admission.Metrics;
import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.WebhookConfiguration;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.UnsentRules;
import dev.holdfast.rules.Catalogue;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Logs and counts the custom rules that would otherwise be silent. With no custom rule it asks the cluster nothing. */
final class UnsentRulesWatch {
    private static final System.Logger LOG = System.getLogger(UnsentRulesWatch.class.getName());
    // The entries may be applied after the policy, so a gap is looked at again soon.
    private static final Duration PAUSE_AFTER_GAP = Duration.ofSeconds(15);
    private static final Duration PAUSE = Duration.ofMinutes(2);

    private final ApiServer server;
    private final List<WebhookConfiguration> configurations;
    private final Supplier<Policy> policies;
    private volatile Map<String, String> causes = Map.of();
    private Policy compared = Policy.DEFAULT;
    private Instant due = Instant.MIN;

    UnsentRulesWatch(ApiServer server, String configuration, Supplier<Policy> policies, Metrics metrics) {
        this.server = server;
        this.configurations = WebhookConfiguration.all(server, configuration);
        this.policies = policies;
        metrics.watchUnsentRules(() -> causes.size());
    }

    /** Cheap, unless the policy has changed or the pause is over. */
    void poll() {
        Policy policy = policies.get();
        if (policy.equals(compared) && Instant.now().isBefore(due)) {
            return;
        }
        compared = policy;
        try {
            report(policy.customGuards().isEmpty() ? Map.of() : find(policy));
        } catch (RuntimeException failure) {
            // If it escaped, the timer would silently never poll again.
            LOG.log(
                    Level.WARNING,
                    "Cannot tell whether the custom rules are sent their writes: {0}",
                    Text.escape(String.valueOf(failure.getMessage())));
        }
        due = Instant.now().plus(causes.isEmpty() ? PAUSE : PAUSE_AFTER_GAP);
    }

    private Map<String, String> find(Policy policy) {
        ApiDiscovery discovery = new ApiDiscovery(server);
        return new UnsentRules(
                        Catalogue.PRODUCTS,
                        entries(false),
                        entries(true),
                        kind -> discovery.find(kind).map(ApiDiscovery.Served::type))
                .in(policy);
    }

    private List<Node> entries(boolean mutating) {
        return configurations.stream()
                .filter(configuration -> configuration.mutates() == mutating)
                .flatMap(configuration -> configuration.entries().stream())
                .toList();
    }

    private void report(Map<String, String> found) {
        found.forEach((id, cause) -> {
            if (!cause.equals(causes.get(id))) {
                LOG.log(Level.WARNING, "The custom rule {0} is not in force: {1}.", id, Text.escape(cause));
            }
        });
        if (found.isEmpty() && !causes.isEmpty()) {
            LOG.log(Level.INFO, "Every custom rule is now sent its writes.");
        }
        causes = found;
    }
}
