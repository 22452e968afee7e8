package dev.holdfast.policy;

import dev.holdfast.manifest.Text;
import dev.holdfast.policy.RulePath.Field;
import dev.holdfast.policy.RulePath.Items;
import dev.holdfast.policy.RulePath.Step;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a path: {@code .field}, {@code ["any.field"]} and {@code [key.of.item]} steps after a first field. */
final class RulePathParser {
    private static final int MOST_STEPS = 64;
    private static final Pattern FIRST_FIELD = Pattern.compile("[\\w-]++");
    private static final Pattern STEP =
            Pattern.compile("\\.(?<field>[\\w-]++)|\\[\"(?<quoted>[^\"]++)\"]|\\[(?<key>[^\\]\"]*+)]");
    private static final Pattern KEY_PART = Pattern.compile("[A-Za-z_][\\w-]*+");

    private RulePathParser() {}

    static RulePath parse(String text) throws ParseException {
        Matcher next = FIRST_FIELD.matcher(text);
        if (!next.lookingAt()) {
            throw new ParseException("it must start with a field name, as spec.replicas does", 0);
        }
        List<Step> steps = new ArrayList<>(List.of(new Field(next.group())));
        for (int at = next.end(); at < text.length(); at = next.end()) {
            if (steps.size() == MOST_STEPS) {
                throw new ParseException("it has more than " + MOST_STEPS + " steps", at);
            }
            if (!next.usePattern(STEP).region(at, text.length()).lookingAt()) {
                throw new ParseException(
                        "expected .field, [key] or [\"field.with/signs\"] at " + Text.quote(text.substring(at)), at);
            }
            steps.add(step(next));
        }
        return new RulePath(text, List.copyOf(steps));
    }

    private static Step step(Matcher step) throws ParseException {
        if (step.group("key") == null) {
            return new Field(Objects.requireNonNullElse(step.group("field"), step.group("quoted")));
        }
        List<String> key = List.of(step.group("key").split("\\.", -1));
        if (!key.stream().allMatch(KEY_PART.asMatchPredicate())) {
            throw new ParseException(
                    Text.quote(step.group())
                            + " must name the field that identifies a list item, as [name] and [metadata.name] do",
                    step.start());
        }
        return new Items(key);
    }
}
