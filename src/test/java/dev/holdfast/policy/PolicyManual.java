package dev.holdfast.policy;

import dev.holdfast.testing.Commands;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The YAML blocks of docs/policy.md, so that tests run what users copy. */
final class PolicyManual {
    private static final Pattern BLOCK = Pattern.compile("```yaml\\n(.*?)```", Pattern.DOTALL);

    private PolicyManual() {}

    static List<String> blocks() {
        return BLOCK.matcher(Commands.read(Path.of("docs/policy.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    /** The one shell block. */
    static String command() {
        return Commands.read(Path.of("docs/policy.md")).split("```sh\n", 2)[1].split("```", 2)[0];
    }

    /** The block whose first line is a comment with this name. */
    static String file(String name) {
        return blocks().stream()
                .filter(block -> block.startsWith("# " + name + "\n"))
                .findFirst()
                .orElseThrow();
    }
}
