package dev.holdfast.install;

import static dev.holdfast.testing.Manifests.tree;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.ControlPlane.Reply;
import dev.holdfast.testing.NeedsKubernetes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@NeedsKubernetes
class PrivilegesIT {
    private static ControlPlane plane;

    @BeforeAll
    static void install() {
        plane = PodlessCluster.start();
        plane.kubectl("apply", "-k", "k8s", "--warnings-as-errors").orFail();
    }

    @AfterAll
    static void stop() {
        plane.close();
    }

    @Test
    void theRestrictedLevelOfPodSecurityAdmitsThePod(@TempDir Path overlay) throws IOException {
        for (Rendering each : List.of(Rendering.ofBase(), Rendering.ofComponents(overlay, List.of("cert-manager")))) {
            Reply reply = createPod(each.pod());

            assertThat(reply.code()).as(reply.message()).isEqualTo(201);
            assertThat(reply.warnings()).isEmpty();
            assertThat(reply.body().at("/spec/containers/0/securityContext/readOnlyRootFilesystem"))
                    .isEqualTo(tree("true"));
        }
    }

    @Test
    void theNamespaceEnforcesThatLevel() {
        JsonNode withoutSecurityContext = ((ObjectNode) Rendering.ofBase().pod()).without("securityContext");

        assertThat(createPod(withoutSecurityContext).message()).contains("violates PodSecurity \"restricted");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            yes, list,   tenants.minio.min.io,                     default
            no,  update, tenants.minio.min.io,                     default
            yes, get,    statefulsets,                             default
            no,  watch,  statefulsets,                             default
            yes, update, secrets/holdfast-tls,                     holdfast-system
            no,  get,    secrets/holdfast-tls,                     default
            no,  get,    secrets/other,                            holdfast-system
            no,  list,   secrets,                                  holdfast-system
            no,  create, secrets,                                  holdfast-system
            yes, patch,  validatingwebhookconfigurations/holdfast, default
            yes, patch,  mutatingwebhookconfigurations/holdfast,   default
            yes, get,    validatingwebhookconfigurations/holdfast-deletes, default
            yes, patch,  validatingwebhookconfigurations/holdfast-deletes, default
            no,  create, validatingwebhookconfigurations/holdfast-deletes, default
            no,  delete, validatingwebhookconfigurations/holdfast-deletes, default
            no,  create, mutatingwebhookconfigurations/holdfast,   default
            no,  patch,  mutatingwebhookconfigurations/other,      default
            """)
    void theServiceAccountMayDoOnlyWhatItNeeds(String answer, String verb, String resource, String namespace) {
        String account = "--as=system:serviceaccount:holdfast-system:holdfast";

        assertThat(plane.kubectl("auth", "can-i", verb, resource, "-n", namespace, account)
                        .out())
                .startsWith(answer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", Rendering.NAMESPACE})
    void ofSecretsAndConfigMapsItReadsOnlyItsOwnAndTheTokens(String namespace) {
        String holdfast = "--kubeconfig=" + plane.kubeconfigFor(Rendering.NAMESPACE, "holdfast");
        for (String name : List.of("holdfast-confirm", "other")) {
            plane.kubectl("create", "configmap", name, "-n", namespace).orFail();
            plane.kubectl("create", "secret", "generic", name, "-n", namespace).orFail();
        }

        plane.kubectl(holdfast, "get", "configmap/holdfast-confirm", "-n", namespace)
                .orFail();
        assertThat(plane.kubectl(holdfast, "get", "configmaps", "-n", namespace).succeeded())
                .as("the list of overrides")
                .isEqualTo(namespace.equals(Rendering.NAMESPACE));
        assertThat(List.of("configmap/other", "secret/other", "secret/holdfast-confirm", "secrets"))
                .allSatisfy(objects -> assertThat(plane.kubectl(holdfast, "get", objects, "-n", namespace)
                                .err())
                        .contains("is forbidden"));
        assertThat(plane.kubectl(holdfast, "get", "configmaps", "-A", "--field-selector=metadata.name=holdfast-confirm")
                        .err())
                .contains("is forbidden");
    }

    private static Reply createPod(JsonNode spec) {
        ObjectNode pod = (ObjectNode) tree("metadata: {name: holdfast}");
        return plane.call("POST", "/api/v1/namespaces/holdfast-system/pods?dryRun=All", pod.set("spec", spec));
    }
}
