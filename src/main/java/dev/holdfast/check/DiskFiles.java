package dev.holdfast.check;

import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Location;
import dev.holdfast.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads files, folders and standard input, each file once however many paths lead to it. */
final class DiskFiles {
    static final Path STANDARD_INPUT = Path.of("-");

    private static final String UNDECODABLE = "\uFFFD";

    private final Consumer<InputFile> files;
    private final Report report;
    private final Set<Path> seen = new HashSet<>();

    DiskFiles(Consumer<InputFile> files, Report report) {
        this.files = files;
        this.report = report;
    }

    void read(Path path) {
        if (Files.isDirectory(path) && !path.equals(STANDARD_INPUT)) {
            readFolder(path);
        } else {
            readFile(path, true);
        }
    }

    private void readFolder(Path folder) {
        List<Path> entries;
        try (Stream<Path> listing = Files.list(folder)) {
            entries = listing.sorted().toList();
        } catch (IOException error) {
            fail(folder, describe(error));
            return;
        }
        for (Path entry : entries) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                if (FolderFilter.enters(entry, Files::exists)) {
                    readFolder(entry);
                }
            } else if (FolderFilter.reads(entry) && (Files.isRegularFile(entry) || !Files.exists(entry))) {
                readFile(entry, false);
            }
        }
    }

    private void readFile(Path file, boolean named) {
        if (file.toString().contains(UNDECODABLE)) {
            fail(file, "this locale cannot spell the file's name; set LC_ALL=C.UTF-8, or rename it");
            return;
        }
        try {
            // A pipe, such as that of <(command), has no real path.
            if (!seen.add(Files.isRegularFile(file) ? file.toRealPath() : file)) {
                return;
            }
            byte[] bytes = content(file);
            if (bytes.length > InputFile.MOST_BYTES) {
                fail(file, InputFile.TOO_LARGE);
            } else {
                files.accept(new InputFile(locate(file), bytes, named));
            }
        } catch (IOException error) {
            fail(file, describe(error));
        }
    }

    private static byte[] content(Path file) throws IOException {
        if (file.equals(STANDARD_INPUT)) {
            return System.in.readNBytes(InputFile.MOST_BYTES + 1);
        }
        try (InputStream input = Files.newInputStream(file)) {
            return input.readNBytes(InputFile.MOST_BYTES + 1);
        }
    }

    private void fail(Path path, String cause) {
        report.add(Diagnostic.at(Level.ERROR, locate(path), cause));
    }

    private static Location locate(Path path) {
        String name = path.toString();
        return new Location(
                "",
                path.equals(STANDARD_INPUT) ? Location.STANDARD_INPUT : name.substring(name.startsWith("./") ? 2 : 0),
                0);
    }

    private static String describe(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return error instanceof AccessDeniedException ? "permission denied" : "cannot be read: " + error.getMessage();
    }
}
