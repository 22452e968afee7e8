package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.Addresses;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class EtcdEndpointsQuoted implements Rule.Defaults<Milvus> {
    static final String LITERAL = "literal";
    static final Setting QUOTING = new Setting(
            "quoting",
            List.of("scheme", LITERAL),
            "How `[IPv6]:port` is made safe for the operator's template. `scheme` puts `http://` before it, unless etcd"
                    + " TLS is on. `literal` wraps it in double quote marks, with or without TLS; that needs an operator"
                    + " build that strips them, which no release does.");

    private static final Pattern HOST_AND_PORT = Pattern.compile("(\\[[^]]*+]):\\d++");

    private static final RuleInfo INFO = RuleInfo.of("milvus.etcd-endpoints-quoted", Action.DEFAULT)
            .when("""
                    On CREATE, and on an UPDATE that changes `spec.dependencies.etcd.endpoints`, rewrites that field as
                    a list with one endpoint per entry, in the order given:

                    1. One string in place of the list counts as a list of that string.
                    2. An entry that is a YAML or JSON list of strings (`["a:2379", "b:2379"]`), or text with commas, is
                       opened up. Each piece is trimmed and loses one pair of matching quote marks. Empty pieces beside
                       real ones are dropped.
                    3. `[IPv6]:port` becomes `http://[IPv6]:port`, unless `spec.config.etcd.ssl.enabled` is `true`; then
                       `milvus.endpoint-breaks-template` refuses it. Under `quoting: literal` it is wrapped in double
                       quote marks instead, with or without TLS.

                    Any other UPDATE of `spec` does the same if step 3 would rewrite a stored entry, since every
                    reconcile is failing already.
                    """)
            .notWhen("""
                    The list is already in that form. An entry with nothing in it, or one that would have to be opened
                    twice, is left for `milvus.endpoint-invalid`. So is a whole list of more than 1,000 endpoints,
                    and an entry with `@` or `?` whose commas may be part of a password.
                    """)
            .reason("The operator needs one endpoint per entry, and none that starts with a bracket.")
            .background("""
                    This is the one default that rewrites a value. GitOps tools show drift until the new list, which the
                    warning gives, is copied into Git. The warning hides a list with `@` or `?` in it, which may hold
                    credentials. The operator does not check for this fault.

                    **Why a scheme and not quote marks.** The operator uses each entry twice. It pastes it unquoted into
                    the YAML of Milvus's configuration, where a leading `[` opens a list, and it dials the same string
                    for its health check. Quote marks stored inside the entry mend the YAML, but they reach the dialler
                    too, so etcd never counts as ready and Milvus is never deployed. A scheme satisfies both.

                    | Stored entry | Template parses | etcd client connects | Plain TCP dial (the check with etcd TLS) |
                    |---|---|---|---|
                    | `[::1]:2379` | no | yes | yes |
                    | `"[::1]:2379"`, quote marks included | yes | **no** | no |
                    | `http://[::1]:2379` | yes | yes | no |

                    With etcd TLS no spelling passes both, which is why such an entry is refused.
                    """)
            .versions("All, up to v1.3.8 at least.")
            .shown(
                    "On the running operator: the table's first and last rows, that quote marks fail, and a comma-joined entry before and after the default.")
            .evidence(
                    Sources.operator("config/assets/templates/milvus.yaml.tmpl"),
                    Sources.operator("pkg/controllers/configmaps.go (updateConfigMap)"),
                    Sources.operator("pkg/controllers/conditions.go"),
                    "etcd-io/etcd@v3.5.21 client/v3/internal/endpoint/endpoint.go",
                    "zilliztech/milvus-operator#397")
            .settings(QUOTING)
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Default> defaults(Edit<Milvus> edit) {
        Milvus milvus = edit.after();
        Node field = milvus.etcd().addressField();
        Optional<Node> oldField = edit.before().map(old -> old.etcd().addressField());

        List<Node> entries = field.isText() ? List.of(field) : field.items();
        if (entries.isEmpty() || entries.size() > EndpointYaml.MOST_ENTRIES) {
            return List.of();
        }
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        boolean quoted = false;
        boolean mended = false;
        for (Node entry : entries) {
            if (!entry.isText()) {
                // The schema refuses it, and names it better than this rule could.
                list.add(entry.json());
                continue;
            }
            for (String endpoint : open(entry.text())) {
                boolean bare = isBareIpv6(endpoint);
                String safe = bare ? madeSafe(endpoint, milvus) : endpoint;
                list.add(safe);
                mended |= !safe.equals(endpoint) && !safe.equals(entry.text());
                quoted |= bare && milvus.quotesLiterally();
            }
            if (list.size() > EndpointYaml.MOST_ENTRIES) {
                return List.of();
            }
        }
        // A stored list is left alone, unless it is what makes every reconcile fail.
        if (!mended && oldField.filter(field::sameAs).isPresent()) {
            return List.of();
        }
        Default wanted =
                Default.set(field, list).because(quoted ? "Released operators do not strip these quote marks." : "");
        if (entries.stream().map(Node::asText).anyMatch(EtcdEndpointsQuoted::mayHoldSecret)) {
            wanted = wanted.concealed("may hold credentials; see kubectl get -o yaml");
        }
        return List.of(oldField.map(wanted::formerly).orElse(wanted));
    }

    static boolean isBareIpv6(String endpoint) {
        Matcher parts = HOST_AND_PORT.matcher(endpoint);
        return parts.matches() && Addresses.isBracketedIpv6(parts.group(1));
    }

    private static String madeSafe(String ipv6Endpoint, Milvus milvus) {
        if (milvus.quotesLiterally()) {
            return '"' + ipv6Endpoint + '"';
        }
        return milvus.usesEtcdTls() ? ipv6Endpoint : "http://" + ipv6Endpoint;
    }

    /** A password cut at a comma would no longer be known for one, and the refusal of its pieces would show it. */
    private static List<String> open(String entry) {
        List<String> pieces = QuotedList.open(entry);
        if (!mayHoldSecret(entry)) {
            return pieces;
        }
        int last = pieces.size() - 1;
        boolean nothingShown = pieces.subList(0, last).stream().allMatch(EndpointInvalid::isEtcdEndpoint)
                && (EndpointInvalid.isEtcdEndpoint(pieces.get(last)) || mayHoldSecret(pieces.get(last)));
        return nothingShown ? pieces : List.of(entry);
    }

    private static boolean mayHoldSecret(String text) {
        return !Addresses.redacted(text).equals(text);
    }
}
