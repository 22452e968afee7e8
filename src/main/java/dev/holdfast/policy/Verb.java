package dev.holdfast.policy;

import java.util.List;
import java.util.stream.Stream;

/** What a custom rule demands, by its key in the policy file. */
enum Verb {
    IMMUTABLE("immutable"),
    NEVER_SHRINKS("neverShrinks"),
    KEEPS_ITEMS("keepsItems"),
    VERSION_NEVER_FALLS("versionNeverFalls"),
    NEVER_DELETED("neverDeleted"),
    DEFAULT("default");

    final String key;

    Verb(String key) {
        this.key = key;
    }

    static List<String> keys() {
        return Stream.of(values()).map(verb -> verb.key).toList();
    }
}
