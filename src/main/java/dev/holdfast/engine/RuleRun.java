package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Shows one change to a guard's rules: builds the views once, and calls each rule through the interfaces it has. */
record RuleRun(Change change, Settings settings, Inventory inventory, VerdictBuilder verdict) {
    <V> void setDefaults(Guard<V> guard, PatchBuilder patch) {
        if (guard.rules().stream().noneMatch(Rule.Defaults.class::isInstance)) {
            return;
        }
        Edit<V> edit = edit(guard);
        for (Rule<V> rule : rulesFor(guard, edit)) {
            if (rule instanceof Rule.Defaults<V> defaults) {
                verdict.setDefaults(
                        rule.info(),
                        () -> rule.appliesTo(edit) ? defaults.defaults(edit) : List.of(),
                        () -> defaults.notice(edit),
                        patch);
            }
        }
    }

    /** The note is one annotation, so it covers the delete rules of all the kind's guards. */
    <V> void noteSpentTokens(Guard<V> guard, List<Guard<?>> all, PatchBuilder patch) {
        if (spendsTokens(guard)
                && !Tokens.carriedBy(change.object()).isEmpty()
                && guard.judges().test(view(guard, change.object()))) {
            SpentTokens.note(
                    change,
                    all.stream()
                            .filter(RuleRun::spendsTokens)
                            .flatMap(each -> each.deleteRules().stream())
                            .map(RuleInfo::id)
                            .collect(Collectors.toSet()),
                    patch);
        }
    }

    private static boolean spendsTokens(Guard<?> guard) {
        return guard.kind().role() == GuardedKind.Role.DATABASE
                || (guard.kind().role() == GuardedKind.Role.CUSTOM
                        && !guard.deleteRules().isEmpty());
    }

    <V> void checkBeforeSchema(Guard<V> guard) {
        Edit<V> edit = edit(guard);
        if (rulesFor(guard, edit).stream().anyMatch(rule -> rule.precedesSchema(edit))) {
            checkWrite(guard);
        }
    }

    <V> void checkWrite(Guard<V> guard) {
        Edit<V> edit = edit(guard);
        for (Rule<V> rule : rulesFor(guard, edit)) {
            verdict.check(rule.info(), findings -> {
                if (!rule.appliesTo(edit)) {
                    return;
                }
                if (rule instanceof Rule.OnUpdate<V> onUpdate && edit.before().isPresent()) {
                    onUpdate.checkUpdate(edit.before().get(), edit.after(), findings);
                }
                if (rule instanceof Rule.OnWrite<V> onWrite) {
                    onWrite.checkWrite(edit, findings);
                }
                if (rule instanceof Rule.OnState<V> onState) {
                    onState.checkState(edit.after(), edit, new Ratchet<>(onState, edit, findings));
                }
            });
        }
    }

    <V> void checkDelete(Guard<V> guard) {
        Deletion<V> deletion = new Deletion<>(
                view(guard, change.object()), inventory, change.options().orphans());
        for (Rule<V> rule : guard.rules()) {
            if (rule instanceof Rule.OnDelete<V> onDelete) {
                verdict.check(rule.info(), findings -> onDelete.checkDelete(deletion, findings));
            }
        }
    }

    <V> void audit(Guard<V> guard) {
        Edit<V> edit = new Edit<>(Optional.empty(), view(guard, change.object()), inventory, true, false);
        for (Rule<V> rule : rulesFor(guard, edit)) {
            verdict.check(rule.info(), findings -> {
                if (rule instanceof Rule.OnState<V> onState && rule.appliesTo(edit)) {
                    onState.checkState(edit.after(), edit, findings);
                }
                if (rule instanceof Rule.OnAudit<V> onAudit) {
                    onAudit.checkStored(edit.after(), inventory, findings);
                }
            });
        }
    }

    private static <V> List<Rule<V>> rulesFor(Guard<V> guard, Edit<V> edit) {
        return guard.judges().test(edit.after()) ? guard.rules() : List.of();
    }

    private <V> Edit<V> edit(Guard<V> guard) {
        Optional<V> before = Optional.ofNullable(change.old()).map(old -> view(guard, old));
        return new Edit<>(before, view(guard, change.object()), inventory, false, change.isScale());
    }

    private <V> V view(Guard<V> guard, Resource object) {
        return guard.view().apply(object, settings);
    }
}
