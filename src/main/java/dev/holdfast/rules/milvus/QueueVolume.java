package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import java.util.Optional;

/** The volume of a queue that runs inside the Milvus pod. Its settings are typed fields, not Helm values. */
record QueueVolume(Node persistence) {
    /** Empty unless the queue is an embedded one, and its persistence is on. */
    static Optional<QueueVolume> of(Milvus milvus) {
        return milvus.hasEmbeddedQueue() && milvus.hasQueueVolume()
                ? Optional.of(new QueueVolume(milvus.queuePersistence()))
                : Optional.empty();
    }

    static Optional<InstalledVolume> installed(Installed installed) {
        return installed.claim(installed.milvus().resource().name() + "-data").map(InstalledVolume::ofClaim);
    }

    /** Empty unless both sides have the operator make the claim, for the same queue. */
    static Optional<Resize> resize(Milvus before, Milvus after) {
        return sizeOf(before)
                .filter(unused -> before.queue().equals(after.queue()))
                .flatMap(from -> sizeOf(after).map(to -> new Resize(from, to)));
    }

    Effective existingClaim() {
        return Effective.of(persistence.get("persistentVolumeClaim", "existingClaim"), "");
    }

    boolean isMadeByOperator() {
        return existingClaim().assumed();
    }

    Effective storageClass() {
        return Effective.of(spec().get("storageClassName"), "");
    }

    private static Optional<Effective> sizeOf(Milvus milvus) {
        return of(milvus)
                .filter(QueueVolume::isMadeByOperator)
                .map(volume -> Effective.of(volume.spec().get("resources", "requests", "storage"), "5Gi"));
    }

    private Node spec() {
        return persistence.get("persistentVolumeClaim", "spec");
    }
}
