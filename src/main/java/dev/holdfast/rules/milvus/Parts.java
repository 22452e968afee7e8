package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Inventory;
import java.util.Optional;
import java.util.stream.Stream;

/** Leads from what the operator has made to the object that it was made for. */
final class Parts {
    private static final String QUEUE_CLAIM = "-data";

    private Parts() {}

    static Optional<Resource> ofMilvus(Resource milvus, Inventory inventory) {
        return Optional.of(new Installed(new Milvus(milvus), inventory).topmost());
    }

    static Optional<Resource> ofStatefulSet(Resource set, Inventory inventory) {
        // Of its StatefulSets only etcd's is guarded.
        return Ownership.ofRelease(DependencyKind.ETCD, set.namespace(), set.name(), inventory)
                .map(Installed::topmost);
    }

    static Optional<Resource> ofClaim(Resource claim, Inventory inventory) {
        if (claim.name().endsWith(QUEUE_CLAIM)
                && Installed.RELEASE_LABELS.stream().map(claim::label).allMatch(String::isEmpty)) {
            String name = claim.name().substring(0, claim.name().length() - QUEUE_CLAIM.length());
            return inventory.get(Milvus.TYPE, claim.namespace(), name);
        }
        return Installed.RELEASE_LABELS.stream()
                .map(claim::label)
                .flatMap(release -> Stream.of(DependencyKind.values())
                        .flatMap(kind -> Ownership.ofRelease(kind, claim.namespace(), release, inventory).stream()))
                .map(Installed::topmost)
                .findFirst();
    }
}
