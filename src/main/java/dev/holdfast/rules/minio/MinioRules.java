package dev.holdfast.rules.minio;

import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.UPDATE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.WebhookEntry;
import java.util.List;

/** The rules for MinIO. */
public final class MinioRules {

    private static final String INTRODUCTION = """
            These rules guard `minio.min.io/v2` Tenants and, for one rule, the operator's own Deployment. The operator
            has no admission webhook. "Observed" means reproduced with MinIO server RELEASE.2025-01-20T14-49-07Z,
            without the operator.

            - A Tenant has **started** unless its `status.currentState` is set while `status.pools` is empty. So a
              Tenant without a status, such as one in Git, counts as started.
            - Pools pair by name, and one without a name is called `ss-<index>`. A stored pool is **live** unless
              `status.pools` lists some pools, fewer than the spec, and not this one. An update **keeps** or
              **removes** live pools, and **adds** those that the old spec did not have.
            - A pool's **shape** is `servers` x `volumesPerServer`, such as 4x2.
            - A pool's **set size** is the number of drives in each of its erasure sets. For 1x1 it is 1. Otherwise, if
              `MINIO_ERASURE_SET_DRIVE_COUNT` is set and not `0`, it is that number, which must be from 2 to 16 and
              divide the pool's drives. Otherwise it is the largest number from 2 to 16 that divides the drives and is
              a divisor or a multiple of the servers (of the volumes, if there is one server). So 4x4 has 16, 3x6 has 9
              and 4x5 has 4, and 17x2 has none.
            - A Tenant is **on operator 5** if its stored `status.syncVersion` is below 6. A new Tenant is taken to be
              on 6 or later.
            - A **variable** is the `value` of the last `spec.env` entry of its name. The Secret that
              `spec.configuration` names can override it, and Holdfast does not read that Secret.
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
            new SingleServerExpansion(),
            new PoolOrder(),
            new ClaimTemplateIgnored(),
            new ImageDowngrade(),
            new TlsToggle(),
            new EnvValueFrom(),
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

    public static final Product PRODUCT = Product.of("minio", "MinIO", INTRODUCTION)
            .guards(
                    GuardedKind.customResource(Tenant.TYPE)
                            .withIntegers(Fields.of("spec.pools.servers|volumesPerServer")),
                    Tenant::new,
                    TENANT_RULES)
            .guards(
                    GuardedKind.of(ResourceType.DEPLOYMENT, GuardedKind.Role.OPERATOR, OPERATOR),
                    OperatorDeployment::of,
                    List.of(new OperatorUpgradeRestart()))
            .reads(Read.of(
                    Tenant.TYPE,
                    Read.Scope.NAMESPACE,
                    "spec.env.name|valueFrom",
                    "spec.pools.name|servers|volumesPerServer|reclaimStorage",
                    "status.syncVersion|currentState|pools"));

    private MinioRules() {}
}
