package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Sha256;
import dev.holdfast.manifest.Text;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Decides for one side what is rendered next: first what nothing else includes, then what that points at. */
final class Planner {
    // An application that makes applications under ever new names would never end.
    private static final int DEEPEST = 20;

    private final Reading reading;
    private final Tree tree;
    private final Clues clues;
    private final Workshop workshop;
    private final Includes includes;
    private final Set<Path> waiting = new LinkedHashSet<>();
    private final Set<String> followed = new HashSet<>();
    private final Set<String> listed = new HashSet<>();
    private final List<Found> pointers = new ArrayList<>();
    private final Set<Path> installed = new TreeSet<>();
    private List<Job> jobs = new ArrayList<>();

    Planner(Reading reading, Sources sources, Tools tools) {
        this.reading = reading;
        tree = reading.tree();
        clues = sources.clues();
        tree.complete();
        includes = new Includes(tree, reading.files(), sources);
        workshop = new Workshop(tree, sources, tools, includes, new Suppliers(reading, includes));
        for (SourceFile file : reading.files()) {
            Path folder = Tree.folderOf(file.path());
            if (SourceFile.isKustomization(file.path())) {
                waiting.add(file.path());
            } else if (Chart.isAt(folder)
                    && (file.isNamed() ? Chart.isOwn(file.path()) : Includes.isChart(file.path()))) {
                waiting.add(folder.resolve(Chart.FILE));
            } else if (file.mayPoint() && (file.isNamed() || SourceFile.isData(file.path()))) {
                waiting.add(file.path());
            }
        }
        reading.files().stream()
                .map(SourceFile::path)
                .filter(Includes::isChart)
                .filter(chart -> includes.parts(chart).stream().anyMatch(includes::hasClue))
                .forEach(chart -> reading.addGuardedChart(Tree.folderOf(chart)));
        waiting.stream()
                .flatMap(start -> includes.reach(start).stream().filter(path -> !path.equals(start)))
                .distinct()
                .forEach(path -> reading.contents().addIncluded(topOf(path)));
    }

    boolean hasJobs() {
        return !jobs.isEmpty() || !pointers.isEmpty();
    }

    List<Job> takeJobs() {
        // Not before now, when all that a round has made is there to be referred to.
        while (!pointers.isEmpty()) {
            follow(pointers.remove(0));
        }
        List<Job> taken = jobs;
        jobs = new ArrayList<>();
        return taken;
    }

    /** Starts with the sources that no other one leads to. False if none is left. */
    boolean start() {
        waiting.removeIf(reading::isUsed);
        List<Path> outermost = new ArrayList<>();
        Set<Path> reached = new HashSet<>();
        // What reaches another reaches more than that, or as much in the circle that Flux's own Kustomization makes.
        for (Path path : waiting.stream()
                .sorted(Comparator.comparing(it -> -includes.reach(it).size()))
                .toList()) {
            if (!reached.contains(path)) {
                outermost.add(path);
                reached.addAll(includes.reach(path));
            }
        }
        // Only rendering tells where a chart's applications lead.
        List<Path> first = outermost.stream()
                .filter(path -> includes.isOpenEnded(includes.reach(path)))
                .toList();
        for (Path path : (first.isEmpty() ? outermost : first).stream().sorted().toList()) {
            waiting.remove(path);
            start(path);
        }
        return !outermost.isEmpty();
    }

    /** The values files of an installed chart that no release names may be for another tool, or for a person. */
    void startUnusedValues() {
        for (Path file : installed) {
            Chart chart = new Chart(tree, Tree.folderOf(file));
            chart.variants(includes).stream()
                    .filter(values -> !reading.isUsed(values) && tree.isUnderCheck(values))
                    .forEach(values -> jobs.add(chart.jobWith(values, workshop)));
        }
    }

    boolean mayHold(Job job) {
        Set<Path> inputs = includes.inputs(job.parts());
        return job.isSuspect() || inputs.stream().anyMatch(includes::hasClue) || includes.isOpenEnded(inputs);
    }

    /** Empty if it cannot be known without rendering. */
    Optional<String> fingerprint(Job job) {
        Set<Path> inputs = includes.inputs(job.parts());
        if (includes.isOpenEnded(inputs)) {
            return Optional.empty();
        }
        MessageDigest digest = Sha256.newDigest();
        digest.update((job.recipe() + job.origin().namespace() + job.variables()).getBytes(StandardCharsets.UTF_8));
        for (Path path : new TreeSet<>(inputs)) {
            tree.file(path).ifPresent(file -> {
                digest.update((tree.keyOf(path) + "\0" + file.bytes().length + "\0").getBytes(StandardCharsets.UTF_8));
                digest.update(file.bytes());
            });
        }
        return Optional.of(HexFormat.of().formatHex(digest.digest()));
    }

    /** The manifests of a kustomization that is not built are read as they stand. */
    void passOver(Job job) {
        job.parts().forEach(part -> reading.use(includes.ownParts(part)));
    }

    void leaveUnchanged(Job job) {
        for (Path part : job.parts()) {
            reading.use(includes.reach(part));
            reading.clear(includes.reach(part));
        }
        workshop.suppliers().useAllOf(includes.inputs(job.parts()));
        reading.contents().addUnchanged();
    }

    void accept(Job job, Job.Output output) {
        Set<Path> parts = job.parts().stream()
                .flatMap(part -> includes.parts(part).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        reading.use(parts);
        output.remarks.forEach(reading.contents()::add);
        for (SourceFile file : output.brokenFiles) {
            file.fault()
                    .ifPresent(fault ->
                            reading.reportBroken(file, Origin.ofFile(tree.keyOf(file.path()), file.location()), fault));
        }
        output.objects.forEach(found -> add(found, job.variables(), Json.text(found.json())));
        boolean isAccountedFor = output.remarks.stream().anyMatch(remark -> remark.weight() != Remark.Weight.NOTE)
                || !output.brokenFiles.isEmpty()
                || output.objects.stream()
                        .anyMatch(found -> clues.isGuarded(found.object())
                                || Pointer.of(found.object()).isPresent());
        // A release says what its values are. A chart alone may be installed with any.
        if (isAccountedFor
                || !job.origin().key().equals(job.origin().top())
                || job.origin().release().isEmpty()) {
            reading.clear(parts);
        } else {
            parts.stream()
                    .filter(part -> tree.file(part)
                            .filter(file -> clues.holdsObject(file.text()))
                            .isPresent())
                    .findFirst()
                    .ifPresent(
                            file -> reading.suspect(
                                    file,
                                    new Remark(
                                            Remark.Weight.UNCHECKED,
                                            tree.keyOf(file),
                                            tree.locate(file),
                                            "may hold a guarded object, but the chart makes none with its own values; pipe in `helm template` with yours")));
        }
    }

    private void start(Path path) {
        reading.contents().addSource();
        Location place = tree.locate(path).atLine(1);
        Origin origin = Origin.ofFolder(topOf(path), tree.locate(Tree.folderOf(path)), place);
        if (tree.isComponent(path)) {
            // It cannot be built alone. Its manifests are read as they stand.
            reading.use(includes.ownParts(path));
        } else if (SourceFile.isKustomization(path)) {
            apply(path, origin, Variables.NONE);
        } else if (Includes.isChart(path)) {
            reading.use(includes.ownParts(path));
            jobs.addAll(new Chart(tree, Tree.folderOf(path)).jobs(origin, workshop));
        } else {
            apply(path, Origin.ofFile(tree.keyOf(path), place), Variables.NONE);
        }
    }

    /** Takes a manifest or a kustomization. One that only lists others needs no tool. */
    private void apply(Path path, Origin origin, Variables variables) {
        Optional<SourceFile> file = tree.file(path);
        if (file.isEmpty() || !listed.add(origin.key() + "\0" + path)) {
            return;
        }
        Origin next = origin.top().equals(topOf(path)) && origin.key().equals(origin.top())
                ? origin
                : origin.then(topOf(path));
        if (!SourceFile.isKustomization(path)) {
            reading.use(List.of(path));
            reading.read(
                    file.get(), next, found -> add(found, variables, file.get().text()));
            return;
        }
        Kustomization kustomization = tree.kustomization(file.get());
        if (kustomization.onlyLists() && includes.inputs(List.of(path)).stream().anyMatch(includes::hasClue)) {
            reading.use(List.of(path));
            kustomization.resources().forEach(resource -> apply(resource, origin, variables));
        } else {
            Origin built = next.at(file.get().location().atLine(1), List::of);
            jobs.add(KustomizeBuild.job(
                    "the kustomization",
                    built,
                    List.of(path),
                    JsonNodeFactory.instance.objectNode(),
                    variables,
                    workshop));
        }
    }

    private void add(Found written, Variables variables, String text) {
        Found found = variables.appliedTo(written);
        workshop.suppliers().add(found);
        if (Pointer.of(found.object()).isPresent()) {
            pointers.add(found);
            reading.contents().add(found);
        } else {
            reading.add(found, text);
        }
    }

    private void follow(Found made) {
        Found found = new Found(
                made.json(),
                made.origin().at(made.locate(FieldPath.ROOT), made.origin().lines()),
                made.named(),
                made.written());
        Resource object = found.object();
        String step = object.kind().name() + " "
                + Text.quote(found.namespace().isEmpty() ? object.name() : found.namespace() + "/" + object.name());
        String key = found.origin().key();
        if (key.contains(" > " + step)
                || Text.split(key, '>').size() > DEEPEST
                || !followed.add(found.origin().top() + step + object.spec().canonical())) {
            return;
        }
        Pointer pointer = Pointer.of(object).orElseThrow();
        Origin applied = found.origin().then(step);
        reading.contents().addController(applied.key(), pointer.prunes(object));
        pointer.follow(found, step, workshop, new Pointer.Plan() {
            @Override
            public void miss(ObjectNode edits) {
                if (clues.namesKind(Json.text(edits))) {
                    String gap =
                            " patches a guarded object, and is not checked: its path is not among the files; pipe in what it applies";
                    reading.contents().add(applied.remark(Remark.Weight.UNCHECKED, step + gap));
                }
            }

            @Override
            public void run(Job job) {
                jobs.add(job);
                job.parts().stream().filter(Includes::isChart).forEach(installed::add);
            }

            @Override
            public void apply(List<Path> paths, Origin origin, Variables variables) {
                if (includes.inputs(paths).stream().anyMatch(includes::hasClue)
                        || includes.isOpenEnded(includes.inputs(paths))) {
                    paths.forEach(path -> Planner.this.apply(path, origin, variables));
                }
            }
        });
    }

    /** A kustomization or chart goes by its folder. */
    private String topOf(Path path) {
        boolean isFolder = SourceFile.isKustomization(path) || Includes.isChart(path);
        return tree.keyOf(isFolder ? Tree.folderOf(path) : path);
    }
}
