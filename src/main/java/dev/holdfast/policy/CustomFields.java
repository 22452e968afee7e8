package dev.holdfast.policy;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Product;
import java.text.ParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the kind and the path of a custom rule, and rejects those that could never match. */
final class CustomFields {
    private static final Pattern GROUP = Pattern.compile("[a-z0-9.-]{0,253}");
    private static final Pattern VERSION = Pattern.compile("v\\d++(?:(?:alpha|beta)\\d++)?");
    private static final Pattern KIND = Pattern.compile("[A-Z][A-Za-z0-9-]{0,62}");
    private static final int EDITS_OF_A_TYPO = 2;

    private final Map<String, Kind> guardedKinds = new TreeMap<>();

    CustomFields(List<Product> products) {
        products.stream()
                .flatMap(product -> product.guards().stream())
                .map(guard -> guard.kind().type().kind())
                .forEach(kind -> guardedKinds.put(spell(kind), kind));
    }

    CustomField read(Entry rule, Entry path) {
        Kind kind = kind(rule);
        boolean sensitive = rule.find("sensitive").map(Entry::flag).orElse(false);
        return new CustomField(kind, path(path, kind), sensitive);
    }

    private Kind kind(Entry rule) {
        Entry group = rule.require("group", "such as minio.min.io, or \"\" for a core kind");
        if (!GROUP.matcher(group.text()).matches()
                || VERSION.matcher(group.text()).matches()
                || group.text().equals("core")) {
            throw group.fault(group.node().show()
                    + " is no API group; give the part of apiVersion before the slash, or \"\" for a core kind");
        }
        Entry name = rule.require("kind", "such as Tenant");
        Kind kind = new Kind(group.text(), name.text());
        if (!guardedKinds.containsValue(kind)) {
            Suggestions.closest(spell(kind), guardedKinds.keySet(), EDITS_OF_A_TYPO)
                    .map(guardedKinds::get)
                    .ifPresent(meant -> {
                        throw name.fault("unknown kind %s in group %s; did you mean \"%s\" in \"%s\"?"
                                .formatted(name.node().show(), group.node().show(), meant.name(), meant.group()));
                    });
        }
        if (!KIND.matcher(kind.name()).matches()) {
            throw name.fault(name.node().show() + " is no kind; spell it as a manifest does, such as ConfigMap");
        }
        return kind;
    }

    private RulePath path(Entry entry, Kind kind) {
        RulePath path;
        try {
            path = RulePathParser.parse(entry.text());
        } catch (ParseException error) {
            throw entry.fault("bad path " + Text.quote(entry.text()) + ": " + error.getMessage());
        }
        if (Resource.ENVELOPE.contains(path.root())) {
            throw entry.fault("a rule cannot guard " + path.root()
                    + ": Holdfast admits an update that changes only metadata or status without asking any rule");
        }
        boolean hasSpec = guardedKinds.containsValue(kind) && !kind.equals(ResourceType.SECRET.kind());
        if (hasSpec && !path.root().equals("spec")) {
            throw entry.fault("a path into a " + kind.name() + " must start with spec, not " + Text.quote(path.root()));
        }
        return path;
    }

    private static String spell(Kind kind) {
        return kind.group() + "/" + kind.name();
    }
}
