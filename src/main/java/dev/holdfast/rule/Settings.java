package dev.holdfast.rule;

import java.util.Map;

/** The values that a policy gives to rules' settings. */
public record Settings(Map<Setting, String> chosen) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    public String valueOf(Setting setting) {
        return chosen.getOrDefault(setting, setting.choices().get(0));
    }
}
