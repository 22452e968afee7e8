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
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class EndpointInvalid implements Rule.OnState<Milvus> {
    private static final int HIGHEST_PORT = 65_535;
    private static final Pattern ETCD_ENDPOINT = Pattern.compile(
            "(?<scheme>https?://)?+(?<host>[A-Za-z0-9_.-]++|\\[[^]]*+]):(?<port>\\d{1,5})(?<path>/[^\\s,]*+)?");
    private static final Pattern NOT_IN_STORAGE_ENDPOINT = Pattern.compile("[/,\\s]");

    private static final RuleInfo INFO = RuleInfo.of("milvus.endpoint-invalid", Action.DENY)
            .when("""
                    A used dependency is external and has no address. Or an address of a used external dependency, or of
                    a managed etcd, is bad:

                    - etcd: after mutation an entry must be `host:port` or `http(s)://host:port[/path]`. The host has
                      only letters, digits and `_.-`, or is a bracketed IPv6 address, and the port is from 1 to 65535.
                      A scheme is bad if `spec.config.etcd.ssl.enabled` is `true`. Under `quoting: literal` the text
                      inside the quote marks is judged.
                    - storage: it contains `/`, a comma or white space.
                    - Pulsar: it contains `://`.
                    - Kafka: an entry is blank.
                    """)
            .notWhen("A storage endpoint has no port, or the storage `type` is `Azure`.")
            .reason("The operator dials each address as written, and deploys Milvus only once its dependencies answer.")
            .remedy("Write one host:port per entry, with an IPv6 address in brackets.")
            .background("""
                    A comma-joined etcd entry fails with "too many colons", although
                    Milvus itself would split it. With etcd TLS the check is a plain TCP dial of every entry, which
                    cannot take a scheme. Without TLS one good entry satisfies the operator, but a malformed one is a
                    slip that costs redundancy, so it is refused too.

                    Pulsar's key is `endpoint`; Milvus's docs write `endpoints`, which the API server prunes. For storage
                    over HTTPS, set `spec.config.minio.useSSL`. The operator's webhook, if it is on, refuses only empty
                    fields.
                    """)
            .shown(
                    "On the running operator: a comma and a scheme under TLS for etcd, and a scheme for storage, keep the instance `Pending`. A scheme for Pulsar gives Milvus the whole text as the host, and port 80.")
            .evidence(
                    Sources.operator("pkg/controllers/conditions.go (GetEndpointsHealth)"),
                    Sources.operator("pkg/external/tcp_dial.go"),
                    Sources.operator("pkg/external/minio.go"),
                    Sources.operator("pkg/external/pulsar.go"))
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
        for (Dependency dependency : milvus.dependencies()) {
            if (lacksAddress(dependency)) {
                findings.add(missing(dependency));
            }
            for (Node address : dialledAddresses(dependency)) {
                flaw(milvus, dependency, address.asText())
                        .ifPresent(flaw -> findings.add(flaw.in(address, dependency)));
            }
        }
    }

    static boolean hasFault(Milvus milvus, Dependency dependency) {
        return lacksAddress(dependency)
                || dialledAddresses(dependency).stream()
                        .anyMatch(address ->
                                flaw(milvus, dependency, address.asText()).isPresent());
    }

    static boolean isEtcdEndpoint(String address) {
        return etcdFlaw(address, false).isEmpty();
    }

    private static boolean lacksAddress(Dependency dependency) {
        return dependency.isUsed()
                && dependency.isExternal()
                && dependency.addresses().isEmpty();
    }

    /** The operator overwrites the address of every managed dependency but etcd. */
    private static List<Node> dialledAddresses(Dependency dependency) {
        boolean dialled = dependency.isUsed() && (dependency.isExternal() || dependency.kind() == DependencyKind.ETCD);
        return dialled ? dependency.addresses() : List.of();
    }

    private static Finding missing(Dependency dependency) {
        String remedy = switch (dependency.kind()) {
            case ETCD, KAFKA -> "List one host:port per entry, or remove external: true.";
            case STORAGE -> "Give its host:port, or remove external: true.";
            case PULSAR -> "Give its host:port under the key endpoint (not endpoints), or remove external: true.";
        };
        return Finding.at(
                        dependency.addressField(),
                        "has no address, although %s is external"
                                .formatted(dependency.kind().key()))
                .remedy(remedy)
                .about(dependency.kind().key());
    }

    private static Optional<Flaw> flaw(Milvus milvus, Dependency dependency, String address) {
        return switch (dependency.kind()) {
            case ETCD ->
                etcdFlaw(milvus.quotesLiterally() ? Addresses.unquoted(address) : address, milvus.usesEtcdTls());
            case STORAGE ->
                Flaw.STORAGE_URL.when(!dependency.block().get("type").text().equals("Azure")
                        && NOT_IN_STORAGE_ENDPOINT.matcher(address).find());
            case PULSAR -> Flaw.PULSAR_SCHEME.when(address.contains("://"));
            case KAFKA -> Flaw.BLANK.when(address.isBlank());
        };
    }

    private static Optional<Flaw> etcdFlaw(String address, boolean tls) {
        Matcher parts = ETCD_ENDPOINT.matcher(address);
        if (!parts.matches()) {
            return Optional.of(address.isBlank() ? Flaw.BLANK : Flaw.MALFORMED);
        }
        boolean hasScheme = parts.group("scheme") != null;
        String host = parts.group("host");
        if ((parts.group("path") != null && !hasScheme) || (host.startsWith("[") && !Addresses.isBracketedIpv6(host))) {
            return Optional.of(Flaw.MALFORMED);
        }
        int port = Integer.parseInt(parts.group("port"));
        return port == 0 || port > HIGHEST_PORT ? Optional.of(Flaw.PORT) : Flaw.SCHEME_WITH_TLS.when(hasScheme && tls);
    }

    private enum Flaw {
        BLANK("is blank", "Remove the entry, or give it a host:port."),
        MALFORMED("is not host:port", INFO.remedy()),
        PORT("has a port outside 1 to 65535", "Give etcd's client port, which is usually 2379."),
        SCHEME_WITH_TLS(
                "has a scheme, which the operator cannot dial while spec.config.etcd.ssl.enabled is true",
                "Write host:port alone. An IPv6 address needs a DNS name."),
        STORAGE_URL(
                "has a slash, a comma or white space",
                "Write one host or host:port. For HTTPS set spec.config.minio.useSSL: true, and name the bucket in"
                        + " spec.config.minio.bucketName."),
        PULSAR_SCHEME("has a scheme", "Write host:port alone.");

        private final String problem;
        private final String remedy;

        Flaw(String problem, String remedy) {
            this.problem = problem;
            this.remedy = remedy;
        }

        Optional<Flaw> when(boolean found) {
            return found ? Optional.of(this) : Optional.empty();
        }

        Finding in(Node address, Dependency dependency) {
            String shown = Addresses.redacted(address.asText());
            return Finding.at(address, Text.quote(shown) + " " + problem)
                    .remedy(remedy)
                    .about(dependency.kind().key(), shown);
        }
    }
}
