package dev.holdfast.sources;

import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Text;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One commit, which Git writes to a temporary folder. The repository's own index and files are left alone. */
public final class Revision {
    private final Scratch scratch;
    private final Git git;
    private final String ref;
    private final String commit;
    private final Git copier;
    private final Path copy;
    private boolean isWhole;

    /** The revision of the repository that holds the path. */
    public Revision(String ref, Path path, Scratch scratch) {
        this.scratch = scratch;
        this.ref = ref;
        String root = new Git(Tree.nearestFolder(Tree.resolve(path))).run(scratch, "rev-parse", "--show-toplevel");
        git = new Git(Path.of(root.substring(0, root.length() - 1)));
        commit = commitOf(ref);
        copy = scratch.folder();
        String index = scratch.folder().resolve("index").toString();
        copier = new Git(git.folder(), Map.of("GIT_INDEX_FILE", index, "GIT_LFS_SKIP_SMUDGE", "1"));
        copier.run(scratch, "read-tree", commit);
    }

    /** What the working tree has at those of the paths that still exist. */
    public Tree now(List<Path> paths) {
        List<Tree.Start> starts = paths.stream()
                .map(path -> new Tree.Start(path, git.folder().resolve(inRepository(path))))
                .filter(start -> Files.exists(start.real(), LinkOption.NOFOLLOW_LINKS))
                .toList();
        return new Tree("", starts, git.folder(), git.folder(), () -> {});
    }

    /** What the revision has at those of the paths that it has. */
    public Tree then(List<Path> paths) {
        List<String> entries = listed(paths);
        // A file that stands alone needs no copy of a large repository.
        if (entries.size() <= paths.size() && entries.stream().allMatch(entry -> entry.startsWith("100"))) {
            write(entries.stream().map(Revision::nameOf).toList());
        } else {
            writeAll();
        }
        List<Tree.Start> starts = paths.stream()
                .map(path -> new Tree.Start(path, copy.resolve(inRepository(path))))
                .filter(start -> Files.exists(start.real(), LinkOption.NOFOLLOW_LINKS))
                .toList();
        return new Tree(ref, starts, copy, copy, this::writeAll);
    }

    /** Git writes them as empty folders. */
    public List<Location> submodulesIn(List<Path> paths) {
        return listed(paths).stream()
                .filter(entry -> entry.startsWith("160000"))
                .map(entry -> new Location(ref, nameOf(entry), 0))
                .toList();
    }

    /**
     * The manifests, kustomizations and charts outside the paths that have been edited, renamed or deleted since: an
     * object may have moved from one of them.
     */
    public List<Path> changedOutside(List<Path> paths) {
        List<Path> inside = paths.stream().map(Tree::resolve).toList();
        return git
                .entries(scratch, "diff", "--name-only", "-z", "--no-renames", "--diff-filter=a", commit, "--")
                .stream()
                .filter(name -> !name.startsWith(".") && !name.contains("/."))
                .flatMap(name -> Tree.child(git.folder(), name).stream())
                .filter(file -> SourceFile.isData(file) && inside.stream().noneMatch(file::startsWith))
                .toList();
    }

    /** The old path of each file that has been renamed since and not edited, by its new path. */
    public Map<Path, Path> renames() {
        List<String> entries = git.entries(
                scratch, "diff", "--name-status", "-z", "--find-renames=100%", "--diff-filter=R", commit, "--");
        Map<Path, Path> renames = new HashMap<>();
        for (int status = 0; status + 2 < entries.size(); status += 3) {
            Optional<Path> now = Tree.child(git.folder(), entries.get(status + 2));
            Tree.child(git.folder(), entries.get(status + 1))
                    .ifPresent(then -> now.ifPresent(path -> renames.put(path, then)));
        }
        return renames;
    }

    /** Where an object's outermost source is, or was, in the working tree. */
    public Path placeOf(Origin origin) {
        return git.folder().resolve(origin.top());
    }

    private List<String> listed(List<Path> paths) {
        Stream<String> names = paths.stream().map(path -> "./" + inRepository(path));
        return copier.entries(
                scratch,
                Stream.concat(Stream.of("ls-files", "--stage", "-z", "--"), names)
                        .toArray(String[]::new));
    }

    private static String nameOf(String entry) {
        return entry.substring(entry.indexOf('\t') + 1);
    }

    private void write(List<String> names) {
        if (!isWhole && !names.isEmpty()) {
            checkOut(Stream.concat(Stream.of("--"), names.stream()));
        }
    }

    private void writeAll() {
        if (!isWhole) {
            checkOut(Stream.of("--all"));
            isWhole = true;
        }
    }

    private void checkOut(Stream<String> what) {
        Stream<String> command = Stream.of("checkout-index", "--force", "--prefix=" + copy + "/");
        copier.run(scratch, Stream.concat(command, what).toArray(String[]::new));
    }

    private Path inRepository(Path path) {
        Path real = Tree.resolve(path);
        if (!real.startsWith(git.folder())) {
            throw new InputException("--base takes paths of one repository, and " + Text.quote(path.toString())
                    + " is outside " + Text.quote(git.folder().toString()));
        }
        return git.folder().relativize(real);
    }

    private String commitOf(String name) {
        try {
            return git.run(scratch, "rev-parse", "--verify", "--end-of-options", name + "^{commit}")
                    .strip();
        } catch (InputException unknown) {
            throw new InputException("--base " + Text.quote(name)
                    + " names no commit of this repository; in a shallow clone, fetch it first");
        }
    }
}
