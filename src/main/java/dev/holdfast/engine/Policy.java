package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a team has decided about the rules.
 *
 * @param actions by rule id, where it differs from the rule's own
 * @param customGuards the team's own rules
 * @param scopes the first that holds an object takes the place of the mode, the actions and the settings
 * @param contact the last line of every refusal; may be empty
 */
public record Policy(
        Mode mode,
        Map<String, Action> actions,
        Settings settings,
        List<Exemption> exemptions,
        List<Guard<?>> customGuards,
        List<Scope> scopes,
        String contact) {

    /** The policy when there is no file. */
    public static final Policy DEFAULT =
            new Policy(Mode.ENFORCE, Map.of(), Settings.DEFAULTS, Exemption.BUILT_IN, List.of());

    /** Under {@code WARN} nothing is refused and no new default is set. */
    public enum Mode {
        ENFORCE,
        WARN;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One that is the same everywhere, and names no contact. */
    public Policy(
            Mode mode,
            Map<String, Action> actions,
            Settings settings,
            List<Exemption> exemptions,
            List<Guard<?>> customGuards) {
        this(mode, actions, settings, exemptions, customGuards, List.of(), "");
    }

    /** The same policy, with the mode {@code WARN} in every scope too. */
    public Policy observing() {
        List<Scope> observed = scopes.stream()
                .map(scope ->
                        new Scope(scope.namespaces(), scope.labels(), Mode.WARN, scope.actions(), scope.settings()))
                .toList();
        return new Policy(Mode.WARN, actions, settings, exemptions, customGuards, observed, contact);
    }

    /** Outside all scopes. */
    public Action actionOf(RuleInfo rule) {
        return actions.getOrDefault(rule.id(), rule.action());
    }

    /** The rule's action outside all scopes, and in each. */
    public Stream<Action> actionsOf(RuleInfo rule) {
        return Stream.concat(Stream.of(actionOf(rule)), scopes.stream().map(scope -> scope.actionOf(rule)));
    }

    /** The types that the delete of a namespace or a CRD looks for, as a {@code neverDeleted} rule may refuse theirs. */
    public List<ResourceType> keptTypes() {
        return customGuards.stream()
                .filter(guard -> guard.deleteRules().stream()
                        .flatMap(this::actionsOf)
                        .anyMatch(action -> action == Action.DENY || action == Action.CONFIRM))
                .map(guard -> guard.kind().type())
                .filter(type -> !type.plural().isEmpty() && !Read.NEVER_LISTED.contains(type.qualifiedPlural()))
                .toList();
    }

    Scope scopeOf(Resource object) {
        for (Scope scope : scopes) {
            if (scope.holds(object)) {
                return scope;
            }
        }
        return new Scope(List.of(), Labels.ANY, mode, actions, settings);
    }

    /** The stricter of what the old and the new labels give, so that no write relabels its way out. */
    Ruling rulingOn(RuleInfo rule, Change change, Instant now) {
        return change.sides().stream()
                .map(side -> new Ruling(actionOf(rule, side), waiver(rule.id(), change, side, now)))
                .min(Ruling.STRICTEST_FIRST)
                .orElseThrow();
    }

    /** Whether the rule could not refuse the delete even under {@code mode: enforce}. */
    boolean exempts(RuleInfo rule, Change delete, Instant now) {
        return actionOf(rule, delete.object()).compareTo(Action.CONFIRM) > 0
                || exemptions.stream().anyMatch(exemption -> exemption.covers(rule.id(), delete, delete.object(), now));
    }

    /** Whether the rule may not act on this change, whatever its action. */
    boolean waives(String ruleId, Change change, Instant now) {
        return change.sides().stream()
                .allMatch(side -> waiver(ruleId, change, side, now).isPresent());
    }

    private Action actionOf(RuleInfo rule, Resource side) {
        return scopeOf(side).actionOf(rule);
    }

    private Optional<Waiver> waiver(String ruleId, Change change, Resource side, Instant now) {
        return exemptions.stream()
                .filter(exemption -> exemption.covers(ruleId, change, side, now))
                .findFirst()
                .map(Waiver::of)
                .or(() -> scopeOf(side).mode() == Mode.WARN ? Optional.of(Waiver.WARN_MODE) : Optional.empty());
    }
}
