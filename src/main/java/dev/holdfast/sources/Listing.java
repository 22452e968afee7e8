package dev.holdfast.sources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the files, folders and standard input that the user named, each file once however many paths lead to it. */
final class Listing {
    private static final String UNDECODABLE = "\uFFFD";
    private static final int LARGEST_PROGRAM = 1 << 20;
    private static final Set<String> LIBRARIES = Set.of("node_modules", "vendor", "site-packages");

    private final Tree tree;
    private final List<Remark> remarks = new ArrayList<>();
    private final List<SourceFile> files = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    private Listing(Tree tree) {
        this.tree = tree;
    }

    static Listing of(Tree tree) {
        Listing listing = new Listing(tree);
        for (Tree.Start start : tree.starts()) {
            if (start.given().equals(Tree.STANDARD_INPUT)) {
                listing.readStandardInput(start.real());
            } else if (Files.isDirectory(start.real())) {
                listing.readFolder(start.real(), false);
            } else {
                listing.readFile(start.real(), true);
            }
        }
        return listing;
    }

    List<SourceFile> files() {
        return files;
    }

    List<Remark> remarks() {
        return remarks;
    }

    private void readStandardInput(Path path) {
        try {
            if (seen.add(path)) {
                keep(path, System.in, true);
            }
        } catch (IOException error) {
            fail(path, true, describe(error));
        }
    }

    private void readFolder(Path folder, boolean isLibrary) {
        if (!Files.isReadable(folder)) {
            fail(folder, false, "permission denied");
        }
        // Links come last, so that one which leads to a file of the same folder is known to repeat it.
        for (Path entry : Tree.list(folder).stream()
                .sorted(Comparator.comparing(Files::isSymbolicLink))
                .toList()) {
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                readFolder(entry, isLibrary || LIBRARIES.contains(Tree.nameOf(entry)));
            } else if (Files.isRegularFile(entry) && (SourceFile.isData(entry) || (!isLibrary && isProgram(entry)))) {
                readFile(entry, false);
            } else if (Files.isDirectory(entry) && !isInChart(entry)) {
                tree.linkedFolder(entry)
                        .filter(linked -> !tree.isUnderCheck(linked) && seen.add(linked))
                        .ifPresent(linked -> readFolder(linked, isLibrary));
            }
        }
    }

    /** There a link is Helm's to follow. */
    private static boolean isInChart(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(Chart::isAt);
    }

    private static boolean isProgram(Path file) {
        return Form.ofProgram(file).isPresent() && file.toFile().length() <= LARGEST_PROGRAM;
    }

    private void readFile(Path file, boolean named) {
        if (file.toString().contains(UNDECODABLE)) {
            fail(file, named, "this locale cannot spell the file's name; set LC_ALL=C.UTF-8, or rename it");
            return;
        }
        try {
            // A pipe, such as that of <(command), has no real path.
            if ((!tree.isRevision() || tree.holds(file))
                    && seen.add(Files.isRegularFile(file) ? file.toRealPath() : file)) {
                try (InputStream input = Files.newInputStream(file)) {
                    keep(file, input, named);
                }
            }
        } catch (IOException error) {
            fail(file, named, describe(error));
        }
    }

    private void keep(Path file, InputStream input, boolean named) throws IOException {
        byte[] bytes = input.readNBytes(SourceFile.MOST_BYTES + 1);
        if (bytes.length > SourceFile.MOST_BYTES) {
            fail(file, named, "is larger than 256 MiB");
        } else {
            files.add(tree.add(file, bytes, named));
        }
    }

    private void fail(Path path, boolean named, String cause) {
        remarks.add(new Remark(
                named ? Remark.Weight.FATAL : Remark.Weight.UNCHECKED, tree.keyOf(path), tree.locate(path), cause));
    }

    private static String describe(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        return error instanceof AccessDeniedException ? "permission denied" : "cannot be read: " + error.getMessage();
    }
}
