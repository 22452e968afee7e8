package dev.holdfast.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Location;
import dev.holdfast.report.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the objects in files, and reports those that kubectl or the API server could not read. */
final class ManifestReader {
    private static final Pattern MANIFEST_KEY = Pattern.compile("\\b(apiVersion|kind)[\"']?\\s*:");

    private final Engine engine;
    private final Namespaces namespaces;
    private final Side side;
    private final Report report;

    ManifestReader(Engine engine, Namespaces namespaces, Side side, Report report) {
        this.engine = engine;
        this.namespaces = namespaces;
        this.side = side;
        this.report = report;
    }

    /** Reads the files of one side. They come together, as a kustomization may follow the patches that it names. */
    void readAll(List<InputFile> files) {
        Kustomizations kustomizations = new Kustomizations(files);
        for (InputFile file : files) {
            if (kustomizations.isPatch(file)) {
                side.addOther();
            } else {
                read(file);
            }
            if (kustomizations.needsBuilding(file)) {
                advise(
                        Level.WARNING,
                        file.location(),
                        "is not built, so what it pulls in or edits is not checked; pipe in `kustomize build`");
            }
        }
    }

    void read(InputFile file) {
        int before = side.size();
        try {
            YamlDocuments.forEach(file.bytes(), document -> read(document, file));
        } catch (YamlException broken) {
            Location place = file.location().atLine(broken.line());
            if (file.named() || side.size() > before || looksLikeManifest(file)) {
                report.add(Diagnostic.at(Level.ERROR, place, broken.problem()));
            } else {
                advise(Level.NOTE, place, "skipped, as it is no manifest: " + broken.problem());
            }
        }
        if (!file.named() && Path.of(file.location().file()).endsWith(FolderFilter.CHART_FILE)) {
            advise(Level.NOTE, file.location(), "this chart's templates are skipped; pipe in `helm template`");
        }
    }

    private void read(Document document, InputFile file) {
        Node root = new Node(document.json(), FieldPath.ROOT);
        String apiVersion = root.get("apiVersion").text();
        String kind = root.get("kind").text();
        if (root.isList() && root.item(0).get("apiVersion").isText()) {
            readItems(document, root, file);
        } else if (kind.endsWith("List") && root.get("items").isPresent()) {
            nameItems(root, apiVersion, kind.substring(0, kind.length() - "List".length()));
            readItems(document, root.get("items"), file);
        } else if (apiVersion.isEmpty() || kind.isEmpty()) {
            if ((file.named() && !Kustomizations.isOne(file)) || MisspeltKinds.isHalfOfGuardedType(root)) {
                error(file, document, FieldPath.ROOT, "this is no Kubernetes object: it needs apiVersion and kind");
            }
        } else {
            readObject(document, file);
        }
    }

    private void readObject(Document document, InputFile file) {
        Resource object = Resource.of(document.json());
        Relevance relevance = Relevance.of(object, engine);
        Node root = object.root();
        if (relevance == Relevance.INCIDENTAL) {
            readIncidental(document, file);
        } else if (relevance != Relevance.NONE) {
            readGuarded(document, file, relevance);
        } else {
            side.addOther();
            MisspeltKinds.meant(root.get("apiVersion").text(), root.get("kind").text())
                    .ifPresent(type -> error(
                            file,
                            document,
                            root.get("kind").path(),
                            "no such kind; did you mean apiVersion: %s, kind: %s?"
                                    .formatted(type.apiVersion(), type.kind().name())));
        }
    }

    private void readItems(Document document, Node list, InputFile file) {
        list.items().forEach(item -> read(document.part(item.path()), file));
    }

    /** The items of a typed list, such as a TenantList, may leave their type out. */
    private static void nameItems(Node list, String apiVersion, String kind) {
        for (JsonNode item : list.get("items").json()) {
            if (item instanceof ObjectNode object && !object.has("kind") && !object.has("apiVersion")) {
                object.put("apiVersion", apiVersion).put("kind", kind);
            }
        }
    }

    private void readIncidental(Document document, InputFile file) {
        Resource object = Resource.of(document.json());
        if (object.name().isEmpty()) {
            side.addOther();
            return;
        }
        Manifest manifest = new Manifest(
                namespaces.placed(object),
                document,
                file.location(),
                namespaces.guessesFor(object),
                Relevance.INCIDENTAL);
        boolean isKnown = InvalidField.of(object).isEmpty()
                && !object.root().get("sops").isSet()
                && (!object.kind().equals(ResourceType.SECRET.kind()) || SecretData.isLiteral(object));
        Optional<Manifest> earlier = side.add(manifest);
        earlier.ifPresent(twin -> side.addOther());
        if (!isKnown
                || earlier.filter(twin ->
                                !twin.object().json().equals(manifest.object().json()))
                        .isPresent()) {
            side.doubt(manifest);
        }
    }

    private void readGuarded(Document document, InputFile file, Relevance relevance) {
        Resource object = Resource.of(document.json());
        Optional<InvalidField> fault = InvalidField.of(object);
        if (fault.isPresent()) {
            error(file, document, fault.get().field(), object.kind().name() + ": " + fault.get());
            return;
        }
        Manifest manifest = new Manifest(
                namespaces.placed(object), document, file.location(), namespaces.guessesFor(object), relevance);
        side.add(manifest)
                .filter(earlier -> !earlier.object().equals(manifest.object()))
                .ifPresent(earlier -> error(
                        file,
                        document,
                        FieldPath.ROOT,
                        manifest.identity() + " is already given at " + earlier.location()
                                + "; check one cluster's rendered manifests at a time"));
        for (FieldPath key : document.repeatedKeys()) {
            advise(Level.WARNING, manifest.locate(key), key + " is written twice, and only this one counts");
        }
    }

    private static boolean looksLikeManifest(InputFile file) {
        // The zeros are those of UTF-16 without a byte order mark.
        return MANIFEST_KEY
                .matcher(YamlDocuments.decode(file.bytes()).replace("\0", ""))
                .find();
    }

    private void error(InputFile file, Document document, FieldPath field, String message) {
        report.add(Diagnostic.at(Level.ERROR, file.location().atLine(document.lineOf(field)), message));
    }

    /** Nobody can mend a past revision. */
    private void advise(Level level, Location place, String message) {
        if (place.revision().isEmpty()) {
            report.add(Diagnostic.at(level, place, message));
        }
    }
}
