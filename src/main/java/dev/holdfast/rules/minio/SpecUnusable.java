package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.regex.Pattern;

/** Unrelated faults under one released id, each a rule of its own. */
abstract class SpecUnusable implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.spec-unusable", Action.DENY)
            .when("""
                    A Tenant has one of these faults, and did not have it before:

                    - `spec.pools` is empty.
                    - `spec.configuration.name` is absent or empty, and so is `spec.credsSecret.name`, which only CRDs
                      before 6.0.0 have.
                    - A pool's `volumeClaimTemplate.spec.resources.requests.storage` is absent or not a quantity above 0.
                    - A pool's name has a character other than `a-z`, `0-9`, `-` and `.`.
                    - Only one of `spec.kes.gcpCredentialSecretName` and `spec.kes.gcpWorkloadIdentityPool` is set.
                    - `spec.additionalVolumeMounts` is not empty, and its length is not that of `spec.additionalVolumes`.
                    """)
            .notWhen("The named Secret does not exist yet.")
            .reason("The operator would stop reconciling the Tenant, and say so only in its status.")
            .remedy("Supply the value.")
            .background("""
                    A 5.x manifest that relied on `spec.credsSecret` has no configuration from 6.0.0 on, where the API
                    server drops that field. Upstream checks some of these faults, after admission.
                    """)
            .versions("5.x to 7.x.")
            .shown("On the operator: each fault.")
            .evidence(
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (Validate)"),
                    Sources.operator("pkg/controller/tenants.go (getTenantCredentials)"),
                    Sources.operator("pkg/resources/statefulsets/minio-statefulset.go (NewPool)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean precedesSchema(Edit<Tenant> edit) {
        return edit.after().poolsField().isAbsent()
                || edit.after().pools().stream().anyMatch(Pool::breaksSchema);
    }

    static final class NoPool extends SpecUnusable {
        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            if (tenant.pools().isEmpty()) {
                findings.add(Finding.at(tenant.poolsField(), "has no pool")
                        .consequence(
                                "The operator would delete every StatefulSet of the Tenant, and then crash at each start, for all Tenants.")
                        .remedy("List at least one pool.")
                        .about("pools"));
            }
        }
    }

    static final class NoConfiguration extends SpecUnusable {
        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            Node name = tenant.configurationName();
            if (!name.isSet() && !tenant.spec().get("credsSecret", "name").isSet()) {
                findings.add(Finding.at(name, "names no configuration Secret")
                        .remedy(
                                "Name a Secret whose key config.env exports the root user and password. Operator 6 no longer has spec.credsSecret.")
                        .about("configuration"));
            }
        }
    }

    static final class NoStorage extends SpecUnusable {
        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            for (Pool pool : tenant.pools()) {
                Node storage = pool.claimSpec().size();
                if (storage.quantity().filter(size -> size.signum() > 0).isEmpty()) {
                    findings.add(Finding.at(storage, "is %s in %s".formatted(storage.show(), pool.describe()))
                            .remedy("Give each volume a size above 0, such as 100Gi.")
                            .about("storage", pool.name()));
                }
            }
        }
    }

    static final class InvalidPoolName extends SpecUnusable {
        private static final Pattern VALID = Pattern.compile("[a-z0-9.-]*+");

        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            for (Pool pool : tenant.pools()) {
                if (!VALID.matcher(pool.name()).matches()) {
                    String summary = Text.quote(pool.name()) + " cannot be part of a StatefulSet's name";
                    findings.add(Finding.at(pool.nameField(), summary)
                            .consequence("The operator could not create the pool.")
                            .remedy("Use only lower-case letters, digits, hyphens and dots.")
                            .about("name", pool.name()));
                }
            }
        }
    }

    static final class HalfOfGcpIdentity extends SpecUnusable {
        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            Node secret = tenant.spec().get("kes", "gcpCredentialSecretName");
            Node identityPool = tenant.spec().get("kes", "gcpWorkloadIdentityPool");
            if (secret.isSet() != identityPool.isSet()) {
                Node given = secret.isSet() ? secret : identityPool;
                Node missing = secret.isSet() ? identityPool : secret;
                findings.add(Finding.at(missing, "is missing, though %s is set".formatted(given.path()))
                        .remedy("Set both or neither.")
                        .about("gcp"));
            }
        }
    }

    static final class UnmatchedMounts extends SpecUnusable {
        @Override
        public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
            Node field = tenant.spec().get("additionalVolumeMounts");
            int mounts = field.items().size();
            int volumes = tenant.spec().get("additionalVolumes").items().size();
            if (mounts > 0 && mounts != volumes) {
                String summary = "has %s, but spec.additionalVolumes has %s"
                        .formatted(Text.count(mounts, "mount"), Text.count(volumes, "volume"));
                findings.add(Finding.at(field, summary)
                        .consequence("The operator would drop both lists without a word.")
                        .remedy("List exactly one mount for each volume.")
                        .about("mounts"));
            }
        }
    }
}
