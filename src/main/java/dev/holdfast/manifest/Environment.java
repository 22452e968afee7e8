package dev.holdfast.manifest;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A list of environment variables, in which the last entry of a name wins. Its values may be secret. */
public final class Environment {
    private final Node list;
    private final Map<String, Node> entries = new LinkedHashMap<>();

    public Environment(Node list) {
        this.list = list;
        for (Node entry : list.items()) {
            entries.put(entry.get("name").text(), entry);
        }
    }

    public Node list() {
        return list;
    }

    /** The entries that count, by name. */
    public Map<String, Node> entries() {
        return Collections.unmodifiableMap(entries);
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    /** The literal value; empty if there is no such entry or it has none. */
    public String value(String name) {
        Node entry = entries.get(name);
        return entry == null ? "" : entry.get("value").asText();
    }

    /** Where to report on the variable: its {@code value}, or the list if it has no entry. */
    public Node valueField(String name) {
        Node entry = entries.get(name);
        return entry == null ? list : entry.get("value");
    }

    public boolean usesValueFrom(String name) {
        Node entry = entries.get(name);
        return entry != null && entry.get("valueFrom").isSet();
    }
}
