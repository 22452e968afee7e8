package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

final class TlsKeystoreMissing implements Rule.OnState<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.tls-keystore-missing", Action.CONFIRM)
            .when("""
                    The server type is `cassandra`, and a block of a datacenter's effective `config.cassandraYaml` names no
                    `keystore`, although it is on without its stores or, from Cassandra 4, is off with `optional: true`.

                    | Block | On if | Its stores in `spec.cassandra` |
                    |---|---|---|
                    | `server_encryption_options` | `internode_encryption` is set and not `none` | `serverEncryptionStores` |
                    | `client_encryption_options` | `enabled` is true | `clientEncryptionStores` |
                    """)
            .notWhen("""
                    `spec.secretsProvider` is `external`. The datacenter has a `perNodeConfigMapRef.name`, already had this
                    fault in that block, or never started.
                    """)
            .reason("Cassandra would find no keystore, so the first node that starts with this would not come up.")
            .remedy("Set the stores and turn the block on, or mount a keystore with extraVolumes and name it.")
            .background("""
                    The operator mounts the stores only for a block that is on. Confirm if the image brings its own
                    keystore. Upstream does not check this.
                    """)
            .shown(
                    "On the server: Cassandra 5.0.4 refused all four configurations, which the operator was seen to pass on.")
            .evidence(
                    Sources.operator("pkg/cassandra/encryption.go"),
                    "k8ssandra/k8ssandra-operator#1338",
                    "k8ssandra/k8ssandra-operator#660",
                    "k8ssandra/k8ssandra-operator#991")
            .build();

    private static final List<Block> BLOCKS = List.of(
            new Block(
                    "server_encryption_options",
                    "serverEncryptionStores",
                    "internode_encryption",
                    mode -> mode.isSet() && !mode.text().equals("none")),
            new Block("client_encryption_options", "clientEncryptionStores", "enabled", Node::isTrue));

    private record Block(String name, String stores, String switchKey, Predicate<Node> isOn) {
        Node get(Datacenter datacenter, String key) {
            return datacenter.effective("config", "cassandraYaml", name, key);
        }
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Cluster cluster, Edit<Cluster> edit, Findings findings) {
        for (Datacenter datacenter : cluster.datacenters()) {
            Optional<Datacenter> former = Edits.former(edit, datacenter);
            for (Block block : BLOCKS) {
                Optional<String> fault = fault(datacenter, block);
                // An old fault is the ratchet's to drop, and costs no question.
                if (fault.isPresent()
                        && former.filter(old -> fault(old, block).isEmpty()
                                        && Running.orUnreadable(old, edit.inventory())
                                                .neverStarted())
                                .isEmpty()) {
                    findings.add(Finding.at(
                                    datacenter.field(former, "config", "cassandraYaml", block.name()),
                                    "names no keystore for %s, and %s".formatted(datacenter.show(), fault.get()))
                            .about(datacenter.name(), block.name()));
                }
            }
        }
    }

    private static Optional<String> fault(Datacenter datacenter, Block block) {
        Cluster cluster = datacenter.cluster();
        if (!cluster.isApacheCassandra()
                || cluster.hasExternalSecrets()
                || datacenter.entry().get("perNodeConfigMapRef", "name").isSet()
                || block.get(datacenter, "keystore").isSet()) {
            return Optional.empty();
        }
        if (block.isOn().test(block.get(datacenter, block.switchKey()))) {
            Node stores = cluster.cassandra().get(block.stores());
            return stores.isSet() ? Optional.empty() : Optional.of("is on without " + stores);
        }
        return datacenter
                .version()
                .usable()
                .filter(version -> version.major() >= 4
                        && block.get(datacenter, "optional").isTrue())
                .map(version -> "has optional: true while it is off");
    }
}
