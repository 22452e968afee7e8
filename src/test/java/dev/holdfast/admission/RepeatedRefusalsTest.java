package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepeatedRefusalsTest {

    private static final long MEMORY = RepeatedRefusals.MEMORY.toNanos();

    private final RepeatedRefusals refusals = new RepeatedRefusals();
    private final Change stuck = create("store", "flux");

    @Test
    void countsFromTheThirdRefusalUntilTheWriteIsAdmitted() {
        assertThat(IntStream.range(0, 4).mapToObj(turn -> refusals.refused(stuck, true, turn * MEMORY)))
                .containsExactly(false, false, true, true);

        refusals.admitted(stuck, true);

        assertThat(refusals.refused(stuck, true, 3 * MEMORY)).isFalse();
    }

    @Test
    void anotherWriteNeitherEndsNorJoinsTheStreak() {
        refuseTwice();

        refusals.admitted(create("store", "operator"), false);
        refusals.admitted(stuck, true);

        assertThat(refusals.refused(create("other", "flux"), false, 0)).isFalse();
        assertThat(refusals.refused(stuck, false, 0)).isTrue();
    }

    @Test
    void forgetsAfterAPause() {
        refuseTwice();

        assertThat(refusals.refused(stuck, false, MEMORY + 1)).isFalse();
    }

    @Test
    void forgetsTheOldestWhenFull() {
        refuseTwice();

        IntStream.range(0, RepeatedRefusals.MOST_WRITES).forEach(n -> refusals.refused(create("n" + n, "a"), false, 0));

        assertThat(refusals.refused(stuck, false, 0)).isFalse();
    }

    private void refuseTwice() {
        refusals.refused(stuck, false, 0);
        refusals.refused(stuck, false, 0);
    }

    private static Change create(String name, String user) {
        return Change.create(
                Manifests.resource("{apiVersion: minio.min.io/v2, kind: Tenant, metadata: {name: %s}}".formatted(name)),
                new User(user, List.of()));
    }
}
