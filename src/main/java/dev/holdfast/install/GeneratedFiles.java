package dev.holdfast.install;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.WebhookEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** The chart's data file and the tables of docs/security.md. */
public final class GeneratedFiles {
    /** Besides the entries and the reads, it has what the chart needs to derive those of a policy's custom rules. */
    private record ChartData(
            List<ChartEntry> entries,
            Map<String, String> customConditions,
            Map<String, String> customDeleteConditions,
            Map<String, String> customTokenConditions,
            List<String> alwaysSent,
            List<String> neverListed,
            List<Grant> reads) {}

    /** A rule of the ClusterRole. An empty {@code name} stands for any. */
    private record Grant(String group, String resource, String name, List<String> verbs) {
        static Grant of(Read read) {
            List<String> verbs = read.scope().lists() ? List.of("get", "list") : List.of("get");
            return new Grant(read.type().kind().group(), read.type().plural(), read.onlyName(), verbs);
        }
    }

    private GeneratedFiles() {}

    /** The text that each file should have in the checkout at {@code root}. */
    public static Map<Path, String> render(List<Product> products, Path root) throws IOException {
        List<GuardedKind> kinds = products.stream()
                .flatMap(product -> product.guards().stream())
                .map(Guard::kind)
                .toList();
        // Not narrowed to changes of spec, which a ConfigMap or a Secret lacks.
        Map<String, String> updateConditions = ChartEntry.standardConditions(Set.of(Operation.UPDATE), List.of());
        Map<String, String> tokenConditions = new LinkedHashMap<>(updateConditions);
        tokenConditions.putAll(WebhookEntry.forSpentTokens("").conditions());
        ChartData data = new ChartData(
                ChartEntry.of(kinds),
                updateConditions,
                ChartEntry.standardConditions(Set.of(Operation.DELETE), List.of()),
                tokenConditions,
                kinds.stream()
                        .filter(GuardedKind::isAlwaysSent)
                        .map(kind -> kind.type().qualifiedPlural())
                        .toList(),
                Read.NEVER_LISTED,
                Read.byType(products).values().stream()
                        .filter(read -> read.scope() != Read.Scope.NAME_BY_USER)
                        .map(Grant::of)
                        .toList());
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
        options.setSplitLines(false);
        String yaml = new Yaml(options).dump(new ObjectMapper().convertValue(data, Map.class));
        Path page = root.resolve("docs/security.md");
        String text = Files.readString(page);
        text = withTable(text, "| Resource | Verbs |", data.reads.stream().map(GeneratedFiles::row));
        text = withTable(
                text,
                "| Entry | Writes | Only if | While Holdfast is down |",
                data.entries.stream().map(GeneratedFiles::row));
        String notice = "# Generated from the products' declarations. Edit those, then run: .ci/generate\n";
        return Map.of(root.resolve("k8s/chart/declared.yaml"), notice + yaml, page, text);
    }

    private static String row(Grant grant) {
        String only = grant.name.isEmpty() ? "" : " named `" + grant.name + "`";
        return "| %s | %s |\n".formatted(resource(grant.resource, grant.group) + only, String.join(", ", grant.verbs));
    }

    private static String row(ChartEntry entry) {
        Stream<String> labels = entry.labels().entrySet().stream()
                .map(label -> "label `%s%s`"
                        .formatted(
                                label.getKey(),
                                label.getValue().isEmpty() ? "" : " in (" + String.join(", ", label.getValue()) + ")"));
        return "| `%s` | %s of %s | %s | %s |\n"
                .formatted(
                        entry.name(),
                        entry.rules().get(0).operations().stream()
                                .map(Operation::name)
                                .collect(joining(", ")),
                        entry.rules().stream()
                                .map(rule -> resource(rule.resource(), rule.group()))
                                .collect(joining(", ")),
                        Stream.concat(
                                        labels,
                                        entry.conditions().keySet().stream().map("`%s`"::formatted))
                                .collect(joining(", ")),
                        entry.failsClosed() ? "**refused**" : "admitted");
    }

    private static String resource(String resource, String group) {
        return "`" + resource + "`" + (group.isEmpty() ? "" : " (" + group + ")");
    }

    /** Replaces the rows of the table that has this header. */
    private static String withTable(String page, String header, Stream<String> rows) {
        if (!page.contains(header)) {
            throw new IllegalArgumentException("docs/security.md has lost the table " + header);
        }
        return page.replaceFirst(
                "(\\Q" + header + "\\E\\R.*\\R)(?:\\|.*\\R)*+",
                "$1" + Matcher.quoteReplacement(rows.collect(joining())));
    }
}
