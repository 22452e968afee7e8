package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import java.math.BigDecimal;
import java.util.Optional;

/** The step from one volume size to another. */
record Resize(Effective from, Effective to) {
    /** Reports a size that shrinks, grows where it may not, or changes and cannot be read. */
    Optional<Finding> fault(boolean mayGrow) {
        if (from.value().equals(to.value())) {
            return Optional.empty();
        }
        Optional<BigDecimal> oldBytes = bytes(from);
        Optional<BigDecimal> newBytes = bytes(to);
        if (oldBytes.isEmpty() || newBytes.isEmpty()) {
            return Optional.of(unreadable(newBytes.isEmpty()));
        }
        int growth = newBytes.orElseThrow().compareTo(oldBytes.orElseThrow());
        if (growth < 0) {
            return Optional.of(finding("shrinks", oldBytes.orElseThrow(), newBytes.orElseThrow())
                    .consequence("A claim cannot shrink, so the operator would try and fail without end.")
                    .remedy("Set the size to %s%s. Confirm if this undoes a resize that never took effect."
                            .formatted(Text.quote(from.value()), mayGrow ? " or more" : "")));
        }
        if (growth == 0 || mayGrow) {
            return Optional.empty();
        }
        return Optional.of(finding("grows", oldBytes.orElseThrow(), newBytes.orElseThrow())
                .remedy(
                        "Keep %s. To grow, resize the claims, delete the StatefulSet with --cascade=orphan, then confirm."
                                .formatted(Text.quote(from.value()))));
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

    private Finding finding(String verb, BigDecimal oldBytes, BigDecimal newBytes) {
        return Finding.at(to.field(), verb + " " + Effective.fromTo(from, to))
                .about(to.field().path(), oldBytes.toPlainString(), newBytes.toPlainString());
    }

    private static Optional<BigDecimal> bytes(Effective size) {
        return new Node(TextNode.valueOf(size.value()), size.field().path()).quantity();
    }
}
