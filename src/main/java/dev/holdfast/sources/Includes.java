package dev.holdfast.sources;

import dev.holdfast.manifest.Resource;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which files lead to which, as far as that shows without rendering. A kustomization or chart goes by its own file. */
final class Includes {
    private static final List<String> SUPPLIER_KEYS = List.of("valuesFrom", "substituteFrom", "chartRef");
    private static final Set<String> SUPPLIER_KINDS =
            Set.of("ConfigMap", "Secret", "OCIRepository", "HelmChart", "HelmRepository");

    private final Tree tree;
    private final List<SourceFile> files;
    private final Sources sources;
    private final Map<Path, List<Path>> children = new ConcurrentHashMap<>();
    private final Map<Path, List<Path>> targets = new ConcurrentHashMap<>();
    private final Map<Path, Set<Path>> reaches = new ConcurrentHashMap<>();
    private final Map<Path, Boolean> clued = new ConcurrentHashMap<>();
    private final Map<Path, Boolean> openEnded = new ConcurrentHashMap<>();
    private final Map<String, List<Path>> chartsByName = new HashMap<>();
    private @Nullable Map<String, Set<Path>> suppliersByName;

    Includes(Tree tree, List<SourceFile> files, Sources sources) {
        this.tree = tree;
        this.files = files;
        this.sources = sources;
        for (SourceFile file : files) {
            if (isChart(file.path())) {
                chartsByName
                        .computeIfAbsent(file.root().get("name").text(), name -> new ArrayList<>())
                        .add(Tree.folderOf(file.path()));
            }
        }
    }

    /** The folder of the one chart among the files that has this name. */
    Optional<Path> chartNamed(String name) {
        return Optional.ofNullable(chartsByName.get(name))
                .filter(all -> all.size() == 1)
                .map(all -> all.get(0));
    }

    /** The file itself, and all that a tool reads to render it. */
    Set<Path> parts(Path path) {
        return closure(path, it -> childrenOf(it).stream());
    }

    /** Of its parts, those that are no manifests of their own. */
    List<Path> ownParts(Path path) {
        if (isChart(path)) {
            return new Chart(tree, Tree.folderOf(path)).ownFiles();
        }
        return kustomization(path)
                .map(it -> Stream.concat(Stream.of(path), it.auxiliaries().stream())
                        .toList())
                .orElse(List.of());
    }

    /** Its parts, and what their Flux and Argo CD objects point at. */
    Set<Path> reach(Path path) {
        return reaches.computeIfAbsent(
                path, unused -> closure(path, it -> Stream.concat(childrenOf(it).stream(), targetsOf(it).stream())));
    }

    /** All files that may bear on what these render to. */
    Set<Path> inputs(List<Path> paths) {
        Set<Path> inputs = new LinkedHashSet<>();
        paths.forEach(path -> inputs.addAll(reach(path)));
        for (Path path : List.copyOf(inputs)) {
            suppliersNamedIn(path)
                    .forEach(name -> suppliersOf(name).forEach(supplier -> inputs.addAll(parts(supplier))));
            if (isChart(path)) {
                inputs.addAll(new Chart(tree, Tree.folderOf(path)).otherFiles());
            }
        }
        return inputs;
    }

    boolean hasClue(Path path) {
        return clued.computeIfAbsent(
                path, unused -> tree.file(path).filter(this::hasClue).isPresent());
    }

    /** Whether a chart among them makes Flux or Argo CD objects, which may point anywhere. */
    boolean isOpenEnded(Set<Path> paths) {
        return paths.stream()
                .filter(Includes::isChart)
                .anyMatch(chart -> openEnded.computeIfAbsent(
                        chart,
                        unused -> Tree.walk(chart.resolveSibling("templates"))
                                .flatMap(path -> tree.file(path).stream())
                                .anyMatch(file -> file.mayPoint()
                                        && file.text()
                                                .lines()
                                                .anyMatch(line -> line.matches(
                                                        "kind: *(Application|HelmRelease|Kustomization) *")))));
    }

    /** The manifests and kustomizations that make a ConfigMap, a Secret or a Flux source of this name. */
    synchronized Set<Path> suppliersOf(String name) {
        if (suppliersByName == null) {
            Map<String, Set<Path>> index = new HashMap<>();
            files.stream()
                    .map(SourceFile::path)
                    .filter(SourceFile::isData)
                    .flatMap(path -> reach(path).stream())
                    .distinct()
                    .forEach(path -> suppliedBy(path)
                            .forEach(it -> index.computeIfAbsent(it, unused -> new TreeSet<>())
                                    .add(path)));
            suppliersByName = index;
        }
        return suppliersByName.getOrDefault(name, Set.of());
    }

    static boolean isSupplier(Resource object) {
        return SUPPLIER_KINDS.contains(object.kind().name());
    }

    Stream<Resource> objectsIn(Path path) {
        return tree.file(path).stream()
                .flatMap(file -> file.documents().stream())
                .flatMap(Found::items)
                .map(document -> Resource.of(document.json()));
    }

    private Stream<String> suppliedBy(Path path) {
        if (SourceFile.isKustomization(path)) {
            return kustomization(path).stream().flatMap(Kustomization::generatedNames);
        }
        boolean mayBe = SourceFile.isData(path)
                && tree.file(path)
                        .filter(file -> SUPPLIER_KINDS.stream().anyMatch(file.text()::contains)
                                && !file.text().contains("openAPIV3Schema"))
                        .isPresent();
        return mayBe ? objectsIn(path).filter(Includes::isSupplier).map(Resource::name) : Stream.empty();
    }

    private Stream<String> suppliersNamedIn(Path path) {
        return pointersIn(path)
                .flatMap(object -> SUPPLIER_KEYS.stream()
                        .flatMap(key -> object.json().findValues(key).stream())
                        .flatMap(references -> references.findValuesAsText("name").stream()));
    }

    private boolean hasClue(SourceFile file) {
        Clues clues = sources.clues();
        Predicate<String> isWanted =
                name -> clues.isChart(name) || sources.rendering().charts().containsKey(name);
        Path path = file.path();
        if (isChart(path)) {
            return new Chart(tree, Tree.folderOf(path))
                    .dependencies().stream()
                            .anyMatch(it -> isWanted.test(it.get("name").text()));
        }
        if (!SourceFile.isData(path) && Form.ofProgram(path).isEmpty()) {
            return Tree.nameOf(path).endsWith(".tgz") && isWanted.test(ChartSupply.nameOfPackage(path));
        }
        return clues.areIn(file.text())
                || (kustomization(path).isPresent() && file.fault().isPresent() && clues.namesKind(file.text()))
                || (file.mayPoint()
                        && sources.rendering().charts().keySet().stream()
                                .anyMatch(name ->
                                        !clues.isChart(name) && file.text().contains(name)))
                || pointersIn(path)
                        .flatMap(object -> object.json().findValuesAsText("path").stream())
                        .anyMatch(name -> isWanted.test(ChartSupply.nameIn(name)))
                || kustomization(path)
                        .filter(it -> it.charts().stream()
                                        .anyMatch(chart ->
                                                isWanted.test(chart.get("name").text()))
                                || it.remotes()
                                        .anyMatch(url -> sources.rendering().fetch()
                                                || clues.areInAddress(url)
                                                || clues.namesKind(file.text())))
                        .isPresent();
    }

    private List<Path> childrenOf(Path path) {
        return children.computeIfAbsent(path, unused -> {
            if (isChart(path)) {
                Chart chart = new Chart(tree, Tree.folderOf(path));
                Stream<Path> others = chart.dependencies().stream().flatMap(it -> chart.localCopyOf(it, this).stream());
                return Stream.concat(chart.ownFiles().stream(), others.map(folder -> folder.resolve(Chart.FILE)))
                        .toList();
            }
            return kustomization(path)
                    .map(it -> Stream.concat(it.resources().stream(), it.auxiliaries().stream())
                            .toList())
                    .orElse(List.of());
        });
    }

    private List<Path> targetsOf(Path path) {
        return targets.computeIfAbsent(
                path,
                unused -> pointersIn(path)
                        .flatMap(object -> Pointer.of(object).orElseThrow().targets(object, tree, path).stream())
                        .toList());
    }

    private Stream<Resource> pointersIn(Path path) {
        boolean mayPoint = tree.file(path)
                .filter(file -> (file.isNamed() || SourceFile.isData(path)) && file.mayPoint())
                .isPresent();
        return mayPoint ? objectsIn(path).filter(object -> Pointer.of(object).isPresent()) : Stream.empty();
    }

    private Optional<Kustomization> kustomization(Path path) {
        return SourceFile.isKustomization(path) ? tree.file(path).map(tree::kustomization) : Optional.empty();
    }

    static boolean isChart(Path path) {
        return Tree.nameOf(path).equals(Chart.FILE);
    }

    private static Set<Path> closure(Path start, Function<Path, Stream<Path>> next) {
        Set<Path> all = new LinkedHashSet<>(List.of(start));
        Deque<Path> open = new ArrayDeque<>(all);
        while (!open.isEmpty()) {
            next.apply(open.remove()).filter(all::add).forEach(open::add);
        }
        return all;
    }
}
