package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class ClaimDelete implements Rule.OnDelete<Claim> {
    private static final RuleInfo INFO = RuleInfo.of("minio.claim-delete", Action.CONFIRM)
            .when("""
                    A `Bound` claim is deleted whose labels `v1.min.io/tenant` and `v1.min.io/pool` name a Tenant of its
                    namespace, started or not, and a pool that is in its `spec.pools` or its `status.pools`. The confirmation
                    is the claim's own: the Tenant's token does not lift this rule.
                    """)
            .notWhen("""
                    The Tenant is gone or is being deleted; the pool has left both lists; or the claim is not `Bound`, or is
                    already being deleted.
                    """)
            .reason("""
                    The claim would stay while its pod runs, but the delete cannot be taken back, and MinIO heals no more
                    drives than it has parity.
                    """)
            .remedy("""
                    Replace one drive at a time, and wait for healing. To remove a pool or a Tenant, do that first and delete
                    the claims afterwards.
                    """)
            .background("""
                    After a delete by label, the next roll leaves the Tenant green and empty. Upstream does not check this.
                    """)
            .shown("On the operator: one claim, and all of them.")
            .evidence(
                    "minio/minio#20941",
                    Sources.operator("pkg/controller/pvc.go"),
                    Sources.operator("docs/tenant-storage-deletion.md"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Claim> deletion, Findings findings) {
        Claim claim = deletion.stored();
        if (!claim.isBound() || claim.pool().isEmpty()) {
            return;
        }
        deletion.inventory()
                .get(Tenant.TYPE, claim.resource().namespace(), claim.tenant())
                .filter(tenant -> !tenant.isTerminating())
                .map(Tenant::new)
                .filter(tenant -> tenant.pool(claim.pool()).isPresent() || tenant.statusLists(claim.pool()))
                .ifPresent(tenant -> findings.add(Finding.at(
                        claim.resource().metadata().get("name"),
                        "deletes a drive of pool %s of the Tenant %s"
                                .formatted(Text.quote(claim.pool()), Text.quote(claim.tenant())))));
    }
}
