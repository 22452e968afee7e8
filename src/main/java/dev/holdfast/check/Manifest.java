package dev.holdfast.check;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.report.Location;

/**
 * An object of the input, with the file that it came from.
 *
 * @param namespaceAssumed whether neither the file nor the user gave its namespace
 */
record Manifest(Resource object, Document document, Location file, boolean namespaceAssumed, Relevance relevance) {
    boolean isIncidental() {
        return relevance == Relevance.INCIDENTAL;
    }

    Manifest with(Resource changed) {
        return new Manifest(changed, document, file, namespaceAssumed, relevance);
    }

    Identity identity() {
        return Identity.of(object);
    }

    Location location() {
        return locate(FieldPath.ROOT);
    }

    Location locate(FieldPath field) {
        return file.atLine(document.lineOf(field));
    }

    String apiVersion() {
        return object.root().get("apiVersion").text();
    }

    /** An object with only a {@code generateName} is a new one each time. */
    boolean isNamed() {
        return !object.name().isEmpty();
    }
}
