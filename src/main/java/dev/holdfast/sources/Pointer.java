package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Resource;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A kind of object that has a controller apply other sources. */
interface Pointer {
    /** Takes what such an object leads to. */
    interface Plan {
        void run(Job job);

        /** For manifests and kustomizations that are applied as they are. */
        void apply(List<Path> paths, Origin origin, Variables variables);

        /** For a folder that is not among the files, and the edits that would be laid over it. */
        void miss(ObjectNode edits);
    }

    static Optional<Pointer> of(Resource object) {
        return switch (object.kind().kubectlName()) {
            case "kustomization.kustomize.toolkit.fluxcd.io" -> Optional.of(new FluxKustomization());
            case "helmrelease.helm.toolkit.fluxcd.io" -> Optional.of(new FluxRelease());
            case "application.argoproj.io" -> Optional.of(new ArgoApplication());
            default -> Optional.empty();
        };
    }

    /** The manifests, kustomizations, charts and values among the files that it names. */
    List<Path> targets(Resource object, Tree tree, Path near);

    /** Whether it deletes an object that leaves its source. */
    default boolean prunes(Resource object) {
        return true;
    }

    /** Plans what it applies. The name is its kind and name, for people. */
    void follow(Found found, String name, Workshop workshop, Plan plan);
}
