package dev.holdfast.rules.etcd;

import static dev.holdfast.manifest.ResourceType.STATEFUL_SET;
import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.UPDATE;
import static dev.holdfast.rule.WebhookEntry.Target.SCALE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Signs;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rules.common.EtcdOwners;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The rules for Bitnami etcd. */
public final class EtcdRules {

    private static final String INTRODUCTION = """
            These rules guard the `apps/v1` StatefulSet of Bitnami's etcd chart, which no operator or webhook checks.
            `kubectl scale` is judged as an update of `spec.replicas`.

            - The **etcd container** is named `etcd` and mounts a volume at `/bitnami/etcd`. Images and labels play no
              part, since mirrors and `nameOverride` change them. A StatefulSet without that container is left alone.
              Variables are its literal `env` values, and the last entry of a name wins.
            - A StatefulSet is **ephemeral** when that volume is an `emptyDir` and no claim template has its name. This
              is what `persistence.enabled=false` gives.
            - An update **rolls pods** when it changes `spec.template` in any way, or lowers the partition (or leaves
              `OnDelete`) while the status shows pods of an older revision. Either way the new strategy must be
              `RollingUpdate`, with a partition below both the old and the new `spec.replicas`. So
              `kubectl rollout restart` rolls pods, as does every new chart version and every Helm change of
              `replicaCount`.
            - The **list** is `ETCD_INITIAL_CLUSTER`, and the **state** `ETCD_INITIAL_CLUSTER_STATE`. There is a **removal
              job** if the new object has a list and no state, as from chart 11.0.0. A **leave hook** is a preStop command
              with `prestop.sh` or `prestop-hook.sh`, on any image but the fork.
            - A Milvus **accounts for** the StatefulSet `<its name>-etcd` in its namespace if it manages its etcd.
            - A member that starts without data must found a cluster or join one. A **legacy** image obeys
              `ETCD_INITIAL_CLUSTER_STATE`; a **probing** image asks the cluster.

            | Image | Generation |
            |---|---|
            | 3.4 and older; 3.5.0 to 3.5.16; 3.5.17 with revision `-r0` to `-r3` | legacy |
            | 3.5.17 with a later revision or none; `3.5`; 3.5.18 and newer (3.7 is unconfirmed) | probing |
            | `latest`, no tag, a digest alone, any other tag | taken as probing |
            | the **fork**: a repository that ends in `milvusdb/etcd`, or a tag of the form `3.5.<N>-r<N>` | legacy |

            The boundary is inferred from the images that charts 10.7.3 and 11.0.0 ship; the images themselves were not
            inspected.

            The token for a rollout covers the old and new image, replicas and `helm.sh/chart` pod label. Where those
            stay the same it also covers which labels, annotations and fields of the pod and its containers change, but
            not their values, nor annotations that start with `checksum/`. So it confirms a second restart too: remove
            it afterwards.

            Helm runs the chart's pre-upgrade job, which removes surplus members, before it updates the StatefulSet, and
            a refusal does not undo that. The Milvus operator installs this chart too; its service account is exempt by
            default, because the Milvus rules judge that etcd.
            """;

    // The chart's labels and image can be renamed, and its container cannot.
    private static final String RUNS_ETCD = """
            [object, oldObject].exists(o, o != null &&
            o.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('') == 'etcd'))
            """;

    private static final WebhookEntry SCALING =
            WebhookEntry.of("scale", SCALE, UPDATE).when("replicas-fall-or-leave-one", """
            object != null && oldObject != null &&
            (object.?spec.?replicas.orValue(0) < oldObject.?spec.?replicas.orValue(0) ||
            (oldObject.?spec.?replicas.orValue(0) == 1 && object.?spec.?replicas.orValue(0) > 1))
            """);

    private static final WebhookEntry DELETES = WebhookEntry.of("etcd-deletes", VALIDATE, Operation.DELETE)
            .failingClosed()
            .when("mounts-etcd-data", """
            oldObject != null && oldObject.?spec.?template.?spec.?containers.orValue([]).exists(c,
            c.?name.orValue('') == 'etcd' &&
            c.?volumeMounts.orValue([]).exists(m, m.?mountPath.orValue('').startsWith('/bitnami/etcd')))
            """)
            .when("keeps-no-claims", """
            oldObject != null && (oldObject.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' ||
            !oldObject.?spec.?volumeClaimTemplates.orValue([]).exists(t, t.?metadata.?name.orValue('') == 'data'))
            """);

    private static final GuardedKind SET = GuardedKind.of(
                    STATEFUL_SET,
                    GuardedKind.Role.DATABASE,
                    WebhookEntry.of("etcd", VALIDATE, CREATE, UPDATE).when("runs-etcd", RUNS_ETCD),
                    SCALING,
                    DELETES,
                    WebhookEntry.forSpentTokens("etcd").when("runs-etcd", RUNS_ETCD))
            .knownBy(new Signs(
                    "/bitnami/etcd",
                    List.of("etcd", "milvus"),
                    List.of("initialClusterState", "removeMemberOnContainerTermination")))
            .withIntegers(Fields.of("spec.replicas", "spec.updateStrategy.rollingUpdate.partition"));

    private EtcdRules() {}

    public static Product product(EtcdOwners owners) {
        return Product.of("etcd", "Bitnami etcd", INTRODUCTION)
                .guards(
                        SET,
                        set -> new EtcdSet(set, owners),
                        List.of(
                                new EphemeralRollout(),
                                new EphemeralWipe(),
                                new DeleteDestroysData(),
                                new ScaleDeletesClaims(),
                                new ScaleBelowQuorum(),
                                new ScaleUpUnsafe(),
                                new EphemeralStorage()))
                .<Resource>guards(ClaimDelete.KIND, Function.identity(), List.of(new ClaimDelete(owners)))
                .reads(EtcdSet.READ)
                .hasParts(
                        STATEFUL_SET,
                        (set, inventory) -> Optional.of(set).filter(it -> new EtcdSet(it, owners).hasEtcdContainer()))
                .hasParts(
                        ResourceType.CLAIM,
                        (claim, inventory) -> ClaimDelete.statefulSetOf(claim, inventory)
                                .filter(set -> new EtcdSet(set, owners).hasEtcdContainer()))
                .losesWithNamespace(
                        STATEFUL_SET,
                        (set, inventory) -> Optional.of(set)
                                .filter(it ->
                                        DeleteDestroysData.isLostWithNamespace(new EtcdSet(it, owners), inventory)));
    }
}
