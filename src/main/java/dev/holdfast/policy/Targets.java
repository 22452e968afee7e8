package dev.holdfast.policy;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import java.text.ParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the kind, the labels and the path of a custom rule, and rejects those that could never match. */
final class Targets {
    static final Pattern GROUP = Pattern.compile("[a-z0-9.-]{0,253}");
    static final Pattern KIND = Pattern.compile("[A-Z][A-Za-z0-9-]{0,62}");
    static final Pattern RESOURCE = Pattern.compile("[a-z](?:[a-z0-9-]{0,61}[a-z0-9])?");
    private static final Pattern VERSION = Pattern.compile("v\\d++(?:(?:alpha|beta)\\d++)?");
    private static final int EDITS_OF_A_TYPO = 2;

    /** The guarded kinds of which all that matters is in {@code spec}. */
    private final Map<String, Kind> withSpec = new TreeMap<>();

    private final Map<Kind, ResourceType> alwaysSent = new HashMap<>();
    private final Map<Kind, ResourceType> known = new HashMap<>();

    Targets(List<Product> products) {
        for (Product product : products) {
            product.reads().stream().map(Read::type).forEach(type -> known.put(type.kind(), type));
            product.guards().stream().map(Guard::kind).forEach(this::add);
        }
    }

    private void add(GuardedKind guarded) {
        Kind kind = guarded.type().kind();
        known.put(kind, guarded.type());
        if (guarded.role() != GuardedKind.Role.CHILD) {
            withSpec.put(spell(kind), kind);
        }
        if (guarded.isAlwaysSent()) {
            alwaysSent.put(kind, guarded.type());
        }
    }

    Target target(Entry rule) {
        Kind kind = kind(rule);
        Optional<ResourceType> named = rule.find("resource").map(resource -> type(kind, resource));
        return new Target(
                named.orElse(alwaysSent.getOrDefault(kind, new ResourceType(kind, "", ""))), Selectors.labels(rule));
    }

    CustomField field(Entry rule, Target target, Entry path) {
        boolean sensitive = rule.find("sensitive").map(Entry::flag).orElse(false);
        return new CustomField(target, path(path, target.kind()), sensitive);
    }

    /** The chart makes an entry for {@code /scale} from a resource, unless that is one of the operators' own. */
    boolean mayBeScaled(ResourceType type) {
        return !type.plural().isEmpty() && !alwaysSent.containsKey(type.kind());
    }

    private ResourceType type(Kind kind, Entry resource) {
        if (!RESOURCE.matcher(resource.text()).matches()) {
            throw resource.fault(resource.node().show()
                    + " is no resource; give the plural that `kubectl api-resources` shows, such as configmaps");
        }
        ResourceType type = known.computeIfAbsent(kind, unused -> new ResourceType(kind, "", resource.text()));
        if (!type.plural().equals(resource.text())) {
            throw resource.fault("the resource of a %s is \"%s\", not %s"
                    .formatted(kind.name(), type.plural(), resource.node().show()));
        }
        return type;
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
        if (!withSpec.containsValue(kind)) {
            Suggestions.closest(spell(kind), withSpec.keySet(), EDITS_OF_A_TYPO)
                    .map(withSpec::get)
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
        boolean hasSpec = withSpec.containsValue(kind) && !kind.equals(ResourceType.SECRET.kind());
        if (hasSpec && !path.root().equals("spec")) {
            throw entry.fault("a path into a " + kind.name() + " must start with spec, not " + Text.quote(path.root()));
        }
        return path;
    }

    private static String spell(Kind kind) {
        return kind.group() + "/" + kind.name();
    }
}
