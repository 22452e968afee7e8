package dev.holdfast.cli.rules;

import dev.holdfast.audit.AuditRules;
import dev.holdfast.cli.PolicyOption;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.Suggestions;
import dev.holdfast.rule.Product;
import dev.holdfast.rules.Catalogue;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints a rule's part of the docs, or the head of a product's page. */
@Command(
        name = "explain",
        description = "Describe a rule: when it fires, why, what to do, and the evidence.",
        footer = {"", "Examples:", "  holdfast explain k8ssandra.datacenter-removal", "  holdfast explain milvus"})
public final class ExplainCommand implements Callable<Integer> {
    private static final String INDENT = "  ";

    @Parameters(paramLabel = "RULE", description = "A rule's id, or a product for the terms that its rules use.")
    private String subject;

    @Mixin
    private PolicyOption policyOption;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        Policy policy = policyOption.read();
        List<ListedRule> rules = new ArrayList<>(ListedRule.all(Catalogue.PRODUCTS, policy));
        AuditRules.ALL.forEach(info -> rules.add(new ListedRule(Product.of("audit", "Audit", ""), info, policy)));
        // People paste the id from a message, in its brackets or as a token.
        String id = subject.replaceAll("^\\[|]$|@\\p{XDigit}{8}$", "");
        Optional<ListedRule> rule =
                rules.stream().filter(each -> each.info().id().equals(id)).findFirst();
        Optional<Product> product =
                Catalogue.PRODUCTS.stream().filter(each -> each.id().equals(id)).findFirst();
        if (rule.isEmpty() && product.isEmpty()) {
            List<String> known = Stream.concat(
                            Catalogue.PRODUCTS.stream().map(Product::id),
                            rules.stream().map(each -> each.info().id()))
                    .toList();
            command.commandLine()
                    .getErr()
                    .println("holdfast: unknown rule " + Text.quote(id) + "; " + Suggestions.forRule(id, known));
            return ExitCode.USAGE;
        }
        PrintWriter out = command.commandLine().getOut();
        rule.ifPresent(found -> printRule(found, out));
        product.ifPresent(found -> printProduct(found, rules, out));
        out.flush();
        return ExitCode.OK;
    }

    private void printRule(ListedRule rule, PrintWriter out) {
        out.println(bold(rule.info().id()));
        print(new Section("Action", action(rule)), out);
        Section.of(rule.info(), source -> Markdown.escape(source.plain())).forEach(section -> print(section, out));
        if (!rule.product().introduction().isEmpty()) {
            out.println();
            out.println("'holdfast explain " + rule.product().id() + "' gives the scope and the terms.");
        }
    }

    private void printProduct(Product product, List<ListedRule> rules, PrintWriter out) {
        out.println(bold(product.title()));
        print(new Section("Scope and terms", product.introduction()), out);
        List<String> items = rules.stream()
                .filter(rule -> rule.product().id().equals(product.id()))
                .map(rule -> "- " + rule.info().id() + " (" + rule.action().label() + ")")
                .toList();
        print(new Section("Rules", String.join("\n", items)), out);
    }

    private static String action(ListedRule rule) {
        StringBuilder text = new StringBuilder(rule.action().label());
        if (rule.isOverridden()) {
            text.append(" (by the policy, instead of ")
                    .append(rule.info().action().label())
                    .append(')');
        }
        rule.settings().forEach((name, value) -> text.append(", with " + name + ": " + value));
        return text + (rule.policy().mode() == Policy.Mode.WARN ? "; only a warning under mode: warn" : "");
    }

    private void print(Section section, PrintWriter out) {
        out.println();
        out.println(bold(section.title()));
        TerminalText.lines(section.markdown(), INDENT).forEach(line -> out.println(Text.escape(line)));
    }

    private String bold(String heading) {
        return command.commandLine().getColorScheme().ansi().string("@|bold " + heading + "|@");
    }
}
