package dev.holdfast.policy;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.WebhookEntry;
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
import java.util.stream.Stream;

/** Reads the {@code custom} section into guards. */
final class CustomRules {
    static final List<String> KEYS = Stream.of(
                    List.of("id", "group", "kind", "resource", "labels"),
                    Verb.keys(),
                    List.of("value", "newOnly", "action", "message", "sensitive"))
            .flatMap(List::stream)
            .toList();

    // An id is part of a token, of a metric label and of an audit annotation.
    static final int LONGEST_ID = 63;
    static final Pattern ID = Pattern.compile("[a-z0-9]++(?:-[a-z0-9]++)*(?:\\.[a-z0-9]++(?:-[a-z0-9]++)*)+");

    private final Set<String> builtInPrefixes;
    private final Targets targets;
    private final RuleOverrides overrides;
    private final Map<String, Entry> ids = new HashMap<>();

    /** Only {@code neverDeleted} has no field. */
    private record Definition(Entry entry, String id, Verb verb, Target target, Optional<CustomField> field) {
        boolean overlaps(Definition other) {
            return !id.equals(other.id)
                    && target.kind().equals(other.target.kind())
                    && !target.labels().exclude(other.target.labels())
                    && field.isPresent()
                    && other.field.isPresent()
                    && field.get().path().overlaps(other.field.get().path());
        }
    }

    CustomRules(List<Product> products, RuleOverrides overrides) {
        this.builtInPrefixes = products.stream()
                .flatMap(product -> product.rules().stream())
                .map(rule -> prefixOf(rule.id()))
                .collect(Collectors.toSet());
        this.targets = new Targets(products);
        this.overrides = overrides;
    }

    static String prefixOf(String id) {
        return id.split("\\.", 2)[0];
    }

    List<Guard<?>> read(List<Entry> entries) {
        List<Definition> all = entries.stream().map(this::define).toList();
        Map<ResourceType, List<Rule<Resource>>> byType = new LinkedHashMap<>();
        all.forEach(rule -> byType.computeIfAbsent(rule.target().type(), type -> new ArrayList<>())
                .add(build(rule, all)));
        List<Guard<?>> guards = new ArrayList<>();
        byType.forEach((type, rules) ->
                guards.add(Guard.<Resource>of(declare(type), Function.identity(), List.copyOf(rules))));
        return List.copyOf(guards);
    }

    private GuardedKind declare(ResourceType type) {
        WebhookEntry scale = WebhookEntry.of("custom", WebhookEntry.Target.SCALE, Operation.UPDATE);
        return (targets.mayBeScaled(type)
                        ? GuardedKind.of(type, GuardedKind.Role.CUSTOM, scale)
                        : GuardedKind.of(type, GuardedKind.Role.CUSTOM))
                .withSpec();
    }

    private Definition define(Entry entry) {
        entry.requireMapOf(KEYS);
        String id = id(entry.require("id", "such as acme.priority"));
        List<Verb> verbs = Stream.of(Verb.values())
                .filter(verb -> entry.find(verb.key).isPresent())
                .toList();
        if (verbs.size() != 1) {
            throw entry.fault("needs exactly one of " + String.join(", ", Verb.keys()));
        }
        Verb verb = verbs.get(0);
        Entry argument = entry.find(verb.key).orElseThrow();
        Target target = targets.target(entry);
        if (verb == Verb.NEVER_DELETED) {
            if (!argument.flag()) {
                throw argument.fault("can only be true; to switch the rule off, write action: off");
            }
            return new Definition(entry, id, verb, target, Optional.empty());
        }
        CustomField field = targets.field(entry, target, argument);
        if (verb != Verb.IMMUTABLE
                && verb != Verb.KEEPS_ITEMS
                && field.path().lastItems().isPresent()) {
            throw argument.fault("the path must end in a field, not in a list's items");
        }
        return new Definition(entry, id, verb, target, Optional.of(field));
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

    private CustomRule build(Definition rule, List<Definition> all) {
        Entry entry = rule.entry();
        String id = rule.id();
        Optional<String> message = entry.find("message").map(Entry::sentence).filter(text -> !text.isEmpty());
        return switch (rule.verb()) {
            case DEFAULT -> buildDefault(rule, message, all);
            case NEVER_DELETED -> NeverDeletedRule.of(id, action(entry), rule.target(), message);
            case IMMUTABLE -> ImmutableRule.of(id, action(entry), rule.field().orElseThrow(), message);
            case NEVER_SHRINKS ->
                NeverShrinksRule.of(id, action(entry), rule.field().orElseThrow(), message);
            case KEEPS_ITEMS ->
                KeepsItemsRule.of(id, action(entry), rule.field().orElseThrow(), message);
            case VERSION_NEVER_FALLS ->
                VersionNeverFallsRule.of(id, action(entry), rule.field().orElseThrow(), message);
        };
    }

    /** Of a rule that sets no default. */
    private static Action action(Entry rule) {
        rule.find("value").or(() -> rule.find("newOnly")).ifPresent(stray -> {
            throw stray.fault("only a default rule takes this key");
        });
        return rule.find("action").map(RuleOverrides::action).orElse(Action.DENY);
    }

    private DefaultRule buildDefault(Definition rule, Optional<String> message, List<Definition> all) {
        Entry entry = rule.entry();
        Entry value = entry.require("value", "which the field is set to");
        if (value.node().isAbsent()) {
            throw value.fault("a default cannot be null");
        }
        List<Definition> overlapping = all.stream().filter(rule::overlaps).toList();
        boolean frozen = false;
        for (Definition other : overlapping) {
            if (other.verb() == Verb.DEFAULT) {
                throw entry.fault("its field overlaps that of the default %s on line %d"
                        .formatted(other.id(), other.entry().line()));
            }
            frozen |= other.verb() == Verb.IMMUTABLE;
        }
        // Setting a field that another rule freezes would get every update of an older object refused.
        boolean newOnly = entry.find("newOnly").map(Entry::flag).orElse(false) || frozen;
        DefaultRule built = DefaultRule.of(
                rule.id(), rule.field().orElseThrow(), value.node().json(), newOnly, message);
        entry.find("action").ifPresent(action -> overrides.setAction(built.info(), action));
        return built;
    }
}
