package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class EnvNotApplied implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.env-not-applied", Action.WARN)
            .when("""
                    An update of a started Tenant that is not on operator 5 adds, changes or drops a variable of `spec.env`,
                    or changes `spec.features.bucketDNS`, `spec.features.domains.console` or `spec.features.domains.minio`.
                    The order of that list counts, because its first entry is the server's URL.
                    """)
            .notWhen("""
                    Entries of `spec.env` are reordered; a shadowed duplicate is dropped; `value: ""` replaces an absent
                    value; `bucketDNS: false` is written out; or `spec.kes.env` changes.
                    """)
            .reason("Nothing restarts to apply it, and a pod that restarts alone may not rejoin.")
            .remedy("Then restart all servers: mc admin service restart")
            .background("""
                    A sidecar renders these settings into a file that MinIO reads only at start, so the edit has no effect.
                    A pod that later restarts alone has other `MINIO_*` variables than its peers, and answers 503 until half
                    of them match it. Operator 5 put the variables in the pod template and rolled the pods. Upstream does not
                    check this.
                    """)
            .versions("6.0.0 and later.")
            .shown("""
                    On the operator: nothing restarted, the remedy applied the variable, and 5.0.15 rolled the pods. The 503
                    was seen on the server.
                    """)
            .evidence(
                    "minio/operator#2455",
                    Sources.operator("pkg/configuration/tenant_configuration.go (buildTenantEnvs)"),
                    Sources.operator("sidecar/pkg/sidecar/sidecar_utils.go"),
                    Sources.server("cmd/common-main.go (loadEnvVarsFromFiles)"),
                    Sources.server("cmd/bootstrap-peer-server.go (verifyServerSystemConfig)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        Tenant before = update.before();
        Tenant after = update.after();
        if (!before.isOnOperator5()) {
            checkVariables(before.env(), after.env(), findings);
            checkFeatures(before.spec().get("features"), after.spec().get("features"), findings);
        }
    }

    private static void checkVariables(Environment before, Environment after, Findings findings) {
        after.entries().forEach((name, entry) -> {
            if (!before.has(name)) {
                findings.add(variable(entry, "adds", name));
            } else if (!before.value(name).equals(after.value(name))) {
                findings.add(variable(entry, "changes", name));
            }
        });
        for (String name : before.entries().keySet()) {
            if (!after.has(name)) {
                findings.add(variable(after.list(), "drops", name));
            }
        }
    }

    private static void checkFeatures(Node before, Node after, Findings findings) {
        Node bucketDns = after.get("bucketDNS");
        if (before.get("bucketDNS").isTrue() != bucketDns.isTrue()) {
            findings.add(Finding.at(bucketDns, bucketDns.isTrue() ? "turns bucket DNS on" : "turns bucket DNS off")
                    .about("bucketDNS", bucketDns.isTrue()));
        }
        checkDomains(before, after, "minio", "changes the server's domains", findings);
        checkDomains(before, after, "console", "changes the console's domain", findings);
    }

    private static void checkDomains(Node before, Node after, String key, String summary, Findings findings) {
        Node field = after.get("domains", key);
        String from = spelling(before.get("domains", key));
        String to = spelling(field);
        if (!from.equals(to)) {
            findings.add(Finding.at(field, summary).about(key, from, to));
        }
    }

    private static Finding variable(Node field, String verb, String name) {
        return Finding.at(field, verb + " " + Text.quote(name)).about(verb, name);
    }

    private static String spelling(Node value) {
        return value.isSet() ? value.canonical() : "";
    }
}
