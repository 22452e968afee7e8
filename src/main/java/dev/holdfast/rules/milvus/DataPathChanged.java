package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

final class DataPathChanged implements Rule.OnUpdate<Milvus> {
    private static final Pattern NO_PART_OF_A_KEY = Pattern.compile("^milvus_conf_|[_.]");

    private static final RuleInfo INFO = RuleInfo.of("milvus.data-path-changed", Action.CONFIRM)
            .when("""
                    An UPDATE changes the effective value of one of these keys under `spec.config`. Values are compared
                    as exact text, and null is the empty text.

                    | Key | If absent |
                    |---|---|
                    | `etcd.rootPath`, `minio.bucketName`, `msgChannel.chanNamePrefix.cluster` | `metadata.name` |
                    | `minio.rootPath` | `files` |
                    | `etcd.metaSubPath` | `meta` |
                    | `etcd.kvSubPath` | `kv` |

                    Milvus's own defaults (`by-dev`, `a-bucket`) are not the operator's, so setting them is a change.

                    The last variable of `spec.components.env` that names a key beats `spec.config`. It names the key if
                    both read alike in lower case, without a leading `MILVUS_CONF_` and without `_` and `.`, as
                    `MINIO_BUCKET_NAME` does. A `valueFrom` is compared whole, and no value is shown.
                    """)
            .notWhen("""
                    A default is spelled out, or such a line is removed. `bucketName` and `rootPath` in the storage
                    values have no effect on Milvus and are not judged. The old object is never deployed.
                    """)
            .reason("""
                    Nothing is moved. At its next restart, which may be much later, Milvus would come up empty, or list
                    collections whose files or log positions it cannot find.
                    """)
            .remedy("""
                    Keep the value, or restore a backup into a new instance. Otherwise confirm if this undoes an edit, or
                    once you have stopped Milvus and copied the data.
                    """)
            .background("""
                    From v1.3.0 a configuration edit restarts no pods by default, so the damage shows at some later
                    restart. The operator does not check for this.
                    """)
            .shown(
                    "On the running operator: the ConfigMap changes, and no pod restarts. The variables are from source.")
            .evidence(
                    Sources.operator("config/assets/templates/milvus.yaml.tmpl"),
                    Sources.operator("pkg/controllers/configmaps.go (updateConfigMap)"),
                    "milvus-io/milvus-docs@54a32fd site/en/reference/sys_config/configure_etcd.md",
                    "milvus-io/milvus-docs@54a32fd site/en/reference/sys_config/configure_minio.md",
                    "milvus-io/milvus#45267",
                    "milvus-io/milvus#40622")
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
        Comparison paths = new Comparison(before, after, findings);
        String name = after.resource().name();
        paths.compare(name, "etcd", "rootPath");
        paths.compare("meta", "etcd", "metaSubPath");
        paths.compare("kv", "etcd", "kvSubPath");
        paths.compare(name, "minio", "bucketName");
        paths.compare("files", "minio", "rootPath");
        paths.compare(name, "msgChannel", "chanNamePrefix", "cluster");
    }

    private record Comparison(Milvus before, Milvus after, Findings findings) {
        void compare(String ifAbsent, String... keys) {
            Effective from = configured(before.config().get(keys), ifAbsent);
            Effective to = configured(after.config().get(keys), ifAbsent);
            String key = String.join(".", keys);
            Optional<Node> oldVariable = variable(before, key);
            Optional<Node> newVariable = variable(after, key);
            String oldValue = oldVariable.map(Comparison::valueOf).orElse(from.value());
            String newValue = newVariable.map(Comparison::valueOf).orElse(to.value());
            if (oldValue.equals(newValue)) {
                return;
            }
            if (oldVariable.isEmpty() && newVariable.isEmpty()) {
                findings.add(Effective.change(from, to));
                return;
            }
            String summary = newVariable.isPresent()
                    ? "changes %s, since a variable beats spec.config"
                    : "changes %s by dropping the variable that set it";
            findings.add(Finding.at(newVariable.orElse(after.components().get("env")), summary.formatted(key))
                    .about(to.field().path(), oldValue, newValue));
        }

        private static Effective configured(Node field, String ifAbsent) {
            return new Effective(field, field.isPresent() ? field.asText() : ifAbsent, !field.isPresent());
        }

        private static Optional<Node> variable(Milvus milvus, String key) {
            String wanted = asMilvusReads(key);
            return milvus.components().get("env").items().stream()
                    .filter(entry -> asMilvusReads(entry.get("name").text()).equals(wanted))
                    .reduce((earlier, later) -> later);
        }

        private static String asMilvusReads(String name) {
            return NO_PART_OF_A_KEY.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
        }

        private static String valueOf(Node variable) {
            Node source = variable.get("valueFrom");
            return source.isSet() ? source.canonical() : variable.get("value").asText();
        }
    }
}
