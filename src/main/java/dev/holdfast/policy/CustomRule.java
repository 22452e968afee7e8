package dev.holdfast.policy;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;

/** One of a team's own rules. */
interface CustomRule extends Rule<Resource> {
    Target target();

    /** The old labels count as well as the new, so that no write relabels its way out. */
    @Override
    default boolean appliesTo(Edit<Resource> edit) {
        return target().labels().select(edit.after())
                || edit.before().filter(target().labels()::select).isPresent();
    }

    /** A rule about the values at a path. */
    interface OnField extends CustomRule {
        CustomField field();

        @Override
        default Target target() {
            return field().target();
        }
    }
}
