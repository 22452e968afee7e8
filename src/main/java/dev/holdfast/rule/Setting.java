package dev.holdfast.rule;

import java.util.List;

/**
 * A choice that the policy file may make for a rule.
 *
 * @param choices the allowed values; the first is the default
 */
public record Setting(String name, List<String> choices, String description) {}
