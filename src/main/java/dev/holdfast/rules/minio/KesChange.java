package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;

final class KesChange implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.kes-change", Action.CONFIRM)
            .when("""
                    An update of a started Tenant that has `spec.kes` removes it, or changes `spec.kes.keyName`, whose
                    default is `my-minio-key`.
                    """)
            .notWhen(
                    "KES is added; its image, replicas, variables or `kesSecret` change; or `my-minio-key` is written out.")
            .reason(
                    "MinIO could no longer read its encrypted objects, nor its users and policies, which are encrypted too.")
            .remedy("Keep KES, or first point MinIO at an external KMS that has the same keys.")
            .background("""
                    A new key name makes MinIO create a new default key and re-encrypts nothing. The KES policy must then
                    allow both keys, and policies often name just one. Upstream does not check this.
                    """)
            .shown("From source.")
            .evidence(
                    "minio/minio#20041",
                    "minio/operator#1283",
                    Sources.operator("pkg/configuration/tenant_configuration.go"),
                    Sources.operator("pkg/controller/kes.go"),
                    Sources.server("cmd/iam-object-store.go (saveIAMConfig)"),
                    Sources.server("cmd/common-main.go (handleKMSConfig)"))
            .build();

    private static final String DEFAULT_KEY = "my-minio-key";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        Tenant before = update.before();
        Tenant after = update.after();
        Node oldKes = before.spec().get("kes");
        Node kes = after.spec().get("kes");
        if (!oldKes.isSet()) {
            return;
        }
        String from = oldKes.get("keyName").textOr(DEFAULT_KEY);
        String to = kes.get("keyName").textOr(DEFAULT_KEY);
        if (!kes.isSet()) {
            findings.add(Finding.at(kes, "removes KES, which serves the key " + Text.quote(from))
                    .about("removed", from));
        } else if (!from.equals(to)) {
            Node key = kes.get("keyName");
            findings.add(Finding.at(key, Changes.withDefault(oldKes.get("keyName"), key, DEFAULT_KEY))
                    .consequence(
                            "MinIO would create a new key and re-encrypt nothing, so existing objects, users and policies would still need the old one.")
                    .remedy("Keep the name, or keep the old key and let the KES policy allow both before you confirm.")
                    .about("keyName", from, to));
        }
    }
}
