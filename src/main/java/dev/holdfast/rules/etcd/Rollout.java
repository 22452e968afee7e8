package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What an update does to the pods that exist both before and after it. */
record Rollout(EtcdSet before, EtcdSet after) {
    long kept() {
        return Math.min(before.replicas(), after.replicas());
    }

    /** Whether the controller would replace one of those pods. */
    boolean rollsPods() {
        return after.floor() < kept()
                && (changesTemplate() || (after.floor() < before.floor() && before.hasOutdatedPods()));
    }

    /**
     * A finding at the field that starts the rollout. The template's values are no part of its subject, because the API server's
     * defaults and the chart's checksums make it differ from what Git holds.
     */
    Finding finding(String whatIsReplaced) {
        Node field = changesTemplate() ? after.template() : after.updateStrategy();
        List<Object> subject = new ArrayList<>(List.of(
                before.image(), after.image(), before.replicas(), after.replicas(), before.chart(), after.chart()));
        if (before.image().equals(after.image())
                && before.replicas() == after.replicas()
                && before.chart().equals(after.chart())) {
            Set<String> paths = ChangedPaths.between(before.template(), after.template());
            subject.addAll(paths.isEmpty() ? Set.of(changesTemplate() ? "checksum" : "updateStrategy") : paths);
        }
        return Finding.at(field, cause() + ", which replaces " + whatIsReplaced).about(subject.toArray());
    }

    private boolean changesTemplate() {
        return !before.template().sameAs(after.template());
    }

    private String cause() {
        if (!changesTemplate()) {
            return "releases a revision that was held back";
        }
        if (after.hasEtcdContainer() && !before.image().equals(after.image())) {
            return "changes the image from %s to %s".formatted(Text.quote(before.image()), Text.quote(after.image()));
        }
        if (!before.chart().equals(after.chart())) {
            return "changes the chart label from %s to %s"
                    .formatted(Text.quote(before.chart()), Text.quote(after.chart()));
        }
        return "changes the pod template";
    }
}
