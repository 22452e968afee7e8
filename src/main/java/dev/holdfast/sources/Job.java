package dev.holdfast.sources;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Resource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One run of a tool that may be needed.
 *
 * @param name for people, such as {@code HelmRelease "shop/store"}
 * @param parts the files and folders that it is made of
 * @param recipe all else that decides what it renders
 * @param isSuspect whether the recipe may lead to a guarded object, whatever its parts hold
 * @param chartVersion the version of the published chart that it asks for; else empty
 */
record Job(
        String name,
        Origin origin,
        List<Path> parts,
        String recipe,
        boolean isSuspect,
        String chartVersion,
        Variables variables,
        Consumer<Output> work) {
    /** The same job, for which the tool's refusal is only worth a note. */
    Job optional() {
        return new Job(name, origin, parts, recipe, isSuspect, chartVersion, variables, output -> {
            try {
                work.accept(output);
            } catch (NotRendered failure) {
                if (!failure.isAboutInput()) {
                    throw failure;
                }
                output.remarks.add(
                        origin.remark(Remark.Weight.NOTE, name + " is not rendered alone: " + failure.getMessage()));
            }
        });
    }

    /** What a job gives. */
    static final class Output {
        final Optional<Job> counterpart;
        final List<Found> objects = new ArrayList<>();
        final List<Remark> remarks = new ArrayList<>();
        final List<SourceFile> brokenFiles = new ArrayList<>();

        /** @param counterpart the same job on the other side */
        Output(Optional<Job> counterpart) {
            this.counterpart = counterpart;
        }

        void add(List<JsonNode> rendered, Function<Resource, Origin> origins) {
            rendered.forEach(
                    json -> objects.add(new Found(json, origins.apply(Resource.of(json)), false, Optional.empty())));
        }
    }
}
