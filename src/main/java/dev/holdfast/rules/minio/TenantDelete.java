package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class TenantDelete implements Rule.OnDelete<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.tenant-delete", Action.CONFIRM)
            .when("""
                    A started Tenant is deleted. Its confirmation also frees its configuration Secret, but none of its claims.
                    """)
            .notWhen(
                    "It never started, is already being deleted, or is deleted by the namespace controller or the garbage collector.")
            .reason("Its servers and Services would be deleted at once. The volume claims would be kept.")
            .remedy("""
                    Save the manifest first: getting the data back needs the same Tenant name, pool names and shapes, claim
                    template name and subPath.
                    """)
            .background("""
                    From 5.0.11 to the last 5.x, claims that were created with `spec.pools[].reclaimStorage: true` are
                    deleted too. Helm 4 shows the refusal only with `--debug`, and leaves the release `uninstalling`, so
                    upgrades fail until `helm rollback`. Upstream does not check this.
                    """)
            .shown("On the operator: the claims stayed, and the same manifest brought the objects back.")
            .evidence(
                    Sources.operator("docs/tenant-storage-deletion.md"),
                    "minio/operator@f963b279 pkg/controller/main-controller.go (syncHandler)",
                    "minio/operator@28fa6046")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Tenant> deletion, Findings findings) {
        Tenant tenant = deletion.stored();
        if (!new Deployed(tenant, deletion.inventory()).hasStarted()) {
            return;
        }
        List<Pool> reclaimed = tenant.pools().stream()
                .filter(pool -> !pool.node().get("reclaimStorage").isAbsent())
                .toList();
        String summary = "deletes a Tenant with %s in %s"
                .formatted(
                        Text.count(tenant.servers(), "server"),
                        Text.count(tenant.pools().size(), "pool"));
        Finding finding = Finding.at(tenant.nameField(), summary).about(Pool.sortedNames(tenant.pools()));
        findings.add(reclaimed.isEmpty() ? finding : finding.consequence(claimsAtRisk(reclaimed)));
    }

    // What counts is the value at the time a claim was created, so a stored false proves nothing.
    private static String claimsAtRisk(List<Pool> pools) {
        return "Its servers and Services would be deleted at once. Operators 5.0.11 to 5.x also delete the volume"
                + " claims that were created with reclaimStorage: true, a field that is present in "
                + Pool.describeAll(pools) + ".";
    }
}
