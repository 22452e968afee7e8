package dev.holdfast.rules.minio;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;

/** A rule about the updates of a Tenant that has started, and so may hold data. */
interface Transition extends Rule.OnWrite<Tenant> {
    void checkUpdate(Update update, Findings findings);

    // The claims tell whether it started, so that is asked only once there is a finding.
    @Override
    default void checkWrite(Edit<Tenant> edit, Findings findings) {
        Update.of(edit)
                .filter(update -> update.before().mayHaveStarted())
                .ifPresent(update -> checkUpdate(update, finding -> {
                    if (update.deployed().hasStarted()) {
                        findings.add(finding);
                    }
                }));
    }
}
