package dev.holdfast.tls;

import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.WebhookConfiguration;
import dev.holdfast.cluster.WebhookConfiguration.Bundles;
import dev.holdfast.manifest.Text;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.security.cert.X509Certificate;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Keeps the CA bundle in the webhook configurations. A problem with one of them does not hold up the others. */
final class BundlePublisher {
    private static final Logger LOG = System.getLogger(BundlePublisher.class.getName());

    private final List<WebhookConfiguration> configurations;
    private final TrustTracker tracker;
    private final Consumer<ApiServerException> problems;
    private final Map<WebhookConfiguration, Bundles> seen = new LinkedHashMap<>();
    private final Set<WebhookConfiguration> absent = new HashSet<>();
    private final AtomicLong writes = new AtomicLong();
    private boolean complete;

    BundlePublisher(
            List<WebhookConfiguration> configurations, TrustTracker tracker, Consumer<ApiServerException> problems) {
        this.configurations = configurations;
        this.tracker = tracker;
        this.problems = problems;
    }

    long writes() {
        return writes.get();
    }

    /** Reads the configurations. Later writes succeed only if they are still as read here. */
    Trust read() {
        seen.clear();
        complete = true;
        for (WebhookConfiguration configuration : configurations) {
            try {
                configuration
                        .read()
                        .ifPresentOrElse(bundles -> seen.put(configuration, bundles), () -> noteAbsent(configuration));
            } catch (ApiServerException e) {
                complete = false;
                problems.accept(e);
            }
        }
        absent.removeAll(seen.keySet());
        return trust();
    }

    /** Whether every entry that was read holds exactly this bundle. */
    boolean isPublished(List<X509Certificate> bundle) {
        return entries().stream().allMatch(Certificates.pem(bundle)::equals);
    }

    /** Gives every entry exactly this bundle. */
    Trust publish(List<X509Certificate> bundle) {
        String pem = Certificates.pem(bundle);
        return write(bundle, entries -> !entries.stream().allMatch(pem::equals));
    }

    /** For a bundle that may be out of date: writes it only to a configuration that has none at all. */
    Trust refill(List<X509Certificate> bundle) {
        return write(bundle, entries -> !entries.isEmpty() && entries.stream().allMatch(String::isEmpty));
    }

    private Trust write(List<X509Certificate> bundle, Predicate<List<String>> needsIt) {
        if (!bundle.isEmpty()) {
            seen.replaceAll((configuration, bundles) ->
                    needsIt.test(bundles.entries()) ? write(configuration, bundles, bundle) : bundles);
        }
        return trust();
    }

    private Bundles write(WebhookConfiguration configuration, Bundles read, List<X509Certificate> bundle) {
        try {
            Optional<Bundles> written = configuration.write(read, Certificates.pem(bundle));
            if (written.isPresent()) {
                writes.incrementAndGet();
                LOG.log(Level.INFO, "Published " + Text.count(bundle.size(), "CA") + " in " + configuration + ".");
            }
            // After a conflict, most often with a replica that wrote the same, the next round looks again.
            return written.orElse(read);
        } catch (ApiServerException e) {
            problems.accept(e);
            return read;
        }
    }

    private void noteAbsent(WebhookConfiguration configuration) {
        if (absent.add(configuration)) {
            LOG.log(Level.WARNING, "Cannot find " + configuration + ". It gets its caBundle when it is applied.");
        }
    }

    private Trust trust() {
        return tracker.observe(entries(), complete);
    }

    private List<String> entries() {
        return seen.values().stream()
                .flatMap(bundles -> bundles.entries().stream())
                .toList();
    }
}
