package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

final class SpecUnusable implements Rule.OnState<Cluster>, Rule.OnWrite<Cluster> {
    private static final List<String> DSE_FLAGS = List.of("analyticsEnabled", "graphEnabled", "searchEnabled");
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
                    and cass-operator refuses DSE settings on Cassandra. The last two faults fail every reconcile.
                    Upstream checks the Medusa prefix, a wholly missing `storageConfig` and, on most updates, the version.
                    """)
            .evidence(
                    Sources.controller("schemas.go (checkInitialSystemReplication)"),
                    Sources.controller("dcconfigs.go"),
                    Sources.controller("datacenters.go"),
                    Sources.controller("medusa_reconciler.go (mergeStorageProperties)"),
                    Sources.cassOperatorWebhook("ValidateSingleDatacenter"),
                    "k8ssandra/k8ssandra-operator#1248",
                    "k8ssandra/k8ssandra-operator#892")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        if (cluster.datacenters().isEmpty()) {
            findings.add(Finding.at(cluster.datacenterList(), "has no datacenter")
                    .consequence("The operator can crash on this, and would leave any running datacenters unmanaged.")
                    .remedy("List at least one datacenter. To remove them all, delete the object.")
                    .about("datacenters"));
        }
        for (Datacenter datacenter : cluster.datacenters()) {
            checkVersion(datacenter, edit, findings);
            checkStorage(datacenter, findings);
            if (cluster.isApacheCassandra()) {
                checkDseWorkloads(datacenter, findings);
                checkDseYaml(datacenter, findings);
            }
        }
        checkMedusa(cluster.spec().get("medusa"), findings);
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        Optional<Datacenter> founder = edit.isCreate() ? edit.after().firstDatacenter() : Optional.empty();
        for (Datacenter datacenter : edit.after().datacenters()) {
            Node stopped = datacenter.entry().get("stopped");
            if (stopped.isTrue() && Edits.adds(edit, datacenter) && !founder.equals(Optional.of(datacenter))) {
                findings.add(Finding.at(stopped, "adds %s already stopped".formatted(datacenter.show()))
                        .consequence(
                                "It could never join, and the operator would fail each time it works on the cluster.")
                        .remedy("Add it running, and stop it once it has joined and been rebuilt.")
                        .about("stopped", datacenter.name()));
            }
        }
    }

    private static void checkVersion(Datacenter datacenter, Edit<Cluster> edit, Findings findings) {
        ServerVersion version = datacenter.version();
        if (version.usable().isEmpty()) {
            String summary = version.field().isSet()
                    ? "%s is not a version that %s can use"
                            .formatted(version.field().show(), datacenter.show())
                    : datacenter.show() + " has no version";
            findings.add(Finding.at(datacenter.field(Edits.former(edit, datacenter), "serverVersion"), summary)
                    .consequence("The operator can crash on a version that it cannot read.")
                    .remedy("Set serverVersion to three numbers, such as 4.1.8.")
                    .about("version", datacenter.name()));
        }
    }

    private static void checkStorage(Datacenter datacenter, Findings findings) {
        if (!datacenter.claim().size().isSet()) {
            findings.add(
                    Finding.at(datacenter.entry().get(Claim.STORAGE_CONFIG), datacenter.show() + " has no volume size")
                            .consequence("No volume could be made, so no node would start.")
                            .remedy(
                                    "Set storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage, in the datacenter or in spec.cassandra.")
                            .about("storage", datacenter.name()));
        }
    }

    private static void checkDseWorkloads(Datacenter datacenter, Findings findings) {
        Node field = datacenter.effective("dseWorkloads");
        if (!field.isSet()) {
            return;
        }
        List<String> flags = DSE_FLAGS.stream().filter(datacenter::runs).toList();
        if (flags.isEmpty()) {
            return;
        }
        String summary = "%s has %s, but serverType is cassandra".formatted(datacenter.show(), Text.list(flags));
        boolean onlyFalseHere = flags.stream().noneMatch(flag -> field.get(flag).isTrue());
        findings.add(dseFault(
                datacenter,
                onlyFalseHere
                        ? Finding.at(
                                datacenter.cluster().cassandra().get("dseWorkloads"),
                                "%s (false in %s does not override it)".formatted(summary, field))
                        : Finding.at(field, summary)));
    }

    private static void checkDseYaml(Datacenter datacenter, Findings findings) {
        Node field = datacenter.effective("config", "dseYaml");
        if (field.isSet()) {
            findings.add(dseFault(
                    datacenter,
                    Finding.at(field, datacenter.show() + " has DSE settings, but serverType is cassandra")));
        }
    }

    private static Finding dseFault(Datacenter datacenter, Finding finding) {
        return finding.consequence("cass-operator would refuse to create or update the datacenter.")
                .remedy("Drop these settings, which only serverType: dse can use.")
                .about("dse", datacenter.name());
    }

    private static void checkMedusa(Node medusa, Findings findings) {
        Node reference = medusa.get("medusaConfigurationRef", "name");
        Node prefix = medusa.get("storageProperties", "prefix");
        if (reference.isSet() && !prefix.isSet()) {
            findings.add(Finding.at(prefix, "must be set, as medusaConfigurationRef names " + reference.show())
                    .consequence("The operator would fail each time it works on the cluster.")
                    .remedy("Set a prefix that no other cluster uses in that bucket.")
                    .about("medusa"));
        }
    }
}
