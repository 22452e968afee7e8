package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

final class NameInvalid implements Rule.OnState<Cluster> {
    private static final int LONGEST_STEM = 39;
    private static final int LONGEST_STATEFUL_SET = 52;
    private static final Comparator<String> LONGEST_FIRST =
            Comparator.comparingInt(Names::rackLength).reversed();
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.name-invalid", Action.DENY)
            .when("""
                    A new name cannot work. The stem is the cleaned cluster name, `-`, and a datacenter's `metadata.name`.

                    - An added datacenter's `metadata.name` is unset, or does not match `[a-z]([-a-z0-9]*[a-z0-9])?`.
                    - An added datacenter's stem is longer than 39 characters.
                    - A datacenter without those faults gets a new effective rack, and `<stem>-<rack>-sts` is longer than
                      52 characters. Only letters, digits, `-`, `_` and `.` count in the rack's name.
                    """)
            .notWhen("""
                    The datacenter or rack already exists. A short `clusterName` makes up for a long object name.
                    `clusterName` or `datacenterName` has capitals or spaces.
                    """)
            .reason("Kubernetes would refuse the objects that are named after it, so no node would start.")
            .remedy("Shorten the names. Use clusterName and datacenterName for what Cassandra should show.")
            .background("""
                    The Service `<stem>-additional-seed-service` must fit 63 characters. So must a pod label made of the
                    StatefulSet's name and up to 11 more. Upstream checks the datacenter's name, but its limit of 60 for
                    a StatefulSet admits both of these.
                    """)
            .shown("On the operator: all three cases.")
            .versions("v1.21 and later. Earlier versions build the stem from the ring name.")
            .evidence(
                    Sources.operatorWebhook("validateStatefulsetNameSize"),
                    Sources.cassOperator("pkg/reconciliation/reconcile_services.go (CheckHeadlessServices)"),
                    "k8ssandra/cass-operator#698",
                    "k8ssandra/k8ssandra-operator#1690",
                    "kubernetes/kubernetes#64023")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        // Sorted once, so that each datacenter need only look at the longest inherited rack that is new to it.
        List<String> inherited = new ArrayList<>(cluster.racks().names());
        inherited.sort(LONGEST_FIRST);
        List<String> newlyInherited = new ArrayList<>(inherited);
        edit.before().ifPresent(before -> newlyInherited.removeIf(before.racks()::has));
        for (Datacenter datacenter : cluster.datacenters()) {
            Optional<Datacenter> old = Edits.former(edit, datacenter);
            if (old.isPresent()) {
                longestNewRack(datacenter, newlyInherited, old.get().racks()::has)
                        .filter(rack -> nameFault(datacenter).isEmpty())
                        .flatMap(rack -> rackFault(datacenter, old, rack))
                        .filter(unused -> !Running.isUncreated(old.get(), edit.inventory()))
                        .ifPresent(findings::add);
            } else if (Edits.adds(edit, datacenter)) {
                nameFault(datacenter)
                        .or(() -> longestNewRack(datacenter, inherited, rack -> false)
                                .flatMap(rack -> rackFault(datacenter, old, rack)))
                        .ifPresent(findings::add);
            }
        }
    }

    private static Optional<Finding> nameFault(Datacenter datacenter) {
        Node name = datacenter.nameField();
        if (!Names.isLabel(datacenter.name())) {
            return Optional.of(Finding.at(
                            name,
                            name.isSet()
                                    ? name.show() + " is not a valid datacenter name"
                                    : "a datacenter needs a name")
                    .remedy(
                            "Use lower-case letters, digits and \"-\", starting with a letter and not ending with \"-\". Put the name that Cassandra should show in datacenterName.")
                    .about(datacenter.name()));
        }
        int length = stemLength(datacenter);
        if (length > LONGEST_STEM) {
            String summary = "with the cluster name it makes %s, which has %s characters where %s fit"
                    .formatted(Text.quote(stem(datacenter)), length, LONGEST_STEM);
            return Optional.of(Finding.at(name, summary)
                    .consequence("The name of its Service would pass 63 characters, so no node would start.")
                    .remedy(
                            "Shorten it by %s; datacenterName can hold the name that Cassandra should show. A new cluster can also set a shorter clusterName."
                                    .formatted(Text.count(length - LONGEST_STEM, "character")))
                    .about(datacenter.name()));
        }
        return Optional.empty();
    }

    private static Optional<String> longestNewRack(
            Datacenter datacenter, List<String> inherited, Predicate<String> existed) {
        List<String> racks = new ArrayList<>(datacenter.racks().ownNames());
        racks.removeIf(existed);
        for (String rack : inherited) {
            if (!existed.test(rack)) {
                racks.add(rack);
                break;
            }
        }
        return racks.isEmpty() ? Optional.empty() : racks.stream().min(LONGEST_FIRST);
    }

    private static Optional<Finding> rackFault(Datacenter datacenter, Optional<Datacenter> old, String rack) {
        int room = LONGEST_STATEFUL_SET - stemLength(datacenter) - "--sts".length();
        if (Names.rackLength(rack) <= room) {
            return Optional.empty();
        }
        String summary = "the name of rack %s is too long for %s, whose racks can have %s characters"
                .formatted(Text.quote(rack), datacenter.show(), room);
        return Optional.of(Finding.at(datacenter.field(old, "racks"), summary)
                .consequence(
                        "The name of its StatefulSet would pass 52 characters, and Kubernetes would refuse the pods.")
                .remedy("Shorten the rack's name.")
                .about(datacenter.name(), rack));
    }

    private static String stem(Datacenter datacenter) {
        return datacenter.cluster().namePrefix() + datacenter.name();
    }

    private static int stemLength(Datacenter datacenter) {
        return datacenter.cluster().cleanName().length() + 1 + datacenter.name().length();
    }
}
