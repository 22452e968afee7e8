package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class TlsToggle implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.tls-toggle", Action.CONFIRM)
            .when("""
                    An update of a started Tenant turns TLS on or off. TLS is on if `spec.requestAutoCert` is true or
                    absent, or `spec.externalCertSecret` is not empty.
                    """)
            .notWhen("""
                    Automatic certificates give way to an external one, or the reverse; or `true` is written out.
                    `spec.externalCaCertSecret` does not turn TLS on.
                    """)
            .reason("Every client would break, and quorum would be lost while some pods speak HTTP and others HTTPS.")
            .remedy("Plan an outage, update the clients, and restart all pods together.")
            .background("""
                    The `minio` Service moves between ports 443 and 80, and the console between 9443 and 9090. Merely
                    deleting the line `requestAutoCert: false` turns TLS on. Upstream does not check this.
                    """)
            .shown("On the operator: turning TLS on.")
            .evidence(
                    "minio/operator#668",
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (AutoCert, TLS, MinIOEndpoints)"),
                    Sources.operator("docs/notes/v6.0.0.md"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        Tenant before = update.before();
        Tenant after = update.after();
        boolean on = after.hasTls();
        if (on == before.hasTls()) {
            return;
        }
        boolean byAutoCert = before.hasAutoCert() != after.hasAutoCert();
        Node field = after.spec().get(byAutoCert ? "requestAutoCert" : "externalCertSecret");
        String summary = (byAutoCert && field.isAbsent() ? "is true when left out, and so " : "")
                + (on
                        ? "turns TLS on, which moves the minio Service from port 80 to 443"
                        : "turns TLS off, which moves the minio Service from port 443 to 80");
        findings.add(Finding.at(field, summary).about(on));
    }
}
