package dev.holdfast.rules.minio;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;

/** A rule about the updates of a Tenant that has started, and so may hold data. */
interface Transition extends Rule.OnUpdate<Tenant> {
    @Override
    default boolean appliesTo(Edit<Tenant> edit) {
        return edit.before().filter(Tenant::hasStarted).isPresent();
    }
}
