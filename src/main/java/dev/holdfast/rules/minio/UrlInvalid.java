package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Environment;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.regex.Pattern;

final class UrlInvalid implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.url-invalid", Action.DENY)
            .when("""
                    A variable of `spec.env` has a value that MinIO cannot use, and did not have that value before:
                    - `MINIO_SERVER_URL` is not `http://` or `https://` (in any case), a host, and at most a `/`.
                    - `MINIO_BROWSER_REDIRECT_URL` starts with neither scheme, and `MINIO_BROWSER` is not `off`.
                    """)
            .notWhen("The value is empty or holds a `$`, or the redirect URL has a path.")
            .reason("Nothing would happen now, and each server would exit at its next start.")
            .remedy("Write https://<host>.")
            .shown("On the operator: a server URL without a scheme. The other forms were seen on the server.")
            .evidence(Sources.server("cmd/common-main.go (serverHandleEnvVars)"))
            .build();

    private static final Pattern HOST_ONLY = Pattern.compile("(?i)https?://[^/?#]++/?");
    private static final Pattern WITH_SCHEME = Pattern.compile("(?is)https?://.*");

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        Environment env = tenant.env();
        check(env, "MINIO_SERVER_URL", HOST_ONLY, "must be http:// or https:// and a host, with no path", findings);
        if (!env.value("MINIO_BROWSER").equalsIgnoreCase("off")) {
            check(env, "MINIO_BROWSER_REDIRECT_URL", WITH_SCHEME, "must start with http:// or https://", findings);
        }
    }

    private static void check(Environment env, String name, Pattern form, String demand, Findings findings) {
        String value = env.value(name);
        if (!value.isEmpty() && !value.contains("$") && !form.matcher(value).matches()) {
            findings.add(Finding.at(env.valueField(name), name + " " + demand).about(name, value));
        }
    }
}
