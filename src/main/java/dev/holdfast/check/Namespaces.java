package dev.holdfast.check;

import dev.holdfast.manifest.Resource;
import java.util.Set;

/**
 * Puts an object into the namespace that kubectl would send it to.
 *
 * @param fallback for an object that names none
 * @param isAssumed whether the fallback is a guess
 */
record Namespaces(String fallback, boolean isAssumed) {
    static final Namespaces ASSUMED = new Namespaces("default", true);

    private static final Set<String> CLUSTER_SCOPED = Set.of(
            "namespace",
            "node",
            "persistentvolume",
            "customresourcedefinition.apiextensions.k8s.io",
            "storageclass.storage.k8s.io",
            "csidriver.storage.k8s.io",
            "priorityclass.scheduling.k8s.io",
            "ingressclass.networking.k8s.io",
            "runtimeclass.node.k8s.io",
            "clusterrole.rbac.authorization.k8s.io",
            "clusterrolebinding.rbac.authorization.k8s.io");

    Resource placed(Resource object) {
        if (CLUSTER_SCOPED.contains(object.kind().kubectlName())) {
            return object.edited(tree -> tree.withObjectProperty("metadata").remove("namespace"));
        }
        return object.namespace().isEmpty()
                ? object.edited(tree -> tree.withObjectProperty("metadata").put("namespace", fallback))
                : object;
    }

    boolean guessesFor(Resource object) {
        return isAssumed
                && object.namespace().isEmpty()
                && !CLUSTER_SCOPED.contains(object.kind().kubectlName());
    }
}
