package dev.holdfast.manifest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/**
 * Builds the documents of one file from SnakeYAML's events, which no tag can turn into a Java object. Its
 * {@code composeAll} would forget the line of an alias, and take twice the heap for a List of many objects.
 */
final class DocumentBuilder {
    // The deepest CRDs in use nest about 60 levels.
    private static final int DEEPEST = 200;
    // The API server takes no larger object, and a file may hold many.
    private static final long ALIAS_ALLOWANCE = 3 << 20;
    private static final int ALIAS_ALLOWANCE_PER_CHARACTER = 20;
    private static final int CHARACTERS_PER_VALUE = 8;

    private final Map<String, Document> anchors = new HashMap<>();
    private long aliasAllowance;
    private int firstLine;

    DocumentBuilder(int fileLength) {
        this.aliasAllowance = ALIAS_ALLOWANCE + (long) ALIAS_ALLOWANCE_PER_CHARACTER * fileLength;
    }

    /** The document that begins with {@code first}. Its marks count from {@code firstLine} of the file. */
    Document build(Event first, Supplier<Event> rest, int firstLine) {
        this.firstLine = firstLine;
        anchors.clear();
        return value(first, rest, 0);
    }

    private Document value(Event event, Supplier<Event> rest, int depth) {
        int line = firstLine + event.getStartMark().getLine();
        checkDepth(depth, line);
        String anchor = ((NodeEvent) event).getAnchor();
        if (event instanceof AliasEvent) {
            Document target = anchors.get(anchor);
            if (target == null) {
                throw new YamlException(
                        line, "an alias names no finished anchor of this document; quote a value that starts with *");
            }
            return copy(target, depth, line).at(line, null, false);
        }
        Document value;
        if (event instanceof ScalarEvent scalar) {
            value = Document.scalar(Scalars.of(scalar, line), line);
        } else if (event instanceof MappingStartEvent) {
            value = Document.map(fields(rest, depth + 1), line);
        } else {
            List<Document> items = new ArrayList<>();
            for (Event item = rest.get(); !(item instanceof CollectionEndEvent); item = rest.get()) {
                items.add(value(item, rest, depth + 1));
            }
            value = Document.list(items, line);
        }
        if (anchor != null) {
            anchors.put(anchor, value);
        }
        return value;
    }

    private List<Document> fields(Supplier<Event> rest, int depth) {
        List<Document> fields = new ArrayList<>();
        Set<String> written = new HashSet<>();
        for (Event event = rest.get(); !(event instanceof CollectionEndEvent); event = rest.get()) {
            Document key = value(event, rest, depth);
            String name = name(key.json(), key.line);
            Document value = value(rest.get(), rest, depth);
            if (name.equals("<<") && event instanceof ScalarEvent scalar && scalar.isPlain()) {
                merge(value, key.line, fields);
            } else {
                fields.add(value.at(key.line, name, !written.add(name)));
            }
        }
        return fields;
    }

    private static String name(JsonNode key, int line) {
        if (key.isContainerNode()) {
            throw new YamlException(line, "a key is a map or a list; is this a {{ template }} that was not rendered?");
        }
        if (key.isNull()) {
            throw new YamlException(line, "a key is empty or null");
        }
        // Thousands of objects have the same keys.
        return key.asText().intern();
    }

    /** Against the YAML specification, and as with kubectl, merged fields replace those written above the merge key. */
    private static void merge(Document merged, int line, List<Document> fields) {
        List<Document> maps = merged.json().isArray() ? merged.children : List.of(merged);
        for (int index = maps.size() - 1; index >= 0; index--) {
            if (!maps.get(index).json().isObject()) {
                throw new YamlException(line, "the merge key << takes a map or a list of maps");
            }
            fields.addAll(maps.get(index).children);
        }
    }

    private Document copy(Document original, int depth, int aliasLine) {
        checkDepth(depth, aliasLine);
        JsonNode json = original.json();
        aliasAllowance -=
                CHARACTERS_PER_VALUE + (json.isTextual() ? json.textValue().length() : 0);
        if (aliasAllowance < 0) {
            throw new YamlException(aliasLine, "aliases expand to far more data than the file holds");
        }
        List<Document> children = new ArrayList<>();
        original.children.forEach(child -> children.add(copy(child, depth + 1, aliasLine)));
        return original.with(children);
    }

    private static void checkDepth(int depth, int line) {
        if (depth > DEEPEST) {
            throw new YamlException(line, "values are nested more than " + DEEPEST + " levels deep");
        }
    }
}
