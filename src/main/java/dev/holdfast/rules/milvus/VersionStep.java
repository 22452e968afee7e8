package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An update's change of an image, from a version that is known.
 *
 * @param block the component that has this image of its own; empty for the instance's image
 * @param from what runs, as far as the stored object tells
 * @param written the old side as its spec has it, so that a token does not depend on the status
 * @param image empty if the line is removed
 */
record VersionStep(Node field, String block, Version from, String written, String image, Optional<Version> to) {
    /** The steps of the instance and of its components, but for the operator's own and a way back. */
    static List<VersionStep> between(Milvus before, Milvus after) {
        if (before.image().isEmpty() || before.isUnderUpgrade()) {
            return List.of();
        }
        List<VersionStep> steps = new ArrayList<>();
        if (!before.image().equals(after.image()) || !before.declaredVersion().equals(after.declaredVersion())) {
            fromInstance(before, after.imageField(), "", after.version()).ifPresent(steps::add);
        }
        if (after.isCluster()) {
            after.components()
                    .blocks()
                    .forEach((name, block) ->
                            ofBlock(before, name, block.get("image")).ifPresent(steps::add));
        }
        steps.removeIf(step -> !step.image.isEmpty() && step.image.equals(before.lastHealthyImage()));
        return steps;
    }

    /** "Milvus from 2.4.5", with a word on where that comes from if the manifest does not show it. */
    String origin() {
        return "%s from %s%s"
                .formatted(
                        block.isEmpty() ? "Milvus" : block,
                        Versions.show(from),
                        from.toString().equals(written) ? "" : " (the version that runs)");
    }

    /** A finding whose token covers these parts, and the component if it is one's own image. */
    Finding finding(String summary, Object... subject) {
        Stream<String> owner = block.isEmpty() ? Stream.empty() : Stream.of(block);
        return Finding.at(field, summary)
                .about(Stream.concat(Stream.of(subject), owner).toArray());
    }

    private static Optional<VersionStep> ofBlock(Milvus before, String name, Node field) {
        String oldImage = before.components().get(name).get("image").text();
        if (field.text().isEmpty() || field.text().equals(oldImage)) {
            return Optional.empty();
        }
        Optional<Version> to = Versions.of(field.text(), "");
        return oldImage.isEmpty()
                ? fromInstance(before, field, name, to)
                : Versions.of(oldImage, "")
                        .map(from -> new VersionStep(field, name, from, from.toString(), field.text(), to));
    }

    private static Optional<VersionStep> fromInstance(Milvus before, Node field, String block, Optional<Version> to) {
        String written = before.version().map(Version::toString).orElse(before.image());
        return before.versionInUse().map(from -> new VersionStep(field, block, from, written, field.text(), to));
    }
}
