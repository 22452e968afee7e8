package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.regex.Pattern;

final class RackStop implements Rule.OnDelete<Resource>, Rule.OnWrite<Resource> {
    static final String RACK_LABEL = "cassandra.datastax.com/rack";

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.rack-stop", Action.CONFIRM)
            .when("""
                    A rack's StatefulSet has 2 or more ready pods, one of its pods is a node of a CassandraDatacenter, and it
                    is deleted or `/scale` lowers it by 2 or more. A rack has the labels `cassandra.datastax.com/datacenter`
                    and `cassandra.datastax.com/rack`.
                    """)
            .notWhen("""
                    The delete has `--cascade=orphan`. The CassandraDatacenter is given up, or has `stopped: true`. The
                    replicas change on the StatefulSet itself, as the operator does it.
                    """)
            .reason(
                    "The pods would stop together, whatever the disruption budget says. The operator brings them back, and the claims stay.")
            .remedy("""
                    Use the datacenter's size, stopped: true or a restart CassandraTask. To have the StatefulSet made anew,
                    delete it with --cascade=orphan.
                    """)
            .shown("On the operator: both cases. After an orphan delete no pod restarted.")
            .evidence(Sources.cassOperator("pkg/reconciliation/reconcile_racks.go (deleteStatefulSet)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource rack = deletion.stored();
        if (!deletion.orphans()) {
            report(
                    rack,
                    Finding.at(
                            rack.metadata().get("name"),
                            "deleting it stops " + Text.count(ready(rack), "running node")),
                    deletion.inventory(),
                    findings);
        }
    }

    @Override
    public void checkWrite(Edit<Resource> edit, Findings findings) {
        if (!edit.isScale()) {
            return;
        }
        Node replicas = edit.after().spec().get("replicas");
        long old = edit.before().orElseThrow().spec().get("replicas").integerOr(0);
        long now = replicas.integerOr(0);
        if (old - now >= 2) {
            report(
                    edit.after(),
                    Finding.at(replicas, "going from %s to %s stops %s nodes".formatted(old, now, old - now))
                            .about(old, now),
                    edit.inventory(),
                    findings);
        }
    }

    private static void report(Resource rack, Finding finding, Inventory inventory, Findings findings) {
        Node labels = rack.metadata().get("labels");
        if (!labels.get(CassandraDatacenter.CHILD_LABEL).isPresent()
                || !labels.get(RACK_LABEL).isPresent()
                || ready(rack) < 2) {
            return;
        }
        Pattern pods = Pattern.compile(Pattern.quote(rack.name()) + "-\\d+");
        CassandraDatacenter.inNamespace(rack.namespace(), inventory)
                .filter(datacenter -> datacenter.nodes().stream().anyMatch(pods.asMatchPredicate()))
                .filter(datacenter -> !datacenter.asDatacenter().isStopped() && !datacenter.isGivenUp(inventory))
                .findFirst()
                .ifPresent(datacenter -> findings.add(finding.summary(finding.summary() + " of " + datacenter.show())
                        .atMost(datacenter.isUnguarded(inventory) ? Action.WARN : Action.DENY)));
    }

    private static long ready(Resource rack) {
        return rack.status().get("readyReplicas").integerOr(0);
    }
}
