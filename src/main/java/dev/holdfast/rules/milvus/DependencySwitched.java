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
import java.util.Collections;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

final class DependencySwitched implements Rule.OnUpdate<Milvus> {
    // No host can be spelled like this, since a host has no colon outside brackets.
    private static final String OWN = ":own";

    private static final RuleInfo INFO = RuleInfo.of("milvus.dependency-switched", Action.CONFIRM)
            .when("""
                    An UPDATE points a dependency that is used before and after at a location that shares no host with
                    the old one. A location is the set of hosts of the addresses, in which all own hosts count as one.
                    It is the operator's own release if there are no addresses, and always for managed storage, Pulsar
                    and Kafka. Managed etcd goes by its `endpoints`, since the operator keeps them.
                    """)
            .notWhen("""
                    Members are reordered or partly replaced; only the port, scheme or credentials change; the
                    operator's own release is adopted as external; or the old or the new addresses have a fault that
                    `milvus.endpoint-invalid` describes. The old object is never deployed.
                    """)
            .reason("""
                    The operator would repoint Milvus and copy nothing. A release that it installed earlier keeps
                    running, and is no longer removed on delete.
                    """)
            .remedy(
                    "Migrate the data first. Otherwise confirm if this undoes an edit, or if it is the same data under a new name.")
            .background("The operator does not check for this.")
            .shown("On the running operator: it repoints Milvus at once, even to an address that does not answer.")
            .evidence(
                    Sources.operator("apis/milvus.io/v1beta1/milvus_webhook.go (defaultEtcd, defaultStorage)"),
                    Sources.operator("pkg/controllers/milvus.go (Finalize)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.strandsNoData(edit);
    }

    @Override
    public void checkUpdate(Milvus before, Milvus after, Findings findings) {
        for (Dependency now : after.dependencies()) {
            Dependency old = before.dependency(now.kind());
            boolean flipped = old.isExternal() != now.isExternal();
            if (!old.isUsed()
                    || !now.isUsed()
                    || (!flipped && old.addressField().sameAs(now.addressField()))) {
                continue;
            }
            SortedSet<String> from = location(old);
            SortedSet<String> to = location(now);
            if (Collections.disjoint(from, to)
                    && !EndpointInvalid.hasFault(before, old)
                    && !EndpointInvalid.hasFault(after, now)) {
                Node field = flipped ? now.block().get("external") : now.addressField();
                String summary = "moves %s from %s to %s".formatted(now.kind().key(), show(from, old), show(to, now));
                findings.add(Finding.at(field, summary).about(now.kind().key(), from, to));
            }
        }
    }

    private static SortedSet<String> location(Dependency dependency) {
        SortedSet<String> hosts = new TreeSet<>();
        if (dependency.isExternal() || dependency.kind() == DependencyKind.ETCD) {
            for (Node address : dependency.addresses()) {
                String host = Addresses.host(address.asText());
                hosts.add(dependency.isOwnHost(host) ? OWN : host);
            }
        }
        if (hosts.isEmpty()) {
            hosts.add(OWN);
        }
        return hosts;
    }

    private static String show(Set<String> location, Dependency dependency) {
        String own = "the operator's own " + dependency.kind().product();
        return Text.list(location.stream()
                .map(host -> host.equals(OWN) ? own : Text.quote(host))
                .toList());
    }
}
