package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.regex.Pattern;

final class VersionUnusable extends SpecUnusable implements Rule.OnState<Cluster> {
    /** The least that the CRD's pattern asks for, anywhere in the text. */
    private static final Pattern THREE_NUMBERS = Pattern.compile("\\d\\.\\d++\\.\\d");

    @Override
    public boolean precedesSchema(Edit<Cluster> edit) {
        return edit.after().datacenters().stream()
                .map(Datacenter::version)
                .distinct()
                .map(ServerVersion::field)
                .anyMatch(field ->
                        field.isSet() && !THREE_NUMBERS.matcher(field.text()).find());
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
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
    }
}
