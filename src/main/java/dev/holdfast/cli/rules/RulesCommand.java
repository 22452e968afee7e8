package dev.holdfast.cli.rules;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.cli.PolicyOption;
import dev.holdfast.engine.Policy;
import dev.holdfast.install.GeneratedFiles;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.PolicySchema;
import dev.holdfast.rules.Catalogue;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Lists the rules with their actions under a policy. */
@Command(
        name = "rules",
        description = "List every rule with its action under the policy.",
        footer = {
            "",
            "A bad policy file gives its line, the cause and exit code 2.",
            "",
            "Examples:",
            "  holdfast rules",
            "  holdfast rules --policy examples/policy.yaml -o json"
        })
public final class RulesCommand implements Callable<Integer> {
    private enum Format {
        TEXT,
        JSON
    }

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (default) or json.")
    private Format format = Format.TEXT;

    @Option(names = "--write-pages", paramLabel = "DIR", hidden = true)
    private @Nullable Path pages;

    @Option(names = "--write-install", paramLabel = "CHECKOUT", hidden = true)
    private @Nullable Path checkout;

    @Mixin
    private PolicyOption policyOption;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        if (checkout != null) {
            for (Map.Entry<Path, String> file :
                    GeneratedFiles.render(Catalogue.PRODUCTS, checkout).entrySet()) {
                Files.writeString(file.getKey(), file.getValue());
            }
            Files.writeString(checkout.resolve(PolicySchema.FILE), PolicySchema.render(Catalogue.PRODUCTS));
        }
        if (pages != null) {
            writePages(pages, out);
        } else {
            Policy policy = policyOption.read();
            List<ListedRule> rules = ListedRule.all(Catalogue.PRODUCTS, policy);
            if (format == Format.JSON) {
                out.println(json(rules, policy).toPrettyString());
            } else {
                printTable(rules, policy, out);
            }
        }
        out.flush();
        return ExitCode.OK;
    }

    private static void printTable(List<ListedRule> rules, Policy policy, PrintWriter out) {
        int width =
                rules.stream().mapToInt(rule -> rule.info().id().length()).max().orElse(1);
        String row = "%-" + width + "s  %-7s  %s";
        out.println(row.formatted("RULE", "ACTION", "NOTES"));
        for (ListedRule rule : rules) {
            out.println(row.formatted(rule.info().id(), rule.action().label(), notes(rule))
                    .stripTrailing());
        }
        out.println();
        if (policy.mode() == Policy.Mode.WARN) {
            out.println("The policy has mode: warn, so nothing is refused and no new default is set"
                    + (policy.scopes().isEmpty() ? "." : " outside its scopes."));
        }
        if (!policy.scopes().isEmpty()) {
            out.println("The mode and the actions may differ in the policy's "
                    + Text.count(policy.scopes().size(), "scope") + ".");
        }
        out.println(Text.count(rules.size(), "rule") + ". 'holdfast explain RULE' describes one.");
    }

    private static String notes(ListedRule rule) {
        List<String> notes = new ArrayList<>();
        if (!Catalogue.PRODUCTS.contains(rule.product())) {
            notes.add("custom");
        }
        if (rule.isOverridden()) {
            notes.add("instead of " + rule.info().action().label());
        }
        rule.settings().forEach((name, value) -> notes.add(name + ": " + value));
        return String.join(", ", notes);
    }

    private static ObjectNode json(List<ListedRule> rules, Policy policy) {
        ObjectNode root =
                JsonNodeFactory.instance.objectNode().put("mode", policy.mode().label());
        ArrayNode items = root.putArray("rules");
        for (ListedRule rule : rules) {
            ObjectNode item = items.addObject()
                    .put("id", rule.info().id())
                    .put("product", rule.product().id())
                    .put("action", rule.action().label())
                    .put("ownAction", rule.info().action().label())
                    .put("reason", rule.info().reason())
                    .put("remedy", rule.info().remedy());
            ObjectNode settings = item.putObject("settings");
            rule.settings().forEach(settings::put);
        }
        return root;
    }

    private static void writePages(Path folder, PrintWriter out) throws IOException {
        Files.createDirectories(folder);
        for (Map.Entry<String, String> page :
                RulePages.render(Catalogue.PRODUCTS).entrySet()) {
            out.println(Files.writeString(folder.resolve(page.getKey()), page.getValue()));
        }
    }
}
