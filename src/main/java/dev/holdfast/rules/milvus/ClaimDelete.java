package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.WebhookEntry;
import java.util.List;

final class ClaimDelete implements Rule.OnDelete<Resource> {
    // No label says Milvus, so the claims of other releases with such names are sent too. Hence it fails open.
    static final GuardedKind KIND = GuardedKind.of(
                    ResourceType.CLAIM,
                    GuardedKind.Role.CHILD,
                    entry("milvus-claims", "release"),
                    entry("milvus-instance-claims", "app.kubernetes.io/instance")
                            .when("not-by-release", "!(" + namesADependency("release") + ")"))
            .failingOpenFor(user -> true);

    private static final List<DependencyKind> GUARDED =
            List.of(DependencyKind.STORAGE, DependencyKind.PULSAR, DependencyKind.KAFKA);

    private static final RuleInfo INFO = RuleInfo.of("milvus.claim-delete", Action.CONFIRM)
            .when("""
                    A `Bound` claim is deleted that is an own claim of a Milvus, for storage, Pulsar or Kafka. The token
                    of the Milvus does not lift this. etcd's claims are judged by `etcd.claim-delete`.
                    """)
            .notWhen("The Milvus is gone, is terminating, or never started.")
            .reason("The delete cannot be taken back, and waits unseen until the pod next stops.")
            .remedy("Take a backup, and take the member out of its own system first.")
            .background("""
                    No label of these claims says Milvus, so Holdfast is sent the deletes of every release whose name
                    ends in `-minio`, `-pulsar` or `-kafka`. They are therefore admitted while it is down or cannot
                    read the Milvus. The claim `<name>-data` of a built-in queue has no labels, and is not guarded.
                    """)
            .shown("The labels and the operator's own deletes on the running operator; the harm from source.")
            .evidence(Sources.operator("pkg/controllers/milvus.go (Finalize)"), "milvus-io/milvus#39322")
            .build();

    private static WebhookEntry entry(String prefix, String label) {
        return WebhookEntry.of(prefix, WebhookEntry.Target.VALIDATE, Operation.DELETE)
                .labelled(label)
                .when("of-a-milvus-dependency", namesADependency(label));
    }

    private static String namesADependency(String label) {
        return "oldObject != null && oldObject.?metadata.?labels[?'" + label
                + "'].orValue('').matches('-(minio|pulsar|kafka)$')";
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource claim = deletion.stored();
        if (!claim.status().get("phase").text().equals("Bound")) {
            return;
        }
        for (DependencyKind kind : GUARDED) {
            Installed.RELEASE_LABELS.stream()
                    .flatMap(label ->
                            Ownership.ofRelease(kind, claim.namespace(), claim.label(label), deletion.inventory())
                                    .stream())
                    .filter(owner -> !owner.isGivenUp())
                    .findFirst()
                    .ifPresent(owner -> findings.add(
                            inUse(claim, kind, owner.milvus().resource().name())));
        }
    }

    private static Finding inUse(Resource claim, DependencyKind kind, String milvus) {
        String harm = switch (kind) {
            case STORAGE -> " MinIO holds every vector, and a standalone one has no other copy.";
            case PULSAR -> " A bookie does not start without its volumes.";
            case ETCD, KAFKA -> "";
        };
        return Finding.at(
                        claim.metadata().get("name"),
                        "holds %s data of Milvus %s".formatted(kind.product(), Text.quote(milvus)))
                .consequence(INFO.reason() + harm)
                .about(kind.key(), milvus);
    }
}
