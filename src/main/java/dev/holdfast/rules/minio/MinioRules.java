package dev.holdfast.rules.minio;

import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.Operation.UPDATE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.Signs;
import dev.holdfast.rule.WebhookEntry;
import java.util.List;

/** The rules for MinIO. */
public final class MinioRules {

    private static final String INTRODUCTION = """
            These rules guard `minio.min.io/v2` Tenants, their claims and configuration Secrets, and the operator's own
            Deployment. The operator has no admission webhook. Effects shown "on the operator" were seen with v7.1.1
            and real MinIO servers of 2024-12-18 and 2025-01-20; those "on the server", with MinIO alone.
            - Pools pair by name, and one without a name is called `ss-<index>`. A pool's **claims** have its labels
              `v1.min.io/tenant` and `v1.min.io/pool`, and are not being deleted. Its **first claim** is
              `<template name>0-<tenant>-<pool>-0`.
            - A stored pool is **live** unless `status.pools` lists some pools, fewer than the spec, and not this one.
              Nor is it live if none of its claims is `Bound`, and one is `Pending`, or the status says
              `PoolNotCreated`, or there is no status and no operator would have made it (no drives, 2x1 or 3x1).
            - An update **keeps** or **removes** live pools, and **adds** those that the old spec did not have. An added
              pool is **put back** if its first claim is `Bound`, or the status still lists it as created.
            - A Tenant has **started** if it has a live pool or a `Bound` claim, unless its `status.currentState` is
              set while `status.pools` is empty. So a sound Tenant without a status, such as one in Git, has started.
            - The **running image** is the one in the StatefulSet of the first live pool, or else the stored
              `spec.image`. That StatefulSet's roll is **stuck** if it is between two revisions and not all its pods
              are ready.
            - With no cluster there are no claims, StatefulSets or StorageClasses, and the rules still run. If these
              cannot be read, a refusal that they might have lifted stands.
            - A pool's **shape** is `servers` x `volumesPerServer`, such as 4x2.
            - A pool's **set size** is the number of drives in each of its erasure sets. For 1x1 it is 1. Otherwise, if
              `MINIO_ERASURE_SET_DRIVE_COUNT` is set and not `0`, it is that number, which must be from 2 to 16 and
              divide the pool's drives. Otherwise it is the largest number from 2 to 16 that divides the drives and is
              a divisor or a multiple of the servers (of the volumes, if there is one server). So 4x4 has 16, 3x6 has 9
              and 4x5 has 4, and 17x2 has none.
            - A Tenant is **on operator 5** if its stored `status.syncVersion` is below 6. A new Tenant is taken to be
              on 6 or later.
            - A **variable** is the `value` of the last `spec.env` entry of its name. The Secret that
              `spec.configuration` names can override it, and the webhook does not read that Secret.

            Operators before 7 copy a Tenant's annotations to its pods, so adding or removing `holdfast.dev/confirm`
            rolls them. Put the token in the ConfigMap `holdfast-confirm` instead.
            """;

    private static final List<Rule<Tenant>> TENANT_RULES = List.of(
            new OperatorUpgradePending(),
            new RestartAllPods(),
            new EnvNotApplied(),
            new PoolRemoval(),
            new PoolReplaced(),
            new PoolImmutable(),
            new StorageLayout(),
            new KesChange(),
            new ErasureSet(),
            new Parity(),
            new PoolClassMissing(),
            new SingleServerExpansion(),
            new PoolOrder(),
            new ClaimTemplateIgnored(),
            new ImageDowngrade(),
            new ImageUpdateBlocked(),
            new TlsToggle(),
            new EnvValueFrom(),
            new UrlInvalid(),
            new PodTemplateInvalid(),
            new SettingIgnored(),
            new ConfigurationUnusable(),
            new SpecUnusable.NoPool(),
            new SpecUnusable.NoConfiguration(),
            new SpecUnusable.NoStorage(),
            new SpecUnusable.InvalidPoolName(),
            new SpecUnusable.HalfOfGcpIdentity(),
            new SpecUnusable.UnmatchedMounts(),
            new OnePerNamespace(),
            new TenantDelete(),
            new DefaultAccessMode());

    // Its Helm chart and its kustomization share no label.
    private static final WebhookEntry OPERATOR = WebhookEntry.of("minio-operator", VALIDATE, CREATE, UPDATE)
            .within(10)
            .when("is-the-minio-operator", """
                    object != null && (object.?metadata.?name.orValue('') == 'minio-operator' ||
                    object.?spec.?template.?spec.?containers.orValue([]).exists(c,
                    c.?image.orValue('').matches('(^|/)minio/operator([:@]|$)')))
                    """);

    private static final WebhookEntry CLAIMS = WebhookEntry.of("minio-claims", VALIDATE, DELETE)
            .failingClosed()
            .within(10)
            .labelled(Claim.TENANT_LABEL)
            .labelled(Claim.POOL_LABEL);

    // The Secret has no fixed name, type, owner or label.
    private static final WebhookEntry SECRETS = WebhookEntry.of("minio-secrets", VALIDATE, DELETE)
            .failingClosed()
            .within(10)
            .when("has-config-env", "oldObject != null && has(oldObject.data) && 'config.env' in oldObject.data");

    public static final Product PRODUCT = Product.of("minio", "MinIO", INTRODUCTION)
            .guards(
                    GuardedKind.customResource(Tenant.TYPE)
                            .knownBy(new Signs("", List.of("tenant"), List.of("volumesPerServer")))
                            .withIntegers(Fields.of("spec.pools.servers|volumesPerServer"))
                            .restartedByAnnotations(tenant -> Tenant.wasSyncedBefore(6, tenant)),
                    Tenant::new,
                    TENANT_RULES)
            .guards(
                    GuardedKind.of(ResourceType.CLAIM, GuardedKind.Role.CHILD, CLAIMS),
                    Claim::new,
                    List.of(new ClaimDelete()))
            .guards(
                    GuardedKind.of(ResourceType.SECRET, GuardedKind.Role.CHILD, SECRETS),
                    secret -> secret,
                    List.of(new ConfigurationSecret()))
            .guards(
                    GuardedKind.of(ResourceType.DEPLOYMENT, GuardedKind.Role.OPERATOR, OPERATOR),
                    MinioOperator::in,
                    List.of(new OperatorUpgradeRestart(), new OperatorUpgradeEffects()))
            .reads(Read.of(
                    Tenant.TYPE,
                    Read.Scope.NAMESPACE,
                    "metadata.annotations",
                    "spec.image|configuration|poolsMetadata",
                    "spec.env.name|valueFrom",
                    "spec.pools.name|servers|volumesPerServer|reclaimStorage|labels|annotations",
                    "status.syncVersion|currentState|pools"))
            .reads(Read.of(
                    ResourceType.CLAIM,
                    Read.Scope.NAMESPACE,
                    "spec.resources|storageClassName|accessModes|volumeMode|selector|volumeName",
                    "status.phase"))
            .reads(Read.of(
                    ResourceType.STATEFUL_SET,
                    Read.Scope.NAMESPACE,
                    "spec.replicas",
                    "spec.template.spec.containers.name|image",
                    "spec.volumeClaimTemplates.metadata.name",
                    "spec.volumeClaimTemplates.spec",
                    "status.currentRevision|updateRevision|readyReplicas"))
            .reads(Read.of(ResourceType.STORAGE_CLASS, Read.Scope.CLUSTER, "allowVolumeExpansion"))
            .reads(Read.of(ResourceType.SECRET, Read.Scope.NAME_BY_USER, "data"))
            .hasParts(
                    ResourceType.CLAIM,
                    (claim, inventory) -> inventory.get(Tenant.TYPE, claim.namespace(), new Claim(claim).tenant()))
            .losesWithNamespace(Tenant.TYPE, NamespaceLosses::ofTenant)
            .losesWithNamespace(ResourceType.CLAIM, NamespaceLosses::ofClaim);

    private MinioRules() {}
}
