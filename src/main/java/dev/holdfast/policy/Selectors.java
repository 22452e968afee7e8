package dev.holdfast.policy;

import dev.holdfast.engine.Glob;
import dev.holdfast.engine.Labels;
import dev.holdfast.manifest.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the keys that pick objects. Whatever might widen one by accident, or could never match, is an error. */
final class Selectors {
    static final Pattern LABEL_KEY =
            Pattern.compile("(?:[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?/)?[A-Za-z0-9](?:[\\w.-]{0,61}[A-Za-z0-9])?");
    static final Pattern LABEL_VALUE = Pattern.compile("(?:[A-Za-z0-9*](?:[\\w.*-]{0,61}[A-Za-z0-9*])?)?");

    private Selectors() {}

    static Stream<Entry> items(Entry parent, String key) {
        return parent.find(key).stream().flatMap(list -> {
            if (list.node().isAbsent() || list.items().isEmpty()) {
                throw list.fault("the list is empty; to match everything, leave the key out");
            }
            return list.items().stream();
        });
    }

    static List<Glob> globs(Entry parent, String key) {
        return items(parent, key).map(Selectors::glob).toList();
    }

    static Glob glob(Entry item) {
        if (item.text().isBlank()) {
            throw item.fault("the pattern is empty");
        }
        return new Glob(item.text());
    }

    static Labels labels(Entry parent) {
        return parent.find("labels").map(Selectors::read).orElse(Labels.ANY);
    }

    private static Labels read(Entry labels) {
        if (labels.node().isAbsent() || labels.fields().isEmpty()) {
            throw labels.fault("the map is empty; to match everything, leave the key out");
        }
        Map<String, Glob> patterns = new HashMap<>();
        labels.fields().forEach((key, value) -> {
            if (!LABEL_KEY.matcher(key).matches()) {
                throw value.fault(Text.quote(key) + " is no label's key; write labels as in {tier: gold}");
            }
            if (!LABEL_VALUE.matcher(value.text()).matches()) {
                throw value.fault("no label can have the value " + value.node().show());
            }
            patterns.put(key, new Glob(value.text()));
        });
        return new Labels(Map.copyOf(patterns));
    }
}
