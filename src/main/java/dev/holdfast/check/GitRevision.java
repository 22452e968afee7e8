package dev.holdfast.check;

import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Location;
import dev.holdfast.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The files of one commit, addressed by the paths that they have, or had, in the working tree. */
final class GitRevision {
    private static final String LINK_MODE = "120000";
    private static final String SUBMODULE_MODE = "160000";

    private record TreeEntry(String mode, String id) {}

    private final Git git;
    private final String ref;
    private final String commit;
    private final NavigableMap<Path, TreeEntry> tree = new TreeMap<>();
    private final Set<Path> seen = new HashSet<>();
    private final Set<String> seenContent = new HashSet<>();

    /** The revision of the repository that holds the path. */
    GitRevision(String ref, Path path) {
        String root = new Git(nearestFolder(resolve(path))).run("rev-parse", "--show-toplevel");
        this.git = new Git(Path.of(root.substring(0, root.length() - 1)));
        this.ref = ref;
        this.commit = commitOf(ref);
        for (String entry : git.entries("ls-tree", "-r", "-z", commit)) {
            int tab = entry.indexOf('\t');
            String[] fields = entry.substring(0, tab).split(" ", -1);
            pathOf(entry.substring(tab + 1)).ifPresent(file -> tree.put(file, new TreeEntry(fields[0], fields[2])));
        }
    }

    /** Reads what the revision has at the paths, and gives the paths at which it has nothing. */
    List<Path> read(List<Path> paths, Consumer<InputFile> files, Report report) {
        List<Path> absent = new ArrayList<>();
        try (GitBlobs blobs = new GitBlobs(git)) {
            for (Path path : paths) {
                Path start = resolve(path);
                if (!start.startsWith(git.folder())) {
                    throw new InputException("--base takes paths of one repository, and " + Text.quote(path.toString())
                            + " is outside " + Text.quote(git.folder().toString()));
                }
                List<Path> held = filesAt(start);
                if (held.isEmpty()) {
                    absent.add(path);
                }
                for (Path file : held) {
                    Location location = new Location(
                            ref,
                            path.resolve(start.relativize(file)).normalize().toString(),
                            0);
                    if (entry(file).mode().equals(SUBMODULE_MODE)) {
                        report.add(Diagnostic.at(
                                Level.WARNING, location, "is a submodule, so all of its objects count as new"));
                    } else if (file.equals(start) || isRead(file, start)) {
                        content(file, blobs)
                                .ifPresent(bytes -> files.accept(new InputFile(location, bytes, file.equals(start))));
                    }
                }
            }
        }
        return absent;
    }

    /**
     * Reads the files that {@link #read} left out and that have been edited, renamed or deleted since: an object may
     * have moved from one of them.
     *
     * @param files gets each with its path in the working tree
     */
    void readChangedElsewhere(BiConsumer<InputFile, Path> files) {
        try (GitBlobs blobs = new GitBlobs(git)) {
            for (String name : git.entries("diff", "--name-only", "-z", "--no-renames", commit, "--")) {
                pathOf(name)
                        .filter(file -> tree.containsKey(file) && isRead(file, git.folder()))
                        .filter(file -> !entry(file).mode().equals(SUBMODULE_MODE))
                        .ifPresent(file -> content(file, blobs)
                                .map(bytes -> new InputFile(new Location(ref, name, 0), bytes, false))
                                .ifPresent(input -> files.accept(input, file)));
            }
        }
    }

    /** The old path of each file that has been renamed since and not edited, by its new path. */
    Map<Path, Path> renames() {
        List<String> entries =
                git.entries("diff", "--name-status", "-z", "--find-renames=100%", "--diff-filter=R", commit, "--");
        Map<Path, Path> renames = new HashMap<>();
        for (int status = 0; status + 2 < entries.size(); status += 3) {
            Optional<Path> now = pathOf(entries.get(status + 2));
            pathOf(entries.get(status + 1)).ifPresent(then -> now.ifPresent(path -> renames.put(path, then)));
        }
        return renames;
    }

    /** Links come last, so that one which leads to a file of the same folder is known to repeat it. */
    private List<Path> filesAt(Path start) {
        if (tree.containsKey(start)) {
            return List.of(start);
        }
        return tree.tailMap(start, false).keySet().stream()
                .takeWhile(file -> file.toString().startsWith(start.toString()))
                .filter(file -> file.startsWith(start))
                .sorted(Comparator.comparing(this::isLink))
                .toList();
    }

    private boolean isRead(Path file, Path start) {
        for (Path folder = file.getParent(); folder != null && !folder.equals(start); folder = folder.getParent()) {
            if (!FolderFilter.enters(folder, tree::containsKey)) {
                return false;
            }
        }
        return FolderFilter.reads(file);
    }

    private Optional<byte[]> content(Path file, GitBlobs blobs) {
        String name = git.folder().relativize(file).toString();
        // A link is asked for by its name, which git reads up to the end of the line.
        if (!seen.add(file) || (isLink(file) && name.contains("\n"))) {
            return Optional.empty();
        }
        return blobs.read(isLink(file) ? commit + ":" + name : entry(file).id())
                .filter(blob -> seenContent.add(blob.id()) || !isLink(file))
                .map(GitBlobs.Blob::bytes);
    }

    private boolean isLink(Path file) {
        return entry(file).mode().equals(LINK_MODE);
    }

    private TreeEntry entry(Path file) {
        return Objects.requireNonNull(tree.get(file));
    }

    private String commitOf(String name) {
        try {
            return git.run("rev-parse", "--verify", "--end-of-options", name + "^{commit}")
                    .strip();
        } catch (InputException unknown) {
            throw new InputException("--base " + Text.quote(name)
                    + " names no commit of this repository; in a shallow clone, fetch it first");
        }
    }

    /** Empty for a name that this locale cannot spell, unless the file may be a manifest. */
    private Optional<Path> pathOf(String name) {
        try {
            return Optional.of(git.folder().resolve(name));
        } catch (InvalidPathException unspellable) {
            if (FolderFilter.reads(Path.of(name.replaceAll("\\P{ASCII}", "_")))) {
                throw new InputException(
                        "the file name " + Text.quote(name) + " needs a UTF-8 locale; set LC_ALL=C.UTF-8");
            }
            return Optional.empty();
        }
    }

    /** The absolute path with its folders' links resolved, whether or not it still exists. */
    static Path resolve(Path path) {
        Path absolute = path.toAbsolutePath();
        Path folder = nearestFolder(absolute);
        try {
            return folder.toRealPath().resolve(folder.relativize(absolute)).normalize();
        } catch (IOException error) {
            throw new InputException(Text.quote(path.toString()) + " cannot be read");
        }
    }

    private static Path nearestFolder(Path absolute) {
        Path folder = absolute;
        while (!Files.isDirectory(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        return folder;
    }
}
