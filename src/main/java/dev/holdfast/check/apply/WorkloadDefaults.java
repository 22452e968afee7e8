package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.DefaultTable;
import dev.holdfast.manifest.ImageReference;

/** The defaults of apps/v1. Without them a pod template in a file never equals the stored one, and seems to roll. */
final class WorkloadDefaults {
    private static final String PROBES = "livenessProbe|readinessProbe|startupProbe";
    private static final DefaultTable STATEFUL_SET = new DefaultTable()
            .number("replicas", 1)
            .number("revisionHistoryLimit", 10)
            .text("podManagementPolicy", "OrderedReady")
            .text("updateStrategy.type", "RollingUpdate")
            .number("updateStrategy.rollingUpdate.partition", 0)
            .emptyMap("persistentVolumeClaimRetentionPolicy")
            .text("persistentVolumeClaimRetentionPolicy.whenDeleted", "Retain")
            .text("persistentVolumeClaimRetentionPolicy.whenScaled", "Retain")
            .text("volumeClaimTemplates[].apiVersion", "v1")
            .text("volumeClaimTemplates[].kind", "PersistentVolumeClaim")
            .text("volumeClaimTemplates[].spec.volumeMode", "Filesystem")
            .emptyMap("volumeClaimTemplates[].status")
            .text("volumeClaimTemplates[].status.phase", "Pending");
    private static final DefaultTable DEPLOYMENT = new DefaultTable()
            .number("replicas", 1)
            .number("revisionHistoryLimit", 10)
            .number("progressDeadlineSeconds", 600)
            .text("strategy.type", "RollingUpdate")
            .text("strategy.rollingUpdate.maxSurge", "25%")
            .text("strategy.rollingUpdate.maxUnavailable", "25%");
    private static final DefaultTable POD = new DefaultTable()
            .text("restartPolicy", "Always")
            .text("dnsPolicy", "ClusterFirst")
            .text("schedulerName", "default-scheduler")
            .number("terminationGracePeriodSeconds", 30)
            .emptyMap("securityContext")
            .number("volumes[].secret|configMap|downwardAPI|projected.defaultMode", 420)
            .text("volumes[].downwardAPI.items[].fieldRef.apiVersion", "v1")
            .text("volumes[].downwardAPI.items[].resourceFieldRef.divisor", "0")
            .text("volumes[].projected.sources[].downwardAPI.items[].fieldRef.apiVersion", "v1")
            .number("volumes[].projected.sources[].serviceAccountToken.expirationSeconds", 3600)
            .text("volumes[].hostPath.type", "")
            .emptyMap("volumes[].ephemeral.volumeClaimTemplate.metadata")
            .text("volumes[].ephemeral.volumeClaimTemplate.spec.volumeMode", "Filesystem");
    private static final DefaultTable CONTAINER = new DefaultTable()
            .text("terminationMessagePath", "/dev/termination-log")
            .text("terminationMessagePolicy", "File")
            .emptyMap("resources")
            .text("ports[].protocol", "TCP")
            .text("env[].valueFrom.fieldRef.apiVersion", "v1")
            .text("env[].valueFrom.resourceFieldRef.divisor", "0")
            .number(PROBES + ".timeoutSeconds", 1)
            .number(PROBES + ".periodSeconds", 10)
            .number(PROBES + ".successThreshold", 1)
            .number(PROBES + ".failureThreshold", 3)
            .text(PROBES + ".httpGet.path", "/")
            .text(PROBES + ".httpGet.scheme", "HTTP")
            .text(PROBES + ".grpc.service", "")
            .text("lifecycle.postStart|preStop.httpGet.path", "/")
            .text("lifecycle.postStart|preStop.httpGet.scheme", "HTTP");

    private WorkloadDefaults() {}

    static void applyToStatefulSet(ObjectNode spec) {
        GoRoundTrip.applyTo(spec);
        if (!spec.path("updateStrategy").has("type")) {
            ensureMap(ensureMap(spec, "updateStrategy"), "rollingUpdate");
        }
        STATEFUL_SET.applyTo(spec);
        applyToPod(spec.path("template").path("spec"));
    }

    static void applyToDeployment(ObjectNode spec) {
        GoRoundTrip.applyTo(spec);
        if (!spec.path("strategy").path("type").asText().equals("Recreate")) {
            ensureMap(ensureMap(spec, "strategy"), "rollingUpdate");
        }
        DEPLOYMENT.applyTo(spec);
        applyToPod(spec.path("template").path("spec"));
    }

    private static void applyToPod(JsonNode spec) {
        if (!(spec instanceof ObjectNode pod)) {
            return;
        }
        POD.applyTo(pod);
        pod.optional("serviceAccountName")
                .or(() -> pod.optional("serviceAccount"))
                .ifPresent(account -> {
                    pod.set("serviceAccountName", account);
                    pod.set("serviceAccount", account);
                });
        for (JsonNode volume : pod.path("volumes")) {
            if (volume instanceof ObjectNode nameOnly && nameOnly.size() == 1) {
                ensureMap(nameOnly, "emptyDir");
            }
        }
        pod.path("initContainers").forEach(WorkloadDefaults::applyToContainer);
        pod.path("containers").forEach(WorkloadDefaults::applyToContainer);
    }

    private static void applyToContainer(JsonNode item) {
        CONTAINER.applyTo(item);
        if (item instanceof ObjectNode container && !container.has("imagePullPolicy")) {
            ImageReference image = ImageReference.parse(container.path("image").asText());
            boolean floats = image.tag().equals("latest")
                    || (image.tag().isEmpty() && image.digest().isEmpty());
            container.put("imagePullPolicy", floats ? "Always" : "IfNotPresent");
        }
    }

    /** A value of another type is left alone, and a map that belongs nowhere is returned. */
    private static ObjectNode ensureMap(ObjectNode parent, String key) {
        if (!parent.has(key)) {
            return parent.putObject(key);
        }
        return parent.get(key) instanceof ObjectNode map ? map : parent.objectNode();
    }
}
