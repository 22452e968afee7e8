package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.Catalogue;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** What the API server fills in, as far as that is known without a cluster. */
public final class ServerDefaults {

    private ServerDefaults() {}

    /** Changes the tree in place, so call it before the object is handed on. */
    public static void applyTo(Resource object) {
        if (object.kind().kubectlName().equals("secret") && object.json() instanceof ObjectNode secret) {
            foldStringData(secret);
        }
        if (!(object.json().path("spec") instanceof ObjectNode spec)) {
            return;
        }
        Catalogue.declarationsOf(object.kind()).forEach(kind -> kind.defaults().applyTo(spec));
        switch (object.kind().kubectlName()) {
            case "statefulset.apps" -> WorkloadDefaults.applyToStatefulSet(spec);
            case "deployment.apps" -> WorkloadDefaults.applyToDeployment(spec);
            default -> {}
        }
    }

    private static void foldStringData(ObjectNode secret) {
        if (secret.get("stringData") instanceof ObjectNode texts) {
            ObjectNode data = secret.get("data") instanceof ObjectNode given ? given : secret.putObject("data");
            texts.forEachEntry((key, text) -> data.put(
                    key, Base64.getEncoder().encodeToString(text.asText("").getBytes(StandardCharsets.UTF_8))));
            secret.remove("stringData");
        }
    }
}
