package dev.holdfast.report;

import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Text;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Workflow commands, which GitHub Actions shows as annotations on a pull request.
 *
 * @param checkout the folder that paths are relative to, if it is not the working directory
 */
public record GitHubFormat(Optional<Path> checkout) {
    public void write(Report report, PrintWriter out) {
        for (Diagnostic diagnostic : report.diagnostics()) {
            out.println(command(diagnostic.level(), "Holdfast", diagnostic.location(), diagnostic.message()));
        }
        for (ObjectReport result : report.results()) {
            for (LocatedFinding located : result.findings()) {
                out.println(command(
                        located.level(), located.judged().ruleId(), located.location(), result.messageOf(located)));
            }
        }
        out.println(report.summary());
    }

    private String command(Level level, String title, Optional<Location> location, String message) {
        String name = level == Level.NOTE ? "notice" : level.label();
        // The job's log shows the message alone, so it names the place too.
        String place = location.map(known -> known + ": ").orElse("");
        return "::" + name + " " + location.map(this::properties).orElse("") + "title=" + property(title) + "::"
                + data(place + message);
    }

    private String properties(Location location) {
        String line = location.hasLineToMark() ? "line=" + location.line() + "," : "";
        return location.pathIn(checkout)
                .map(path -> "file=" + property(path.toString()) + "," + line)
                .orElse("");
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return Text.escape(data(text)).replace(":", "%3A").replace(",", "%2C");
    }
}
