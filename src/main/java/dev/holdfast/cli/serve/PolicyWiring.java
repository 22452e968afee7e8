package dev.holdfast.cli.serve;

import dev.holdfast.admission.Metrics;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.PolicyWatcher;
import dev.holdfast.rules.Catalogue;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Supplies the engine for the last good policy. A review keeps the engine that it started with. */
final class PolicyWiring implements Supplier<Engine> {
    private static final System.Logger LOG = System.getLogger(PolicyWiring.class.getName());

    private final Optional<String> ownNamespace;
    private volatile Engine engine;

    /** The namespace is where overrides stand. Without a cluster there is none. */
    PolicyWiring(Optional<String> ownNamespace) {
        this.ownNamespace = ownNamespace;
        engine = engineFor(Policy.DEFAULT);
    }

    @Override
    public Engine get() {
        return engine;
    }

    /** Loads the file now, and again whenever it changes. */
    void follow(Path path, ScheduledExecutorService timer, Metrics metrics) {
        String file = Text.escape(path.toString());
        PolicyWatcher watcher = new PolicyWatcher(path, Catalogue.PRODUCTS);
        use(watcher.current(), "Loaded the policy " + file);
        Runnable poll = () -> watcher.poll(
                policy -> {
                    use(policy, "Reloaded the policy " + file);
                    metrics.countPolicyReload(true);
                },
                fault -> {
                    LOG.log(Level.ERROR, "Keeping the last good policy: {0}", fault.getMessage());
                    metrics.countPolicyReload(false);
                });
        if (watcher.canPoll()) {
            long pause = PolicyWatcher.INTERVAL.toMillis();
            var unused = timer.scheduleWithFixedDelay(poll, pause, pause, TimeUnit.MILLISECONDS);
        }
    }

    private void use(Policy policy, String event) {
        engine = engineFor(policy);
        LOG.log(Level.INFO, "{0} (mode: {1})", event, policy.mode().label());
    }

    private Engine engineFor(Policy policy) {
        return new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC(), ownNamespace);
    }
}
