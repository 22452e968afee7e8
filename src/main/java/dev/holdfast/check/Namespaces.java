package dev.holdfast.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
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

    /** Changes the object's metadata in place, and tells whether its namespace is a guess. */
    boolean place(Resource object, ObjectNode metadata) {
        if (CLUSTER_SCOPED.contains(object.kind().kubectlName())) {
            metadata.remove("namespace");
            return false;
        }
        if (!object.namespace().isEmpty()) {
            return false;
        }
        metadata.put("namespace", fallback);
        return isAssumed;
    }
}
