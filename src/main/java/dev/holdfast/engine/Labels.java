package dev.holdfast.engine;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import java.util.Map;

/** Labels that an object must all have, each with a value that fits its pattern. */
public record Labels(Map<String, Glob> patterns) {
    public static final Labels ANY = new Labels(Map.of());

    /** Whether it is plain that no object has both: they want different values, with no wildcard, of one label. */
    public boolean exclude(Labels other) {
        return patterns.entrySet().stream().anyMatch(own -> {
            Glob theirs = other.patterns.get(own.getKey());
            return theirs != null
                    && !own.getValue().pattern().contains("*")
                    && !theirs.pattern().contains("*")
                    && !theirs.equals(own.getValue());
        });
    }

    public boolean select(Resource object) {
        return patterns.entrySet().stream().allMatch(pattern -> {
            Node value = object.metadata().get("labels", pattern.getKey());
            return value.isPresent() && pattern.getValue().matches(value.asText());
        });
    }
}
