package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;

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
     * A finding at the field that starts the rollout. The template is no part of its subject, because the API server's
     * defaults and the chart's checksums make it differ from what Git holds.
     */
    Finding finding(String whatIsReplaced) {
        Node field = changesTemplate() ? after.template() : after.updateStrategy();
        return Finding.at(field, cause() + ", which replaces " + whatIsReplaced)
                .about(
                        before.image(),
                        after.image(),
                        before.replicas(),
                        after.replicas(),
                        before.chart(),
                        after.chart());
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
