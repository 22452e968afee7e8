package dev.holdfast.cluster;

import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.client.dsl.internal.VersionUsageUtils;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jboss.logmanager.LogContext;

/** Writes namespaced objects of one type that are Holdfast's own. */
public record ObjectWriter(ApiServer server, ResourceType type) {
    // It would warn of every alpha version, which is no choice of the user's.
    private static final Logger LIBRARY_LOG = LogContext.getLogContext().getLogger(VersionUsageUtils.class.getName());

    public ObjectWriter {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    /** Creates the object, or replaces what was applied before. Throws {@link ApiServerException}. */
    public void apply(Resource object) {
        var unused = server.start(
                        "write " + object,
                        ApiServer.PATIENCE,
                        client -> client.genericKubernetesResources(ObjectStream.definitionOf(type, true))
                                .inNamespace(object.namespace())
                                .resource(client.getKubernetesSerialization()
                                        .unmarshal(Json.text(object.json()), GenericKubernetesResource.class))
                                .fieldManager("holdfast")
                                .forceConflicts()
                                .serverSideApply())
                .get();
    }
}
