package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

final class ValuesKeySuspect implements Rule.OnState<Milvus> {
    private static final List<String> OFTEN_MISSPELT = List.of(
            "persistence", "replicaCount", "resources", "nodeSelector", "tolerations", "bookkeeper", "zookeeper");
    private static final List<String> NOT_GLOBAL = List.of("nodeSelector", "tolerations", "affinity");
    private static final LevenshteinDistance WITHIN_TWO_EDITS = new LevenshteinDistance(2);

    private static final RuleInfo INFO = RuleInfo.of("milvus.values-key-suspect", Action.WARN)
            .when("""
                    The values of a managed dependency have one of these keys:

                    - A top-level key that is within two edits, ignoring case, of `persistence`, `replicaCount`,
                      `resources`, `nodeSelector`, `tolerations`, `bookkeeper` or `zookeeper`, but is not exactly one of
                      them.
                    - A top-level `values`, `Values`, `inCluster`, `external`, `deletionPolicy`, `pvcDeletion` or
                      `chartVersion`, which belong further up.
                    - Another chart's spelling: `replicas` for etcd or Kafka, `replicaCount` for storage,
                      `persistence.storageClassName` for those three, `auth.rbac.enable` for etcd, and
                      `bookkeeper.volume` or `zookeeper.volume` for Pulsar.
                    - `global.nodeSelector`, `global.tolerations` or `global.affinity`, which no bundled chart reads.
                    """)
            .notWhen("""
                    A key is merely unknown: the operator itself merges keys that the charts ignore (`enabled`, `name`,
                    `bucketName`). The legacy sync is skipped.
                    """)
            .reason("Helm ignores it silently, and a volume of the wrong size or class is hard to fix.")
            .remedy("Use the key that the warning names, or move the key to the level that it names.")
            .background("""
                    No top-level key of a bundled chart is within two edits of the listed ones. The operator does not
                    check for this.
                    """)
            .shown("From source: the charts were rendered with these keys.")
            .evidence(
                    "zilliztech/milvus-operator#54",
                    "zilliztech/milvus-operator#45",
                    "zilliztech/milvus-operator#63",
                    "zilliztech/milvus-operator#357",
                    "bitnami/charts#2433")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return !Routine.isLegacySync(edit);
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        for (Dependency dependency : milvus.dependencies()) {
            if (dependency.isManaged()) {
                Node values = dependency.values();
                values.json().fieldNames().forEachRemaining(key -> checkTopLevelKey(dependency, key, findings));
                checkOtherChartsKeys(dependency.kind(), values, findings);
                checkGlobalKeys(dependency.kind(), values.get("global"), findings);
            }
        }
    }

    private static void checkTopLevelKey(Dependency dependency, String key, Findings findings) {
        String rightLevel = switch (key) {
            case "values", "Values" -> "Move its keys up one level.";
            case "inCluster" -> "Move its keys up to " + dependency.inCluster() + ".";
            case "external" -> "Move it up to " + dependency.block() + ".";
            case "deletionPolicy", "pvcDeletion", "chartVersion" -> "Move it up to " + dependency.inCluster() + ".";
            default -> "";
        };
        if (!rightLevel.isEmpty()) {
            Node field = dependency.values().get(key);
            findings.add(Finding.at(field, "is at the wrong level")
                    .consequence("Among the Helm values it has no effect.")
                    .remedy(rightLevel)
                    .about(field.path()));
        } else if (!OFTEN_MISSPELT.contains(key)) {
            nearest(key)
                    .map(likely -> inChartOf(dependency.kind(), likely))
                    .ifPresent(likely -> suspect(dependency.values().get(key), likely, findings));
        }
    }

    private static Optional<String> nearest(String key) {
        Optional<String> nearest = Optional.empty();
        int fewest = Integer.MAX_VALUE;
        for (String likely : OFTEN_MISSPELT) {
            // Most keys differ in length alone, which is far cheaper to see.
            if (Math.abs(key.length() - likely.length()) <= WITHIN_TWO_EDITS.getThreshold()) {
                int edits = WITHIN_TWO_EDITS.apply(key.toLowerCase(Locale.ROOT), likely.toLowerCase(Locale.ROOT));
                if (edits != -1 && edits < fewest) {
                    fewest = edits;
                    nearest = Optional.of(likely);
                }
            }
        }
        return nearest;
    }

    private static String inChartOf(DependencyKind kind, String key) {
        return kind == DependencyKind.STORAGE && key.equals("replicaCount") ? "replicas" : key;
    }

    private static void checkOtherChartsKeys(DependencyKind kind, Node values, Findings findings) {
        if (kind == DependencyKind.PULSAR) {
            suspect(values.get("bookkeeper", "volume"), "volumes", findings);
            suspect(values.get("zookeeper", "volume"), "volumes", findings);
            return;
        }
        if (kind == DependencyKind.STORAGE) {
            suspect(values.get("replicaCount"), "replicas", findings);
        } else {
            suspect(values.get("replicas"), "replicaCount", findings);
        }
        suspect(values.get("persistence", "storageClassName"), "storageClass", findings);
        if (kind == DependencyKind.ETCD) {
            suspect(values.get("auth", "rbac", "enable"), "enabled", findings);
        }
    }

    private static void checkGlobalKeys(DependencyKind kind, Node global, Findings findings) {
        for (String key : NOT_GLOBAL) {
            Node field = global.get(key);
            if (field.isPresent()) {
                findings.add(Finding.at(field, "is not a key of this chart")
                        .consequence("The pods are placed without it.")
                        .remedy(
                                kind == DependencyKind.PULSAR
                                        ? "Set it for each component, as in bookkeeper.%s.".formatted(key)
                                        : "Move it up one level.")
                        .about(field.path()));
            }
        }
    }

    private static void suspect(Node field, String likely, Findings findings) {
        if (field.isPresent()) {
            findings.add(Finding.at(field, "is not a key of this chart")
                    .remedy("Did you mean " + likely + "?")
                    .about(field.path()));
        }
    }
}
