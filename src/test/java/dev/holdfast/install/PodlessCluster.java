package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.awaitility.Awaitility.await;

import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.ControlPlane.Reply;
import java.time.Duration;

/** A control plane on which Holdfast's Service has no endpoints, as when every pod is down. */
final class PodlessCluster {
    static final String TENANTS = "/apis/minio.min.io/v2/namespaces/default/tenants";

    private PodlessCluster() {}

    static ControlPlane start() {
        // Without this flag the API server would dial the Service's cluster IP, which is not on this machine.
        return ControlPlane.start("--enable-aggregator-routing=true");
    }

    /** Whether the write failed because this entry was called and found no pod. */
    static boolean foundNoPod(Reply reply, String entry) {
        return reply.message().contains("failed calling webhook \"" + entry + "\"");
    }

    static Reply tryGuardedWrite(ControlPlane plane) {
        return plane.call(
                "POST",
                TENANTS + "?dryRun=All",
                tree("{apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: probe}, spec: {}}"));
    }

    /** The API server learns of a configuration a moment after it has stored it. */
    static void awaitBlockedBy(ControlPlane plane, String entry) {
        await("a call of " + entry)
                .atMost(Duration.ofMinutes(1))
                .until(() -> foundNoPod(tryGuardedWrite(plane), entry));
    }

    static Reply tryGuardedDelete(ControlPlane plane) {
        return plane.call("DELETE", "/api/v1/namespaces/kube-node-lease?dryRun=All");
    }

    static void awaitDeletesBlocked(ControlPlane plane) {
        await("a call for a delete")
                .atMost(Duration.ofMinutes(1))
                .until(() -> foundNoPod(tryGuardedDelete(plane), "namespaces.validate.holdfast.dev"));
    }

    static void awaitDeletesUnblocked(ControlPlane plane) {
        await("a guarded delete")
                .atMost(Duration.ofMinutes(1))
                .until(() -> tryGuardedDelete(plane).isSuccess());
    }

    static void awaitUnblocked(ControlPlane plane) {
        await("a guarded write")
                .atMost(Duration.ofMinutes(1))
                .until(() -> tryGuardedWrite(plane).isSuccess());
    }
}
