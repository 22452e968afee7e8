package dev.holdfast.rules.common;

import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.Version;
import dev.holdfast.rule.Inventory;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A Deployment that runs an operator.
 *
 * @param version empty if nothing tells it
 * @param namespaces those that it watches; empty for all
 */
public record OperatorDeployment(
        Resource resource, Node container, Optional<Version> version, Optional<NavigableSet<String>> namespaces) {

    /** With the first container whose repository ends in one of these paths. */
    public static Optional<OperatorDeployment> of(Resource deployment, String... repositories) {
        return of(deployment, container -> Stream.of(repositories).anyMatch(imageOf(container)::isFrom));
    }

    /**
     * Empty for any other Deployment. The version is the tag, if that starts with three dotted numbers, and every
     * namespace is watched, until the product says otherwise.
     */
    public static Optional<OperatorDeployment> of(Resource deployment, Predicate<Node> runsOperator) {
        return deployment.spec().get("template", "spec", "containers").items().stream()
                .filter(runsOperator)
                .findFirst()
                .map(container -> new OperatorDeployment(
                        deployment,
                        container,
                        Version.parse(imageOf(container).tag()).filter(version -> version.parts() == 3),
                        Optional.empty()));
    }

    public static ImageReference imageOf(Node container) {
        return ImageReference.parse(container.get("image").text());
    }

    /** CEL for a match condition: {@code object} or {@code oldObject} has an image from one of these paths. */
    public static String hasImage(String variable, String... repositories) {
        return "%s.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(%s)([:@]|$)'))"
                .formatted(variable, String.join("|", repositories));
    }

    public OperatorDeployment withVersion(Optional<Version> other) {
        return new OperatorDeployment(resource, container, other, namespaces);
    }

    /** Takes names between commas; an empty text stands for all namespaces. */
    public OperatorDeployment watching(String list) {
        NavigableSet<String> names = Text.split(list, ',').stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        return new OperatorDeployment(
                resource, container, version, list.isEmpty() ? Optional.empty() : Optional.of(names));
    }

    public Node imageField() {
        return container.get("image");
    }

    public ImageReference image() {
        return imageOf(container);
    }

    public Environment env() {
        return new Environment(container.get("env"));
    }

    public boolean watches(String namespace) {
        return namespaces.map(watched -> watched.contains(namespace)).orElse(true);
    }

    public boolean watchesAllOf(OperatorDeployment other) {
        return namespaces.isEmpty()
                || other.namespaces.filter(namespaces.get()::containsAll).isPresent();
    }

    /** The objects in its namespaces, terminating ones too, by name. Each is unpacked only when its turn comes. */
    public Stream<Resource> watched(ResourceType type, Inventory inventory) {
        return inventory.names(type).stream()
                .map(qualified -> qualified.split("/", 2))
                .filter(parts -> parts.length == 2 && watches(parts[0]))
                .flatMap(parts -> inventory.get(type, parts[0], parts[1]).stream());
    }

    /** For a subject; empty if the version is unknown. */
    public String versionText() {
        return version.map(Version::toString).orElse("");
    }

    public String describeVersion() {
        return version.isPresent() ? Text.quote(versionText()) : "an unknown version";
    }
}
