package dev.holdfast.rules.k8ssandra;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class DefaultAccessMode implements Rule.Defaults<Cluster> {
    private static final String ACCESS_MODES = "accessModes";
    private static final JsonNode READ_WRITE_ONCE =
            JsonNodeFactory.instance.arrayNode().add("ReadWriteOnce");
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.default-access-mode", Action.DEFAULT)
            .when("""
                    A datacenter's effective `storageConfig.cassandraDataVolumeClaimSpec` has no `accessModes`, and the
                    datacenter is added, or is kept and had `[ReadWriteOnce]`. Holdfast sets `accessModes: [ReadWriteOnce]`
                    in the datacenter's own claim if it has one, and otherwise in that of `spec.cassandra`.
                    """)
            .notWhen("""
                    Access modes are set or inherited. There is no claim. Nothing at all is set if a kept datacenter had
                    no access modes before the update.
                    """)
            .reason("No pod starts without it.")
            .background("""
                    Kubernetes refuses a claim without access modes, and adding them later would be stuck. The default is
                    repeated on an update, so that applying the same manifest again does not look like a storage change.
                    Upstream does not check this, and cass-operator's own check is never reached.
                    """)
            .shown("On the operator.")
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/handler.go (IsValid)"),
                    Sources.cassOperatorWebhook("ValidateDatacenterFieldChanges"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Default> defaults(Edit<Cluster> edit) {
        Map<FieldPath, Default> defaults = new LinkedHashMap<>();
        for (Datacenter datacenter : edit.after().datacenters()) {
            Optional<Node> oldModes =
                    Edits.former(edit, datacenter).map(old -> old.claim().accessModes());
            if (oldModes.isPresent() && !oldModes.get().isSet()) {
                return List.of();
            }
            Claim claim = datacenter.claim();
            if (!claim.exists() || claim.accessModes().isSet()) {
                continue;
            }
            Node field = (claim.own().isSet() ? claim.own() : claim.inherited()).get(ACCESS_MODES);
            Default wanted = Default.set(field, READ_WRITE_ONCE);
            if (oldModes.isPresent() && oldModes.get().json().equals(READ_WRITE_ONCE)) {
                // Where datacenters share the field, the one for which it is a restoration decides.
                defaults.put(field.path(), wanted.formerly(oldModes.get()));
            } else if (Edits.adds(edit, datacenter)) {
                defaults.putIfAbsent(field.path(), claim.own().isSet() ? wanted : formerlyInherited(wanted, edit));
            }
        }
        return List.copyOf(defaults.values());
    }

    private static Default formerlyInherited(Default wanted, Edit<Cluster> edit) {
        return edit.before()
                .map(before -> wanted.formerly(Claim.fieldIn(before.cassandra()).get(ACCESS_MODES)))
                .orElse(wanted);
    }
}
