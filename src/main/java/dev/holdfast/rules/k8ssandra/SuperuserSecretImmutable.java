package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class SuperuserSecretImmutable implements Rule.OnUpdate<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.superuser-secret-immutable", Action.DENY)
            .when("""
                    An update keeps a datacenter and changes `spec.cassandra.superuserSecretRef.name`. Unset stands for
                    the cleaned old cluster name followed by `-superuser`, so setting or dropping any other name counts.
                    """)
            .notWhen("""
                    The default name is spelled out, as the operator itself does up to v1.13, or dropped.
                    `spec.secretsProvider` is `external` before or after the edit, so that the reference is unused.
                    """)
            .reason("The operator would keep using the old Secret and say so only in its log.")
            .remedy("Keep the name. To rotate the password, change it inside the existing Secret.")
            .background("""
                    The CassandraDatacenter keeps the old name while the spec shows the new one. If that Secret is
                    missing, it is generated with credentials that Cassandra never learns, and deleting the old Secret
                    then halts cass-operator. With `clusterName` set, the default is not `<metadata.name>-superuser`,
                    although upstream's documentation says so. Upstream does not check this.
                    """)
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
    public void checkUpdate(Cluster before, Cluster after, Findings findings) {
        Node old = secretName(before);
        Node now = secretName(after);
        if (old.text().equals(now.text())
                || isExternal(before)
                || isExternal(after)
                || !Kept.anyBetween(before, after)) {
            return;
        }
        String fallback = before.cleanName() + "-superuser";
        String oldName = old.textOr(fallback);
        String newName = now.textOr(fallback);
        if (!oldName.equals(newName)) {
            findings.add(Finding.at(
                            now, "cannot change from %s to %s".formatted(show(old, fallback), show(now, fallback)))
                    .remedy("Keep the name. To rotate the password, change it inside " + Text.quote(oldName) + ".")
                    .about(oldName, newName));
        }
    }

    private static Node secretName(Cluster cluster) {
        return cluster.cassandra().get("superuserSecretRef", "name");
    }

    private static boolean isExternal(Cluster cluster) {
        return cluster.spec().get("secretsProvider").text().equals("external");
    }

    private static String show(Node name, String fallback) {
        return name.isSet() ? name.show() : Text.quote(fallback) + " (the default)";
    }
}
