package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a chart together in a temporary folder, with those of its dependencies that are to be had. */
final class ChartCopy {
    private static final int DEEPEST = 8;

    private final Workshop workshop;
    private final String given;
    private final List<ChartSupply.Wanted> missing = new ArrayList<>();
    private final List<String> standIns = new ArrayList<>();
    private boolean lacksGuarded;

    /** @param given the release's values and parameters, as text */
    ChartCopy(Workshop workshop, String given) {
        this.given = given;
        this.workshop = workshop;
    }

    Path of(ChartSupply.Wanted wanted) {
        return supplied(wanted).orElseThrow(() -> new NotRendered(wanted.cure()));
    }

    Path of(Path folder) {
        Path copy = workshop.newFolder().resolve("chart");
        copy(new Chart(workshop.tree(), folder), copy, 0);
        return copy;
    }

    /** What may be why Helm failed. */
    String explanation() {
        return Stream.concat(
                        missing.stream().map(ChartSupply.Wanted::cure),
                        standIns.stream().map(it -> "it was given " + it))
                .distinct()
                .limit(3)
                .map(part -> "; " + part)
                .collect(Collectors.joining());
    }

    void report(String title, Origin origin, Job.Output output, String version) {
        if (lacksGuarded) {
            output.remarks.add(origin.remark(
                    Remark.Weight.UNCHECKED,
                    title + " is not checked: " + missing.get(0).cure()));
        } else if (!standIns.isEmpty()) {
            boolean isUpgrade = output.counterpart
                    .filter(other -> !other.chartVersion().equals(version))
                    .isPresent();
            output.remarks.add(origin.remark(
                    isUpgrade ? Remark.Weight.UNCHECKED : Remark.Weight.NOTE,
                    title + " is rendered with " + Text.list(standIns)
                            + (isUpgrade
                                    ? ", so the change of version is not checked; give both versions with --chart"
                                    : "")));
        }
    }

    private Optional<Path> supplied(ChartSupply.Wanted wanted) {
        return workshop.tools().charts().find(wanted).map(chart -> {
            if (!wanted.isMetBy(chart.version())) {
                standIns.add("version %s of %s in place of %s"
                        .formatted(chart.version(), Text.quote(wanted.name()), Text.quote(wanted.version())));
            }
            return chart.path();
        });
    }

    private void copy(Chart chart, Path copy, int depth) {
        if (depth > DEEPEST) {
            throw new NotRendered("its dependencies depend on each other");
        }
        Path charts = chart.folder().resolve("charts");
        Stream.concat(chart.ownFiles().stream(), chart.otherFiles().stream())
                .filter(path -> !path.startsWith(charts) || charts.equals(path.getParent()))
                .forEach(path -> chart.tree()
                        .file(path)
                        .ifPresent(file ->
                                Scratch.write(copy.resolve(chart.folder().relativize(path)), file.bytes())));
        Set<Path> subcharts = new LinkedHashSet<>(
                Tree.list(charts).stream().filter(Chart::isAt).toList());
        for (String name : List.of(Chart.FILE, Chart.REQUIREMENTS)) {
            Node root = chart.read(name);
            if (root.get("dependencies").isSet()) {
                ObjectNode edited = root.json().deepCopy();
                ArrayNode kept = edited.putArray("dependencies");
                for (Node dependency : root.get("dependencies").items()) {
                    if (dependency.isMap() && provide(dependency, chart, copy, subcharts)) {
                        // Helm would pass over another version's alias and condition.
                        kept.add(dependency.json().<ObjectNode>deepCopy().put("version", ">=0.0.0-0"));
                    }
                }
                Scratch.write(copy.resolve(name), Json.text(edited));
            }
        }
        int count = 0;
        for (Path subchart : subcharts) {
            copy(new Chart(chart.tree(), subchart), copy.resolve("charts").resolve("local-" + count++), depth + 1);
        }
    }

    private boolean maySwitchOn(List<String> condition) {
        return condition.stream().allMatch(given::contains)
                && Pattern.compile(Pattern.quote(condition.get(condition.size() - 1)) + "\\W{1,4}true")
                        .matcher(given)
                        .find();
    }

    private boolean provide(Node dependency, Chart chart, Path copy, Set<Path> subcharts) {
        ChartSupply.Wanted wanted = new ChartSupply.Wanted(
                dependency.get("name").text(),
                dependency.get("version").asText(),
                dependency.get("repository").text());
        List<Path> packages = Tree.list(copy.resolve("charts")).stream()
                .filter(file -> ChartSupply.nameOfPackage(file).equals(wanted.name()))
                .toList();
        if (packages.stream()
                .map(ChartSupply::versionOf)
                .anyMatch(
                        version -> wanted.isMetBy(version) || !workshop.clues().isChart(wanted.name()))) {
            return true;
        }
        // What "helm dependency build" left behind for an earlier version would hide the change.
        packages.stream().map(Path::toFile).forEach(File::delete);
        Optional<Path> local = chart.localCopyOf(dependency, workshop.includes());
        local.ifPresent(subcharts::add);
        Optional<Path> other = local.isPresent() ? Optional.empty() : supplied(wanted);
        other.ifPresent(source -> {
            Path place = copy.resolve("charts").resolve(Tree.nameOf(source));
            Tree.walk(source)
                    .forEach(file -> Scratch.write(place.resolve(source.relativize(file)), ChartSupply.read(file)));
        });
        if (local.isPresent() || other.isPresent()) {
            return true;
        }
        Node values = chart.read(Chart.VALUES);
        List<String> condition = Text.split(dependency.get("condition").text(), '.');
        boolean isOff = !values.get(condition.toArray(String[]::new)).booleanOr(true) && !maySwitchOn(condition);
        String own = Json.text(
                values.get(dependency.get("alias").textOr(wanted.name())).json());
        boolean isGuarded = !isOff
                && (workshop.clues().isChart(wanted.name()) || workshop.clues().areIn(own));
        missing.add(isGuarded ? 0 : missing.size(), wanted);
        lacksGuarded |= isGuarded;
        return false;
    }
}
