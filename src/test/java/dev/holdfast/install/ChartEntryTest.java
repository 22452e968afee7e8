package dev.holdfast.install;

import static dev.holdfast.rule.Operation.CREATE;
import static dev.holdfast.rule.Operation.DELETE;
import static dev.holdfast.rule.Operation.UPDATE;
import static dev.holdfast.rule.WebhookEntry.Target.VALIDATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.WebhookEntry;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChartEntryTest {
    private static final ResourceType WIDGET = new ResourceType("example.com", "v1", "Widget", "widgets");
    private static final ResourceType GADGET = new ResourceType("example.com", "v1", "Gadget", "gadgets");
    private static final WebhookEntry EDITS = WebhookEntry.of("parts", VALIDATE, UPDATE);

    @Test
    void kindsThatNameTheSameEntryShareIt() {
        List<ChartEntry> entries =
                ChartEntry.of(List.of(kind(WIDGET, EDITS), kind(GADGET, EDITS).withSpec("data"), kind(WIDGET, EDITS)));

        assertThat(entries).singleElement().satisfies(entry -> {
            assertThat(entry.name()).isEqualTo("parts.validate.holdfast.dev");
            assertThat(entry.rules()).extracting(ChartEntry.Match::resource).containsExactly("widgets", "gadgets");
            assertThat(entry.standardConditions().get("spec-changes"))
                    .endsWith("object.?spec != oldObject.?spec || object.?data != oldObject.?data");
        });
    }

    @Test
    void aDeleteIsSplitOffAndKeepsTheDeclaredFailurePolicy() {
        List<ChartEntry> entries = ChartEntry.of(List.of(
                kind(
                        WIDGET,
                        WebhookEntry.of("all", VALIDATE, CREATE, UPDATE, DELETE).failingClosed()),
                kind(GADGET, WebhookEntry.of("only", VALIDATE, DELETE))));

        assertThat(entries)
                .extracting(
                        ChartEntry::name,
                        ChartEntry::deletes,
                        ChartEntry::failsClosed,
                        entry -> entry.rules().get(0).operations())
                .containsExactly(
                        tuple("all.validate.holdfast.dev", false, true, Set.of(CREATE, UPDATE)),
                        tuple("deletes.all.validate.holdfast.dev", true, true, Set.of(DELETE)),
                        tuple("only.validate.holdfast.dev", true, false, Set.of(DELETE)));
    }

    @Test
    void oneNameCannotStandForTwoEntries() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChartEntry.of(List.of(kind(WIDGET, EDITS), kind(GADGET, EDITS.labelled("app")))))
                .withMessageContaining("parts.validate.holdfast.dev is declared in two ways");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChartEntry.of(List.of(kind(WIDGET, EDITS), kind(ResourceType.DEPLOYMENT, EDITS))))
                .withMessageContaining("built-in and custom kinds");
    }

    @Test
    void theStandardConditionsFollowFromTheOperations() {
        assertThat(conditionsFor(CREATE)).isEmpty();
        assertThat(conditionsFor(UPDATE)).containsExactly("spec-changes", "not-terminating");
        assertThat(conditionsFor(DELETE)).containsExactly("not-terminating", "not-a-clean-up");
    }

    private static Set<String> conditionsFor(Operation operation) {
        return ChartEntry.standardConditions(Set.of(operation), List.of("spec")).keySet();
    }

    private static GuardedKind kind(ResourceType type, WebhookEntry entry) {
        return GuardedKind.of(type, GuardedKind.Role.CHILD, entry);
    }
}
