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

final class EndpointBreaksTemplate implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.endpoint-breaks-template", Action.DENY)
            .when("""
                    After mutation, an entry of `spec.dependencies.etcd.endpoints` makes the line `- <entry>` invalid
                    YAML. In practice that is a bracketed IPv6 address while `spec.config.etcd.ssl.enabled` is `true`.
                    """)
            .notWhen("""
                    The entry has a scheme, or is a host name or an IPv4 address. Kafka's `brokerList` does not pass
                    through the template, so IPv6 is fine there.
                    """)
            .reason("""
                    Every reconcile would fail with "error converting YAML to JSON", and Milvus would never be deployed.
                    """)
            .remedy("""
                    With etcd TLS no spelling of an IPv6 address works. Give the address a DNS name (a headless Service
                    without a selector, plus an EndpointSlice, will do), put that name in etcd's certificate, and list
                    the name.
                    """)
            .background("""
                    The operator pastes each entry unquoted into Milvus's YAML configuration. With etcd TLS its health
                    check is a plain TCP dial of the same string, which takes neither a scheme nor quote marks; see the
                    table under `milvus.etcd-endpoints-quoted`. The operator does not check for this fault.
                    """)
            .versions("All; the plain dial is from v1.1.1.")
            .shown("On the running operator: the error, and that a name passes its check.")
            .evidence(
                    Sources.operator("config/assets/templates/milvus.yaml.tmpl"),
                    Sources.operator("pkg/controllers/configmaps.go (updateConfigMap)"),
                    Sources.operator("pkg/external/tcp_dial.go"),
                    "zilliztech/milvus-operator#397")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.restoresChild(edit);
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        milvus.etcd().addresses().stream()
                .filter(entry -> !EndpointYaml.isPlain(entry.text()))
                .limit(EndpointYaml.MOST_ENTRIES)
                .filter(entry -> EndpointYaml.breaksListItem(entry.text()))
                .forEach(entry -> findings.add(broken(entry, milvus)));
    }

    private static Finding broken(Node entry, Milvus milvus) {
        String address = Addresses.redacted(entry.text());
        Finding finding = Finding.at(
                        entry, Text.quote(address) + " is not valid YAML where the operator pastes it, unquoted")
                .about(address);
        if (!EtcdEndpointsQuoted.isBareIpv6(address)) {
            return finding.remedy("Write the entry as host:port, with nothing around it.");
        }
        return milvus.usesEtcdTls() ? finding : finding.remedy("Write it as " + Text.quote("http://" + address) + ".");
    }
}
