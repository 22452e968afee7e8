package dev.holdfast.sources;

import dev.holdfast.manifest.Text;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Temporary folders that only this user can read. Nothing is made until one is asked for. */
public final class Scratch implements AutoCloseable {
    private @Nullable Path root;
    private @Nullable Thread onInterrupt;
    private int made;
    private boolean isAbandoned;

    synchronized Path folder() {
        if (isAbandoned) {
            throw new InputException("stopped");
        }
        try {
            if (root == null) {
                root = Files.createTempDirectory("holdfast-").toRealPath();
                onInterrupt = new Thread(this::abandon);
                Runtime.getRuntime().addShutdownHook(onInterrupt);
            }
            return Files.createDirectory(root.resolve(String.valueOf(made++)));
        } catch (IOException error) {
            throw new InputException("cannot make a temporary folder: " + error.getMessage());
        }
    }

    static Path write(Path file, String text) {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException error) {
            throw new NotRendered("cannot write a temporary copy of " + Text.quote(String.valueOf(file.getFileName())));
        }
    }

    /** The text without the names of these folders. */
    synchronized String conceal(String text) {
        return root == null ? text : text.replaceAll(Pattern.quote(root.toString()) + "/\\d+/?", "");
    }

    @Override
    public synchronized void close() {
        if (onInterrupt != null) {
            delete();
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    /** After a signal. Other threads may write a little longer, until they ask for their next folder. */
    private void abandon() {
        synchronized (this) {
            isAbandoned = true;
        }
        for (int attempt = 0; attempt < 3; attempt++) {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
            delete();
        }
    }

    private void delete() {
        try (Stream<Path> all = Files.walk(Objects.requireNonNull(root))) {
            all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException leftBehind) {
            // The answer does not depend on it.
        }
    }
}
