package dev.holdfast.sources;

import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one side, and the names under which the user knows them. */
public final class Tree {
    public static final Path STANDARD_INPUT = Path.of("-");

    /** A path as the user gave it, and where it is on disk. */
    record Start(Path given, Path real) {}

    private final String revision;
    private final List<Start> starts;
    private final Path boundary;
    private final Path anchor;
    private final Runnable completion;
    private final Map<Path, Kustomization> kustomizations = new ConcurrentHashMap<>();
    private final Map<Path, Optional<SourceFile>> files = new ConcurrentHashMap<>();

    /** The last folder that may be a repository's root. */
    private Path outermost;

    private @Nullable Listing listing;

    /**
     * @param boundary no file may refer to anything outside it
     * @param anchor the path that corresponds to the other side's
     * @param completion brings the files outside the starts to disk
     */
    Tree(String revision, List<Start> starts, Path boundary, Path anchor, Runnable completion) {
        this.revision = revision;
        this.starts = starts;
        this.boundary = boundary;
        this.anchor = anchor;
        this.completion = completion;
        Path workingFolder = Path.of("").toAbsolutePath();
        Path given = nearestFolder(anchor);
        outermost = boundary.getParent() != null ? boundary : given.startsWith(workingFolder) ? workingFolder : given;
    }

    public static Tree of(List<Path> paths) {
        List<Start> starts = paths.stream()
                .map(path -> new Start(path, path.equals(STANDARD_INPUT) ? path.toAbsolutePath() : resolve(path)))
                .toList();
        Path anchor = starts.get(0).real();
        for (Start start : starts) {
            while (!start.real().startsWith(anchor)) {
                anchor = Objects.requireNonNull(anchor.getParent());
            }
        }
        Path boundary = anchor;
        while (boundary.getParent() != null && !Files.exists(boundary.resolve(".git"))) {
            boundary = boundary.getParent();
        }
        return new Tree("", starts, boundary, anchor, () -> {});
    }

    /** Whether it has the path, as the user gave it. */
    public boolean has(Path given) {
        return starts.stream().anyMatch(start -> start.given().equals(given));
    }

    List<Start> starts() {
        return starts;
    }

    boolean isRevision() {
        return !revision.isEmpty();
    }

    void complete() {
        completion.run();
    }

    /** A name that the same file has on the other side too. */
    String keyOf(Path path) {
        return anchor.relativize(path).toString();
    }

    /** A path inside the outermost source of an object. */
    Path pathOf(Origin origin) {
        Path top = anchor.resolve(origin.top()).normalize();
        return Files.isDirectory(top) ? top.resolve("kustomization.yaml") : top;
    }

    Path fromBoundary(Path path) {
        return boundary.relativize(path);
    }

    Location locate(Path path) {
        Start start = starts.stream()
                .filter(it -> path.startsWith(it.real()))
                .findFirst()
                .orElse(starts.get(0));
        if (start.given().equals(STANDARD_INPUT)) {
            boolean isPiped = path.equals(start.real());
            return new Location(
                    "",
                    isPiped
                            ? Location.STANDARD_INPUT
                            : start.real().resolveSibling("").relativize(path).toString(),
                    0);
        }
        String name =
                start.given().resolve(start.real().relativize(path)).normalize().toString();
        return new Location(revision, name.isEmpty() ? "." : name, 0);
    }

    /** Keeps a file that was listed, so that it is read once. */
    SourceFile add(Path path, byte[] bytes, boolean named) {
        SourceFile file = new SourceFile(path, locate(path), bytes, named);
        files.put(path, Optional.of(file));
        return file;
    }

    /** Empty for a folder, and for what is missing, unreadable or outside the repository. */
    Optional<SourceFile> file(Path path) {
        return files.computeIfAbsent(path, unused -> {
            try {
                return Files.isRegularFile(path) && holds(path) && Files.size(path) <= SourceFile.MOST_BYTES
                        ? Optional.of(new SourceFile(path, locate(path), Files.readAllBytes(path), false))
                        : Optional.empty();
            } catch (IOException unreadable) {
                return Optional.empty();
            }
        });
    }

    Kustomization kustomization(SourceFile file) {
        return kustomizations.computeIfAbsent(file.path(), unused -> new Kustomization(this, file));
    }

    boolean isComponent(Path path) {
        return SourceFile.isKustomization(path)
                && file(path)
                        .map(this::kustomization)
                        .filter(Kustomization::isComponent)
                        .isPresent();
    }

    /** Whether the path exists, and no link leads it out of the repository. */
    boolean holds(Path path) {
        return real(path).isPresent();
    }

    /** What a file in the folder means by a name, if the repository has it. */
    Optional<Path> find(Path folder, String name) {
        return name.isEmpty() || name.contains("://")
                ? Optional.empty()
                : child(folder, name).flatMap(this::real);
    }

    /**
     * What Flux or Argo CD means by a path from a repository's root. The folder under check may be that root without
     * being Git's, as with {@code --old}.
     */
    Optional<Path> findFromRoot(Path near, String name) {
        String relative = fromRoot(name);
        Path given = givenFolder();
        if (relative.isEmpty()) {
            // Just as often it is the root of some other repository.
            return Optional.of(given)
                    .filter(root ->
                            Chart.isAt(root) || Kustomization.fileIn(root).isPresent());
        }
        Optional<Path> found = Optional.empty();
        for (Path folder = near.getParent();
                folder != null && folder.startsWith(outermost);
                folder = folder.getParent()) {
            Optional<Path> here = find(folder, relative);
            found = here.isPresent() && (found.isEmpty() || !folder.equals(outermost) || folder.startsWith(given))
                    ? here
                    : found;
        }
        return found;
    }

    static boolean namesRoot(String name) {
        return fromRoot(name).isEmpty();
    }

    private static String fromRoot(String name) {
        return name.replaceFirst("^(\\.?/+)+", "").replaceFirst("^\\.$", "");
    }

    /** For an old side that is a folder of an export, which has no {@code .git} to mark its root. */
    public Tree rootedLike(Tree other) {
        Path own = givenFolder();
        for (Path theirs = other.givenFolder();
                !theirs.equals(other.outermost)
                        && own.getParent() != null
                        && nameOf(own).equals(nameOf(theirs));
                theirs = folderOf(theirs)) {
            own = folderOf(own);
        }
        outermost = outermost.startsWith(own) ? own : outermost;
        return this;
    }

    Path givenFolder() {
        return nearestFolder(anchor);
    }

    boolean isUnderCheck(Path path) {
        return starts.stream().anyMatch(start -> path.startsWith(start.real()));
    }

    /** Made once, since a pipe cannot be read again. */
    Listing listing() {
        if (listing == null) {
            listing = Listing.of(this);
        }
        return listing;
    }

    public static boolean hasKustomizationBeside(Path file) {
        return Kustomization.fileIn(folderOf(file.toAbsolutePath())).isPresent();
    }

    /** The real folder behind a link, unless that is outside the repository or holds the link. */
    Optional<Path> linkedFolder(Path link) {
        return real(link)
                .filter(folder ->
                        Files.isDirectory(folder) && folder.startsWith(outermost) && !link.startsWith(folder));
    }

    /** As {@link #walk}, but through links, as Helm goes. */
    Stream<Path> walkLinked(Path path) {
        return walkLinked(path, new HashSet<>());
    }

    private Stream<Path> walkLinked(Path path, Set<Path> followed) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                        || linkedFolder(path).filter(followed::add).isPresent()
                ? list(path).stream().flatMap(entry -> walkLinked(entry, followed))
                : Stream.of(path).filter(Files::isRegularFile);
    }

    /** The entries of a folder that are not hidden. */
    static List<Path> list(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(entry -> !nameOf(entry).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** The files at or below a path. Links to folders are not followed. */
    static Stream<Path> walk(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? list(path).stream().flatMap(Tree::walk)
                : Stream.of(path).filter(Files::isRegularFile);
    }

    static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    static Optional<Path> child(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    /** The absolute path with its folders' links resolved, whether or not it still exists. */
    public static Path resolve(Path path) {
        Path absolute = path.toAbsolutePath();
        Path folder = nearestFolder(absolute);
        try {
            return folder.toRealPath().resolve(folder.relativize(absolute)).normalize();
        } catch (IOException error) {
            throw new InputException(Text.quote(path.toString()) + " cannot be read");
        }
    }

    static Path nearestFolder(Path absolute) {
        Path folder = absolute;
        while (!Files.isDirectory(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        return folder;
    }

    private Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath()).filter(real -> real.startsWith(boundary));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
