package dev.holdfast.check;

import static dev.holdfast.testing.Samples.cassandra;
import static dev.holdfast.testing.Samples.confirmed;
import static dev.holdfast.testing.Samples.etcd;
import static dev.holdfast.testing.Samples.milvus;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.testing.Cli;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How {@code check --old} makes changes of two sets of files. */
class CheckPairingTest {
    @TempDir
    Path folder;

    @Test
    void theExamplesShowEachKindOfFinding() {
        Cli.Run run = Cli.json("check", "--old", "examples/manifests/before", "examples/manifests/after");

        assertThat(run.operations())
                .containsExactly("unchanged backups", "update etcd", "update orders", "create search");
        assertThat(run.rules())
                .containsExactly(
                        "etcd.ephemeral-rollout",
                        "k8ssandra.superuser-secret-immutable",
                        "k8ssandra.datacenter-removal",
                        "milvus.etcd-endpoints-quoted");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void theTokenThatItPrintsAdmitsTheChangeEvenUnderStrict() {
        String before = cassandra("orders", "east", "west");
        String after = cassandra("orders", "east")
                .replace("      resources:", "      accessModes: [ReadWriteOnce]\n        resources:");
        Cli.Run refused = compare(before, after);

        Cli.Run admitted = compare(before, confirmed(after, refused.tokens()), "--strict");

        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("valid in \"default\" only");
        assertThat(admitted.exitCode()).isZero();
        assertThat(compare(before, confirmed(after, refused.tokens()), "-n", "shop")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void aDeletionIsConfirmedOnTheOldSide() {
        Cli.Run refused = compare(cassandra("orders", "east"), "");

        assertThat(refused.operations()).containsExactly("delete orders");
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(compare(confirmed(cassandra("orders", "east"), refused.tokens()), "")
                        .exitCode())
                .isZero();
    }

    @Test
    void anObjectInAnotherNamespaceIsAnotherObject() {
        String moved = cassandra("orders", "east").replace("  name: orders", "  name: orders\n  namespace: shop");

        assertThat(compare(cassandra("orders", "east"), moved).operations())
                .containsExactly("create orders", "delete orders");
        assertThat(compare(cassandra("orders", "east"), moved, "-n", "shop").operations())
                .containsExactly("unchanged orders");
    }

    @Test
    void objectsWithAGeneratedNameAreAlwaysNew() {
        String generated = etcd("3.5.21").replace("  name: etcd\nspec", "  generateName: etcd-\nspec");

        assertThat(compare(generated, generated + "---\n" + generated).operations())
                .containsExactly("create etcd-", "create etcd-");
    }

    @Test
    void twoNewObjectsThatCollideAreBothRefused() {
        Cli.Run run = compare(etcd("3.5.21"), cassandra("orders", "east") + "---\n" + cassandra("carts", "east"));

        assertThat(run.rules())
                .filteredOn("k8ssandra.datacenter-name-collision"::equals)
                .hasSize(2);
    }

    @Test
    void aNameThatTheChangeFreesMayBeTaken() {
        Cli.Run run = compare(
                cassandra("orders", "east", "west"),
                cassandra("orders", "east") + "---\n" + cassandra("carts", "west"));

        assertThat(run.rules())
                .contains("k8ssandra.datacenter-removal")
                .doesNotContain("k8ssandra.datacenter-name-collision");
    }

    @Test
    void anOldManifestCountsAsHavingGotHoldfastsDefaults() {
        String before = cassandra("orders", "east");

        assertThat(compare(before, before.replace("10Gi", "5Gi")).rules()).contains("k8ssandra.storage-change");
    }

    @Test
    void anExportIsTakenAsItIs() {
        String exported = cassandra("orders", "east").replace("  name: orders", "  name: orders\n  uid: 1a");

        // Without access modes it never ran, so there is no volume to shrink.
        assertThat(compare(exported, cassandra("orders", "east").replace("10Gi", "5Gi"))
                        .exitCode())
                .isZero();
    }

    @Test
    void aStaleRecordOfAnApplyDoesNotMakeAManifestAnExport() {
        String before = (milvus("v2.6.11") + "  mode: cluster\n")
                .replace(
                        "\nmetadata:\n",
                        "\nmetadata:\n  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{}'}\n");

        assertThat(compare(before, milvus("v2.6.11")).rules()).contains("milvus.mode-changed");
    }

    @Test
    void aSecretsStringDataIsItsData() {
        Path policy = Samples.write(
                folder.resolve("policy.yaml"),
                "custom: [{id: acme.key, group: '', kind: Secret, immutable: data.key}]");
        String secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}, %s}";
        String before = secret.formatted("stringData: {key: one}");

        assertThat(compare(before, secret.formatted("data: {key: b25l}"), "--policy", policy)
                        .operations())
                .containsExactly("unchanged a");
        assertThat(compare(before, secret.formatted("stringData: {key: two}"), "--policy", policy)
                        .rules())
                .containsExactly("acme.key");
    }

    @Test
    void committingADefaultIsNoChange() {
        String committed = milvus("v2.6.11") + "          auth: {rbac: {enabled: false, create: false}}\n";

        Cli.Run run = compare(milvus("v2.6.11"), committed, "--strict");

        assertThat(run.operations()).containsExactly("unchanged search");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void spellingOutWhatTheApiServerFillsInIsNoRollout() {
        String spelled = etcd("3.5.21")
                .replace("hostNetwork: false", "dnsPolicy: ClusterFirst")
                .replace("1024Mi", "1Gi")
                .replace("containerPort: 2379", "containerPort: 2379, protocol: TCP");

        assertThat(compare(etcd("3.5.21"), spelled).operations()).containsExactly("unchanged etcd");
    }

    @Test
    void theStatusIsThatOfTheOldSide() {
        String westNeverRan = "status: {datacenters: {east: {}}}\n";

        assertThat(compare(cassandra("orders", "east", "west") + westNeverRan, cassandra("orders", "east"))
                        .rules())
                .doesNotContain("k8ssandra.datacenter-removal");
        assertThat(compare(cassandra("orders", "east", "west"), cassandra("orders", "east") + westNeverRan)
                        .rules())
                .contains("k8ssandra.datacenter-removal");
    }

    @Test
    void aMilvusOfTheOtherLayoutIsNotJudgedUnlessItIsUnchanged() {
        String alpha = milvus("v2.6.11").replace("v1beta1", "v1alpha1");

        Cli.Run changed = compare(alpha, alpha.replace("v2.6.11", "v2.5.1"));

        assertThat(changed.exitCode()).isEqualTo(2);
        assertThat(changed.err()).contains("new.yaml:1: error: cannot judge Milvus", "milvus.io/v1beta1");
        assertThat(compare(alpha, milvus("v2.6.11")).exitCode()).isEqualTo(2);
        assertThat(compare(alpha, alpha).exitCode()).isZero();
    }

    @Test
    void thePolicyDecidesAndStrictCountsWhatItWaives() {
        Path policy = Samples.write(folder.resolve("policy.yaml"), "mode: warn\n");

        assertThat(compare(etcd("3.5.18"), etcd("3.5.21")).exitCode()).isEqualTo(1);
        assertThat(compare(etcd("3.5.18"), etcd("3.5.21"), "--policy", policy).exitCode())
                .isZero();
        assertThat(compare(etcd("3.5.18"), etcd("3.5.21"), "--policy", policy, "--strict")
                        .exitCode())
                .isEqualTo(1);
    }

    private Cli.Run compare(String before, String after, Object... flags) {
        List<Object> arguments = new ArrayList<>(List.of(
                "check",
                "--old",
                Samples.write(folder.resolve("old.yaml"), before),
                Samples.write(folder.resolve("new.yaml"), after)));
        arguments.addAll(List.of(flags));
        return Cli.json(arguments.toArray());
    }
}
