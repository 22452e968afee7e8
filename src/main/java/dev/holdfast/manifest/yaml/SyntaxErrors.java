package dev.holdfast.manifest.yaml;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Words SnakeYAML's errors anew, because its own quote the file and speak of tokens. */
final class SyntaxErrors {
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(^ *-?|:)\\xA0");

    private SyntaxErrors() {}

    static YamlException translate(MarkedYAMLException error, String text, int firstLine) {
        // Text copied from a web page may have one, and the parser trips only on the line after it.
        int errorLine = error.getProblemMark().getLine();
        List<String> lines = text.lines().limit(errorLine + 1L).toList();
        for (int index = Math.max(0, errorLine - 1); index < lines.size(); index++) {
            if (NO_BREAK_SPACE.matcher(lines.get(index)).find()) {
                return new YamlException(firstLine + index, "a no-break space stands where YAML needs a plain one");
            }
        }
        return reword(error, firstLine);
    }

    static boolean isStrayTab(MarkedYAMLException error) {
        return error.getProblem() != null && error.getProblem().contains("(TAB)");
    }

    private static YamlException reword(MarkedYAMLException error, int firstLine) {
        String context = Objects.requireNonNullElse(error.getContext(), "");
        String problem = Objects.requireNonNullElse(error.getProblem(), "");
        int line = firstLine + error.getProblemMark().getLine();
        int start = error.getContextMark() == null
                ? line
                : firstLine + error.getContextMark().getLine();
        if (context.contains("quoted scalar")) {
            return problem.contains("escape")
                    ? new YamlException(line, "a backslash in double quotes starts no known escape; use single quotes")
                    : new YamlException(start, "a quote is never closed");
        }
        if (context.contains("simple key")) {
            return new YamlException(start, "a key is not followed by a colon and a space");
        }
        if (context.contains("flow mapping") || context.contains("flow sequence")) {
            return new YamlException(start, "a bracket is never closed, or a comma is missing near line " + line);
        }
        return new YamlException(line, describe(context, problem, start));
    }

    private static String describe(String context, String problem, int start) {
        if (problem.contains("(TAB)")) {
            return "a tab is used for indentation; YAML allows only spaces";
        }
        if (problem.contains("character '`")) {
            return "a value starts with a backtick; put it in quotes, or remove the Markdown fence";
        }
        if (problem.contains("cannot start any token")) {
            return "a value starts with a character that YAML reserves; put it in quotes";
        }
        if (problem.contains("mapping values are not allowed")) {
            return "a colon stands where no key can; check the indentation, or put the value in quotes";
        }
        if (problem.contains("are not allowed here")) {
            return "a list item or a key stands where none can; check the indentation";
        }
        if (context.contains("block mapping") || context.contains("block collection")) {
            return "this does not fit into the block that starts at line " + start + "; check indentation and quotes";
        }
        if (problem.contains("<document start>")) {
            return "text follows the end of a document; check the indentation, or separate documents with ---";
        }
        // The context is a fixed phrase, such as "while scanning a tag".
        return ("invalid YAML " + context).strip();
    }
}
