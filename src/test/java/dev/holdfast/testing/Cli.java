package dev.holdfast.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.cli.Holdfast;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a holdfast command in this JVM. */
public final class Cli {
    private Cli() {}

    /** What the command printed. */
    public record Run(int exitCode, String out, String err) {
        public JsonNode json() {
            try {
                return Manifests.JSON.readTree(out);
            } catch (IOException error) {
                throw new AssertionError("not JSON:\n" + out + err, error);
            }
        }

        /** Of JSON output: {@code operation name} for each object. */
        public List<String> operations() {
            return json().get("objects")
                    .valueStream()
                    .map(object -> object.get("operation").asText() + " "
                            + object.get("name").asText())
                    .toList();
        }

        /** Of JSON output: the findings of all objects. */
        public List<JsonNode> findings() {
            return json().get("objects")
                    .valueStream()
                    .flatMap(object -> object.get("findings").valueStream())
                    .toList();
        }

        /** Of JSON output: the rule of each finding. */
        public List<String> rules() {
            return findings().stream()
                    .map(finding -> finding.get("rule").asText())
                    .toList();
        }

        /** Of JSON output: the value for the confirmation annotation. */
        public String tokens() {
            return findings().stream()
                    .filter(finding -> finding.hasNonNull("token"))
                    .map(finding -> finding.get("token").asText())
                    .collect(Collectors.joining(","));
        }
    }

    public static Run run(Object... arguments) {
        return runOn("", arguments);
    }

    /** Runs it with {@code -o json}. */
    public static Run json(Object... arguments) {
        return run(Stream.concat(Stream.of(arguments), Stream.of("-o", "json")).toArray());
    }

    public static synchronized Run runOn(String standardInput, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        InputStream original = System.in;
        System.setIn(new ByteArrayInputStream(standardInput.getBytes(StandardCharsets.UTF_8)));
        try {
            String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
            int exitCode = Holdfast.commandLine(words)
                    .setOut(new PrintWriter(out))
                    .setErr(new PrintWriter(err))
                    .execute(words);
            return new Run(exitCode, out.toString(), err.toString());
        } finally {
            System.setIn(original);
        }
    }
}
