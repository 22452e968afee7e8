package dev.holdfast.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Finding;
import dev.holdfast.sources.Placeholders;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The fields of a change that hold a placeholder. A finding counts only if it holds whatever they stand for. */
final class Unknowns {
    // Rules read a count that is no number as unset, so they are tried with two.
    private static final int USUAL_COUNT = 4;
    private static final int OTHER_COUNT = 1;
    private static final Set<String> SCRIPTS = Set.of("command", "args", "exec");

    private final Proposal proposal;
    private final Change change;
    private final List<Node> inNew;
    private final List<Node> inOld;

    Unknowns(Proposal proposal) {
        this.proposal = proposal;
        change = proposal.change();
        Resource old = change.old();
        boolean matters = proposal.manifest().relevance() != Relevance.CONTAINER
                && proposal.step() != Step.UNCHANGED
                && proposal.step() != Step.DELETE;
        // What the cluster has too is meant as it stands.
        Optional<Resource> stored = Optional.ofNullable(old).filter(Manifest::isExport);
        inNew = matters
                ? placeholdersIn(change.object()).stream()
                        .filter(node -> stored.filter(it -> at(it, node.path()).equals(node.json()))
                                .isEmpty())
                        .toList()
                : List.of();
        inOld = matters && old != null && stored.isEmpty() ? placeholdersIn(old) : List.of();
    }

    static boolean isPlaceholder(Node value) {
        return value.isText() && Placeholders.in(value.text()).isPresent();
    }

    /** The change to judge. */
    Change assumed() {
        return withCounts(change, USUAL_COUNT);
    }

    List<JudgedFinding> certain(List<JudgedFinding> findings, Function<Change, List<JudgedFinding>> judge) {
        if (findings.isEmpty() || all().findAny().isEmpty()) {
            return findings;
        }
        List<JudgedFinding> otherwise = judge.apply(withCounts(withoutUnknownChanges(), OTHER_COUNT));
        List<JudgedFinding> ofState = judge.apply(Change.create(assumed().object(), change.user()));
        return findings.stream()
                .filter(judged -> isAmong(judged, otherwise)
                        && !(isAmong(judged, ofState) && holdsPlaceholder(change.object(), judged.finding())))
                .toList();
    }

    /** @param hidFindings whether a rule had something to say that may or may not be so */
    Optional<Diagnostic> remark(boolean hidFindings) {
        List<Node> fields = all().toList();
        if (fields.isEmpty()) {
            return Optional.empty();
        }
        boolean matters = hidFindings
                || fields.stream().anyMatch(field -> countsOf(change.object()).contains(field.path()));
        String message =
                "%s: placeholders such as ${...} are not substituted, so these fields are not checked: %s. Pipe in the substituted text"
                        .formatted(
                                proposal.manifest().identity(),
                                Text.list(fields.stream()
                                        .map(Node::toString)
                                        .distinct()
                                        .toList()));
        return Optional.of(Diagnostic.at(
                matters ? Level.WARNING : Level.NOTE,
                proposal.manifest().locate(fields.get(0).path()),
                message));
    }

    private Stream<Node> all() {
        return Stream.concat(inNew.stream(), inOld.stream());
    }

    /** Whether a fault of the object lies in a placeholder, or quotes one. */
    static boolean holdsPlaceholder(Resource object, Finding finding) {
        return placeholdersIn(object).stream()
                .anyMatch(unknown -> finding.field().steps().contains(unknown.path())
                        || Placeholders.in(unknown.text())
                                .filter(finding.summary()::contains)
                                .isPresent());
    }

    private static boolean isAmong(JudgedFinding judged, List<JudgedFinding> others) {
        return others.stream()
                .anyMatch(other -> other.ruleId().equals(judged.ruleId())
                        && other.finding().field().equals(judged.finding().field()));
    }

    /** As if each placeholder stood for what the other side has there. */
    private Change withoutUnknownChanges() {
        Resource old = change.old();
        if (old == null) {
            return change;
        }
        Resource object = replaced(change.object(), inNew, path -> at(old, path));
        return Change.update(replaced(old, inOld, path -> at(object, path)), object, change.user());
    }

    private Change withCounts(Change given, int count) {
        if (all().findAny().isEmpty()) {
            return given;
        }
        UnaryOperator<Resource> counted = object -> replaced(
                object,
                placeholdersIn(object).stream()
                        .filter(node -> countsOf(object).contains(node.path()))
                        .toList(),
                path -> IntNode.valueOf(count));
        Resource old = given.old();
        return old == null
                ? given.with(counted.apply(given.object()))
                : Change.update(counted.apply(old), counted.apply(given.object()), given.user());
    }

    private static List<FieldPath> countsOf(Resource object) {
        return InvalidField.counts(object).map(Node::path).toList();
    }

    private static JsonNode at(Resource object, FieldPath path) {
        return object.json().at(path.pointer());
    }

    private static Resource replaced(Resource object, List<Node> fields, Function<FieldPath, JsonNode> values) {
        return object.edited(tree -> fields.forEach(field -> {
            FieldPath path = field.path();
            JsonNode value = values.apply(path);
            JsonNode parent = tree.at(Objects.requireNonNull(path.parent()).pointer());
            if (parent instanceof ObjectNode map && !value.isMissingNode()) {
                map.set(path.key(), value);
            } else if (parent instanceof ArrayNode list && !value.isMissingNode()) {
                list.set(path.index(), value);
            }
        }));
    }

    private static List<Node> placeholdersIn(Resource object) {
        List<Node> found = new ArrayList<>();
        Stream.of(object.metadata().get("name"), object.metadata().get("namespace"), object.spec())
                .forEach(node -> collect(node, found));
        return found;
    }

    /** A script's variables are its own. */
    private static void collect(Node node, List<Node> found) {
        if (isPlaceholder(node) && !node.text().contains("\n")) {
            found.add(node);
        }
        node.items().forEach(item -> collect(item, found));
        node.fields().forEach((key, value) -> {
            if (!SCRIPTS.contains(key)) {
                collect(value, found);
            }
        });
    }
}
