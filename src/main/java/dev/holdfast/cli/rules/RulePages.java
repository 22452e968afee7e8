package dev.holdfast.cli.rules;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.RuleInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Renders docs/rules from the rules themselves. */
final class RulePages {
    static final String REGENERATE = ".ci/generate";

    private static final String NOTICE =
            "<!-- Generated from the rules. Edit those, then run: " + REGENERATE + " -->\n\n";
    private static final List<Action> ACTIONS = List.of(Action.DENY, Action.CONFIRM, Action.WARN, Action.DEFAULT);
    private static final Pattern BLOCK_START = Pattern.compile("[-*] |\\d+\\. |\\||```");

    private static final String INDEX = """
            # Rules

            `holdfast rules` lists the rules with their actions under your policy, and `holdfast explain RULE` prints one.

            | Page | Rules | deny | confirm | warn | default |
            |---|--:|--:|--:|--:|--:|
            %s
            ## Actions

            | Action | Effect |
            |---|---|
            | `deny` | The write is refused. |
            | `confirm` | It is refused until the object carries this change's [token](../confirmation.md). |
            | `warn` | It is admitted with a warning. |
            | `default` | Holdfast sets a field, and a warning gives the line to commit. |

            The pages give each rule's own action. A [policy](../policy.md) can change it or switch the rule off.

            No rule judges an update that leaves `spec` as it was, or a write to an object that is being deleted. A fault
            that the stored object already has blocks no other edit; `holdfast audit` reports those.

            ## Where the rules come from

            The rules come from the operators' source and public reports. Each lists that evidence and the operator
            versions it applies to, and says under "Shown" how far it was tried on the running operator or server.

            "Unconfirmed" marks a statement that was inferred, and that neither the source that was read nor a public
            report bears out directly. Try it on a test cluster before you rely on it.
            """;

    private RulePages() {}

    /** The text of each page, by file name. */
    static Map<String, String> render(List<Product> products) {
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("README.md", index(products));
        products.forEach(product -> pages.put(fileName(product), page(product)));
        return pages;
    }

    private static String fileName(Product product) {
        return product.id() + ".md";
    }

    private static String index(List<Product> products) {
        StringBuilder rows = new StringBuilder();
        for (Product product : products) {
            List<RuleInfo> rules = product.rules();
            rows.append("| [%s](%s) | %s |".formatted(product.title(), fileName(product), rules.size()));
            for (Action action : ACTIONS) {
                long count =
                        rules.stream().filter(rule -> rule.action() == action).count();
                rows.append(' ').append(count).append(" |");
            }
            rows.append('\n');
        }
        return NOTICE + INDEX.formatted(rows);
    }

    private static String page(Product product) {
        StringBuilder page = new StringBuilder(NOTICE);
        page.append("# ").append(product.title()).append("\n\n");
        page.append("The [index](README.md) explains the actions, and where the rules come from.\n\n");
        page.append("| Rule | Action | Why |\n|---|---|---|\n");
        for (RuleInfo rule : product.rules()) {
            String anchor = rule.id().replace(".", "");
            String reason = Markdown.escape(rule.reason()).replace("|", "\\|");
            page.append("| [`%s`](#%s) | %s | %s |\n"
                    .formatted(rule.id(), anchor, rule.action().label(), reason));
        }
        page.append("\n## Scope and terms\n\n")
                .append(product.introduction().strip())
                .append('\n');
        product.rules().forEach(rule -> appendRule(rule, page));
        return page.toString();
    }

    private static void appendRule(RuleInfo rule, StringBuilder page) {
        page.append(
                "\n## %s\n\n**Action:** %s\n".formatted(rule.id(), rule.action().label()));
        for (Section section : Section.of(rule, Evidence::markdown)) {
            String gap = BLOCK_START.matcher(section.markdown()).lookingAt() ? "\n\n" : " ";
            page.append("\n**%s:**%s%s\n".formatted(section.title(), gap, section.markdown()));
        }
    }
}
