package dev.holdfast.check;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rules.Catalogue;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A fault for which the API server would turn an object away, and that would make the rules misread it. */
record InvalidField(FieldPath field, String problem) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?");

    static Optional<InvalidField> of(Resource object) {
        Node metadata = object.metadata();
        Node name = metadata.get("name");
        Node namespace = metadata.get("namespace");
        List<Node> tags = List.of(metadata.get("labels"), metadata.get("annotations"));
        Stream<Node> texts =
                Stream.concat(Stream.of(name, namespace), tags.stream().flatMap(map -> map.fields().values().stream()));
        // Some other kinds, such as roles, have freer names.
        boolean holdsData =
                Catalogue.DATABASES.stream().anyMatch(type -> type.kind().equals(object.kind()));
        if (!name.isSet() && metadata.get("generateName").text().isEmpty()) {
            return Optional.of(new InvalidField(name.path(), "is missing"));
        }
        return first(texts, Node::isText, "must be text; put it in quotes")
                .or(() -> first(Stream.concat(Stream.of(object.spec()), tags.stream()), Node::isMap, "must be a map"))
                .or(() -> first(
                        counts(object),
                        count -> count.json().isIntegralNumber(),
                        "must be a whole number, without quotes"))
                .or(() -> first(
                        holdsData ? Stream.of(name, namespace) : Stream.of(namespace),
                        text -> !text.isSet() || NAME.matcher(text.text()).matches(),
                        "is no valid name: use lower-case letters, digits and hyphens"));
    }

    @Override
    public String toString() {
        return field + " " + problem;
    }

    private static Optional<InvalidField> first(Stream<Node> fields, Predicate<Node> isInOrder, String problem) {
        return fields.filter(field -> !field.isAbsent() && !Unknowns.isPlaceholder(field) && !isInOrder.test(field))
                .findFirst()
                .map(field -> new InvalidField(field.path(), problem));
    }

    static Stream<Node> counts(Resource object) {
        return Catalogue.declarationsOf(object.kind())
                .flatMap(kind -> kind.integers().stream())
                .flatMap(integers -> integers.in(object.root()));
    }
}
