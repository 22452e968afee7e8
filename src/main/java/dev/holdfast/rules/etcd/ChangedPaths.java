package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.Node;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places where two pod templates differ, without their values: a token for one edit must confirm no other. */
final class ChangedPaths {
    private static final Set<String> CONTAINER_LISTS = Set.of("containers", "initContainers");

    private ChangedPaths() {}

    static SortedSet<String> between(Node before, Node after) {
        SortedSet<String> paths = new TreeSet<>();
        for (String map : List.of("labels", "annotations")) {
            changedKeys(
                            before.get("metadata", map).fields(),
                            after.get("metadata", map).fields())
                    // checksum/token-secret differs at every helm template.
                    .filter(key -> !(map.equals("annotations") && key.startsWith("checksum/")))
                    .forEach(key -> paths.add(map + " " + key));
        }
        for (String field : changedKeys(
                        before.get("spec").fields(), after.get("spec").fields())
                .toList()) {
            if (CONTAINER_LISTS.contains(field)) {
                changedInContainers(before.get("spec", field), after.get("spec", field))
                        .forEach(path -> paths.add(field + " " + path));
            } else if (!field.equals("serviceAccount")) {
                // That one is the API server's copy of serviceAccountName.
                paths.add(field);
            }
        }
        return paths;
    }

    private static Stream<String> changedInContainers(Node before, Node after) {
        Map<String, Node> old = byName(before);
        Map<String, Node> now = byName(after);
        return changedKeys(old, now).flatMap(name -> {
            Node was = old.get(name);
            Node is = now.get(name);
            return was == null || is == null
                    ? Stream.of(name)
                    : changedKeys(was.fields(), is.fields()).map(field -> name + " " + field);
        });
    }

    private static Map<String, Node> byName(Node containers) {
        return containers.items().stream()
                .collect(Collectors.toMap(
                        container -> container.get("name").text(), container -> container, (first, last) -> last));
    }

    private static Stream<String> changedKeys(Map<String, Node> before, Map<String, Node> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .filter(key -> {
                    Node was = before.get(key);
                    Node is = after.get(key);
                    return was == null || is == null || !was.sameAs(is);
                });
    }
}
