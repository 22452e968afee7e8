package dev.holdfast.sources;

import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways to hold a guarded object that are not rendered, each with its cure. */
enum Form {
    TERRAFORM(
            "Terraform is not evaluated; keep the object or its values in a YAML file, and check that",
            "tf",
            "tftpl",
            "tfvars",
            "tofu",
            "hcl"),
    JSONNET("jsonnet is not evaluated; pipe in its output", "jsonnet", "libsonnet"),
    TEMPLATE(
            "it is a template; pipe in what it renders to",
            "j2",
            "jinja",
            "jinja2",
            "tpl",
            "tmpl",
            "gotmpl",
            "template",
            "envsubst",
            "erb",
            "in"),
    PROGRAM(
            "programs are not run; pipe in the manifests that it makes",
            "sh",
            "bash",
            "ps1",
            "py",
            "ts",
            "js",
            "go",
            "cue",
            "nix",
            "dhall",
            "pkl",
            "k"),
    HELMFILE("helmfile is not run; pipe in `helmfile template`"),
    ANSIBLE("Ansible is not run; pipe in the manifests that it applies"),
    VALUES("no chart or release among the files uses these values; pipe in `helm template -f` with this file"),
    EMBEDDED("another tool makes the object from this; pipe in what it applies"),
    ENCRYPTED("it is encrypted; pipe in the decrypted text");

    private final String cure;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    private final List<String> extensions;

    Form(String cure, String... extensions) {
        this.cure = cure;
        this.extensions = List.of(extensions);
    }

    static Optional<Form> ofProgram(Path file) {
        String name = Tree.nameOf(file);
        String extension = name.substring(name.lastIndexOf('.') + 1);
        return Stream.of(values())
                .filter(form -> form.extensions.contains(extension))
                .findFirst();
    }

    /** For YAML that is no Kubernetes object. */
    static Form ofData(Node root, Clues clues) {
        if (root.get("releases").isList()) {
            return HELMFILE;
        }
        if (root.isList()) {
            return root.item(0).get("op").isSet() ? EMBEDDED : ANSIBLE;
        }
        return clues.holdsValues(Json.text(root.json())) ? VALUES : EMBEDDED;
    }

    String warning() {
        return "may hold a guarded object, and is not checked: " + cure;
    }
}
