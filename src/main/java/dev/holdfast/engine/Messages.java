package dev.holdfast.engine;

import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Operation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts a verdict into the words that a person at kubectl reads. */
public final class Messages {
    /** The API server cuts longer warnings once a request has many. */
    public static final int LONGEST_WARNING = 256;

    private static final int LONGEST_DEFAULT = 1000;
    // Flux with force: true answers "is immutable" and "immutable field" by deleting and recreating the object.
    private static final Pattern FLUX_TRIGGER =
            Pattern.compile("(?<=is) (?=immutable)|(?<=immutable) (?=field)", Pattern.CASE_INSENSITIVE);

    private static final String FLUX_REPLACES =
            "If you removed nothing from Git, Flux is replacing this object over an invalid field (force: true). Do not confirm then: fix the manifest.";

    private Messages() {}

    /** The whole message of a refusal. */
    public static String refusal(Change change, Verdict verdict) {
        List<JudgedFinding> refusals = verdict.refusals();
        Resource object = change.object();
        String name = object.name().isEmpty() ? change.stableName() : object.name();
        StringBuilder message = new StringBuilder(safe("%s %s has %s"
                .formatted(object.kind().name(), Text.quote(name), Text.count(refusals.size(), "problem"))));
        if (change.operation() == Operation.DELETE && change.user().name().endsWith(":kustomize-controller")) {
            message.append("\n\n").append(FLUX_REPLACES);
        }
        for (JudgedFinding refusal : refusals) {
            message.append("\n\n").append(headline(refusal));
            advice(refusal).forEach(line -> message.append("\n  ").append(line));
        }
        verdict.wayAhead().forEach(line -> message.append("\n  ").append(line));
        if (change.isByHelmController() && change.operation() != Operation.DELETE) {
            message.append("\n  ").append(safe(resetOfRelease(object)));
        }
        if (!verdict.contact().isEmpty()) {
            message.append("\n\n").append(safe(verdict.contact()));
        }
        return message.toString();
    }

    /** {@code field: what is wrong [rule-id]}. */
    public static String headline(JudgedFinding judged) {
        return safe(judged.finding().field() + ": " + summary(judged) + " [" + judged.ruleId() + "]");
    }

    /** What would happen and what to do instead, a line each. */
    public static List<String> advice(JudgedFinding judged) {
        return Stream.of(judged.finding().consequence(), judged.finding().remedy())
                .filter(line -> !line.isEmpty())
                // Whoever confirmed a change has read the way round it.
                .limit(judged.outcome() == Outcome.CONFIRMED ? 1 : 2)
                .map(Messages::safe)
                .toList();
    }

    /** One line for everything in the verdict that is no refusal, or several for a long default, and five at most. */
    public static List<String> warnings(Verdict verdict) {
        List<Warning> all = new ArrayList<>();
        for (JudgedFinding judged : verdict.findings()) {
            if (!judged.outcome().refuses()) {
                all.add(new Warning(
                        judged.ruleId(),
                        judged.action() == Action.DEFAULT
                                ? new DefaultWarnings(judged).lines()
                                : List.of(warning(judged))));
            }
        }
        for (Failure failure : verdict.errors()) {
            all.add(new Warning(failure.ruleId(), List.of(note(failure.describe()))));
        }
        for (String ruleId : new LinkedHashSet<>(verdict.skipped())) {
            all.add(new Warning(ruleId, List.of(skipped(ruleId))));
        }
        return all.isEmpty() ? List.of() : Warning.capped(all);
    }

    /** The warning for a rule that needs other objects when there is no cluster. */
    public static String skipped(String ruleId) {
        return "skipped the comparison with other objects, as no cluster is configured [" + ruleId + "]";
    }

    /** Any text as a warning. */
    public static String note(String text) {
        return Text.shorten(safe(text), LONGEST_WARNING);
    }

    /** Any text as part of a message. */
    public static String safe(String text) {
        return FLUX_TRIGGER.matcher(Text.escape(text)).replaceAll("_");
    }

    /** One failure stalls a HelmRelease, and neither a token in a ConfigMap nor a plain reconcile starts it again. */
    private static String resetOfRelease(Resource object) {
        String name = object.label("helm.toolkit.fluxcd.io/name");
        String namespace = object.label("helm.toolkit.fluxcd.io/namespace");
        return ("If the HelmRelease is Stalled and the fix changes neither its spec nor its chart, reset it:  now=$(date +%%s); "
                        + "kubectl annotate --field-manager=holdfast -n %s %s reconcile.fluxcd.io/requestedAt=$now reconcile.fluxcd.io/resetAt=$now --overwrite")
                .formatted(
                        Text.shellWord(namespace.isEmpty() ? "NAMESPACE" : Text.shorten(namespace, 63)),
                        Text.shellWord("helmrelease/" + (name.isEmpty() ? "NAME" : Text.shorten(name, 63))));
    }

    /** A default as a finding, whose summary is the YAML line that sets it. */
    static Finding describe(Default wanted) {
        String value = wanted.standIn().orElseGet(() -> Text.shorten(Json.text(wanted.value()), LONGEST_DEFAULT));
        String line = wanted.field().path().key() + ": " + value;
        return Finding.at(wanted.field(), line).consequence(wanted.reason());
    }

    static String tryAgain(Change change, Verdict missedDefaults) {
        List<String> lines = missedDefaults.findings().stream()
                .filter(judged -> judged.outcome() == Outcome.DEFAULTED)
                .map(judged -> "`%s` at %s"
                        .formatted(judged.finding().summary(), judged.finding().field()))
                .toList();
        return "%s %s: %s"
                .formatted(
                        change.isByTerraform()
                                ? "Holdfast sets no defaults for Terraform. Add"
                                : "Holdfast's defaults were not set on this write. Try again, or add",
                        lines.size() == 1 ? "this line" : "these lines",
                        Text.list(lines));
    }

    /** The field and the rule id always fit; then the summary; then each sentence of advice that fits whole. */
    private static String warning(JudgedFinding judged) {
        String id = " [" + judged.ruleId() + "]";
        int room = LONGEST_WARNING - id.length();
        StringBuilder line =
                new StringBuilder(Text.shorten(safe(judged.finding().field() + ": " + summary(judged)), room));
        line.append(id);
        advice(judged).forEach(sentence -> {
            if (line.length() + 1 + sentence.length() <= LONGEST_WARNING) {
                line.append(' ').append(sentence);
            }
        });
        return line.toString();
    }

    private static String summary(JudgedFinding judged) {
        String summary = judged.finding().summary();
        return switch (judged.outcome()) {
            case DENIED, UNCONFIRMED, WARNED -> summary;
            case CONFIRMED -> "confirmed: " + summary;
            case OVERRIDDEN -> "overridden (" + waiver(judged) + "): " + summary;
            case WAIVED -> "would be refused (" + waiver(judged) + "): " + summary;
            case DEFAULTED, WITHHELD -> judged.isNotice() ? summary : defaultLead(judged) + " `" + summary + "`";
        };
    }

    /** What comes before the line to commit. */
    static String defaultLead(JudgedFinding judged) {
        return judged.outcome() == Outcome.DEFAULTED
                ? "set by Holdfast; commit"
                : "not set (" + waiver(judged) + "); commit";
    }

    private static String waiver(JudgedFinding judged) {
        return Text.shorten(judged.waiver().map(Waiver::words).orElse(""), 60);
    }
}
