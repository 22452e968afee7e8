package dev.holdfast.sources;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The marks that other tools replace before an object reaches a cluster. */
public final class Placeholders {
    /** Stands for a value that comes from outside the files. */
    static final String UNKNOWN = "__UNKNOWN__";

    private static final Pattern MARK = Pattern.compile("\\$\\{[^}]{1,200}}|\\{\\{.{1,200}?}}|[%#]\\{\\w.{0,200}?}"
            + "|(?<![\\w$])\\$[A-Za-z_]\\w*+|<[A-Za-z][\\w:/#. |-]{0,200}>|__[A-Z][A-Z0-9_]{0,200}__|^ENC\\[");
    private static final Pattern BRACED = Pattern.compile("\\$?\\{\\{.{1,200}?}}|\\$\\{[^}\\n]{1,200}}");
    private static final Pattern LOGIC =
            Pattern.compile("(?m)^[ \\t]*+(\\{\\{|\\{%|%\\{|<%|\\$\\{)|\\{\\{-? *+(if|range|with|toYaml|include)\\b");
    private static final Pattern YTT = Pattern.compile("(?m)(^|: +)#@ ");

    private Placeholders() {}

    /** The first one in a value. */
    public static Optional<String> in(String value) {
        Matcher mark = MARK.matcher(value);
        return mark.find() ? Optional.of(mark.group()) : Optional.empty();
    }

    static boolean mayBreakYaml(String text) {
        return text.contains("{{") || text.contains("${");
    }

    /** Whether the text has conditions, loops or whole blocks that only its own tool can work out. */
    static boolean hasLogic(String text) {
        return LOGIC.matcher(text).find();
    }

    /** Such a template is valid YAML, with nulls for its values. */
    static boolean isYtt(String text) {
        return text.contains("#@ ") && YTT.matcher(text).find();
    }

    /** The text with each mark in braces spelt so that YAML takes it for a word; empty if that cannot help. */
    static Optional<String> masked(String text) {
        if (!mayBreakYaml(text) || hasLogic(text)) {
            return Optional.empty();
        }
        return Optional.of(BRACED.matcher(text)
                .replaceAll(
                        mark -> "__VAR" + mark.group().toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "_") + "_"));
    }
}
