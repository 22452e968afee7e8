package dev.holdfast.tls;

import dev.holdfast.tls.CertificateFolder.Contents;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/**
 * Serves {@code tls.crt} and {@code tls.key} from a folder and follows their changes. It compares contents instead of
 * waiting for file events, which the kubelet's swap of a symbolic link does not raise for the files themselves.
 */
public final class DirectoryCertificates implements CertificateSource {
    private static final Logger LOG = System.getLogger(DirectoryCertificates.class.getName());

    private final CertificateFolder folder;
    private final InstantSource clock;
    private volatile ServingCertificate current;
    private Contents loaded;
    private @Nullable Fault fault;
    private boolean faultReported;
    private volatile boolean renewable = true;

    private record Fault(String message, @Nullable Contents contents) {}

    DirectoryCertificates(Path directory, InstantSource clock) {
        this.folder = new CertificateFolder(directory);
        this.clock = clock;
        if (folder.generateIfNeeded(clock.instant())) {
            LOG.log(Level.INFO, "Generated a certificate for localhost in " + folder + "; its CA is ca.crt.");
        }
        this.loaded = folder.read();
        this.current = folder.load(loaded, clock.instant());
    }

    /**
     * Loads the folder's pair, or generates one for localhost if it has neither file.
     *
     * @throws CertificateProblem if there is nothing fit to serve
     */
    public static DirectoryCertificates open(Path directory) {
        return new DirectoryCertificates(directory, InstantSource.system());
    }

    @Override
    public ServingCertificate current() {
        return current;
    }

    @Override
    public boolean isReady() {
        return true;
    }

    @Override
    public boolean isRenewable() {
        return renewable;
    }

    @Override
    public long bundleWrites() {
        return 0;
    }

    @Override
    public Duration pollInterval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void poll(Runnable onChange, Runnable onError) {
        Contents contents = null;
        try {
            contents = folder.read();
            if (!contents.equals(loaded)) {
                current = folder.load(contents, clock.instant());
                onChange.run();
                loaded = contents;
                LOG.log(
                        Level.INFO,
                        "Reloaded the certificate in " + folder + "; it expires at " + current.expires() + ".");
            }
            fault = null;
            renewable = true;
        } catch (CertificateProblem problem) {
            report(new Fault(String.valueOf(problem.getMessage()), contents), onError);
        }
    }

    /** The two files are not written at one instant, so a fault counts only when it is seen twice running. */
    private void report(Fault seen, Runnable onError) {
        if (!seen.equals(fault)) {
            fault = seen;
            faultReported = false;
        } else if (!faultReported) {
            faultReported = true;
            renewable = false;
            LOG.log(Level.ERROR, seen.message() + " The last good certificate stays in use.");
            onError.run();
        }
    }
}
