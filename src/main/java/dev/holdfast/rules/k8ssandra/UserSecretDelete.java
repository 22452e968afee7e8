package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class UserSecretDelete implements Rule.OnDelete<Resource> {
    static final String WATCHED = "cassandra.datastax.com/watched";
    static final String REPLICATED_BY = "k8ssandra.io/replicated-by";
    static final String CLUSTER_CONTROLLER = "k8ssandracluster-controller";

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.user-secret-delete", Action.CONFIRM)
            .when("""
                    A Secret with the label `cassandra.datastax.com/watched: "true"` or
                    `k8ssandra.io/replicated-by: k8ssandracluster-controller` is deleted, and a CassandraDatacenter in
                    its namespace names it: in `spec.users[].secretName`, or as `spec.superuserSecretName`, whose default is
                    the cleaned cluster name followed by `-superuser`. If each of those is given up, this is a warning.
                    """)
            .notWhen("No CassandraDatacenter names it any more. The Secret is already being deleted.")
            .reason("""
                    cass-operator would stop all work on the datacenter and say so in no status: a pod that restarts stays
                    down. If an operator makes the Secret again, it sets a new password in Cassandra.
                    """)
            .remedy("To rotate the password, change it inside the Secret. When uninstalling, delete the cluster first.")
            .background("""
                    Without the Secret a CassandraDatacenter cannot finish deleting either. One that is put back is not
                    noticed until some annotation of the CassandraDatacenter changes. cass-operator sets its label only where it
                    creates the users: not on the copy in a later datacenter's namespace, and never under
                    `spec.externalDatacenters`. Those are known by k8ssandra-operator's label.
                    """)
            .shown("On the operator: all of it.")
            .evidence(
                    Sources.cassOperator("pkg/reconciliation/handler.go"),
                    Sources.operator("pkg/secret/replicated.go"),
                    "k8ssandra/k8ssandra-operator#566",
                    "k8ssandra/cass-operator#812")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkDelete(Deletion<Resource> deletion, Findings findings) {
        Resource secret = deletion.stored();
        if (!secret.label(WATCHED).equals("true")
                && !secret.label(REPLICATED_BY).equals(CLUSTER_CONTROLLER)) {
            return;
        }
        Inventory inventory = deletion.inventory();
        List<CassandraDatacenter> users = CassandraDatacenter.inNamespace(secret.namespace(), inventory)
                .filter(datacenter -> datacenter.namesSecret(secret.name()))
                .toList();
        List<CassandraDatacenter> live = users.stream()
                .filter(datacenter -> !datacenter.isGivenUp(inventory))
                .toList();
        if (!live.isEmpty()) {
            Finding finding = neededBy(live, secret);
            findings.add(
                    live.stream().allMatch(datacenter -> datacenter.isUnguarded(inventory))
                            ? finding.atMost(Action.WARN)
                                    .consequence("Without it cass-operator stops all work there.")
                                    .remedy("Delete the datacenter first.")
                            : finding);
        } else if (!users.isEmpty()) {
            findings.add(neededBy(users, secret)
                    .atMost(Action.WARN)
                    .consequence("The datacenter cannot finish deleting without it.")
                    .remedy("Delete it last, or put it back and change any annotation of the datacenter."));
        }
    }

    private static Finding neededBy(List<CassandraDatacenter> datacenters, Resource secret) {
        List<String> names = datacenters.stream()
                .map(datacenter -> datacenter.resource().name())
                .toList();
        return Finding.at(secret.metadata().get("name"), "is used by CassandraDatacenter " + Text.quoteAll(names));
    }
}
