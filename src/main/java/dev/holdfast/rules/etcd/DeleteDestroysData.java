package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.EtcdOwners;

final class DeleteDestroysData implements Rule.OnDelete<EtcdSet> {
    private static final RuleInfo INFO = RuleInfo.of("etcd.delete-destroys-data", Action.CONFIRM)
            .when("""
                    An ephemeral StatefulSet with one or more replicas is deleted. Or one with claim templates and
                    `spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Delete`.
                    """)
            .notWhen("""
                    The delete orphans its pods. A Milvus that accounts for it is terminating or never started, or, for an
                    ephemeral one, has the token that its own delete needs for etcd. Setting the policy is never refused.
                    """)
            .reason("Every key would go, and a replace or a forced sync would bring etcd back healthy and empty.")
            .remedy("Take a snapshot. To make the StatefulSet anew, delete it with --cascade=orphan.")
            .background("""
                    The garbage collector takes the claims, and cannot be refused. A refused `helm uninstall` has removed
                    the Services already, and completes when it is run again with the token.
                    """)
            .shown("On the server: both clauses and the remedies.")
            .evidence("bitnami/charts@5165628ae0 bitnami/etcd/templates/statefulset.yaml")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<EtcdSet> deletion, Findings findings) {
        EtcdSet set = deletion.stored();
        Inventory inventory = deletion.inventory();
        boolean losesPods = set.isEphemeral() && set.replicas() > 0;
        if (deletion.orphans()
                || !(losesPods || set.deletesClaims("whenDeleted"))
                || set.hasOwnerThat(inventory, EtcdOwners.Owner::isGivenUp)) {
            return;
        }
        if (set.deletesClaims("whenDeleted")) {
            findings.add(
                    Finding.at(set.claimPolicy("whenDeleted"), "is Delete, so etcd's claims go with the StatefulSet")
                            .about("claims"));
        }
        if (losesPods
                && !set.hasOwnerThat(inventory, owner -> owner.deleteOfEtcd().isConfirmed())) {
            boolean ownerOnlyWarns =
                    set.hasOwnerThat(inventory, owner -> owner.deleteOfEtcd().isOnlyWarned());
            Finding finding = Finding.at(
                            set.resource().metadata().get("name"), "deletes an etcd whose data is in an emptyDir")
                    .about("emptyDir");
            findings.add(ownerOnlyWarns ? finding.remedy("Take a snapshot.").atMost(Action.WARN) : finding);
        }
    }

    /** The namespace takes the claims whatever the StatefulSet's policy. A Milvus is counted in its etcd's place. */
    static boolean isLostWithNamespace(EtcdSet set, Inventory inventory) {
        if (!set.hasEtcdContainer() || set.owner(inventory).isPresent()) {
            return false;
        }
        boolean ownDeleteTakesAll = set.isEphemeral() || set.deletesClaims("whenDeleted");
        return !ownDeleteTakesAll || inventory.previewDelete(set.resource()).isRefused();
    }
}
