package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.rules.common.OperatorDeployment;
import dev.holdfast.rules.common.OperatorRelease;
import dev.holdfast.rules.common.VersionChange;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The operator's own Deployment, and what its releases do to running instances. */
final class MilvusOperator {
    private static final String REPOSITORY = "milvus-operator";
    private static final Pattern RELEASE_TAG = Pattern.compile("v?\\d++\\.\\d++\\.\\d++(?:-hotfix\\d++)?");
    private static final Pattern WATCH_FLAG = Pattern.compile("--?watch-namespace(?:=(.*))?", Pattern.DOTALL);

    static final WebhookEntry ENTRY = WebhookEntry.of("milvus-operator", WebhookEntry.Target.VALIDATE, Operation.UPDATE)
            .within(10)
            .when("is-the-milvus-operator", "object != null && " + OperatorDeployment.hasImage("object", REPOSITORY));

    /** The releases that change the pod template, so that every instance that passes the test restarts at once. */
    static final List<OperatorRelease> RESTARTING_RELEASES = List.of(
            restarting(
                    "1.2.8",
                    "an instance with managed storage or a `storage.secretRef`",
                    milvus -> milvus.storage().isManaged()
                            || milvus.storage().block().get("secretRef").isSet(),
                    "Operator 1.2.8 adds two variables, so every pod of these instances is replaced.",
                    "zilliztech/milvus-operator#421"),
            restarting(
                    "1.3.0",
                    "an instance with `rocksmq` or `natsmq` whose `persistence.enabled` is not `true`",
                    milvus -> milvus.hasEmbeddedQueue() && !milvus.hasQueueVolume(),
                    "Operator 1.3.0 adds an emptyDir, so the only pod of each restarts, and loses what it has not flushed.",
                    Sources.operator("pkg/controllers/deployment_updater.go")));

    private MilvusOperator() {}

    /** Empty for any other Deployment. */
    static Optional<OperatorDeployment> of(Resource deployment) {
        return OperatorDeployment.of(deployment, REPOSITORY)
                .map(operator -> operator.watching(watched(operator.container().get("args"))))
                .map(operator -> RELEASE_TAG.matcher(operator.image().tag()).matches()
                        ? operator
                        : operator.withVersion(Optional.empty()));
    }

    /** As with any Go flag, the last one wins. */
    private static String watched(Node args) {
        String namespaces = "";
        for (Node arg : args.items()) {
            Matcher flag = WATCH_FLAG.matcher(arg.text());
            if (flag.matches()) {
                namespaces = Objects.requireNonNullElse(
                        flag.group(1), args.item(arg.path().index() + 1).text());
            }
        }
        return namespaces;
    }

    private static OperatorRelease restarting(
            String release, String instances, Predicate<Milvus> test, String effect, String evidence) {
        Predicate<Milvus> affected = test.and(
                milvus -> milvus.status().isDeployed() && !milvus.status().isStopped() && !milvus.isPaused());
        return new OperatorRelease(
                VersionChange.past(release),
                Milvus.TYPE,
                instances,
                object -> affected.test(new Milvus(object)),
                effect,
                "",
                List.of(evidence));
    }
}
