package dev.holdfast.sources;

import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The published charts that the user gave or allows to be downloaded. */
final class ChartSupply {
    private static final Pattern PACKAGE = Pattern.compile("(.+?)-v?(\\d+\\.\\d+\\.\\d+.*)\\.tgz");

    /** A chart as a release or a dependency asks for it. */
    record Wanted(String name, String version, String repository) {
        String cure() {
            if (name.isEmpty()) {
                return "it names no chart; if it is a patch, check its kustomization";
            }
            return "the chart %s is not among the files; give --chart %s=PATH, or --fetch"
                    .formatted(Text.quote(name), Text.shellWord(name));
        }

        /** Knows exact versions, and the ranges that fix their first numbers. Any version meets another range. */
        boolean isMetBy(String other) {
            String fixed = version.replaceFirst("^=?v?", "")
                    .replaceFirst("^\\^v?(\\d+).*", "$1")
                    .replaceFirst("^~v?(\\d+(\\.\\d+)?).*", "$1")
                    .replaceFirst("(\\.[xX*])+$", "");
            return other.isEmpty() || !fixed.matches("\\d\\S*") || other.equals(fixed) || other.startsWith(fixed + ".");
        }
    }

    /** @param version empty if it is not known */
    record Supplied(Path path, String version) {}

    private final Sources sources;
    private final Tools tools;
    private final Map<String, List<Supplied>> given = new ConcurrentHashMap<>();
    private final Map<Wanted, Supplied> fetched = new ConcurrentHashMap<>();

    ChartSupply(Sources sources, Tools tools) {
        this.sources = sources;
        this.tools = tools;
    }

    /** The last step of a path or URL. */
    static String nameIn(String address) {
        return address.replaceFirst("/+$", "").replaceFirst(".*/", "");
    }

    static String nameOfPackage(Path file) {
        Matcher name = PACKAGE.matcher(Tree.nameOf(file));
        return name.matches() ? name.group(1) : Tree.nameOf(file).replaceFirst("\\.tgz$", "");
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException error) {
            throw new NotRendered(Text.quote(Tree.nameOf(file)) + " of a chart cannot be read");
        }
    }

    /** The newest that was given and fits, else a download, else the newest that was given. */
    Optional<Supplied> find(Wanted wanted) {
        List<Supplied> all = given.computeIfAbsent(wanted.name(), this::given);
        return all.stream()
                .filter(chart -> wanted.isMetBy(chart.version()))
                .findFirst()
                .or(() -> sources.rendering().fetch() && wanted.repository().matches("(https?|oci)://.+")
                        ? Optional.of(fetched.computeIfAbsent(wanted, this::fetch))
                        : all.stream().findFirst());
    }

    private List<Supplied> given(String name) {
        return sources.rendering().charts().getOrDefault(name, List.of()).stream()
                .map(Tree::resolve)
                .flatMap(path -> Files.isDirectory(path) && !Chart.isAt(path)
                        ? Tree.list(path).stream()
                                .filter(file -> nameOfPackage(file).equals(name))
                        : Stream.of(path))
                .map(path -> new Supplied(path, versionOf(path)))
                .sorted(Comparator.comparing(
                        (Supplied chart) -> Version.parse(chart.version()).orElse(new Version(0, 0, 0, 0, "")),
                        Comparator.comparing(Version::major)
                                .thenComparing(Version::minor)
                                .thenComparing(Version::patch)
                                .reversed()))
                .toList();
    }

    static String versionOf(Path chart) {
        if (Chart.isAt(chart)) {
            return new Chart(Tree.of(List.of(chart)), chart)
                    .read(Chart.FILE)
                    .get("version")
                    .asText()
                    .replaceFirst("^v", "");
        }
        Matcher name = PACKAGE.matcher(Tree.nameOf(chart));
        return name.matches() ? name.group(2) : "";
    }

    private Supplied fetch(Wanted wanted) {
        if (!wanted.name().matches("\\w[\\w.-]*")) {
            throw new NotRendered(Text.quote(wanted.name()) + " is no name of a chart");
        }
        Path folder = sources.scratch().folder();
        List<String> arguments = new ArrayList<>(List.of("--destination=" + folder, "--version=" + wanted.version()));
        arguments.addAll(
                wanted.repository().startsWith("oci://")
                        ? List.of(wanted.repository().replaceFirst("/*$", "/") + wanted.name())
                        : List.of("--repo=" + wanted.repository(), wanted.name()));
        tools.helmPull(arguments);
        return new Supplied(
                Tree.list(folder).stream().findFirst().orElseThrow(() -> new NotRendered("helm pull gave no chart")),
                "");
    }
}
