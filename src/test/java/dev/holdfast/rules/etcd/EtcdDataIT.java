package dev.holdfast.rules.etcd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Commands.Result;
import dev.holdfast.testing.ControlPlane;
import dev.holdfast.testing.GuardedCluster;
import dev.holdfast.testing.NeedsKubernetes;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An etcd's deletes and claims, and the commands that their refusals offer, run as a shell would. */
@NeedsKubernetes
class EtcdDataIT {
    private static final String SET = """
            apiVersion: apps/v1
            kind: StatefulSet
            metadata: {name: kv, namespace: %s, labels: {app.kubernetes.io/managed-by: Helm}, annotations: {%s}}
            spec:
              replicas: %d
              selector: {matchLabels: {app: etcd}}
              template:
                metadata: {labels: {app: etcd}}
                spec:
                  containers: [{name: etcd, image: 'bitnami/etcd:3.5.18', volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]
            """;
    private static final String ON_EMPTY_DIR = "      volumes: [{name: data, emptyDir: {}}]\n";
    private static final String CLAIM_SPEC =
            "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}";
    private static final String ON_CLAIMS = "  volumeClaimTemplates: [{metadata: {name: data}, " + CLAIM_SPEC + "}]\n";

    private final GuardedCluster cluster = GuardedCluster.shared();
    private final String namespace = cluster.newNamespace();

    @Test
    void aForcedReplaceOfAnEphemeralOneIsRefusedAndAnOrphanDeleteIsNot() {
        create("", 3, ON_EMPTY_DIR);

        assertThat(cluster.plane()
                        .kubectlOn(manifest("", 3, ON_EMPTY_DIR), "replace", "--force")
                        .err())
                .contains("denied the request", "[etcd.delete-destroys-data]");
        shell("kubectl delete sts kv --cascade=orphan --wait=false").orFail();
    }

    @Test
    void theOfferedConfigMapConfirmsADelete() {
        create("", 3, ON_EMPTY_DIR);

        shell(offered(shell("kubectl delete sts kv"), "Or leave the object as it is"))
                .orFail();

        assertThat(shell("kubectl delete sts kv").orFail().err()).contains("confirmed");
    }

    @Test
    void aTokenThatCameBackWithTheManifestIsSpentUntilTheOfferedCommandHasRun() {
        create("", 3, ON_EMPTY_DIR);
        shell(offered(shell("kubectl delete sts kv"), "To go ahead")).orFail();
        String token = shell("kubectl get sts kv -o=jsonpath='{.metadata.annotations.holdfast\\.dev/confirm}'")
                .orFail()
                .out();
        shell("kubectl delete sts kv").orFail();

        create("holdfast.dev/confirm: " + token, 3, ON_EMPTY_DIR);
        cluster.plane()
                .kubectlOn(manifest("holdfast.dev/confirm: " + token, 5, ON_EMPTY_DIR), "replace")
                .orFail();
        Result refused = shell("kubectl delete sts kv");

        assertThat(refused.err()).contains("it is spent");
        shell(offered(refused, "To go ahead")).orFail();
        shell("kubectl delete sts kv").orFail();
    }

    @Test
    void manyClaimsAreConfirmedWithOneCommand() {
        create("", 3, ON_CLAIMS);
        IntStream.range(0, 3).forEach(member -> bindClaim("data-kv-" + member, "etcd"));
        String delete = "kubectl delete pvc -l app.kubernetes.io/name=etcd --wait=false";

        shell(offered(shell(delete), "To confirm many claims").replace("SELECTOR", "app.kubernetes.io/name=etcd"))
                .orFail();

        assertThat(shell(delete).orFail().out().lines()).hasSize(3);
    }

    @Test
    void aClaimOrAStatefulSetThatMatchesNoEntryIsNeverSent() {
        create("", 3, ON_CLAIMS);
        bindClaim("data-kv-0", "redis");
        double before = cluster.holdfast().metric("holdfast_reviews_total", "DELETE");

        shell("kubectl delete pvc/data-kv-0 sts/kv --wait=false").orFail();

        assertThat(cluster.holdfast().metric("holdfast_reviews_total", "DELETE"))
                .isEqualTo(before);
    }

    @Test
    void aSingleMemberIsNotScaledUpAndItsNamespaceAsksForItsClaims() {
        create("", 1, ON_CLAIMS);

        assertThat(shell("kubectl scale sts kv --replicas=3").err())
                .contains("denied the request", "[etcd.scale-up-unsafe]");
        assertThat(shell("kubectl delete namespace " + namespace + " --wait=false")
                        .err())
                .contains("denied the request", "StatefulSet \"kv\" [namespace.delete-with-objects]");
    }

    private void create(String annotations, int replicas, String storage) {
        cluster.plane()
                .kubectlOn(manifest(annotations, replicas, storage), "create")
                .orFail();
    }

    private String manifest(String annotations, int replicas, String storage) {
        return SET.formatted(namespace, annotations, replicas) + storage;
    }

    private void bindClaim(String name, String application) {
        String claim =
                "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: %s, labels: {app.kubernetes.io/name: %s}}, %s}";
        cluster.plane()
                .kubectlOn("---\n" + claim.formatted(name, application, CLAIM_SPEC), "create", "-n", namespace)
                .orFail();
        shell("kubectl patch pvc " + name + " --subresource=status -p '{\"status\": {\"phase\": \"Bound\"}}'")
                .orFail();
    }

    private static String offered(Result refusal, String lead) {
        Matcher command = Pattern.compile(lead + ".*run {2}(kubectl .*)").matcher(refusal.err());
        assertThat(command.find()).as(refusal.err()).isTrue();
        return command.group(1);
    }

    private Result shell(String command) {
        String kubectl = "kubectl() { '%s' --kubeconfig='%s' -n %s \"$@\"; }; "
                .formatted(ControlPlane.tool("kubectl"), cluster.plane().kubeconfig(), namespace);
        return Commands.run(List.of("sh", "-c", kubectl + command), Map.of(), "");
    }
}
