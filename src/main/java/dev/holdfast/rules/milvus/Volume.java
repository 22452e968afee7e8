package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.Optional;

/**
 * A volume that a dependency's chart claims.
 *
 * @param block where its settings are, within the values
 * @param operatorSize the size that the operator's merge fills in
 * @param chartSize the size that the chart falls back on after the merge
 * @param statefulSet what follows {@code <name>-} in the name of the StatefulSet that has it
 * @param template how the name of its claim template ends, where there are several
 */
record Volume(
        DependencyKind dependency,
        List<String> block,
        String operatorSize,
        String chartSize,
        String statefulSet,
        String template) {
    static final List<Volume> ALL = List.of(
            new Volume(DependencyKind.ETCD, List.of("persistence"), "10Gi", "8Gi", "etcd", ""),
            new Volume(DependencyKind.STORAGE, List.of("persistence"), "500Gi", "500Gi", "minio", ""),
            new Volume(DependencyKind.KAFKA, List.of("persistence"), "300Gi", "8Gi", "kafka", ""),
            new Volume(DependencyKind.KAFKA, List.of("zookeeper", "persistence"), "8Gi", "8Gi", "kafka-zookeeper", ""),
            new Volume(
                    DependencyKind.PULSAR,
                    List.of("bookkeeper", "volumes", "journal"),
                    "100Gi",
                    "10Gi",
                    "pulsar-bookie",
                    "-journal"),
            new Volume(
                    DependencyKind.PULSAR,
                    List.of("bookkeeper", "volumes", "ledgers"),
                    "200Gi",
                    "50Gi",
                    "pulsar-bookie",
                    "-ledgers"),
            new Volume(
                    DependencyKind.PULSAR,
                    List.of("zookeeper", "volumes", "data"),
                    "20Gi",
                    "20Gi",
                    "pulsar-zookeeper",
                    ""));

    Node settings(Milvus milvus) {
        Node settings = milvus.dependency(dependency).values();
        for (String key : block) {
            settings = settings.get(key);
        }
        return settings;
    }

    /** Pulsar's persistence switches are elsewhere, and are not judged. */
    boolean isEnabled(Milvus milvus) {
        return dependency == DependencyKind.PULSAR || Helm.isEnabled(settings(milvus));
    }

    Effective existingClaim(Milvus milvus) {
        return Effective.of(settings(milvus).get("existingClaim"), "");
    }

    /** Empty unless the chart makes the claims on both sides. */
    Optional<Resize> resize(Milvus before, Milvus after) {
        boolean readsExistingClaim = dependency == DependencyKind.KAFKA || isStandaloneMinio(after);
        boolean brought = readsExistingClaim
                && !(existingClaim(before).assumed() && existingClaim(after).assumed());
        return before.bothManage(after, dependency) && isEnabled(before) && isEnabled(after) && !brought
                ? Optional.of(new Resize(size(before), size(after)))
                : Optional.empty();
    }

    /** Empty if the cluster has nothing that tells. A standalone MinIO is a Deployment, with a claim of its own. */
    Optional<InstalledVolume> installed(Milvus wanted, Installed installed) {
        return isStandaloneMinio(wanted)
                ? installed.claim(firstClaim(wanted)).map(InstalledVolume::ofClaim)
                : installed.statefulSet(statefulSet).map(found -> InstalledVolume.ofTemplate(found, template));
    }

    /** Only for a volume that {@link #mayGrow}. */
    String firstClaim(Milvus milvus) {
        String release = milvus.dependency(dependency).release();
        return dependency == DependencyKind.ETCD ? "data-" + release + "-0" : release;
    }

    boolean mayGrow(Milvus milvus) {
        return dependency == DependencyKind.ETCD || isStandaloneMinio(milvus);
    }

    Node ownClass(Milvus milvus) {
        return settings(milvus).get(dependency == DependencyKind.PULSAR ? "storageClassName" : "storageClass");
    }

    /** The class that overrides {@link #ownClass} in the charts that have one; empty if there is none. */
    String globalClass(Milvus milvus) {
        boolean read = dependency == DependencyKind.ETCD || dependency == DependencyKind.KAFKA;
        return read ? globalClassField(milvus).asText() : "";
    }

    Node globalClassField(Milvus milvus) {
        return milvus.dependency(dependency).values().get("global", "storageClass");
    }

    Effective storageClass(Milvus milvus) {
        return Effective.of(globalClass(milvus).isEmpty() ? ownClass(milvus) : globalClassField(milvus), "");
    }

    private Effective size(Milvus milvus) {
        return Effective.of(settings(milvus).get("size"), milvus.isMerged() ? chartSize : operatorSize);
    }

    private boolean isStandaloneMinio(Milvus milvus) {
        return dependency == DependencyKind.STORAGE && milvus.minioMode().equals("standalone");
    }
}
