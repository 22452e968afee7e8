package dev.holdfast.tls;

import java.security.cert.X509Certificate;
import java.util.List;

/** One change to the Secret. */
sealed interface RenewalStep {
    /** Makes a CA, which signs from now on. The CAs before it stay in the bundle. */
    record NewAuthority(Reason reason) implements RenewalStep {}

    /** Makes a serving certificate with the CA that signs. */
    record NewCertificate(Reason reason, List<String> hosts) implements RenewalStep {}

    record NewBundle(List<X509Certificate> authorities) implements RenewalStep {}

    enum Reason {
        MISSING("there was none that could be used"),
        HALF_SPENT("half the lifetime of the last one had passed"),
        FROM_THE_FUTURE("the last one was not valid yet, so some node's clock is wrong"),
        OTHER_HOST("the last one did not name the Service"),
        AUTHORITY_PUBLISHED("the API servers now trust the new CA"),
        RUNNING_OUT("the last one could not wait for the new CA to be published");

        private final String clause;

        Reason(String clause) {
            this.clause = clause;
        }

        String clause() {
            return clause;
        }
    }
}
