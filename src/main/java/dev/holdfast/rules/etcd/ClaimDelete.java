package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rules.common.EtcdOwners;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class ClaimDelete implements Rule.OnDelete<Resource> {
    private static final String NAME_LABEL = "app.kubernetes.io/name";
    private static final String COMPONENT_LABEL = "app.kubernetes.io/component";

    static final GuardedKind KIND = GuardedKind.of(
            ResourceType.CLAIM,
            GuardedKind.Role.CHILD,
            entry("etcd-claims", NAME_LABEL),
            entry("etcd-renamed-claims", COMPONENT_LABEL).unlessLabelled("is-renamed", NAME_LABEL, "etcd"));

    private static final Pattern NAME = Pattern.compile("data-(.+)-(\\d{1,9})");

    private static final RuleInfo INFO = RuleInfo.of("etcd.claim-delete", Action.CONFIRM)
            .when("""
                    A `Bound` claim `data-<set>-<i>` is deleted while the StatefulSet `<set>` has the etcd container and a
                    claim template `data`, and is either at 0 replicas, or has more than `i` replicas or listed members.
                    """)
            .notWhen("""
                    The StatefulSet is terminating or gone, or a Milvus that accounts for it is terminating or never
                    started. Neither `app.kubernetes.io/name` nor `app.kubernetes.io/component` of the claim is `etcd`,
                    as under `nameOverride` in a chart before 9.0.0: such a claim is not sent.
                    """)
            .reason("""
                    The delete cannot be taken back, and waits unseen until the pod next stops. The member then comes
                    back empty under its old identity, and crashes for good.
                    """)
            .remedy("See that initialClusterState is not new, run etcdctl member remove, confirm, and delete the pod.")
            .shown(
                    "On the server: the crash and the remedy, and the labels on the claims of charts 5, 6, 8, 10 and 12.")
            .evidence("bitnami/charts#15783")
            .build();

    private final EtcdOwners owners;

    ClaimDelete(EtcdOwners owners) {
        this.owners = owners;
    }

    private static WebhookEntry entry(String prefix, String label) {
        return WebhookEntry.of(prefix, WebhookEntry.Target.VALIDATE, Operation.DELETE)
                .failingClosed()
                .labelled(label, "etcd")
                .when(
                        "holds-data",
                        "oldObject != null && oldObject.?metadata.?name.orValue('').matches('^data-.+-[0-9]+$')");
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource claim = deletion.stored();
        Matcher name = NAME.matcher(claim.name());
        if (!name.matches()
                || !isLabelledEtcd(claim)
                || !claim.status().get("phase").text().equals("Bound")) {
            return;
        }
        statefulSetOf(claim, deletion.inventory())
                .filter(stored -> !stored.isTerminating())
                .map(stored -> new EtcdSet(stored, owners))
                .filter(set -> set.hasEtcdContainer() && set.hasClaimTemplate("data"))
                .filter(set -> set.replicas() == 0 || Integer.parseInt(name.group(2)) < members(set))
                .filter(set -> !set.hasOwnerThat(deletion.inventory(), EtcdOwners.Owner::isGivenUp))
                .ifPresent(set -> findings.add(describe(claim, set)));
    }

    /** By the claim's name alone. */
    static Optional<Resource> statefulSetOf(Resource claim, Inventory inventory) {
        Matcher name = NAME.matcher(claim.name());
        return name.matches()
                ? inventory.get(ResourceType.STATEFUL_SET, claim.namespace(), name.group(1))
                : Optional.empty();
    }

    private static Finding describe(Resource claim, EtcdSet set) {
        Finding finding = Finding.at(
                claim.metadata().get("name"),
                "holds the data of a member of the etcd "
                        + Text.quote(set.resource().name()));
        return members(set) > 1
                ? finding
                : finding.consequence(
                                "The delete cannot be taken back. It is the only member, so every key goes when its pod next stops.")
                        .remedy("Take a snapshot.");
    }

    private static long members(EtcdSet set) {
        return Math.max(set.replicas(), set.members().listed());
    }

    private static boolean isLabelledEtcd(Resource claim) {
        return claim.label(NAME_LABEL).equals("etcd")
                || claim.label(COMPONENT_LABEL).equals("etcd");
    }
}
