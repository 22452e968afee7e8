package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Settings;
import java.util.List;
import java.util.Optional;

/** A Milvus or a MilvusCluster, with the values that the operator would assume where it is silent. */
final class Milvus {
    static final ResourceType TYPE = new ResourceType("milvus.io", "v1beta1", "Milvus", "milvuses");
    static final ResourceType CLUSTER_TYPE =
            new ResourceType("milvus.io", "v1alpha1", "MilvusCluster", "milvusclusters");
    static final String PAUSE = "milvus.io/pause-reconcile";

    private final Resource resource;
    private final Node spec;
    private final Status status;
    private final boolean cluster;
    private final boolean merged;
    private final boolean literalQuoting;
    private final Node imageField;
    private final Optional<Version> version;
    private final boolean operatorSees26;
    private final String queue;
    private final List<Dependency> dependencies;
    private final Dependency etcd;
    private final Dependency storage;
    private final Dependency pulsar;
    private final Dependency kafka;

    /** For an object from the inventory, which no rule with settings judges. */
    Milvus(Resource resource) {
        this(resource, Settings.DEFAULTS);
    }

    Milvus(Resource resource, Settings settings) {
        this.resource = resource;
        status = new Status(resource);
        spec = resource.spec();
        cluster = isMilvusCluster() || spec.get("mode").text().equals("cluster");
        merged = resource.annotation("milvus.io/dependency-values-merged").equals("true");
        literalQuoting = settings.valueOf(EtcdEndpointsQuoted.QUOTING).equals(EtcdEndpointsQuoted.LITERAL);

        Node sharedImage = spec.get("components", "image");
        Node standaloneImage = spec.get("components", "standalone", "image");
        String declaredVersion = declaredVersion();
        imageField = cluster || standaloneImage.text().isEmpty() ? sharedImage : standaloneImage;
        version = Versions.of(imageField.text(), declaredVersion);
        operatorSees26 = Versions.operatorSees26(sharedImage.text(), declaredVersion);

        Node blocks = spec.get("dependencies");
        String standaloneQueue = operatorSees26 ? "woodpecker" : "rocksmq";
        queue = blocks.get("msgStreamType").textOr(cluster ? "pulsar" : standaloneQueue);
        String name = resource.name();
        etcd = new Dependency(DependencyKind.ETCD, blocks, name, true);
        storage = new Dependency(DependencyKind.STORAGE, blocks, name, true);
        pulsar = new Dependency(DependencyKind.PULSAR, blocks, name, queue.equals("pulsar"));
        kafka = new Dependency(DependencyKind.KAFKA, blocks, name, queue.equals("kafka"));
        dependencies = List.of(etcd, storage, pulsar, kafka);
    }

    Resource resource() {
        return resource;
    }

    Status status() {
        return status;
    }

    Components components() {
        return new Components(spec.get("components"), cluster);
    }

    Node config() {
        return spec.get("config");
    }

    boolean isMilvusCluster() {
        return resource.kind().equals(CLUSTER_TYPE.kind());
    }

    boolean isPaused() {
        return resource.annotation(PAUSE).equals("true");
    }

    /** Whether a MilvusUpgrade is at work on it. */
    boolean isUnderUpgrade() {
        Node annotations = resource.metadata().get("annotations");
        return annotations.get("milvus.io/stopped-at").isPresent()
                || annotations.get("milvus.io/upgrade").isPresent();
    }

    boolean isChildOfMilvusCluster() {
        if (isMilvusCluster()) {
            return false;
        }
        for (Node owner : resource.metadata().get("ownerReferences").items()) {
            if (owner.get("controller").isTrue() && owner.get("kind").text().equals("MilvusCluster")) {
                return true;
            }
        }
        return false;
    }

    boolean isCluster() {
        return cluster;
    }

    Node modeField() {
        return spec.get("mode");
    }

    String mode() {
        return cluster ? "cluster" : "standalone";
    }

    /** Whether the operator has merged its Helm defaults into the values, which it does only once. */
    boolean isMerged() {
        return merged;
    }

    Node imageField() {
        return imageField;
    }

    /** Empty if the operator is left to choose. */
    String image() {
        return imageField.text();
    }

    Optional<Version> version() {
        return version;
    }

    String declaredVersion() {
        return spec.get("components", "version").text();
    }

    /** The version that wrote the data: the running one, unless the status may be stale or is silent on some pods. */
    Optional<Version> versionInUse() {
        Optional<Version> running = status.runningVersion();
        boolean doubtful = status.isBehind()
                || components().blocks().values().stream()
                        .anyMatch(block -> block.get("image").isSet());
        return doubtful ? version.or(() -> running) : running.or(() -> version);
    }

    /** Empty if the status names none. */
    String lastHealthyImage() {
        return resource.status().get("currentImage").text();
    }

    /** The operator's own reading, which may disagree with {@link #version}. */
    boolean operatorSees26() {
        return operatorSees26;
    }

    Node queueField() {
        return spec.get("dependencies", "msgStreamType");
    }

    String queue() {
        return queue;
    }

    /** Whether the queue runs inside the Milvus pod. */
    boolean hasEmbeddedQueue() {
        return queue.equals("rocksmq") || queue.equals("natsmq");
    }

    /** The volume settings of an embedded queue. These are typed fields, not Helm values. */
    Node queuePersistence() {
        return spec.get("dependencies", queue, "persistence");
    }

    /** All four, used or not. */
    List<Dependency> dependencies() {
        return dependencies;
    }

    List<Dependency> managedDependencies() {
        return dependencies.stream().filter(Dependency::isManaged).toList();
    }

    boolean hasQueueVolume() {
        return queuePersistence().get("enabled").isTrue();
    }

    boolean hasDataInCluster() {
        return hasQueueVolume() || !managedDependencies().isEmpty();
    }

    /** Whether its own delete would leave some of that data behind. */
    boolean keepsDataWhenDeleted() {
        return (hasQueueVolume() && !queuePersistence().get("pvcDeletion").isTrue())
                || managedDependencies().stream()
                        .anyMatch(dependency -> dependency.purge().isEmpty());
    }

    Dependency dependency(DependencyKind kind) {
        return switch (kind) {
            case ETCD -> etcd;
            case STORAGE -> storage;
            case PULSAR -> pulsar;
            case KAFKA -> kafka;
        };
    }

    Dependency etcd() {
        return etcd;
    }

    Dependency storage() {
        return storage;
    }

    /** Whether the operator runs this dependency for both objects. */
    boolean bothManage(Milvus other, DependencyKind kind) {
        return dependency(kind).isManaged() && other.dependency(kind).isManaged();
    }

    boolean isEphemeral() {
        return etcd.isManaged() && !etcd.hasVolumes();
    }

    long etcdCount() {
        return etcd.values().get("replicaCount").integerOr(cluster ? 3 : 1);
    }

    EtcdAuth etcdAuth() {
        return new EtcdAuth(etcd.values().get("auth", "rbac"));
    }

    /** The switch that turns on a managed etcd's authentication, if the chart has no password for it. */
    Optional<Node> etcdAuthWithoutCredential() {
        EtcdAuth auth = etcdAuth();
        if (!etcd.isManaged() || auth.hasCredential()) {
            return Optional.empty();
        }
        boolean readsCreate = !etcd.chartVersion().text().equals("etcd-v6");
        return Optional.of(auth.enabled())
                .filter(Helm::isTrue)
                .or(() -> Optional.of(auth.create()).filter(create -> readsCreate && Helm.isTrue(create)));
    }

    boolean usesEtcdTls() {
        return config().get("etcd", "ssl", "enabled").isTrue();
    }

    /** Whether the policy wants IPv6 etcd endpoints stored inside quote marks. */
    boolean quotesLiterally() {
        return literalQuoting;
    }

    boolean runsDistributedMinio() {
        return storage.isManaged() && minioMode().equals("distributed");
    }

    long minioZones() {
        return Helm.integer(storage.values().get("zones"), 1);
    }

    String minioMode() {
        return storage.values().get("mode").textOr(cluster && !merged ? "distributed" : "standalone");
    }
}
