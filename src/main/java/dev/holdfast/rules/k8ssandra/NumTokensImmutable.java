package dev.holdfast.rules.k8ssandra;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Optional;

final class NumTokensImmutable implements RunningRule {

    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.num-tokens-immutable", Action.DENY)
            .when("""
                    An update changes the effective `config.cassandraYaml.num_tokens` of a kept datacenter. Unset means
                    256 on Cassandra 3, and 16 on any other version or server type, so an upgrade from 3.11 to 4.x with
                    nothing set is refused. The string `"16"` is not the number 16.
                    """)
            .notWhen("""
                    The default is spelled out or dropped. 256 is set together with the upgrade. The value moves between
                    `spec.cassandra` and the datacenter. An added datacenter has another count. One side has neither a
                    count nor a usable version. One side of an unmanaged CassandraDatacenter sets no count.
                    """)
            .reason("A node with data cannot start with another token count, and the operator would fail from then on.")
            .remedy(
                    "Write the current count explicitly, 256 when leaving 3.11. For another count, add a new datacenter.")
            .background("""
                    After an upgrade from 3.11 the operator keeps 256 for that one edit, and fails on the next. Upstream
                    checks this too, for each datacenter from v1.18.
                    """)
            .shown("On the operator: the failure, and the remedy. On the server: Cassandra 5.0.4 did not start.")
            .evidence(
                    Sources.operatorWebhook("numTokensPerDc"),
                    Sources.operator("pkg/cassandra/config.go (AddNumTokens)"),
                    Sources.operator("pkg/cassandra/datacenter.go (ValidateConfig)"),
                    "k8ssandra/k8ssandra-operator#1119",
                    "k8ssandra/k8ssandra#1029")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Finding> compare(Kept datacenter, Inventory inventory) {
        Optional<Node> old = tokens(datacenter.before());
        Optional<Node> now = tokens(datacenter.after());
        // Only k8ssandra-operator's defaults are known.
        boolean guessed = datacenter.after().cluster().isCassandraDatacenter()
                && !(written(datacenter.before()).isSet()
                        && written(datacenter.after()).isSet());
        if (guessed || old.isEmpty() || now.isEmpty() || old.get().sameAs(now.get())) {
            return List.of();
        }
        String summary = "cannot change from %s to %s for %s"
                .formatted(
                        show(datacenter.before(), old.get()), show(datacenter.after(), now.get()), datacenter.show());
        return List.of(Finding.at(datacenter.field(datacenter.after().numTokensPath()), summary)
                .remedy("Set num_tokens: %s. For another count, add a new datacenter and then remove this one."
                        .formatted(old.get().show()))
                .about(datacenter.name(), old.get(), now.get()));
    }

    private static Node written(Datacenter datacenter) {
        return datacenter.effective(datacenter.numTokensPath());
    }

    private static Optional<Node> tokens(Datacenter datacenter) {
        Node written = written(datacenter);
        if (written.isSet()) {
            return Optional.of(written);
        }
        return datacenter
                .version()
                .usable()
                .map(version -> datacenter.cluster().isApacheCassandra() && version.major() == 3 ? 256 : 16)
                .map(count -> new Node(IntNode.valueOf(count), written.path()));
    }

    private static String show(Datacenter datacenter, Node tokens) {
        return written(datacenter).isSet()
                ? tokens.show()
                : "%s (the default of version %s)"
                        .formatted(tokens.show(), datacenter.version().field().show());
    }
}
