package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Set;

final class EtcdEphemeralRoll implements Rule.OnWrite<Milvus> {
    private static final Set<ChangedValue> SWITCHES_DEFAULTED = Set.of(
            new ChangedValue("auth.rbac.enabled", "", "false"), new ChangedValue("auth.rbac.create", "", "false"));

    private static final RuleInfo INFO = RuleInfo.of("milvus.etcd-ephemeral-roll", Action.CONFIRM)
            .when("""
                    An UPDATE changes anything in `spec.dependencies.etcd.inCluster.values` while the old object is
                    ephemeral and etcd stays managed. The values are compared after mutation, with the etcd count in
                    place of `replicaCount`. The token covers the keys that differ and their values, except for
                    credentials, which it knows by the name of their key, environment variable or flag.
                    """)
            .notWhen("""
                    Only other parts change, such as the Milvus image, `chartVersion` or `deletionPolicy`. The old object
                    is behind and has an etcd `chartVersion`: such an operator applies none of these edits, so undoing one
                    passes. etcd's StatefulSet has claim templates. The merge write and the legacy sync are skipped.
                    """)
            .reason("""
                    Up to operator v1.3.2 the Helm upgrade can restart etcd's pods with empty disks, which loses
                    Milvus's metadata. From v1.3.3 the edit is never applied, and every reconcile fails.
                    """)
            .remedy("Keep the values. Take a backup, and restore it into an instance whose etcd has volumes.")
            .background("""
                    A single member that restarts loses all metadata, and several may fail to rejoin. Even a harmless
                    value can restart them; see `milvus.etcd-rbac-default`. From v1.3.3 the operator first tries to
                    resize the claim `data-<name>-etcd-0`, which does not exist. The operator does not check for this.
                    """)
            .shown(
                    "On the running operator: the failing reconcile, which the undo ends. The restart up to v1.3.2 is from source.")
            .evidence(
                    Sources.operator("pkg/controllers/dependencies.go (Reconcile, reconcilePVCs)"),
                    "bitnami/containers#78398")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !edit.isCreate() && !Routine.isValuesRewrite(edit);
    }

    @Override
    public void checkWrite(Edit<Milvus> edit, Findings findings) {
        Milvus before = edit.before().orElseThrow();
        Milvus after = edit.after();
        if (!before.isEphemeral() || !after.etcd().isManaged() || appliesNoEdit(before)) {
            return;
        }
        List<ChangedValue> changes = ChangedValue.between(effectiveValues(before), effectiveValues(after));
        if (!changes.isEmpty() && !new Installed(before, edit.inventory()).shows(EtcdEphemeralRoll::hasVolumes)) {
            String keys = Text.list(changes.stream().map(ChangedValue::key).toList());
            findings.add(Finding.at(after.etcd().values(), "changes %s of an etcd that has no volumes".formatted(keys))
                    .about(subject(changes)));
        }
    }

    /** An operator that fills in chartVersion fails on each such edit, so this one can only end the failure. */
    private static boolean appliesNoEdit(Milvus stored) {
        return stored.status().isBehind() && stored.etcd().chartVersion().isSet();
    }

    private static boolean hasVolumes(Installed installed) {
        return installed
                .statefulSet("etcd")
                .filter(set -> InstalledVolume.ofTemplate(set, "").isOn())
                .isPresent();
    }

    /** Leaves out what the default adds, since an old manifest in Git lacks switches that the stored object has. */
    private static Object[] subject(List<ChangedValue> changes) {
        boolean onlyDefaults = SWITCHES_DEFAULTED.containsAll(changes);
        return changes.stream()
                .filter(change -> onlyDefaults || !SWITCHES_DEFAULTED.contains(change))
                .flatMap(ChangedValue::subject)
                .toArray();
    }

    private static JsonNode effectiveValues(Milvus milvus) {
        ObjectNode values = JsonNodeFactory.instance.objectNode();
        milvus.etcd().values().json().forEachEntry(values::set);
        return values.put("replicaCount", milvus.etcdCount());
    }
}
