package dev.holdfast.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What is said of one finding or failure, in lines that belong together. */
record Warning(String ruleId, List<String> lines) {
    /** Past this, nobody reads them. */
    static final int MOST_LINES = 5;

    /** If there are too many, each rule gets its turn before any gets a second, and the last line counts the rest. */
    static List<String> capped(List<Warning> warnings) {
        List<String> all =
                warnings.stream().flatMap(warning -> warning.lines.stream()).toList();
        if (all.size() <= MOST_LINES) {
            return all;
        }
        Map<String, Integer> turns = new HashMap<>();
        Map<Integer, List<Warning>> byTurn = warnings.stream()
                .collect(Collectors.groupingBy(
                        warning -> turns.merge(warning.ruleId, 1, Integer::sum), TreeMap::new, Collectors.toList()));
        List<String> shown = new ArrayList<>();
        List<String> rest = new ArrayList<>();
        byTurn.values().stream().flatMap(List::stream).forEach(warning -> {
            if (shown.size() + warning.lines.size() < MOST_LINES) {
                shown.addAll(warning.lines);
            } else {
                rest.add("[" + warning.ruleId + "]");
            }
        });
        shown.add(Messages.note("and %d more, which holdfast check shows: %s"
                .formatted(rest.size(), String.join(" ", new LinkedHashSet<>(rest)))));
        return shown;
    }
}
