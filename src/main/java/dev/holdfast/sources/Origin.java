package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.yaml.Document;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where an object comes from.
 *
 * @param top the outermost file or folder that leads to it, by a name that is the same on both sides
 * @param key the whole way from there
 * @param label for people: the kustomization or chart at the top, or the file of the Flux or Argo CD object; else empty
 * @param standsAlone whether the top is a kustomization or chart, which may be for a cluster of its own
 * @param release the key of the Helm release that holds it; else empty
 * @param namespace for objects that name none; empty if that is not known
 * @param place the object, or else its release or kustomization
 */
public record Origin(
        String top,
        String key,
        String label,
        boolean standsAlone,
        String release,
        String namespace,
        Location place,
        Lines lines) {
    /** Finds the line that sets a field. */
    interface Lines {
        /** The documents that an object is made of, the last word last. */
        List<Layer> layers();

        default Optional<Location> of(FieldPath field, JsonNode object) {
            return Trace.of(field, object, layers());
        }
    }

    /** A document, and its file. */
    record Layer(Document document, Location file) implements Lines {
        @Override
        public List<Layer> layers() {
            return List.of(this);
        }

        @Override
        public Optional<Location> of(FieldPath field, JsonNode object) {
            return Optional.of(file.atLine(document.lineOf(field)));
        }
    }

    static Origin ofFile(String key, Location place) {
        return new Origin(key, key, "", false, "", "", place, List::of);
    }

    static Origin ofFolder(String key, Location folder, Location place) {
        return new Origin(key, key, folder.file(), true, "", "", place, List::of);
    }

    /** A line that the user can edit. */
    public Location locate(FieldPath field, JsonNode object) {
        return lines.of(field, object).orElse(place);
    }

    Origin then(String step) {
        return new Origin(top, key + " > " + step, label, standsAlone, release, namespace, place, lines);
    }

    /** For what a Flux or Argo CD object of this origin applies. */
    Origin through(String step, String targetNamespace) {
        return new Origin(
                top,
                key + " > " + step,
                label.isEmpty() ? place.file() : label,
                standsAlone,
                "",
                targetNamespace,
                place,
                lines);
    }

    Origin asRelease() {
        return new Origin(top, key, label, standsAlone, "release " + key, namespace, place, lines);
    }

    Origin at(Location other, Lines otherLines) {
        return new Origin(top, key, label, standsAlone, release, namespace, other, otherLines);
    }

    Origin with(List<? extends Lines> more) {
        return at(
                place,
                () -> Stream.concat(Stream.of(lines), more.stream())
                        .flatMap(it -> it.layers().stream())
                        .toList());
    }

    Remark remark(Remark.Weight weight, String message) {
        return new Remark(weight, key, place, message);
    }
}
