package dev.holdfast.sources;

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

    /** Plans what it applies. The name is its kind and name, for people. */
    void follow(Found found, String name, Workshop workshop, Plan plan);
}
