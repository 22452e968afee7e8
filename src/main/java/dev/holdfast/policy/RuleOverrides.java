package dev.holdfast.policy;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import dev.holdfast.rule.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The actions and settings that a policy gives to rules. */
final class RuleOverrides {
    private static final String ACTION = "action";
    static final List<String> ACTIONS = List.of("deny", "confirm", "warn", "off");

    private final Map<String, Action> actions = new HashMap<>();
    private final Map<Setting, String> settings = new HashMap<>();

    static Action action(Entry entry) {
        return Action.valueOf(entry.choice(ACTION, ACTIONS).toUpperCase(Locale.ROOT));
    }

    /** A copy, for a scope to lay its own over. */
    RuleOverrides copy() {
        RuleOverrides copy = new RuleOverrides();
        copy.actions.putAll(actions);
        copy.settings.putAll(settings);
        return copy;
    }

    /** Reads a {@code rules} section. */
    void read(Entry section, Map<String, RuleInfo> rules) {
        section.fields().forEach((id, entry) -> {
            RuleInfo rule = rules.get(id);
            if (rule == null) {
                throw unknownRule(entry, id, rules);
            }
            if (entry.node().isMap()) {
                readMap(rule, entry);
            } else {
                setAction(rule, entry);
            }
        });
    }

    void setAction(RuleInfo rule, Entry entry) {
        boolean isOff = !entry.node().booleanOr(true) || entry.node().text().equals("off");
        if (rule.action() == Action.DEFAULT && !isOff) {
            throw entry.fault(rule.id() + " sets a default, so its action can only be off");
        }
        actions.put(rule.id(), action(entry));
    }

    Map<String, Action> actions() {
        return Map.copyOf(actions);
    }

    Settings settings() {
        return new Settings(Map.copyOf(settings));
    }

    private void readMap(RuleInfo rule, Entry map) {
        List<String> keys = Stream.concat(
                        Stream.of(ACTION), rule.settings().stream().map(Setting::name))
                .toList();
        map.requireMapOf("setting", keys);
        map.find(ACTION).ifPresent(entry -> setAction(rule, entry));
        for (Setting setting : rule.settings()) {
            map.find(setting.name())
                    .ifPresent(entry -> settings.put(setting, entry.choice("value", setting.choices())));
        }
    }

    private static PolicyException unknownRule(Entry entry, String id, Map<String, RuleInfo> rules) {
        String hint = id.contains("*") ? "wildcards work only in exemptions" : Suggestions.forRule(id, rules.keySet());
        return entry.fault("unknown rule " + Text.quote(id) + "; " + hint);
    }
}
