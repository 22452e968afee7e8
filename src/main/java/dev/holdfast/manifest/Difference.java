package dev.holdfast.manifest;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A place where two trees differ. Either side may be missing. Differences are listed in the order of their keys, so
 * that a token made from them does not depend on how a manifest is laid out.
 */
public record Difference(Node before, Node after) {
    /**
     * The innermost places that are not {@link Node#sameAs} each other.
     *
     * @param levels how far down to look, which keeps the cost linear; what lies below counts as one value
     */
    public static List<Difference> between(Node before, Node after, int levels) {
        List<Difference> found = new ArrayList<>();
        new Difference(before, after).collect(levels, found);
        return found;
    }

    /**
     * The scalars that differ in {@link #meaning}. An operator that writes an object back respells quantities and adds
     * or drops empty fields, and none of that counts.
     */
    public static List<Difference> inMeaning(Node before, Node after) {
        List<Difference> found = new ArrayList<>();
        if (!before.sameAs(after)) {
            new Difference(before, after).collectMeanings(found);
        }
        return found;
    }

    /** One spelling for all scalars of the same meaning; empty for an unset one, a map or a list. */
    public static String meaning(Node value) {
        if (!value.isSet() || value.isMap() || value.isList()) {
            return "";
        }
        if (!value.isText() && !value.isNumber()) {
            return value.canonical();
        }
        String text = value.asText();
        // Without a unit it may be a version, and 1.10 is not 1.1.
        boolean hasUnit = Character.isLetter(text.charAt(text.length() - 1));
        return '"' + (hasUnit ? value.quantity().map(BigDecimal::toPlainString).orElse(text) : text);
    }

    /** The way down to here from a value that was compared; empty if it is that value which differs. */
    public String placeBelow(Node top) {
        String rest = after.path().toString().substring(top.path().toString().length());
        return rest.startsWith(".") ? rest.substring(1) : rest;
    }

    private void collect(int levels, List<Difference> found) {
        if (before.sameAs(after)) {
            return;
        }
        int known = found.size();
        if (levels > 0) {
            children().forEach(child -> child.collect(levels - 1, found));
        }
        if (found.size() == known) {
            found.add(this);
        }
    }

    private void collectMeanings(List<Difference> found) {
        children().forEach(child -> child.collectMeanings(found));
        if (!meaning(before).equals(meaning(after))) {
            found.add(this);
        }
    }

    /** Fields paired by key and items by index, whether they differ or not. */
    private List<Difference> children() {
        List<Difference> children = new ArrayList<>();
        SortedSet<String> keys = new TreeSet<>(before.keys());
        keys.addAll(after.keys());
        keys.forEach(key -> children.add(new Difference(before.get(key), after.get(key))));
        int items = Math.max(before.items().size(), after.items().size());
        for (int index = 0; index < items; index++) {
            children.add(new Difference(before.item(index), after.item(index)));
        }
        return children;
    }
}
