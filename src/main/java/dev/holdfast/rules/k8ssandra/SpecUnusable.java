package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

/** One id for several faults, each of which is a subclass. */
abstract class SpecUnusable implements Rule<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.spec-unusable", Action.DENY)
            .when("""
                    The object has one of these faults:

                    - `spec.cassandra` is absent or has no datacenters.
                    - A datacenter's effective `serverVersion` is unset, or is not three numbers with at most a leading
                      `v`, a `-suffix` and a `+suffix`. The CRD's own pattern is not anchored.
                    - A datacenter's effective `storageConfig.cassandraDataVolumeClaimSpec` has no
                      `resources.requests.storage`.
                    - The server type is `cassandra`, and a flag of the effective `dseWorkloads` is true or the effective
                      `config.dseYaml` is not empty.
                    - An added datacenter has `stopped: true`, unless it is the first datacenter of a new cluster.
                    - `spec.medusa.medusaConfigurationRef.name` is set, and `spec.medusa.storageProperties.prefix` is not.
                    - `spec.medusa` is present (`{}` counts) without that reference, and its `storageProperties` lack
                      `storageProvider` or `bucketName`. Or they lack `storageSecretRef.name`, while `credentialsType` is
                      not `role-based` and the provider is not `local`.
                    """)
            .notWhen("""
                    The old object had the same kind of fault in the same datacenter. Each datacenter supplies what
                    `spec.cassandra` lacks. `storageClassName` is unset. A kept datacenter is stopped. `dseYaml` is set
                    with type `hcd`, which cass-operator refuses only from its v1.24.0.
                    """)
            .reason("The operator could not build a cluster from this spec.")
            .remedy("""
                    Supply the missing field, drop the DSE settings, or add the datacenter running and stop it after its
                    rebuild. To remove every datacenter, delete the object.
                    """)
            .background("""
                    No datacenters or no usable version can make the operator panic. Emptying the list also orphans the
                    running datacenters, because a decommission needs a survivor. Without a size no volume can be made,
                    and cass-operator refuses DSE settings on Cassandra. A datacenter that is added stopped fails every
                    reconcile, as does Medusa without a prefix or credentials. Upstream checks Medusa's prefix, provider
                    and bucket, a wholly missing `storageConfig` and, on most updates, the version.
                    """)
            .shown("On the operator: every case. For a missing bucket, only that upstream refuses it.")
            .evidence(
                    Sources.controller("schemas.go (checkInitialSystemReplication)"),
                    Sources.controller("dcconfigs.go"),
                    Sources.controller("datacenters.go"),
                    Sources.controller("medusa_reconciler.go (mergeStorageProperties)"),
                    Sources.cassOperatorWebhook("ValidateSingleDatacenter"),
                    "k8ssandra/k8ssandra-operator#1248",
                    "k8ssandra/k8ssandra-operator#892",
                    "k8ssandra/k8ssandra-operator#1416")
            .build();

    @Override
    public final RuleInfo info() {
        return INFO;
    }
}
