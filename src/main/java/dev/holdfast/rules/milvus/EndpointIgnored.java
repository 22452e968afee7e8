package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Addresses;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class EndpointIgnored implements Rule.OnState<Milvus> {
    // Leaves room in a warning for both sentences of advice.
    private static final int LONGEST_HOST = 50;

    private static final RuleInfo INFO = RuleInfo.of("milvus.endpoint-ignored", Action.WARN)
            .when(
                    "A managed dependency has a non-empty address whose host is not an own host. Of a list, the first is reported.")
            .notWhen("The address is one that the operator filled in, as in an exported object.")
            .reason("The operator installs its own and sends the data there.")
            .remedy("Set external: true, or remove the address.")
            .background("""
                    `external: true` was forgotten. The operator installs its own copy and overwrites the address (for
                    storage, `secretRef` too), so data goes to an in-cluster MinIO in place of S3. For etcd, from
                    v1.0.2, it keeps the addresses and runs an idle etcd. The operator does not check for this.
                    """)
            .shown("On the running operator, for storage.")
            .evidence(
                    Sources.operator(
                            "apis/milvus.io/v1beta1/milvus_webhook.go (defaultStorage, setDefaultMsgStreamConfigs, defaultEtcd)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    // One warning for a list, since all its entries have the same remedy.
    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        for (Dependency dependency : milvus.dependencies()) {
            Set<String> known = edit.before().stream()
                    .flatMap(old -> foreignAddresses(old.dependency(dependency.kind())))
                    .collect(Collectors.toSet());
            foreignAddresses(dependency)
                    .filter(address -> !known.contains(address))
                    .findFirst()
                    .ifPresent(address -> findings.add(ignored(dependency, address)));
        }
    }

    private static Stream<String> foreignAddresses(Dependency dependency) {
        return dependency.addresses().stream()
                .filter(address -> dependency.isManaged() && address.isSet())
                .map(Node::asText)
                .filter(address -> !dependency.isOwnHost(Addresses.host(address)));
    }

    private static Finding ignored(Dependency dependency, String address) {
        String host = Addresses.host(address);
        String key = dependency.kind().key();
        String summary =
                "names %s, but %s is not external".formatted(Text.quote(Text.shorten(host, LONGEST_HOST)), key);
        Finding finding = Finding.at(dependency.addressField(), summary).about(key, Addresses.redacted(address));
        return dependency.kind() == DependencyKind.ETCD
                ? finding.consequence("The operator also installs an etcd that nothing uses.")
                : finding;
    }
}
