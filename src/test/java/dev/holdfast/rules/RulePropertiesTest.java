package dev.holdfast.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Failure;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Mutation;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.TreeScrambler;
import io.fabric8.zjsonpatch.JsonPatch;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Properties that hold for any JSON tree. The trees are the cases' objects, damaged at random from a fixed seed. */
class RulePropertiesTest {
    private static final long SEED = Long.getLong("seed", 20_261_225L);
    private static final int ROUNDS_PER_CASE = Integer.getInteger("rounds", 25);
    private static final List<Case> CASES = Case.all();

    @Test
    void aPatchAlwaysAppliesAndGivesTheEnginesResult() {
        forAllChanges((engine, change) -> {
            Mutation mutation = engine.mutate(change);
            assertThat((Object)
                            JsonPatch.apply(mutation.patch(), change.object().json()))
                    .isEqualTo(mutation.result().json());
        });
    }

    @Test
    void mutatingTwiceEqualsMutatingOnce() {
        forAllChanges((engine, change) -> {
            Change once = change.with(engine.mutate(change).result());
            assertThat(engine.mutate(once).patch()).isEmpty();
        });
    }

    @Test
    void noTreeMakesARuleThrowOrBreaksAWarning() {
        forAllChanges((engine, change) -> {
            Resource other = change.old() == null ? change.object() : change.old();
            Fetcher inventory = Fetcher.of(List.of(other, change.object()));
            for (Verdict verdict : List.of(
                    engine.mutate(change).verdict(),
                    engine.validate(change, inventory),
                    engine.audit(change.object(), inventory))) {
                for (Failure failure : verdict.failures()) {
                    throw new AssertionError(failure.ruleId() + " threw", failure.error());
                }
                assertThat(Messages.warnings(verdict))
                        .allMatch(line -> line.length() <= Messages.LONGEST_WARNING)
                        .allMatch(line -> line.chars().noneMatch(Character::isISOControl));
            }
        });
    }

    private static void forAllChanges(BiConsumer<Engine, Change> property) {
        assertThat(CASES).isNotEmpty();
        for (Case example : CASES) {
            TreeScrambler scrambler =
                    new TreeScrambler(SEED + example.toString().hashCode());
            Engine engine = example.engine();
            Change original = example.change();
            for (int round = 0; round < ROUNDS_PER_CASE; round++) {
                Resource old =
                        original.old() == null || round % 2 == 0 ? original.old() : scrambler.damage(original.old());
                Change change = new Change(
                        original.operation(),
                        scrambler.damage(original.object()),
                        old,
                        original.user(),
                        original.isScale(),
                        original.options());
                try {
                    property.accept(engine, change);
                } catch (AssertionError | RuntimeException failure) {
                    throw new AssertionError(
                            "%s, seed %d%nold: %s%nnew: %s"
                                    .formatted(
                                            example,
                                            SEED,
                                            old == null ? null : old.json(),
                                            change.object().json()),
                            failure);
                }
            }
        }
    }
}
