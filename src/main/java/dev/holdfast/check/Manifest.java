package dev.holdfast.check;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Resource;
import dev.holdfast.sources.Found;
import dev.holdfast.sources.Origin;

/**
 * An object of the input, with where it came from.
 *
 * @param namespaceAssumed whether neither the files nor the user gave its namespace
 */
record Manifest(Resource object, Found found, boolean namespaceAssumed, Relevance relevance) {
    boolean isIncidental() {
        return relevance == Relevance.INCIDENTAL;
    }

    boolean isContainer() {
        return relevance == Relevance.CONTAINER;
    }

    boolean isPrincipal() {
        return relevance == Relevance.PRINCIPAL;
    }

    Manifest with(Resource changed) {
        return new Manifest(changed, found, namespaceAssumed, relevance);
    }

    Identity identity() {
        return Identity.of(object);
    }

    Origin origin() {
        return found.origin();
    }

    Location location() {
        return locate(FieldPath.ROOT);
    }

    Location locate(FieldPath field) {
        return found.locate(field);
    }

    String apiVersion() {
        return object.root().get("apiVersion").text();
    }

    /** An object with only a {@code generateName} is a new one each time. */
    boolean isNamed() {
        return !object.name().isEmpty();
    }

    /** Whether it was copied from a cluster, and so shows what is stored there. */
    static boolean isExport(Resource object) {
        return object.status().isSet()
                || object.metadata().get("uid").isSet()
                || object.metadata().get("resourceVersion").isSet()
                // The Milvus operator writes it once it has filled in its own values.
                || !object.annotation("milvus.io/dependency-values-merged").isEmpty();
    }
}
