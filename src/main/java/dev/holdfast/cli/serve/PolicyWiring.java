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
    private final boolean observe;
    private volatile Engine engine;
    private volatile Policy policy;
    private volatile boolean fileIsLoaded = true;

    /** The namespace is where overrides stand. Without a cluster there is none. */
    PolicyWiring(Optional<String> ownNamespace, boolean observe) {
        this.ownNamespace = ownNamespace;
        this.observe = observe;
        apply(Policy.DEFAULT);
    }

    @Override
    public Engine get() {
        return engine;
    }

    Policy.Mode mode() {
        return policy.mode();
    }

    Policy policy() {
        return policy;
    }

    /** False for as long as the file is bad, and an earlier policy applies in its place. */
    boolean fileIsLoaded() {
        return fileIsLoaded;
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
                    fileIsLoaded = false;
                    metrics.countPolicyReload(false);
                });
        if (watcher.canPoll()) {
            long pause = PolicyWatcher.INTERVAL.toMillis();
            var unused = timer.scheduleWithFixedDelay(poll, pause, pause, TimeUnit.MILLISECONDS);
        }
    }

    private void use(Policy policy, String event) {
        apply(policy);
        fileIsLoaded = true;
        LOG.log(Level.INFO, "{0} (mode: {1})", event, mode().label());
    }

    private void apply(Policy written) {
        Policy policy = observe ? written.observing() : written;
        engine = new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC(), ownNamespace);
        this.policy = policy;
    }
}
