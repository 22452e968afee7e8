package dev.holdfast.check;

import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real Git repository that no configuration of the machine affects. */
record Repository(Path root) {
    static final Map<String, String> ISOLATED = Map.of(
            "GIT_CONFIG_GLOBAL", "/dev/null",
            "GIT_CONFIG_NOSYSTEM", "1",
            "GIT_AUTHOR_NAME", "test",
            "GIT_AUTHOR_EMAIL", "test@example.com",
            "GIT_COMMITTER_NAME", "test",
            "GIT_COMMITTER_EMAIL", "test@example.com");

    static Repository create(Path root) {
        Repository repository = new Repository(root);
        repository.write("README.md", "");
        repository.git("init", "--initial-branch=main");
        return repository;
    }

    Path write(String name, String text) {
        return Samples.write(root.resolve(name), text);
    }

    void commit() {
        git("add", "--all");
        git("commit", "--message=Change");
    }

    String git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", root.toString()));
        command.addAll(List.of(arguments));
        return Commands.run(command, ISOLATED, "").orFail().out().strip();
    }
}
