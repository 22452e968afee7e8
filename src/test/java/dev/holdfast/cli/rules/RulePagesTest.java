package dev.holdfast.cli.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Setting;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.testing.Commands;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulePagesTest {
    private static final Path FOLDER = Path.of("docs/rules");

    @Test
    void theCommittedPagesAreCurrent() {
        Map<String, String> pages = RulePages.render(Catalogue.PRODUCTS);

        assertThat(FOLDER.toFile().list())
                .as("The pages in %s. Delete any that is left over, and run: %s", FOLDER, RulePages.REGENERATE)
                .containsExactlyInAnyOrderElementsOf(pages.keySet());
        pages.forEach((name, page) -> assertThat(Commands.read(FOLDER.resolve(name)))
                .withFailMessage("%s is stale. Run: %s", FOLDER.resolve(name), RulePages.REGENERATE)
                .isEqualToNormalizingNewlines(page));
    }

    @Test
    void aPageShowsEverythingThatIsSaidAboutARule() {
        RuleInfo rule = RuleInfo.of("store.shrink", Action.CONFIRM)
                .when("- It shrinks.")
                .notWhen("It *grows*.")
                .reason("The volume <name>-0 | `<name>-1` is lost.")
                .remedy("Keep *_size.")
                .background("Inferred (unconfirmed).")
                .versions("From v2.")
                .settings(new Setting("unit", List.of("bytes", "blocks"), "What is compared."))
                .evidence("acme/store#7")
                .build();
        Guard<Resource> guard = Guard.of(
                GuardedKind.customResource(new ResourceType("", "v1", "Store", "stores")),
                Function.identity(),
                List.<Rule<Resource>>of(() -> rule));

        Map<String, String> pages = RulePages.render(
                List.of(new Product("store", "Store", "Terms.\n", List.of(guard), List.of(), List.of(), List.of())));

        assertThat(pages.get("README.md")).contains("| [Store](store.md) | 1 | 0 | 1 | 0 | 0 |");
        assertThat(pages.get("store.md")).endsWith("""
                | [`store.shrink`](#storeshrink) | confirm | The volume \\<name>-0 \\| `<name>-1` is lost. |

                ## Scope and terms

                Terms.

                ## store.shrink

                **Action:** confirm

                **When:**

                - It shrinks.

                **Not when:** It *grows*.

                **Why:** The volume \\<name>-0 | `<name>-1` is lost.

                **What to do:** Keep \\*\\_size.

                **Background:** Inferred (unconfirmed).

                **Versions:** From v2.

                **Settings:**

                - `unit` is `bytes` or `blocks` (default `bytes`). What is compared.

                **Evidence:**

                - [acme/store#7](https://github.com/acme/store/issues/7)
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/b#12 (closed)              | [a/b#12](https://github.com/a/b/issues/12) (closed)
            a/b@v1.2 pkg/x_y.go (Update) | [a/b@v1.2 pkg/x_y.go](https://github.com/a/b/blob/v1.2/pkg/x_y.go) (Update)
            a/b@3f9a1c0 go.mod, go.sum   | [a/b@3f9a1c0 go.mod](https://github.com/a/b/blob/3f9a1c0/go.mod), go.sum
            a/b@3f9a1c0 changed it       | [a/b@3f9a1c0](https://github.com/a/b/tree/3f9a1c0) changed it
            a/b@3f9a1c0 pkg/{x,y}.go     | [a/b@3f9a1c0](https://github.com/a/b/tree/3f9a1c0) pkg/{x,y}.go
            https://a.example/x (for 2)  | [https://a.example/x](https://a.example/x) (for 2)
            Seen with a/b#12             | Seen with a/b#12
            """)
    void evidenceLinksToItsSource(String evidence, String markdown) {
        assertThat(Evidence.parse(evidence).markdown()).isEqualTo(markdown);
    }
}
