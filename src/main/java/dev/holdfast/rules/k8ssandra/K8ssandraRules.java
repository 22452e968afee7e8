package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rules for K8ssandra. */
public final class K8ssandraRules {

    private static final String INTRODUCTION = """
            These rules guard `K8ssandraCluster` objects (`k8ssandra.io/v1alpha1`), CassandraDatacenters with their claims,
            Secrets and StatefulSets, and the operators' Deployments. Two operators are stacked:
            k8ssandra-operator turns each entry of `spec.cassandra.datacenters` into a CassandraDatacenter, and
            cass-operator turns that into one StatefulSet per rack. A version without a name is k8ssandra-operator's,
            and "upstream" is its own webhook, which its chart leaves out when `global.clusterScopedResources` is false.

            | Term | Meaning |
            |---|---|
            | stuck | The edit is stored, cass-operator's webhook refuses the CassandraDatacenter, and the operator retries for ever. No later edit reaches that datacenter or any after it. Only `status.error`, events and logs show it. |
            | unset | Absent, null, `""`, `[]` or `{}`. |
            | kept, removed | A datacenter that is in both the old and the new spec, or only in the old. Datacenters are matched by `metadata.name`. A kept one counts as running, with or without a status. |
            | added | A datacenter that is in neither the old spec nor the old `status.datacenters`. On a create, all are added. |
            | effective value | `serverVersion`, `storageConfig`, `config`, `resources`, `tolerations`, `telemetry`, `softPodAntiAffinity` and `dseWorkloads` can be set in `spec.cassandra` and in a datacenter. Maps merge at every depth, lists are replaced whole, and the datacenter wins (v1.5 and later). Inside `dseWorkloads`, `false` counts as unset. |
            | effective racks | The racks of `spec.cassandra.racks`, then those of the datacenter that have other names. Racks of one name merge. With none, there is one rack named `default`. |
            | effective annotations | A datacenter's `metadata.annotations`, overlaid by `spec.cassandra.metadata.annotations`, which win. With `spec.externalDatacenters`, only the latter count. The K8ssandraCluster's own annotations never do. |
            | cluster name | `spec.cassandra.clusterName`, or else the object's `metadata.name`. |
            | ring name | A datacenter's own `datacenterName`, or else its `metadata.name`. The operator ignores `spec.cassandra.datacenterName`. |
            | place | A datacenter's `k8sContext`, together with its `metadata.namespace` or else the object's namespace. |
            | cleaned name | The name in lower case, with `-` for `_`, and only the parts that match `[a-z]([-a-z0-9]*[a-z0-9])?`. `Prod_DB` gives `prod-db`, and `Cluster 1` gives `cluster`. |
            | first datacenter | The first in the operator's working order: those with `dseWorkloads.analyticsEnabled`, then plain ones, then those with `searchEnabled`, each in list order. |
            | managed, owner | A CassandraDatacenter with the label `k8ssandra.io/cluster-name` is managed. Its owner is the K8ssandraCluster of that name, in the namespace of the label `k8ssandra.io/cluster-namespace` or else its own. A data-plane cluster never has the owner. |
            | node | A pod that has a `hostID` in a CassandraDatacenter's `status.nodeStatuses`. It stays there while the datacenter is stopped. |
            | never started | A CassandraDatacenter that has a status, but is not `Initialized` and has no node. None of its claims is as old as itself. |
            | uncreated | A datacenter of the old spec that has no CassandraDatacenter, while the cluster has a status that lacks it. With a `k8sContext`, that status must have other datacenters. To rules that refuse, it is neither kept, removed nor added. |
            | given up | A CassandraDatacenter that never started, or that is being deleted or has the token for that; or whose owner is, or has. `delete-pvc: "false"` does not count. |
            | operator | The first container of a Deployment whose repository ends in `cass-operator` or `k8ssandra-operator`. Its version is the tag, if that starts with three numbers. It watches the namespaces in `WATCH_NAMESPACE`: its own with `valueFrom`, and all if that is unset. |

            A message names an inherited field in the datacenter if that sets it, and otherwise in `spec.cassandra`. A
            field that is no longer set anywhere is named where it was.

            The old spec may never have taken effect. So a change to the superuser Secret, storage, racks, size, token
            count, cluster name, ring name, server type, version or anti-affinity that would be refused is judged again
            against the datacenter's CassandraDatacenter, and going back to what runs is admitted. With a `k8sContext`,
            or no cluster to ask, the refusal stands, and such an undo needs an override. If the
            CassandraDatacenter never started, no rule asks for a token about it, and those denials become a warning to
            delete it, so that the operator makes it anew.

            An unmanaged CassandraDatacenter is judged as one kept datacenter, by the rules for storage, racks, size, token
            count, server version and pod template. Its fields are directly under `spec`.
            """;

    private static final List<RunningRule> RUNNING_RULES = List.of(
            new SuperuserSecretImmutable(),
            new DatacenterRename(),
            new StorageChange(),
            new RacksImmutable(),
            new SizeUnworkable(),
            new NumTokensImmutable(),
            new ClusterNameImmutable(),
            new ServerUpgradePath(),
            new SoftAntiAffinity(),
            new SizeBelowReplication());

    private static final List<Rule<Cluster>> CLUSTER_RULES = Stream.concat(
                    RUNNING_RULES.stream(),
                    Stream.<Rule<Cluster>>of(
                            new DatacenterNameCollision(),
                            new ClusterDelete(),
                            new DatacenterRemoval(),
                            new DatacenterPutBack(RUNNING_RULES),
                            new DatacenterMove(),
                            new ShrunkWhileStopped(),
                            new ExtraClaimsChanged(),
                            new SharedClaimLost(),
                            new NoDatacenter(),
                            new VersionUnusable(),
                            new NoVolumeSize(),
                            new DseOnCassandra(),
                            new AddedStopped(),
                            new MedusaWithoutPrefix(),
                            new MedusaWithoutStorage(),
                            new NameInvalid(),
                            new DatacenterAddedFirst(),
                            new AuthToggle(),
                            new TlsKeystoreMissing(),
                            new PodTemplateInvalid(),
                            new MedusaLocation(),
                            new OneWay(),
                            new DefaultAccessMode()))
            .toList();

    private static final List<Rule<Cluster>> DATACENTER_RULES = List.of(
            new StorageChange(),
            new RacksImmutable(),
            new SizeUnworkable(),
            new ShrunkWhileStopped(),
            new NumTokensImmutable(),
            new ServerUpgradePath(),
            new SizeBelowReplication(),
            new PodTemplateInvalid(),
            new DatacenterObjectDelete());

    public static final Product PRODUCT = Product.of("k8ssandra", "K8ssandra", INTRODUCTION)
            .guards(Kinds.CLUSTERS, Cluster::new, CLUSTER_RULES)
            .guards(Kinds.DATACENTERS, Cluster::new, DATACENTER_RULES)
            .<Resource>guards(Kinds.CLAIMS, Function.identity(), List.of(new ClaimDelete()))
            .<Resource>guards(Kinds.SECRETS, Function.identity(), List.of(new UserSecretDelete()))
            .<Resource>guards(Kinds.RACKS, Function.identity(), List.of(new RackStop()))
            .guards(Kinds.OPERATORS, Operators::in, List.of(new OperatorReleaseBroken(), new OperatorDelete()))
            .hasParts(CassandraDatacenter.TYPE, (object, inventory) -> new CassandraDatacenter(object).owner(inventory))
            .hasParts(ResourceType.CLAIM, CassandraDatacenter::ofClaim)
            .losesWithNamespace(Cluster.TYPE, NamespaceLosses::ofCluster)
            .losesWithNamespace(CassandraDatacenter.TYPE, NamespaceLosses::ofDatacenter)
            .losesWithNamespace(ResourceType.CLAIM, NamespaceLosses::ofClaim)
            .reads(Read.of(
                    Cluster.TYPE,
                    Read.Scope.CLUSTER,
                    "spec.externalDatacenters",
                    "spec.cassandra.clusterName|serverType|serverVersion",
                    "spec.cassandra.metadata.annotations",
                    "spec.cassandra.telemetry.mcac.enabled",
                    "spec.cassandra.datacenters.datacenterName|k8sContext|serverVersion",
                    "spec.cassandra.datacenters.metadata.name|namespace|annotations",
                    "spec.cassandra.datacenters.telemetry.mcac.enabled",
                    // Any one field below them keeps the keys, which are all that counts.
                    "status.*.type",
                    "status.datacenters.*.decommissionProgress"))
            .reads(Read.of(
                            CassandraDatacenter.TYPE,
                            Read.Scope.NAMESPACE,
                            "spec.clusterName|datacenterName|serverType|serverVersion|size|stopped",
                            "spec.superuserSecretName|allowMultipleNodesPerWorker",
                            "spec.users.secretName",
                            "spec.racks.name|zone",
                            "spec.storageConfig.cassandraDataVolumeClaimSpec",
                            "spec.config.cassandra-yaml.num_tokens",
                            "status.*.type|status",
                            "status.nodeStatuses.*.hostID")
                    .withAnnotations(CassandraDatacenter.DELETE_PVC, CassandraDatacenter.DECOMMISSION))
            .reads(Read.of(ResourceType.CLAIM, Read.Scope.NAMESPACE, "status.phase"))
            .reads(Read.of(ResourceType.STORAGE_CLASS, Read.Scope.NAME, "allowVolumeExpansion"))
            .reads(Read.of(ResourceType.STATEFUL_SET, Read.Scope.NAME));

    private K8ssandraRules() {}
}
