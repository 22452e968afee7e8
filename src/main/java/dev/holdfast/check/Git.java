package dev.holdfast.check;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs git in one folder. No shell is involved, and paths are never patterns. */
record Git(Path folder) {
    // A Git hook is started with these, and they would point git at the hook's repository whatever the folder.
    private static final List<String> REPOSITORY_VARIABLES = List.of("GIT_DIR", "GIT_WORK_TREE");

    /** The standard output of a command that must succeed. */
    String run(String... arguments) {
        Process process = start(arguments);
        try {
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            String complaint = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new InputException("git " + arguments[0] + " failed: "
                        + complaint.lines().findFirst().orElse("no reason given"));
            }
            return output;
        } catch (IOException error) {
            throw new InputException("cannot read from git: " + error.getMessage());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InputException("stopped while waiting for git");
        } finally {
            process.destroy();
        }
    }

    /** The entries of a command that was given {@code -z}. */
    List<String> entries(String... arguments) {
        return Arrays.stream(run(arguments).split("\0", -1))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }

    Process start(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", folder.toString(), "--literal-pathspecs"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        REPOSITORY_VARIABLES.forEach(builder.environment()::remove);
        try {
            return builder.start();
        } catch (IOException missing) {
            throw new InputException("--base needs git, which could not be started");
        }
    }
}
