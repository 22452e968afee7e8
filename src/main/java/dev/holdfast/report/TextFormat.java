package dev.holdfast.report;

import java.io.PrintWriter;

/** For people. Each finding starts with {@code file:line:}, which editors and terminals turn into a link. */
public record TextFormat(boolean coloured) {
    private static final String BOLD = "1";

    public void write(Report report, PrintWriter out) {
        for (ObjectReport result : report.results()) {
            if (!result.findings().isEmpty() || !result.decided()) {
                write(result, out);
            }
        }
        out.println(report.summary());
    }

    private void write(ObjectReport result, PrintWriter out) {
        String verdict =
                result.step() == Step.STORED ? "" : ": " + result.step().label() + " " + result.verdict();
        out.println(paint(BOLD, result.title() + verdict));
        for (LocatedFinding located : result.findings()) {
            String place = located.location().map(location -> location + ": ").orElse("");
            out.println("  " + place + paint(located.level()) + " " + located.headline());
            located.advice().forEach(line -> out.println("    " + line));
        }
        result.confirmation().stream().flatMap(String::lines).forEach(line -> out.println("  " + paint(BOLD, line)));
        out.println();
    }

    private String paint(Level level) {
        String colour = switch (level) {
            case ERROR -> "1;31";
            case WARNING -> "1;33";
            case NOTE -> "1;36";
        };
        return paint(colour, level.label() + ":");
    }

    private String paint(String style, String text) {
        return coloured ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
