package dev.holdfast.rule;

import java.util.List;

/**
 * How {@code check} knows, before it renders anything, that a file may lead to a guarded object of some kind.
 *
 * @param mark a text that each guarded object has, where most objects of the kind are other programs'; else empty
 * @param charts the names of the published charts that make one
 * @param values keys that only those charts' values have
 */
public record Signs(String mark, List<String> charts, List<String> values) {
    static final Signs NONE = new Signs("", List.of(), List.of());
}
