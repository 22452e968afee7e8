package dev.holdfast.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.holdfast.manifest.Text;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;

/** One Secret that several replicas read and write. Its methods throw {@link ApiServerException}. */
public final class SecretStore {
    private final ApiServer server;
    private final String namespace;
    private final String name;

    /** The Secret at one {@code resourceVersion}. */
    public static final class Snapshot {
        private final Secret object;

        private Snapshot(Secret object) {
            this.object = object;
        }

        /** The value of a key, or {@code ""}. */
        public String text(String key) {
            return new String(Base64.getDecoder().decode(object.getData().getOrDefault(key, "")), ISO_8859_1);
        }
    }

    public SecretStore(ApiServer server, String namespace, String name) {
        this.server = server;
        this.namespace = namespace;
        this.name = name;
    }

    /** Reads the Secret, creating it empty if it is not there. */
    public Snapshot readOrCreate() {
        return server.upkeep(
                        purpose("get"),
                        client -> Optional.ofNullable(client.secrets()
                                .inNamespace(namespace)
                                .withName(name)
                                .get()))
                .map(Snapshot::new)
                .orElseGet(this::create);
    }

    /**
     * A server-side apply is the one way to create an object that RBAC can limit by name. It names no data, so it takes
     * none from a replica that has filled the Secret meanwhile.
     */
    Snapshot create() {
        Secret empty = new SecretBuilder()
                .withNewMetadata()
                .withName(name)
                .withNamespace(namespace)
                .addToLabels("app.kubernetes.io/managed-by", "holdfast")
                .endMetadata()
                .build();
        return new Snapshot(server.upkeep(
                purpose("create and patch"),
                client -> client.secrets()
                        .resource(empty)
                        .fieldManager("holdfast")
                        .serverSideApply()));
    }

    /**
     * Sets these keys and leaves the rest of the Secret as it is.
     *
     * @return false, with nothing written, if the Secret has changed since it was read
     */
    public boolean write(Snapshot read, Map<String, String> values) {
        SecretBuilder changed = read.object.edit();
        values.forEach(
                (key, value) -> changed.addToData(key, Base64.getEncoder().encodeToString(value.getBytes(ISO_8859_1))));
        try {
            server.upkeep(
                    purpose("update"),
                    client -> client.secrets().resource(changed.build()).update());
            return true;
        } catch (ApiServerException failure) {
            if (failure.isOvertaken()) {
                return false;
            }
            throw failure;
        }
    }

    private String purpose(String verb) {
        return verb + " secrets " + Text.quote(name) + " in namespace " + Text.quote(namespace);
    }

    @Override
    public String toString() {
        return "Secret " + Text.quote(namespace + "/" + name);
    }
}
