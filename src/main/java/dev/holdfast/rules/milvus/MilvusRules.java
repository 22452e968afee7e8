package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.DefaultTable;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rules.common.EtcdOwners;
import java.util.List;

/** The rules for Milvus. */
public final class MilvusRules {

    private static final String INTRODUCTION = """
            These rules guard `Milvus` (`milvus.io/v1beta1`) and the deprecated `MilvusCluster` (`milvus.io/v1alpha1`)
            of the [Milvus operator](https://github.com/zilliztech/milvus-operator), as of v1.3.8. The rules apply to
            both kinds. The operator's own webhooks are off by default since v1.1.4. When on, they never compare the old
            object with the new one and do not see a DELETE. "Rendered" marks what was checked with `helm template`.
            Where the operator was run, etcd was real and stand-ins played Milvus, MinIO and the queues.

            | Term | Meaning |
            |---|---|
            | dependency | `etcd`, `storage`, `pulsar` or `kafka` under `spec.dependencies`. |
            | values | A dependency's Helm values, `spec.dependencies.<dependency>.inCluster.values`. Absent or null means `{}`. Any difference in them makes the operator run `helm upgrade`, and it retries a failed upgrade without end. |
            | mode | `spec.mode`, or `standalone` if absent. A MilvusCluster is always `cluster`. |
            | merged | The annotation `milvus.io/dependency-values-merged` is `"true"`. The operator merges its Helm defaults under your values once and then sets it. A key that is removed later falls to the chart's default. |
            | queue | `spec.dependencies.msgStreamType`. If it is absent or empty: `pulsar` in cluster mode, else `woodpecker` if the operator sees 2.6, else `rocksmq`. |
            | used | etcd and storage always; Pulsar or Kafka only if it is the queue. An unused dependency is never judged. |
            | managed | Used, and its `external` is not `true`. |
            | true for Helm | Anything but `false`, `0`, `""`, null, `[]` and `{}`. **The string `"false"` is true.** An absent `persistence.enabled` in values is true. |
            | ephemeral | etcd is managed, and `persistence.enabled` in its values is present (null counts) and not true for Helm. |
            | etcd count | `replicaCount` in etcd's values if it is a number; otherwise 3 in cluster mode and 1 in standalone mode. |
            | MinIO mode | `mode` in the storage values. If it is absent or empty: `distributed` in cluster mode while the object is not merged, else `standalone`. |
            | image | `spec.components.standalone.image` if it is set and the mode is standalone, else `spec.components.image`. |
            | version | The image's tag if it reads as `2.x` or `3.x`, with an optional `v`, patch and `-` or `+` suffix; failing that, `spec.components.version`. It is unknown otherwise, and without an image. Its *series* is major.minor. |
            | the operator sees 2.6 | The operator's own reading. It takes `spec.components.version` if set, else the text after the **last** `:` of `spec.components.image`, and needs a number of 2.6 or more, with a suffix only after all three parts. With no `version`, it also sees 2.6 in an empty image and in a `master-` tag. |
            | addresses | `etcd.endpoints`, `storage.endpoint`, `pulsar.endpoint` and `kafka.brokerList` under `spec.dependencies`. |
            | host | An address in lower case, without quote marks, scheme, credentials, port, path and a trailing `.svc` or `.svc.cluster.local`. |
            | own host | A host of the release that the operator installs. Its first DNS label is `<name>-etcd`, `<name>-etcd-headless`, `<name>-etcd-<digits>`, `<name>-minio`, `<name>-pulsar-proxy` or `<name>-kafka`, where `<name>` is `metadata.name`. |
            | own claim | A claim of the namespace whose label `release` or `app.kubernetes.io/instance` is `<name>-etcd`, `<name>-minio`, `<name>-pulsar` or `<name>-kafka`, for a managed dependency. |
            | component block | Under `spec.components`: `standalone` in standalone mode; else `proxy` and each `*Coord` and `*Node`. |
            | pod setting | `image`, `env`, `resources`, `podLabels`, `podAnnotations`, `nodeSelector`, `affinity`, `tolerations`, `volumes` or `volumeMounts`, in `spec.components` or a component block. |

            These terms read the stored object's status. None holds without one, as in Git, or for a MilvusCluster.

            | Term | Meaning |
            |---|---|
            | deployed | `status.componentsDeployStatus` has an entry. |
            | behind | `status.observedGeneration` is below `metadata.generation`. |
            | never deployed | `status.status` is `Pending`, and it is not deployed. |
            | never started | Never deployed, and no own claim is older than the Milvus. One that is made over kept claims holds their data. |
            | running version | If deployed, the version of `status.currentImage` and `status.currentVersion`. |

            The operator's own writes pass, whichever user it runs as:

            - A `Milvus` whose controller is a `MilvusCluster` is neither mutated nor validated on CREATE and UPDATE,
              because its parent was.
            - The *merge write* is the UPDATE in which the object becomes merged. On a MilvusCluster it skips every
              rule that compares old with new, because the operator writes the child's dependencies back in it. If the child exists,
              it may also put back a fault.
            - The *legacy sync* is an UPDATE in which the new object has the label
              `milvus.io/operator-version: v0.5.0-legacy` and the old one lacks the annotation
              `milvus.io/dependency-values-legacy-synced: "true"`. In it the operator copies the values of the Helm
              releases into the object.

            A rule that skips one of those two writes says so.
            """;

    private static final List<Rule<Milvus>> RULES = List.of(
            new EtcdRbacDefault(),
            new EtcdRbacCredentials(),
            new EtcdEndpointsQuoted(),
            new EndpointBreaksTemplate(),
            new ReplaceKeepsState(),
            new DataPathChanged(),
            new DependencySwitched(),
            new MqTypeChanged(),
            new MqUnsupported(),
            new ModeChanged(),
            new VersionDowngrade(),
            new VersionJump(),
            new EtcdEphemeralRoll(),
            new EtcdEphemeral(),
            new VolumeChanged(),
            new DependencyLayoutChanged(),
            new ValuesDropped(),
            new DeleteDestroysData(),
            new EndpointInvalid(),
            new EndpointIgnored(),
            new ValuesKeySuspect(),
            new VersionMisread(),
            new PodTemplateInvalid(),
            new OneWay(),
            new RolloutBlocked(),
            new ConfigNotApplied(),
            new RemovalIgnored(),
            new SettingIgnored(),
            new ReferenceMissing(),
            new Leftovers());

    // All that is asked of other instances: by the rules for a delete, and for an upgrade of the operator.
    private static final String[] READ_FIELDS = {
        "spec.mode",
        "spec.components.image|version",
        "spec.dependencies.msgStreamType",
        "spec.dependencies.*.external",
        "spec.dependencies.*.inCluster.deletionPolicy|pvcDeletion",
        "spec.dependencies.*.inCluster.values.persistence.enabled",
        "spec.dependencies.*.persistence.enabled|pvcDeletion",
        "spec.dependencies.etcd.inCluster.values.replicaCount|persistentVolumeClaimRetentionPolicy",
        "spec.dependencies.storage.secretRef",
        "status.status",
        "status.componentsDeployStatus.*.generation"
    };

    public static final Product PRODUCT = Product.of("milvus", "Milvus", INTRODUCTION.strip())
            .guards(guard(Milvus.TYPE, crdDefaults().text("mode", "standalone")))
            .guards(guard(Milvus.CLUSTER_TYPE, crdDefaults()))
            .guards(ClaimDelete.KIND, claim -> claim, List.of(new ClaimDelete()))
            .guards(
                    GuardedKind.of(ResourceType.DEPLOYMENT, GuardedKind.Role.OPERATOR, MilvusOperator.ENTRY),
                    MilvusOperator::of,
                    List.of(new OperatorUpgradeRestart()))
            .losesWithNamespace(Milvus.TYPE, Ownership::lostWithNamespace)
            .hasParts(Milvus.TYPE, Parts::ofMilvus)
            .hasParts(ResourceType.STATEFUL_SET, Parts::ofStatefulSet)
            .hasParts(ResourceType.CLAIM, Parts::ofClaim)
            .reads(Read.of(
                    ResourceType.CLAIM,
                    Read.Scope.NAMESPACE,
                    "spec.storageClassName",
                    "spec.resources.requests.storage"))
            .reads(Read.of(
                    ResourceType.STATEFUL_SET,
                    Read.Scope.NAME,
                    "spec.replicas",
                    "spec.volumeClaimTemplates.metadata.name",
                    "spec.volumeClaimTemplates.spec.storageClassName|resources"))
            .reads(Read.of(ResourceType.STORAGE_CLASS, Read.Scope.NAME, "allowVolumeExpansion"))
            .reads(Read.of(ResourceType.SECRET, Read.Scope.NAME_BY_USER, "data.accesskey|secretkey"))
            .reads(Read.of(Milvus.TYPE, Read.Scope.NAMESPACE, READ_FIELDS).withAnnotations(Milvus.PAUSE))
            .reads(Read.of(Milvus.CLUSTER_TYPE, Read.Scope.NAMESPACE, READ_FIELDS));

    /** Finds the Milvus whose managed etcd a StatefulSet is. */
    public static final EtcdOwners ETCD_OWNERS = Ownership::ofEtcd;

    private MilvusRules() {}

    private static Guard<Milvus> guard(ResourceType type, DefaultTable defaults) {
        return new Guard<>(
                GuardedKind.customResource(type).withDefaults(defaults),
                Milvus::new,
                milvus -> !milvus.isChildOfMilvusCluster(),
                RULES);
    }

    private static DefaultTable crdDefaults() {
        return new DefaultTable()
                .text("components.imageUpdateMode", "rollingUpgrade")
                .flag("dependencies.etcd|storage|pulsar|kafka.external", false)
                .text("dependencies.etcd|storage|pulsar|kafka.inCluster.deletionPolicy", "Retain")
                .text("dependencies.storage.type", "MinIO");
    }
}
