package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.List;

final class DseOnCassandra extends SpecUnusable implements Rule.OnState<Cluster> {
    private static final List<String> DSE_FLAGS = List.of("analyticsEnabled", "graphEnabled", "searchEnabled");

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        if (cluster.isApacheCassandra()) {
            for (Datacenter datacenter : cluster.datacenters()) {
                checkDseWorkloads(datacenter, findings);
                checkDseYaml(datacenter, findings);
            }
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
}
