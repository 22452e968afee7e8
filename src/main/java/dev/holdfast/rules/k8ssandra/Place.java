package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;

/**
 * Where a datacenter's objects are created.
 *
 * @param context empty for the Kubernetes cluster that the operator runs in
 */
record Place(String context, String namespace) {
    static final Place ANYWHERE = new Place("", "");

    static Place of(Node entry, String objectNamespace) {
        return new Place(
                entry.get("k8sContext").text(),
                entry.get("metadata", "namespace").textOr(objectNamespace));
    }

    String show() {
        return "namespace " + Text.quote(namespace) + (context.isEmpty() ? "" : " of context " + Text.quote(context));
    }
}
