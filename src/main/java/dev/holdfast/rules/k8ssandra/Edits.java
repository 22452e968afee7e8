package dev.holdfast.rules.k8ssandra;

import dev.holdfast.rule.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a CREATE or an UPDATE means for one datacenter. */
final class Edits {
    private Edits() {}

    /** Whether the datacenter is new to the operator. One that is put back while the status still has it is not. */
    static boolean adds(Edit<Cluster> edit, Datacenter datacenter) {
        return edit.before().map(before -> before.lacks(datacenter)).orElse(true);
    }

    /** The datacenter as it was, if the edit keeps it. */
    static Optional<Datacenter> former(Edit<Cluster> edit, Datacenter datacenter) {
        return edit.isCreate() ? Optional.empty() : edit.before().orElseThrow().counterpartOf(datacenter);
    }

    /** The old datacenters whose removal the operator would carry out, which takes one that stays. */
    static List<Datacenter> removed(Edit<Cluster> edit) {
        Set<String> names = edit.after().datacenterNames();
        List<Datacenter> removed = new ArrayList<>();
        if (!names.isEmpty()) {
            edit.before().ifPresent(before -> removed.addAll(before.datacenters()));
            removed.removeIf(old -> names.contains(old.name()));
        }
        return removed;
    }
}
