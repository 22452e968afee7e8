package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.Catalogue;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** What the API server fills in, as far as that is known without a cluster. */
public final class ServerDefaults {

    private ServerDefaults() {}

    public static Resource appliedTo(Resource object) {
        return object.edited(tree -> fillIn(object.kind(), tree));
    }

    private static void fillIn(Kind kind, ObjectNode tree) {
        if (kind.kubectlName().equals("secret")) {
            foldStringData(tree);
        }
        if (!(tree.path("spec") instanceof ObjectNode spec)) {
            return;
        }
        Catalogue.declarationsOf(kind).forEach(guarded -> guarded.defaults().applyTo(spec));
        switch (kind.kubectlName()) {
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
