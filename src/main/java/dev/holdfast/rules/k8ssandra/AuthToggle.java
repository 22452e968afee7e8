package dev.holdfast.rules.k8ssandra;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class AuthToggle implements Rule.OnWrite<Cluster> {
    private static final RuleInfo INFO = RuleInfo.of("k8ssandra.auth-toggle", Action.CONFIRM)
            .when("""
                    An update keeps a datacenter and changes `spec.auth`, in either direction. Unset is true, so dropping
                    `auth: false` turns authentication on.
                    """)
            .notWhen("`auth: true` is spelled out or dropped. A cluster is created with `auth: false`.")
            .reason("Every node would restart, and clients that send no credentials would be locked out.")
            .remedy("Give all clients credentials first, and plan for downtime.")
            .background("""
                    The nodes restart with another authenticator. Turning it off opens the database to anyone who can
                    reach it. Upstream does not check this.
                    """)
            .shown("On the operator: the restart. The lock-out is from source.")
            .evidence(
                    Sources.operator("pkg/cassandra/auth.go (ApplyAuthSettings)"),
                    Sources.operator("docs/content/en/tasks/secure/security/_index.md"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Cluster> edit, Findings findings) {
        Node auth = edit.after().spec().get("auth");
        boolean on = auth.booleanOr(true);
        if (edit.before()
                        .filter(before -> before.spec().get("auth").booleanOr(true) != on)
                        .isEmpty()
                || !Running.anyKeptMayHoldData(edit)) {
            return;
        }
        Finding finding = on
                ? Finding.at(auth, "turns authentication on (it is on unless auth is false)")
                : Finding.at(auth, "turns authentication off")
                        .consequence("Every node would restart, and anyone who can reach the database could use it.")
                        .remedy("Keep auth: true, or restrict network access first and plan for downtime.");
        findings.add(finding.about(on));
    }
}
