package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import java.util.Optional;

/** The step from one volume size to another. */
record Resize(Effective from, Effective to) {
    /** Reports a size that shrinks, grows where it may not, or changes and cannot be read. */
    Optional<Finding> fault(boolean mayGrow) {
        if (from.value().equals(to.value())) {
            return Optional.empty();
        }
        if (from.quantity().isEmpty() || to.quantity().isEmpty()) {
            return Optional.of(unreadable(to.quantity().isEmpty()));
        }
        if (direction() < 0) {
            return Optional.of(finding("shrinks")
                    .consequence("A claim cannot shrink, so the operator would try and fail without end.")
                    .remedy("Set the size to %s%s. Confirm if this undoes a resize that never took effect."
                            .formatted(Text.quote(from.value()), mayGrow ? " or more" : "")));
        }
        if (!grows() || mayGrow) {
            return Optional.empty();
        }
        return Optional.of(growth().remedy(
                        "Keep %s. To grow, resize the claims, delete the StatefulSet with --cascade=orphan, then confirm."
                                .formatted(Text.quote(from.value()))));
    }

    boolean grows() {
        return direction() > 0;
    }

    /** Only for a size that {@link #grows}. */
    Finding growth() {
        return finding("grows");
    }

    Finding onFixedClass(String storageClass) {
        return growth().consequence(
                        "The StorageClass %s does not allow expansion, so the operator would try and fail without end."
                                .formatted(Text.quote(storageClass)))
                .remedy(
                        "Keep %s. If the class's driver can expand volumes, set allowVolumeExpansion: true on it first. Otherwise restore a backup into a larger instance."
                                .formatted(Text.quote(from.value())));
    }

    private int direction() {
        return from.quantity()
                .flatMap(old -> to.quantity().map(now -> now.compareTo(old)))
                .orElse(0);
    }

    private Finding unreadable(boolean isTheNewSize) {
        String summary = "changes %s, and %s is not a Kubernetes quantity"
                .formatted(Effective.fromTo(from, to), Text.quote((isTheNewSize ? to : from).value()));
        Finding finding = Finding.at(to.field(), summary).about(to.field().path(), from.value(), to.value());
        return isTheNewSize
                ? finding.consequence(
                                "Kubernetes would refuse the size, so the operator would try and fail without end.")
                        .remedy("Write a number with a suffix such as Gi or G, as in 20Gi.")
                : finding.consequence("Holdfast cannot tell whether the volume would shrink.")
                        .remedy("Compare the new size with that of the claims, if there are any, and confirm.");
    }

    private Finding finding(String verb) {
        return Finding.at(to.field(), verb + " " + Effective.fromTo(from, to))
                .about(to.field().path(), bytes(from), bytes(to));
    }

    private static String bytes(Effective size) {
        return size.quantity().orElseThrow().toPlainString();
    }
}
