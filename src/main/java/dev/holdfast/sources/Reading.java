package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** One side's files as they stand, and the account of what may hold a guarded object and was not judged. */
final class Reading {
    private record Suspect(String name, Remark remark) {}

    private final Tree tree;
    private final Clues clues;
    private final Contents contents;
    private final List<SourceFile> files;
    private final Set<Path> used = new HashSet<>();
    private final Map<Path, Remark> suspectFiles = new LinkedHashMap<>();
    private final Set<Path> guardedCharts = new HashSet<>();
    private final Set<Path> cleared = new HashSet<>();
    private final Map<String, Boolean> cluesByText = new HashMap<>();
    private final List<Suspect> suspects = new ArrayList<>();
    private final Set<String> suppliers = new HashSet<>();

    Reading(Tree tree, Clues clues, Contents contents) {
        this.tree = tree;
        this.clues = clues;
        this.contents = contents;
        files = tree.listing().files();
        tree.listing().remarks().forEach(contents::add);
    }

    Tree tree() {
        return tree;
    }

    Contents contents() {
        return contents;
    }

    List<SourceFile> files() {
        return files;
    }

    boolean needsRendering() {
        return files.stream()
                .anyMatch(file -> SourceFile.isKustomization(file.path())
                        || Includes.isChart(file.path())
                        || (file.isNamed() && Files.exists(file.path().resolveSibling(Chart.FILE)))
                        || file.mayPoint());
    }

    /** Notes files that are part of another source, and so are not read on their own. */
    void use(Collection<Path> paths) {
        used.addAll(paths);
    }

    boolean isUsed(Path path) {
        return used.contains(path);
    }

    /** Notes a chart among the files that may make a guarded object, with values that other tools may give it. */
    void addGuardedChart(Path folder) {
        guardedCharts.add(folder);
    }

    /** Notes a ConfigMap or Secret whose values a release was rendered with. */
    void useSupplier(Resource object) {
        suppliers.add(nameOf(object));
    }

    /** The remark is made unless the file is {@linkplain #clear cleared}, before or after. */
    void suspect(Path file, Remark remark) {
        suspectFiles.putIfAbsent(file, remark);
    }

    void clear(Collection<Path> paths) {
        cleared.addAll(paths);
    }

    /** Reads what no other source has used. */
    void finish() {
        for (SourceFile file : files) {
            if (used.add(file.path())) {
                read(file, Origin.ofFile(tree.keyOf(file.path()), file.location()), found -> add(found, file.text()));
            }
        }
        suspectFiles.keySet().removeAll(cleared);
        suspectFiles.values().forEach(contents::add);
        suspects.stream()
                .filter(suspect -> !suppliers.contains(suspect.name()))
                .map(Suspect::remark)
                .forEach(contents::add);
    }

    void read(SourceFile file, Origin origin, Consumer<Found> objects) {
        Origin whole = origin.at(file.location(), List::of);
        Optional<Form> form = SourceFile.isData(file.path()) ? Optional.empty() : Form.ofProgram(file.path());
        if (form.isPresent() && !file.isNamed() && form.get() != Form.TEMPLATE) {
            warnIf(
                    clues.areIn(file.text()) || (form.get() == Form.TERRAFORM && namesGuardedChart(file)),
                    whole,
                    form.get());
        } else if (file.text().startsWith("$ANSIBLE_VAULT") || file.text().startsWith("\0GITCRYPT")) {
            warnIf(file.isNamed() || clues.areInAddress(file.path().toString()), whole, Form.ENCRYPTED);
        } else if (Tree.nameOf(file.path()).startsWith("helmfile") && namesGuardedChart(file)) {
            warnIf(true, whole, Form.HELMFILE);
        } else if (Tree.nameOf(file.path()).equals("fleet.yaml")
                && (guardedCharts.contains(Tree.folderOf(file.path())) || namesGuardedChart(file))) {
            warnIf(true, whole, Form.EMBEDDED);
        } else if (Placeholders.isYtt(file.text())) {
            warnIf(clues.areIn(file.text()), whole, Form.TEMPLATE);
        } else if (file.isNamed()
                || file.text().contains("ind")
                || file.text().contains("\0")
                || clues.areIn(file.text())) {
            if (form.isEmpty() || file.isNamed() || clues.areIn(file.text())) {
                parse(file, whole, objects);
            }
        }
    }

    /** @param text that of its file or of the tool's output, which spares most objects a search */
    void add(Found found, String text) {
        Resource object = found.object();
        Node root = object.root();
        boolean isEncrypted = root.get("sops").isMap();
        if (isEncrypted
                && (clues.isGuarded(object)
                        || (object.kind().name().startsWith("ENC[")
                                && object.spec().isSet()))) {
            warnIf(true, found.origin(), Form.ENCRYPTED);
            return;
        }
        contents.add(found);
        if (object.kind().name().equals("ApplicationSet") && editsGuarded(object)) {
            warnIf(true, found.origin(), Form.EMBEDDED);
            return;
        }
        if (clues.isGuarded(object) || !hasClues(text)) {
            return;
        }
        boolean isObject = root.get("apiVersion").isText() && root.get("kind").isText();
        if (isObject
                ? hides(object)
                : !found.named() && clues.areIn(Json.text(found.json()).replace("\\\"", "\""))) {
            Form form = isEncrypted ? Form.ENCRYPTED : isObject ? Form.EMBEDDED : Form.ofData(root, clues);
            suspects.add(new Suspect(nameOf(object), found.origin().remark(Remark.Weight.UNCHECKED, form.warning())));
        }
    }

    /** Its folders are checked as they stand, but not with the patches and values that it lays over them. */
    private boolean editsGuarded(Resource applicationSet) {
        return applicationSet.json().findValues("patches").stream()
                        .map(Json::text)
                        .anyMatch(clues::namesKind)
                || applicationSet.json().findParents("helm").stream()
                        .map(source -> ChartSupply.nameIn(source.path("path").asText()))
                        .anyMatch(
                                name -> guardedCharts.stream().map(Tree::nameOf).anyMatch(name::equals));
    }

    private boolean namesGuardedChart(SourceFile file) {
        return guardedCharts.stream().anyMatch(folder -> clues.namesLocalChart(file.text(), Tree.nameOf(folder)));
    }

    private boolean hasClues(String text) {
        return cluesByText.computeIfAbsent(text, clues::areIn);
    }

    private void parse(SourceFile file, Origin origin, Consumer<Found> objects) {
        file.forEach(whole -> Found.items(whole).forEach(document -> {
            Location place = file.location().atLine(document.lineOf(FieldPath.ROOT));
            Origin exact = origin.at(place, new Origin.Layer(document, file.location()));
            objects.accept(new Found(document.json(), exact, file.isNamed(), Optional.of(document)));
        }));
        file.fault().ifPresent(fault -> reportBroken(file, origin, fault));
    }

    void reportBroken(SourceFile file, Origin origin, YamlException fault) {
        // The zeros are those of UTF-16 without a byte order mark.
        String text = file.text().replace("\0", "");
        Origin place = origin.at(file.location().atLine(fault.line()), List::of);
        boolean isTemplate = Placeholders.hasLogic(text) || (!file.isNamed() && !SourceFile.isData(file.path()));
        if (isTemplate && (clues.areIn(text) || clues.namesKind(text))) {
            warnIf(true, origin, Tree.nameOf(file.path()).startsWith("helmfile") ? Form.HELMFILE : Form.TEMPLATE);
        } else if ((clues.namesKind(text) && !clues.isOfAnotherGroup(text))
                || (file.isNamed() && tree.starts().size() == 1)) {
            contents.add(place.remark(Remark.Weight.BROKEN, fault.problem()));
        } else if (clues.areIn(text) || file.isNamed()) {
            contents.add(place.remark(Remark.Weight.UNCHECKED, "is not checked: " + fault.problem()));
        } else if (!isTemplate && text.contains("apiVersion")) {
            contents.add(place.remark(Remark.Weight.NOTE, "skipped, as it names no guarded kind: " + fault.problem()));
        }
    }

    /** Whether an object of another kind, such as an ApplicationSet, holds a guarded one or a release. */
    private boolean hides(Resource object) {
        if (object.kind().equals(ResourceType.CRD.kind())
                || object.kind().group().equals("source.toolkit.fluxcd.io")) {
            return false;
        }
        String spec = Json.text(
                object.spec().isSet()
                        ? object.spec().json()
                        : object.root().get("data").json());
        boolean isWorkload = object.spec().get("selector").isSet()
                || object.spec().get("podSelector").isSet();
        return !isWorkload && (clues.holdsValues(spec) || clues.namesChart(spec) || embeds(object.json()));
    }

    private boolean embeds(JsonNode parent) {
        return parent.valueStream()
                .anyMatch(value -> value.isTextual()
                        ? clues.holdsObject(value.asText()) && value.asText().contains("spec")
                        : (value.has("spec") && clues.isGuarded(Resource.of(value))) || embeds(value));
    }

    private void warnIf(boolean mayHold, Origin origin, Form form) {
        if (mayHold) {
            contents.add(origin.remark(Remark.Weight.UNCHECKED, form.warning()));
        }
    }

    private static String nameOf(Resource object) {
        return object.kind().name() + "/" + object.name();
    }
}
