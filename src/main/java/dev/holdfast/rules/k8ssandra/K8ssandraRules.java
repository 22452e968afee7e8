package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.DefaultTable;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import java.util.List;

/** The rules for K8ssandra. */
public final class K8ssandraRules {
    static final ResourceType CLUSTER =
            new ResourceType("k8ssandra.io", "v1alpha1", "K8ssandraCluster", "k8ssandraclusters");

    private static final String INTRODUCTION = """
            These rules guard `K8ssandraCluster` objects (`k8ssandra.io/v1alpha1`). Two operators are stacked:
            k8ssandra-operator turns each entry of `spec.cassandra.datacenters` into a CassandraDatacenter, and
            cass-operator turns that into one StatefulSet per rack. A version without a name is k8ssandra-operator's,
            and "upstream" is its own webhook, which its chart leaves out when `global.clusterScopedResources` is false.

            | Term | Meaning |
            |---|---|
            | stuck | The edit is stored, cass-operator's webhook refuses the CassandraDatacenter, and the operator retries for ever. No later edit reaches that datacenter or any after it. Only `status.error`, events and logs show it. |
            | unset | Absent, null, `""`, `[]` or `{}`. |
            | kept, removed | A datacenter that is in both the old and the new spec, or only in the old. Datacenters are matched by `metadata.name`. A kept one counts as running, with or without a status. |
            | added | A datacenter that is in neither the old spec nor the old `status.datacenters`. On a create, all are added. |
            | effective value | `serverVersion`, `storageConfig`, `config`, `resources`, `softPodAntiAffinity` and `dseWorkloads` can be set in `spec.cassandra` and in a datacenter. Maps merge at every depth, lists are replaced whole, and the datacenter wins (v1.5 and later). Inside `dseWorkloads`, `false` counts as unset. |
            | effective racks | The racks of `spec.cassandra.racks`, then those of the datacenter that have other names. Racks of one name merge. With none, there is one rack named `default`. |
            | effective annotations | A datacenter's `metadata.annotations`, overlaid by `spec.cassandra.metadata.annotations`, which win. With `spec.externalDatacenters`, only the latter count. The K8ssandraCluster's own annotations never do. |
            | cluster name | `spec.cassandra.clusterName`, or else the object's `metadata.name`. |
            | ring name | A datacenter's own `datacenterName`, or else its `metadata.name`. The operator ignores `spec.cassandra.datacenterName`. |
            | place | A datacenter's `k8sContext`, together with its `metadata.namespace` or else the object's namespace. |
            | cleaned name | The name in lower case, with `-` for `_`, and only the parts that match `[a-z]([-a-z0-9]*[a-z0-9])?`. `Prod_DB` gives `prod-db`, and `Cluster 1` gives `cluster`. |
            | first datacenter | The first in the operator's working order: those with `dseWorkloads.analyticsEnabled`, then plain ones, then those with `searchEnabled`, each in list order. |

            A message names an inherited field in the datacenter if that sets it, and otherwise in `spec.cassandra`. A
            field that is no longer set anywhere is named where it was.

            Undoing a bad edit that was stored before Holdfast was installed is refused too, because the stored spec is
            not what is running. Let it through with an exemption in the policy file.
            """;

    private static final List<Rule<Cluster>> RULES = List.of(
            new SuperuserSecretImmutable(),
            new DatacenterNameCollision(),
            new ClusterDelete(),
            new DatacenterRemoval(),
            new DatacenterRename(),
            new DatacenterMove(),
            new StorageChange(),
            new RacksImmutable(),
            new SizeUnworkable(),
            new NumTokensImmutable(),
            new ClusterNameImmutable(),
            new ServerUpgradePath(),
            new SoftAntiAffinity(),
            new NoDatacenter(),
            new VersionUnusable(),
            new NoVolumeSize(),
            new DseOnCassandra(),
            new AddedStopped(),
            new MedusaWithoutPrefix(),
            new NameInvalid(),
            new DatacenterAddedFirst(),
            new SizeBelowReplication(),
            new AuthToggle(),
            new MedusaLocation(),
            new DefaultAccessMode());

    private static final GuardedKind CLUSTER_KIND = GuardedKind.customResource(CLUSTER)
            .withIntegers(Fields.of("spec.cassandra.datacenters.size"))
            .withDefaults(new DefaultTable()
                    .flag("auth", true)
                    .text("secretsProvider", "internal")
                    .text("cassandra.serverType", "cassandra")
                    .text("cassandra.superuserSecretRef.name", "")
                    .flag("cassandra.datacenters[].stopped", false));

    public static final Product PRODUCT = Product.of("k8ssandra", "K8ssandra", INTRODUCTION)
            .guards(CLUSTER_KIND, Cluster::new, RULES)
            .reads(Read.of(
                    CLUSTER,
                    Read.Scope.CLUSTER,
                    "spec.externalDatacenters",
                    "spec.cassandra.clusterName",
                    "spec.cassandra.metadata.annotations",
                    "spec.cassandra.datacenters.datacenterName|k8sContext",
                    "spec.cassandra.datacenters.metadata.name|namespace|annotations"));

    private K8ssandraRules() {}
}
