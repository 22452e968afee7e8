package dev.holdfast.engine;

import static dev.holdfast.engine.Messages.LONGEST_WARNING;

import dev.holdfast.manifest.Text;
import java.util.ArrayList;
import java.util.List;

/** The warnings for one default. A cut line could not be committed, so a long one continues over several. */
final class DefaultWarnings {
    // The API server drops warnings past 4096 characters in all, and other rules need their share.
    private static final int MOST_PARTS = 4;
    private static final int PART_FRAME = " (part 1 of 2) ``".length();
    private static final String CONTINUED = "continued";

    private final JudgedFinding judged;
    private final String field;
    private final String id;

    DefaultWarnings(JudgedFinding judged) {
        this.judged = judged;
        field = Messages.safe(judged.finding().field() + ": ");
        id = " [" + judged.ruleId() + "]";
    }

    List<String> lines() {
        String whole = Messages.headline(judged);
        List<String> lines = new ArrayList<>(whole.length() <= LONGEST_WARNING ? List.of(whole) : inParts());
        for (String sentence : Messages.advice(judged)) {
            int last = lines.size() - 1;
            if (lines.get(last).length() + 1 + sentence.length() <= LONGEST_WARNING) {
                lines.set(last, lines.get(last) + " " + sentence);
            } else {
                lines.add(framed(sentence));
            }
        }
        // A field that fills a warning by itself makes them all alike.
        return lines.stream().distinct().toList();
    }

    private List<String> inParts() {
        String lead = Messages.safe(Messages.defaultLead(judged));
        String rest = Messages.safe(judged.finding().summary());
        List<String> pieces = new ArrayList<>();
        while (!rest.isEmpty()) {
            int room = LONGEST_WARNING
                    - field.length()
                    - id.length()
                    - PART_FRAME
                    - (pieces.isEmpty() ? lead : CONTINUED).length();
            if (room < 2 || pieces.size() == MOST_PARTS) {
                return List.of(framed(lead
                        + (judged.outcome() == Outcome.DEFAULTED
                                ? " what kubectl get -o yaml shows, which is too long for a warning"
                                : " the default, which is too long for a warning")));
            }
            int end = endOfPiece(rest, room);
            pieces.add(rest.substring(0, end));
            rest = rest.substring(end);
        }
        List<String> parts = new ArrayList<>();
        for (String piece : pieces) {
            parts.add(framed("%s (part %d of %d) `%s`"
                    .formatted(parts.isEmpty() ? lead : CONTINUED, parts.size() + 1, pieces.size(), piece)));
        }
        return parts;
    }

    /** After a comma if one is near, so that the items of a list stay whole. */
    private static int endOfPiece(String text, int room) {
        if (text.length() <= room) {
            return text.length();
        }
        int afterComma = text.lastIndexOf(',', room - 1) + 1;
        if (afterComma > room / 2) {
            return afterComma;
        }
        return Character.isHighSurrogate(text.charAt(room - 1)) ? room - 1 : room;
    }

    private String framed(String text) {
        return Text.shorten(field + text, LONGEST_WARNING - id.length()) + id;
    }
}
