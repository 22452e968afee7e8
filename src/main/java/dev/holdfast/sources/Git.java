package dev.holdfast.sources;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs git in one folder. No shell is involved, and paths are never patterns. */
record Git(Path folder, Map<String, String> environment) {
    // A Git hook is started with these, and they would point git at the hook's repository whatever the folder.
    private static final List<String> REPOSITORY_VARIABLES = List.of("GIT_DIR", "GIT_WORK_TREE");

    Git(Path folder) {
        this(folder, Map.of());
    }

    /** The standard output of a command that must succeed. */
    String run(Scratch scratch, String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString(), "--literal-pathspecs"));
        command.addAll(List.of("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        REPOSITORY_VARIABLES.forEach(builder.environment()::remove);
        builder.environment().putAll(environment);
        try {
            return new String(
                    Program.run(builder, "git " + arguments[0], Duration.ofMinutes(10), scratch),
                    StandardCharsets.UTF_8);
        } catch (NotRendered failure) {
            throw new InputException("--base: " + failure.getMessage());
        }
    }

    /** The entries of a command that was given {@code -z}. */
    List<String> entries(Scratch scratch, String... arguments) {
        return Arrays.stream(run(scratch, arguments).split("\0", -1))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }
}
