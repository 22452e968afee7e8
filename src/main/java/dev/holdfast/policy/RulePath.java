package dev.holdfast.policy;

import dev.holdfast.manifest.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The fields that a custom rule is about, such as {@code spec.pools[name].servers}.
 *
 * @param text as the policy spells it
 * @param steps never empty; the first is a {@link Field}
 */
record RulePath(String text, List<Step> steps) {
    sealed interface Step {}

    /** Into a map. */
    record Field(String name) implements Step {}

    /** Into every item of a list. Old and new items are paired by the value that {@code key} leads to. */
    record Items(List<String> key) implements Step {
        Node keyOf(Node item) {
            return item.get(key.toArray(String[]::new));
        }

        /** The items that only the old list has. */
        List<ItemKey> removed(Node before, Node after) {
            Map<Identity, Node> gone = byKey(before);
            gone.keySet().removeAll(byKey(after).keySet());
            return gone.entrySet().stream()
                    .map(item ->
                            new ItemKey(keyOf(item.getValue()), item.getKey().occurrence()))
                    .toList();
        }

        private Map<Identity, Node> byKey(Node list) {
            Map<String, Integer> counts = new HashMap<>();
            Map<Identity, Node> items = new LinkedHashMap<>();
            for (Node item : list.items()) {
                String value = keyOf(item).asText();
                items.put(new Identity(value, counts.merge(value, 1, Integer::sum) - 1), item);
            }
            return items;
        }
    }

    /**
     * What tells a list item from its neighbours.
     *
     * @param occurrence how many earlier items have the same key, or lack one as this does
     */
    record ItemKey(Node value, int occurrence) {}

    /**
     * One field that the path leads to. Either side may be unset.
     *
     * @param before empty if the object, or a list item on the way, is new
     * @param items the list items on the way, outermost first
     */
    record Match(Optional<Node> before, Node after, List<ItemKey> items) {}

    private record Identity(String key, int occurrence) {}

    /** The fields of the new object. Items that only the old one has are passed over. */
    List<Match> matches(Optional<Node> before, Node after) {
        List<Match> found = new ArrayList<>();
        walk(0, new Match(before, after, List.of()), found);
        return found;
    }

    String root() {
        return ((Field) steps.get(0)).name();
    }

    /** The last step, if it goes into a list's items. */
    Optional<Items> lastItems() {
        return steps.get(steps.size() - 1) instanceof Items items ? Optional.of(items) : Optional.empty();
    }

    RulePath withoutLastItems() {
        return lastItems().isEmpty() ? this : new RulePath(text, steps.subList(0, steps.size() - 1));
    }

    /** Whether one path leads to the other's fields or into them, whichever keys the two pair by. */
    boolean overlaps(RulePath other) {
        for (int depth = 0; depth < Math.min(steps.size(), other.steps.size()); depth++) {
            Step own = steps.get(depth);
            Step theirs = other.steps.get(depth);
            if (!own.equals(theirs) && !(own instanceof Items && theirs instanceof Items)) {
                return false;
            }
        }
        return true;
    }

    private void walk(int depth, Match at, List<Match> found) {
        if (depth == steps.size()) {
            found.add(at);
        } else if (steps.get(depth) instanceof Field field) {
            Optional<Node> before = at.before().map(map -> map.get(field.name()));
            walk(depth + 1, new Match(before, at.after().get(field.name()), at.items()), found);
        } else if (steps.get(depth) instanceof Items items) {

            Map<Identity, Node> old = at.before().map(items::byKey).orElse(Map.of());
            items.byKey(at.after()).forEach((identity, item) -> {
                List<ItemKey> way = new ArrayList<>(at.items());
                way.add(new ItemKey(items.keyOf(item), identity.occurrence()));
                walk(depth + 1, new Match(Optional.ofNullable(old.get(identity)), item, way), found);
            });
        }
    }
}
