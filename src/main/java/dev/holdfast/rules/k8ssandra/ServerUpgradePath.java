package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

final class ServerUpgradePath implements RunningRule {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.server-upgrade-path", Action.CONFIRM)
            .when("""
                    An update keeps a datacenter and changes `spec.cassandra.serverType`. Or the type stays, and a kept
                    datacenter's effective `serverVersion` gets a lower major or minor number or, for type `cassandra`,
                    rises by two or more majors. Removing a datacenter's own version can be a downgrade.
                    """)
            .notWhen("""
                    Only the patch number or a suffix changes, in either direction. 4.0 goes to 5.0. One datacenter is
                    upgraded first. `serverType: cassandra` is spelled out. Either version is unusable.
                    """)
            .reason("The pods would restart on their existing data, which the other server may be unable to read.")
            .remedy("Go one major version at a time. To go back, restore a backup.")
            .background("""
                    Neither operator checks this. Only adjacent major versions may run together. That an older release
                    line or another product cannot read newer files is general Cassandra knowledge (unconfirmed). Rolling
                    back a failed upgrade and a migration that the vendor guides are good reasons to confirm.
                    """)
            .shown("From source. The operators were seen to roll out a downgrade and another type.")
            .evidence(
                    Sources.operatorWebhook("compares neither field"),
                    Sources.cassOperatorWebhook("compares neither field"),
                    "DataStax, \"Planning your upgrade\" for Apache Cassandra")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean isAboutWholeCluster(Cluster before, Cluster after) {
        return !before.serverType().equals(after.serverType());
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Cluster before = datacenter.before().cluster();
        Cluster after = datacenter.after().cluster();
        if (before.serverType().equals(after.serverType())) {
            return compareVersions(datacenter);
        }
        return List.of(Finding.at(
                        after.cassandra().get("serverType"),
                        "changes from %s to %s"
                                .formatted(Text.quote(before.serverType()), Text.quote(after.serverType())))
                .remedy("Back up first and follow the vendor's migration guide, or restore into a new cluster.")
                .about(before.serverType(), after.serverType()));
    }

    private static List<Finding> compareVersions(Kept datacenter) {
        Optional<Version> old = datacenter.before().version().usable();
        Optional<Version> now = datacenter.after().version().usable();
        if (old.isEmpty() || now.isEmpty()) {
            return List.of();
        }
        if (now.get().hasLowerSeriesThan(old.get())) {
            return List.of(describe(datacenter, "downgrades", "")
                    .consequence("The pods would restart on data that the older version may be unable to read.")
                    .remedy("Keep the version, or restore a backup that the older version made.")
                    .about(datacenter.name(), old.get(), now.get()));
        }
        if (datacenter.after().cluster().isApacheCassandra()
                && now.get().major() - old.get().major() >= 2) {
            return List.of(describe(datacenter, "upgrades", ", skipping a major version")
                    .consequence("Old and new nodes would run side by side, which only adjacent major versions can do.")
                    .remedy("Upgrade to " + (old.get().major() + 1) + ".x first.")
                    .about(datacenter.name(), old.get(), now.get()));
        }
        return List.of();
    }

    private static Finding describe(Kept datacenter, String verb, String detail) {
        Node old = datacenter.before().version().field();
        Node now = datacenter.after().version().field();
        return Finding.at(
                now, "%s %s from %s to %s%s".formatted(verb, datacenter.show(), old.show(), now.show(), detail));
    }
}
