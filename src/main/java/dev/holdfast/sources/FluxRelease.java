package dev.holdfast.sources;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Sha256;
import dev.holdfast.manifest.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A HelmRelease. */
final class FluxRelease implements Pointer {
    private static final int LONGEST_NAME = 53;

    @Override
    public List<Path> targets(Resource object, Tree tree, Path near) {
        Node chart = object.spec().get("chart", "spec");
        return Stream.concat(
                        localChart(chart, tree, near).map(folder -> folder.resolve(Chart.FILE)).stream(),
                        valuesFiles(chart, tree, near))
                .toList();
    }

    @Override
    public void follow(Found found, String name, Workshop workshop, Plan plan) {
        Node spec = found.object().spec();
        Tree tree = workshop.tree();
        Path near = tree.pathOf(found.origin());
        String target = spec.get("targetNamespace").text();
        String releaseName = spec.get("releaseName")
                .textOr((target.isEmpty() ? "" : target + "-") + found.object().name());
        Release release = new Release(shortened(releaseName), target.isEmpty() ? found.namespace() : target, workshop);

        Optional<Found> referred = workshop.suppliers().findIfSet(spec.get("chartRef"), found, workshop);
        Node chart = referred.map(it -> it.object().spec()).orElse(spec.get("chart", "spec"));
        Optional<Path> local = localChart(chart, tree, near);
        if (local.isPresent()) {
            release.chart(local.get());
        } else if (chart.get("url").isSet()) {
            String url = chart.get("url").text();
            release.chart(
                    ChartSupply.nameIn(url),
                    chart.get("ref", "tag").textOr(chart.get("ref", "semver").text()),
                    url.replaceFirst("/[^/]*$", ""));
        } else {
            String url = workshop.rendering().fetch()
                    ? workshop.suppliers()
                            .findIfSet(chart.get("sourceRef"), found, workshop)
                            .map(it -> it.object().spec().get("url").text())
                            .orElse("")
                    : "";
            release.chart(
                    ChartSupply.nameIn(chart.get("chart")
                            .textOr(spec.get("chartRef", "name").text())),
                    chart.get("version").asText(),
                    url);
        }
        valuesFiles(chart, tree, near).forEach(release::valuesFile);
        spec.get("valuesFrom").items().forEach(reference -> addValues(reference, found, release, workshop));
        release.values(spec.get("values"));
        spec.get("postRenderers")
                .items()
                .forEach(renderer -> release.postRenderer(KustomizeBuild.edits(renderer.get("kustomize"))));
        plan.run(release.job(name, found.origin().through(name, release.namespace())));
    }

    private static void addValues(Node reference, Found found, Release release, Workshop workshop) {
        Optional<Found> source = workshop.suppliers().find(reference, found, workshop);
        String key = reference.get("valuesKey").textOr("values.yaml");
        Optional<String> text = source.map(it -> Suppliers.dataOf(it.object()).get(key));
        String path = reference.get("targetPath").text();
        source.ifPresent(it -> release.traceTo(it.origin().lines()));
        if (source.isEmpty() && reference.get("optional").isTrue()) {
            return;
        }
        if (!path.isEmpty()) {
            release.set(path, text.orElse(Placeholders.UNKNOWN), false);
        } else if (text.isPresent()) {
            release.values(text.get());
        } else {
            release.lacks("%s of %s %s"
                    .formatted(
                            Text.quote(key),
                            reference.get("kind").text(),
                            reference.get("name").show()));
        }
    }

    private static Optional<Path> localChart(Node chart, Tree tree, Path near) {
        return isPublished(chart)
                ? Optional.empty()
                : tree.findFromRoot(near, chart.get("chart").text()).filter(Chart::isAt);
    }

    private static Stream<Path> valuesFiles(Node chart, Tree tree, Path near) {
        return isPublished(chart)
                ? Stream.empty()
                : chart.get("valuesFiles").items().stream()
                        .flatMap(file -> tree.findFromRoot(near, file.text()).stream());
    }

    private static boolean isPublished(Node chart) {
        return !Set.of("GitRepository", "Bucket")
                .contains(chart.get("sourceRef", "kind").text());
    }

    /** As Flux shortens it. */
    private static String shortened(String name) {
        if (name.length() <= LONGEST_NAME) {
            return name;
        }
        byte[] hash = Sha256.newDigest().digest(name.getBytes(StandardCharsets.UTF_8));
        return name.substring(0, 40) + "-" + HexFormat.of().formatHex(hash, 0, 6);
    }
}
