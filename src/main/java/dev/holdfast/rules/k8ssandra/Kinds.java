package dev.holdfast.rules.k8ssandra;

import static dev.holdfast.rule.GuardedKind.Role.CHILD;
import static dev.holdfast.rule.GuardedKind.Role.DATABASE;
import static dev.holdfast.rule.GuardedKind.Role.OPERATOR;
import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.Operation.UPDATE;
import static dev.holdfast.rule.WebhookEntry.Target.SCALE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;

import dev.holdfast.manifest.DefaultTable;
import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Signs;
import dev.holdfast.rule.User;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rules.common.OperatorDeployment;
import java.util.List;

/** The kinds that K8ssandra's rules guard, and which writes to them are sent. */
final class Kinds {
    private static final String BY_SERVICE_ACCOUNT =
            "request.userInfo.?username.orValue('').startsWith('system:serviceaccount:')";

    static final GuardedKind CLUSTERS = GuardedKind.customResource(Cluster.TYPE)
            .knownBy(new Signs(
                    "",
                    List.of("k8ssandra", "k8ssandra-cluster"),
                    List.of("cassandraDataVolumeClaimSpec", "cassandraLibDirVolume")))
            .withIntegers(Fields.of("spec.cassandra.datacenters.size"))
            .withDefaults(new DefaultTable()
                    .flag("auth", true)
                    .text("secretsProvider", "internal")
                    .text("cassandra.serverType", "cassandra")
                    .text("cassandra.superuserSecretRef.name", "")
                    .flag("cassandra.datacenters[].stopped", false));

    static final GuardedKind DATACENTERS = GuardedKind.of(
                    CassandraDatacenter.TYPE,
                    DATABASE,
                    WebhookEntry.forSpentTokens("cassandra-tokens"),
                    WebhookEntry.of("cassandra-unmanaged", VALIDATE, CREATE, UPDATE)
                            .within(10)
                            .when(
                                    "is-unmanaged",
                                    "object != null && !object.?metadata.?labels[?'%s'].hasValue()"
                                            .formatted(CassandraDatacenter.OWNER_LABEL)),
                    deletes("cassandra-datacenters").failingClosed())
            .withIntegers(Fields.of("spec.size"));

    // cass-operator never repeats a refused delete of a claim, and may run under any service account.
    static final GuardedKind CLAIMS = GuardedKind.of(
                    ResourceType.CLAIM,
                    CHILD,
                    claimDeletes("cassandra-claims")
                            .when("by-a-person", "!" + BY_SERVICE_ACCOUNT)
                            .failingClosed(),
                    claimDeletes("cassandra-claims-by-programs").when("by-a-service-account", BY_SERVICE_ACCOUNT))
            .failingOpenFor(User::isServiceAccount);

    static final GuardedKind SECRETS = GuardedKind.of(
            ResourceType.SECRET,
            CHILD,
            deletes("cassandra-secrets")
                    .labelled(UserSecretDelete.WATCHED, "true")
                    .failingClosed(),
            deletes("cassandra-secret-copies")
                    .labelled(UserSecretDelete.REPLICATED_BY, UserSecretDelete.CLUSTER_CONTROLLER)
                    .unlessLabelled("is-not-watched", UserSecretDelete.WATCHED, "true")
                    .failingClosed());

    static final GuardedKind RACKS = GuardedKind.of(
            ResourceType.STATEFUL_SET,
            CHILD,
            deletes("cassandra-racks")
                    .labelled(CassandraDatacenter.CHILD_LABEL)
                    .labelled(RackStop.RACK_LABEL)
                    .when("takes-its-pods", "request.?options.?propagationPolicy.orValue('') != 'Orphan'")
                    .failingClosed(),
            WebhookEntry.of("cassandra-scale", SCALE, UPDATE).when("replicas-fall-by-two", """
                    object != null && oldObject != null &&
                    object.?spec.?replicas.orValue(0) + 1 < oldObject.?spec.?replicas.orValue(0)
                    """));

    static final GuardedKind OPERATORS = GuardedKind.of(
                    ResourceType.DEPLOYMENT,
                    OPERATOR,
                    WebhookEntry.of("k8ssandra-operators", VALIDATE, CREATE, UPDATE)
                            .within(10)
                            .when("runs-an-operator", runsOperator("object")),
                    WebhookEntry.of("k8ssandra-operator-deletes", VALIDATE, DELETE)
                            .when("runs-an-operator", runsOperator("oldObject")))
            .failingOpenFor(user -> true);

    private Kinds() {}

    private static WebhookEntry deletes(String prefix) {
        return WebhookEntry.of(prefix, VALIDATE, DELETE).within(10);
    }

    private static WebhookEntry claimDeletes(String prefix) {
        return deletes(prefix)
                .labelled(CassandraDatacenter.CHILD_LABEL)
                .when(
                        "holds-server-data",
                        "oldObject != null && oldObject.?metadata.?name.orValue('').startsWith('%s')"
                                .formatted(ClaimDelete.PREFIX));
    }

    private static String runsOperator(String variable) {
        return variable + " != null && " + OperatorDeployment.hasImage(variable, Operators.CASS, Operators.K8SSANDRA);
    }
}
