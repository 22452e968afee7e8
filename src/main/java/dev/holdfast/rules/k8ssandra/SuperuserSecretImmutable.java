package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class SuperuserSecretImmutable implements RunningRule {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.superuser-secret-immutable", Action.DENY)
            .when("""
                    An update keeps a datacenter and changes `spec.cassandra.superuserSecretRef.name`. Unset stands for
                    the cleaned old cluster name followed by `-superuser`, so setting or dropping any other name counts.
                    When `spec.secretsProvider` leaves `external`, the name is compared with that of the
                    CassandraDatacenters even if it is unchanged; if none can be read, this is a warning.
                    """)
            .notWhen("""
                    The default name is spelled out, as the operator itself does up to v1.13, or dropped.
                    `spec.secretsProvider` is `external` after the edit, so that the reference is unused.
                    """)
            .reason("The operator would keep using the old Secret and say so only in its log.")
            .remedy("Keep the name. To rotate the password, change it inside the existing Secret.")
            .background("""
                    The CassandraDatacenter keeps the old name while the spec shows the new one. If that Secret is
                    missing, it is generated with credentials that Cassandra never learns, and deleting the old Secret
                    then halts cass-operator. With `clusterName` set, the default is not `<metadata.name>-superuser`,
                    although upstream's documentation says so. Upstream does not check this.
                    """)
            .shown("On the operator: all of it, also by way of `external`, and the remedy.")
            .evidence(
                    Sources.controller("secrets.go (SuperuserSecretName)"),
                    Sources.controller("datacenters.go (reconcileDatacenters)"),
                    "k8ssandra/k8ssandra-operator@94bc1d80",
                    "k8ssandra/k8ssandra-operator#576",
                    "k8ssandra/k8ssandra-operator#566",
                    "k8ssandra/k8ssandra-operator#1712")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean isAboutWholeCluster(Cluster before, Cluster after) {
        return true;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Cluster before = datacenter.before().cluster();
        Cluster after = datacenter.after().cluster();
        if (after.hasExternalSecrets()) {
            return List.of();
        }
        Node old = before.superuserSecret();
        Node now = after.superuserSecret();
        if (old.text().equals(now.text()) && !before.hasExternalSecrets()) {
            return List.of();
        }
        String fallback = before.defaultSuperuserSecret();
        String oldName = old.textOr(fallback);
        String newName = now.textOr(fallback);
        if (before.hasExternalSecrets()) {
            // The old reference was unused, so only the CassandraDatacenters can tell.
            return List.of(Finding.at(now, "takes effect again")
                    .atMost(Action.WARN)
                    .consequence("The operator ignores any name but the one that the datacenters were made with.")
                    .remedy("Compare it with their superuserSecretName.")
                    .about(oldName, newName));
        }
        if (oldName.equals(newName)) {
            return List.of();
        }
        return List.of(Finding.at(
                        now, "cannot change from %s to %s".formatted(show(old, fallback), show(now, fallback)))
                .remedy("Keep the name. To rotate the password, change it inside " + Text.quote(oldName) + ".")
                .about(oldName, newName));
    }

    private static String show(Node name, String fallback) {
        return name.isSet() ? name.show() : Text.quote(fallback) + " (the default)";
    }
}
