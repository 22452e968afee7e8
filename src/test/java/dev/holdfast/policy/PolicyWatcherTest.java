package dev.holdfast.policy;

import static dev.holdfast.policy.Policies.PRODUCTS;
import static dev.holdfast.policy.PolicyWatcher.POLLS_TO_SETTLE;
import static dev.holdfast.policy.PolicyWatcher.POLLS_TO_SETTLE_EMPTY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.holdfast.engine.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyWatcherTest {
    private static final int MANY = 20;

    @TempDir
    Path folder;

    private final List<String> events = new CopyOnWriteArrayList<>();
    private Path file;
    private PolicyWatcher watcher;

    @BeforeEach
    void watchAFileLaidOutAsTheKubeletDoes() throws IOException {
        publish("mode: warn");
        file = Files.createSymbolicLink(folder.resolve("policy.yaml"), Path.of("..data/policy.yaml"));
        watcher = new PolicyWatcher(file, PRODUCTS);
    }

    @Test
    void aSwappedLinkIsNoticed() throws IOException {
        publish("mode: enforce");
        poll(PolicyWatcher.POLLS_TO_SETTLE);

        assertThat(events).containsExactly("ENFORCE");
        assertThat(watcher.current().mode()).isEqualTo(Policy.Mode.ENFORCE);
    }

    @Test
    void anUnchangedContentIsNotReported() throws IOException {
        publish("mode: warn");
        poll(MANY);

        assertThat(events).isEmpty();
    }

    @Test
    void eachChangeIsReportedOnceAndABadOneLeavesThePolicy() throws IOException {
        for (String content : List.of("mode: wran", "mode: wanr")) {
            publish(content);
            poll(MANY);
            assertThat(watcher.current().mode()).isEqualTo(Policy.Mode.WARN);
        }
        publish("mode: warn");
        poll(MANY);

        assertThat(events)
                .containsExactly(
                        file + ":1: mode: unknown mode \"wran\"; did you mean \"warn\"?",
                        file + ":1: mode: unknown mode \"wanr\"; did you mean \"warn\"?",
                        "WARN");
    }

    @Test
    void aFileThatDisappearsIsAFaultAndNoEmptyPolicy() throws IOException {
        Files.delete(file);
        poll(MANY);

        assertThat(events).containsExactly(file + ": cannot read the policy: no such file");
        assertThat(watcher.current().mode()).isEqualTo(Policy.Mode.WARN);
    }

    @Test
    void aFileThatIsBeingWrittenIsNotTaken() throws IOException {
        Files.writeString(file, "");
        poll(POLLS_TO_SETTLE_EMPTY - 1);
        for (String part : List.of("rules: {}\n", "rules: {}\nmode: wa", "rules: {}\nmode: warn\n")) {
            Files.writeString(file, part);
            poll(POLLS_TO_SETTLE - 1);
        }
        assertThat(events).isEmpty();

        poll(1);
        assertThat(events).containsExactly("WARN");
    }

    @Test
    void aFileThatStaysEmptyIsTheDefaultPolicy() throws IOException {
        Files.writeString(file, "");
        poll(POLLS_TO_SETTLE_EMPTY);

        assertThat(watcher.current()).isEqualTo(Policy.DEFAULT);
    }

    @Test
    void aListenerThatThrowsIsReportedRatherThanEndingThePolls() throws IOException {
        publish("mode: enforce");
        for (int count = 0; count < POLLS_TO_SETTLE; count++) {
            watcher.poll(
                    policy -> {
                        throw new IllegalStateException();
                    },
                    this::failed);
        }

        assertThat(events).containsExactly(file + ": internal error (java.lang.IllegalStateException)");
    }

    @Test
    void aBadFileCannotBeWatchedFromTheStart() throws IOException {
        publish("mode: wran");

        assertThatThrownBy(() -> new PolicyWatcher(file, PRODUCTS)).isInstanceOf(PolicyException.class);
    }

    private void publish(String content) throws IOException {
        Path version = Files.createTempDirectory(folder, "..version");
        Files.writeString(version.resolve("policy.yaml"), content);
        Path link = Files.createSymbolicLink(folder.resolve("..data_tmp"), version.getFileName());
        Files.move(link, folder.resolve("..data"), StandardCopyOption.ATOMIC_MOVE);
    }

    private void poll(int times) {
        for (int count = 0; count < times; count++) {
            watcher.poll(this::reloaded, this::failed);
        }
    }

    private void reloaded(Policy policy) {
        events.add(policy.mode().name());
    }

    private void failed(PolicyException fault) {
        events.add(fault.getMessage());
    }
}
