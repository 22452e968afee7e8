package dev.holdfast.check;

import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.sources.Clues;
import dev.holdfast.sources.Contents;
import dev.holdfast.sources.Found;
import dev.holdfast.sources.Remark;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Sorts the objects of one side by what they are to the rules, and notes those that the API server would not take. */
final class ManifestReader implements Contents {
    private final Engine engine;
    private final Clues clues;
    private final Namespaces namespaces;
    private final Side side;
    private final Consumer<Diagnostic> advice;

    /** @param advice takes what is worth mending but has no bearing on the answer */
    ManifestReader(Engine engine, Clues clues, Namespaces namespaces, Side side, Consumer<Diagnostic> advice) {
        this.engine = engine;
        this.clues = clues;
        this.namespaces = namespaces;
        this.side = side;
        this.advice = advice;
    }

    @Override
    public void add(Remark remark) {
        side.add(remark);
    }

    @Override
    public void addSource() {
        side.addSource();
    }

    @Override
    public void addUnchanged() {
        side.addUnchanged();
    }

    @Override
    public void addController(String key, boolean prunes) {
        side.addController(key, prunes);
    }

    @Override
    public void addIncluded(String top) {
        side.addIncluded(top);
    }

    @Override
    public void add(Found found) {
        Resource object = found.object();
        String apiVersion = object.root().get("apiVersion").text();
        String kind = object.root().get("kind").text();
        if (apiVersion.isEmpty() || kind.isEmpty()) {
            if (found.named() || MisspeltKinds.isHalfOfGuardedType(object.root())) {
                broken(found, FieldPath.ROOT, "this is no Kubernetes object: it needs apiVersion and kind");
            }
            return;
        }
        Relevance relevance = Relevance.of(object, engine, clues);
        if (relevance == Relevance.PRINCIPAL) {
            readPrincipal(found);
        } else if (relevance != Relevance.NONE && !object.name().isEmpty()) {
            readOther(manifest(found, relevance));
        } else {
            side.addOther();
            MisspeltKinds.meant(apiVersion, kind)
                    .filter(type -> !type.kind().equals(object.kind())
                            && clues.isGuarded(new Resource(type.kind(), found.json())))
                    .ifPresent(type -> broken(
                            found,
                            FieldPath.ROOT.child("kind"),
                            "no such kind; did you mean apiVersion: %s, kind: %s?"
                                    .formatted(type.apiVersion(), type.kind().name())));
        }
    }

    private void readOther(Manifest manifest) {
        Resource object = manifest.found().object();
        boolean isKnown = InvalidField.of(object).isEmpty()
                && !object.root().get("sops").isSet()
                && (!object.kind().equals(ResourceType.SECRET.kind()) || SecretData.isLiteral(object));
        if (!manifest.isIncidental()
                && side.namesakesOf(manifest).stream()
                        .anyMatch(twin -> twin.object().equals(manifest.object())
                                && (twin.origin().top().equals(manifest.origin().top())
                                        || Clusters.areSideBySide(twin, manifest)))) {
            side.addOther();
            return;
        }
        side.add(manifest);
        if (!isKnown) {
            side.doubt(manifest);
        }
    }

    private void readPrincipal(Found found) {
        Optional<InvalidField> fault = InvalidField.of(found.object());
        if (fault.isPresent()) {
            String problem = found.object().kind().name() + ": " + fault.get();
            if (found.origin().release().isEmpty()) {
                broken(found, fault.get().field(), problem);
            } else {
                // A chart may get the value from elsewhere.
                side.add(new Remark(
                        Remark.Weight.UNCHECKED,
                        found.origin().key(),
                        found.locate(fault.get().field()),
                        "is not checked, as the chart makes an invalid " + problem
                                + "; pipe in `helm template` with all its values"));
            }
            return;
        }
        Manifest manifest = manifest(found, Relevance.PRINCIPAL);
        for (Manifest twin : side.namesakesOf(manifest)) {
            boolean isSame = twin.object().equals(manifest.object());
            String twice = manifest.identity() + " is already given at " + twin.location();
            if (twin.origin().key().equals(found.origin().key())) {
                if (!isSame) {
                    broken(found, FieldPath.ROOT, twice + "; check one cluster's rendered manifests at a time");
                }
                return;
            }
            if (!isSame && Clusters.areSideBySide(twin, manifest)) {
                advice.accept(Diagnostic.at(
                        Level.WARNING,
                        manifest.location(),
                        twice + "; each is judged as if the other were not applied"));
            }
        }
        side.add(manifest);
        for (FieldPath key : found.written().map(Document::repeatedKeys).orElse(List.of())) {
            advice.accept(Diagnostic.at(
                    Level.WARNING, manifest.locate(key), key + " is written twice, and only this one counts"));
        }
    }

    private Manifest manifest(Found found, Relevance relevance) {
        String sentTo = found.origin().namespace();
        Namespaces own = sentTo.isEmpty() ? namespaces : new Namespaces(sentTo, false);
        return new Manifest(own.placed(found.object()), found, own.guessesFor(found.object()), relevance);
    }

    private void broken(Found found, FieldPath field, String message) {
        side.add(new Remark(Remark.Weight.BROKEN, found.origin().key(), found.locate(field), message));
    }
}
