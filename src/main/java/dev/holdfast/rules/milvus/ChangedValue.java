package dev.holdfast.rules.milvus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.Difference;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Secrets;
import java.util.List;
import java.util.stream.Stream;

/**
 * One leaf in which two sets of Helm values differ.
 *
 * @param from the old value; empty if there was none, and masked where it looks like a credential
 */
record ChangedValue(String key, String from, String to) {
    // No chart nests this deep. What lies below is one masked leaf.
    private static final int DEEPEST = 12;

    static List<ChangedValue> between(JsonNode before, JsonNode after) {
        Node old = new Node(before, FieldPath.ROOT);
        Node now = new Node(after, FieldPath.ROOT);
        return Difference.between(old, now, DEEPEST).stream()
                .map(difference -> difference.after().path())
                .map(path -> new ChangedValue(path.toString(), Secrets.masked(old, path), Secrets.masked(now, path)))
                .toList();
    }

    Stream<String> subject() {
        return Stream.of(key, from, to);
    }
}
