package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class DataPathChanged implements Rule.OnUpdate<Milvus> {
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
                    """)
            .notWhen("""
                    A default is spelled out, or such a line is removed. `bucketName` and `rootPath` in the storage
                    values have no effect on Milvus and are not judged.
                    """)
            .reason("""
                    Nothing is moved. At its next restart, which may be much later, Milvus would come up empty, or list
                    collections whose files or log positions it cannot find.
                    """)
            .remedy("""
                    Keep the value, or restore a backup into a new instance. Confirm only after stopping Milvus and
                    copying the data.
                    """)
            .background("""
                    From v1.3.6 a configuration edit restarts no pods by default, so the damage shows at some later
                    restart. The operator does not check for this.
                    """)
            .evidence(
                    Sources.operator("config/assets/templates/milvus.yaml.tmpl"),
                    Sources.operator("pkg/controllers/configmaps.go (updateConfigMap)"),
                    "milvus-io/milvus-docs@54a32fd site/en/reference/sys_config/configure_etcd.md",
                    "milvus-io/milvus-docs@54a32fd site/en/reference/sys_config/configure_minio.md",
                    "milvus-io/milvus#45267")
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
        Comparison paths = new Comparison(before.config(), after.config(), findings);
        String name = after.resource().name();
        paths.compare(name, "etcd", "rootPath");
        paths.compare("meta", "etcd", "metaSubPath");
        paths.compare("kv", "etcd", "kvSubPath");
        paths.compare(name, "minio", "bucketName");
        paths.compare("files", "minio", "rootPath");
        paths.compare(name, "msgChannel", "chanNamePrefix", "cluster");
    }

    private record Comparison(Node oldConfig, Node newConfig, Findings findings) {
        void compare(String ifAbsent, String... keys) {
            Effective from = effective(oldConfig.get(keys), ifAbsent);
            Effective to = effective(newConfig.get(keys), ifAbsent);
            if (!from.value().equals(to.value())) {
                findings.add(Effective.change(from, to));
            }
        }

        private static Effective effective(Node field, String ifAbsent) {
            return new Effective(field, field.isPresent() ? field.asText() : ifAbsent, !field.isPresent());
        }
    }
}
