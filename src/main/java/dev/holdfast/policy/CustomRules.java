package dev.holdfast.policy;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the {@code custom} section into guards. */
final class CustomRules {
    private static final String IMMUTABLE = "immutable";
    private static final String NEVER_SHRINKS = "neverShrinks";
    private static final String DEFAULT = "default";
    private static final List<String> TYPES = List.of(IMMUTABLE, NEVER_SHRINKS, DEFAULT);
    private static final List<String> KEYS = List.of(
            "id",
            "group",
            "kind",
            IMMUTABLE,
            NEVER_SHRINKS,
            DEFAULT,
            "value",
            "newOnly",
            "action",
            "message",
            "sensitive");

    // An id is part of a token, of a metric label and of an audit annotation.
    private static final int LONGEST_ID = 63;
    private static final Pattern ID = Pattern.compile("[a-z0-9]++(?:-[a-z0-9]++)*(?:\\.[a-z0-9]++(?:-[a-z0-9]++)*)+");

    private final Set<String> builtInPrefixes;
    private final CustomFields fields;
    private final RuleOverrides overrides;
    private final Map<String, Entry> ids = new HashMap<>();

    private record Definition(Entry entry, String id, String type, CustomField field) {}

    CustomRules(List<Product> products, RuleOverrides overrides) {
        this.builtInPrefixes = products.stream()
                .flatMap(product -> product.rules().stream())
                .map(rule -> prefixOf(rule.id()))
                .collect(Collectors.toSet());
        this.fields = new CustomFields(products);
        this.overrides = overrides;
    }

    static String prefixOf(String id) {
        return id.split("\\.", 2)[0];
    }

    List<Guard<?>> read(List<Entry> entries) {
        Map<Kind, List<Definition>> byKind = entries.stream()
                .map(this::define)
                .collect(Collectors.groupingBy(rule -> rule.field().kind(), LinkedHashMap::new, Collectors.toList()));
        List<Guard<?>> guards = new ArrayList<>();
        byKind.forEach((kind, definitions) -> guards.add(Guard.<Resource>of(
                GuardedKind.of(new ResourceType(kind, "", ""), GuardedKind.Role.CUSTOM)
                        .withSpec(),
                Function.identity(),
                definitions.stream().map(one -> build(one, definitions)).toList())));
        return List.copyOf(guards);
    }

    private Definition define(Entry entry) {
        entry.requireMapOf(KEYS);
        String id = id(entry.require("id", "such as acme.priority"));
        List<String> types =
                TYPES.stream().filter(type -> entry.find(type).isPresent()).toList();
        if (types.size() != 1) {
            throw entry.fault("needs exactly one of immutable, neverShrinks and default");
        }
        String type = types.get(0);
        Entry path = entry.find(type).orElseThrow();
        CustomField field = fields.read(entry, path);
        if (!type.equals(IMMUTABLE) && field.path().endsInItems()) {
            throw path.fault("the path must end in a field, not in a list's items");
        }
        return new Definition(entry, id, type, field);
    }

    private String id(Entry entry) {
        String id = entry.text();
        if (id.length() > LONGEST_ID || !ID.matcher(id).matches()) {
            throw entry.fault(("%s is no rule id; write a prefix, a dot and a name, as in acme.max-size, in at most %d"
                            + " lower-case letters, digits and hyphens")
                    .formatted(Text.quote(id), LONGEST_ID));
        }
        if (builtInPrefixes.contains(prefixOf(id))) {
            throw entry.fault("the prefix " + Text.quote(prefixOf(id))
                    + " belongs to built-in rules; use one of your own, such as your team's name");
        }
        Entry first = ids.putIfAbsent(id, entry);
        if (first != null) {
            throw entry.fault("the id " + Text.quote(id) + " is already used on line " + first.line());
        }
        return id;
    }

    private Rule<Resource> build(Definition rule, List<Definition> ofSameKind) {
        Entry entry = rule.entry();
        Optional<String> message = entry.find("message").map(Entry::sentence).filter(text -> !text.isEmpty());
        if (rule.type().equals(DEFAULT)) {
            return buildDefault(rule, message, ofSameKind);
        }
        entry.find("value").or(() -> entry.find("newOnly")).ifPresent(stray -> {
            throw stray.fault("only a default rule takes this key");
        });
        Action action = entry.find("action").map(RuleOverrides::action).orElse(Action.DENY);
        return rule.type().equals(IMMUTABLE)
                ? ImmutableRule.of(rule.id(), action, rule.field(), message)
                : NeverShrinksRule.of(rule.id(), action, rule.field(), message);
    }

    private DefaultRule buildDefault(Definition rule, Optional<String> message, List<Definition> ofSameKind) {
        Entry entry = rule.entry();
        Entry value = entry.require("value", "which the field is set to");
        if (value.node().isAbsent()) {
            throw value.fault("a default cannot be null");
        }
        List<Definition> overlapping = ofSameKind.stream()
                .filter(other -> !other.id().equals(rule.id())
                        && other.field().path().overlaps(rule.field().path()))
                .toList();
        boolean frozen = false;
        for (Definition other : overlapping) {
            if (other.type().equals(DEFAULT)) {
                throw entry.fault("its field overlaps that of the default %s on line %d"
                        .formatted(other.id(), other.entry().line()));
            }
            frozen |= other.type().equals(IMMUTABLE);
        }
        // Setting a field that another rule freezes would get every update of an older object refused.
        boolean newOnly = entry.find("newOnly").map(Entry::flag).orElse(false) || frozen;
        DefaultRule built = DefaultRule.of(rule.id(), rule.field(), value.node().json(), newOnly, message);
        entry.find("action").ifPresent(action -> overrides.setAction(built.info(), action));
        return built;
    }
}
