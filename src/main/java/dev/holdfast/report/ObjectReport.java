package dev.holdfast.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.holdfast.engine.Outcome;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What was found about one object.
 *
 * @param source the kustomization, chart or release that leads to it; empty for a plain file
 * @param confirmation the sentence that gives the tokens, if any are needed
 * @param patch the JSON Patch that the webhook would answer with, less its secret values
 * @param decided false if a rule that might have refused could not be run
 */
public record ObjectReport(
        Identity object,
        Step step,
        Optional<Location> location,
        String source,
        List<LocatedFinding> findings,
        Optional<String> confirmation,
        ArrayNode patch,
        boolean decided) {

    /** The same name may stand in several overlays. */
    String title() {
        return object + (source.isEmpty() ? "" : " from " + Text.quote(source));
    }

    boolean hasErrors() {
        return findings.stream().anyMatch(located -> located.level() == Level.ERROR);
    }

    String verdict() {
        if (hasErrors()) {
            return step == Step.STORED ? "faulty" : "refused";
        }
        if (!decided) {
            return "undecided";
        }
        return step == Step.STORED ? "sound" : "admitted";
    }

    /** All that is said about a located, for formats in which each stands alone. */
    String messageOf(LocatedFinding located) {
        List<String> lines = new ArrayList<>();
        lines.add(title() + ": " + located.headline());
        lines.addAll(located.advice());
        if (located.judged().outcome() == Outcome.UNCONFIRMED) {
            confirmation.ifPresent(lines::add);
        }
        return String.join("\n", lines);
    }
}
