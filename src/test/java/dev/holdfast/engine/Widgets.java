package dev.holdfast.engine;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Deletion;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.rule.WebhookEntry;
import dev.holdfast.testing.Manifests;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A made-up product with one rule of each sort, so that the engine's tests depend on no real rule. */
final class Widgets {
    static final ResourceType TYPE = new ResourceType(new Kind("example.com", "Widget"), "v1", "widgets");
    static final GuardedKind KIND = GuardedKind.of(
            TYPE, GuardedKind.Role.DATABASE, WebhookEntry.of("scale", WebhookEntry.Target.SCALE, Operation.UPDATE));
    static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
    static final User DEVELOPER = new User("developer", List.of("shop-team"));

    private Widgets() {}

    static Resource widget(String spec) {
        return Manifests.resource(
                "{apiVersion: example.com/v1, kind: Widget, metadata: {namespace: shop, name: w}, spec: " + spec + "}");
    }

    static Change creation(String spec) {
        return Change.create(widget(spec), DEVELOPER);
    }

    static Change update(String oldSpec, String spec) {
        return Change.update(widget(oldSpec), widget(spec), DEVELOPER);
    }

    static Engine engine() {
        return engine(Policy.DEFAULT);
    }

    static Engine engine(Policy policy) {
        return engine(policy, Optional.empty());
    }

    static Engine engine(Policy policy, Optional<String> overridesNamespace) {
        List<Rule<Resource>> rules = List.of(
                new Size(),
                new Noise(),
                new BrokenPart(),
                new Colour(),
                new Rival(),
                new Crash(),
                new Loss(),
                new Owner());
        Guard<Resource> guard = new Guard<>(
                KIND,
                (object, settings) -> object,
                object -> object.label("copy").isEmpty(),
                rules);
        Product product = Product.of("widget", "Widgets", "").guards(guard).reads(Read.of(TYPE, Read.Scope.NAMESPACE));
        return new Engine(List.of(product), policy, Clock.fixed(NOW, ZoneOffset.UTC), overridesNamespace);
    }

    static Policy policy(Policy.Mode mode, Map<String, Action> actions, Exemption... exemptions) {
        return new Policy(mode, actions, Settings.DEFAULTS, List.of(exemptions), List.of());
    }

    /** Each finding as {@code rule outcome field}. */
    static List<String> brief(Verdict verdict) {
        return verdict.findings().stream()
                .map(one -> one.ruleId() + " " + one.outcome().label() + " "
                        + one.finding().field())
                .toList();
    }

    private abstract static class Described implements Rule<Resource> {
        private final RuleInfo info;

        Described(String name, Action action) {
            info = RuleInfo.of("widget." + name, action)
                    .reason("It would\nbreak.")
                    .remedy(action == Action.DEFAULT ? "" : "Do\nnot.")
                    .build();
        }

        @Override
        public RuleInfo info() {
            return info;
        }
    }

    private static final class Size extends Described implements Rule.OnUpdate<Resource> {
        @Override
        public boolean precedesSchema(Edit<Resource> edit) {
            return edit.after().spec().get("frozen").isTrue();
        }

        Size() {
            super("size", Action.CONFIRM);
        }

        @Override
        public void checkUpdate(Resource before, Resource after, Findings findings) {
            for (String key : List.of("replicas", "colour")) {
                Node was = before.spec().get(key);
                Node now = after.spec().get(key);
                if (!was.sameAs(now)) {
                    findings.add(Finding.at(now, "changes from " + was.show() + " to " + now.show())
                            .about(key, was, now));
                }
            }
        }
    }

    private static final class Noise extends Described implements Rule.OnWrite<Resource> {
        Noise() {
            super("noise", Action.WARN);
        }

        @Override
        public void checkWrite(Edit<Resource> edit, Findings findings) {
            Node noise = edit.after().spec().get("noise");
            if (noise.isSet()) {
                findings.add(Finding.at(noise, noise.text()).about("noise"));
            }
        }
    }

    private static final class BrokenPart extends Described implements Rule.OnState<Resource> {
        BrokenPart() {
            super("broken-part", Action.DENY);
        }

        @Override
        public boolean appliesTo(Edit<Resource> edit) {
            return !edit.after().spec().get("scrap").isTrue();
        }

        @Override
        public void checkState(Resource object, Edit<Resource> edit, Findings findings) {
            for (Node part : object.spec().get("broken").items()) {
                findings.add(Finding.at(part, part.show() + " is broken").about(part));
            }
        }
    }

    private static final class Colour extends Described implements Rule.Defaults<Resource> {
        Colour() {
            super("colour", Action.DEFAULT);
        }

        @Override
        public boolean appliesTo(Edit<Resource> edit) {
            return edit.after().spec().get("painted").isTrue();
        }

        @Override
        public List<Default> defaults(Edit<Resource> edit) {
            Node colour = edit.after().spec().get("colour");
            Default grey = Default.set(colour, TextNode.valueOf("grey")).because("Paint needs one.");
            return colour.isSet()
                    ? List.of()
                    : List.of(edit.before()
                            .map(old -> grey.formerly(old.spec().get("colour")))
                            .orElse(grey));
        }
    }

    private static final class Rival extends Described implements Rule.OnWrite<Resource>, Rule.OnAudit<Resource> {
        Rival() {
            super("rival", Action.DENY);
        }

        @Override
        public void checkWrite(Edit<Resource> edit, Findings findings) {
            checkStored(edit.after(), edit.inventory(), findings);
        }

        @Override
        public void checkStored(Resource stored, Inventory inventory, Findings findings) {
            Node alone = stored.spec().get("alone");
            if (alone.isTrue()
                    && !inventory.inNamespace(TYPE, stored.namespace()).isEmpty()) {
                findings.add(Finding.at(alone, "is not alone"));
            }
        }
    }

    private static final class Crash extends Described implements Rule.OnWrite<Resource>, Rule.OnDelete<Resource> {
        Crash() {
            super("crash", Action.DENY);
        }

        @Override
        public void checkWrite(Edit<Resource> edit, Findings findings) {
            crash(edit.after());
        }

        @Override
        public void checkDelete(Deletion<Resource> deletion, Findings findings) {
            crash(deletion.stored());
        }

        private static void crash(Resource object) {
            String how = object.spec().get("crash").text();
            if (!how.isEmpty()) {
                throw how.equals("api") ? new InventoryException("no answer") : new IllegalStateException(how);
            }
        }
    }

    private static final class Loss extends Described implements Rule.OnDelete<Resource> {
        Loss() {
            super("loss", Action.CONFIRM);
        }

        @Override
        public void checkDelete(Deletion<Resource> deletion, Findings findings) {
            Node data = deletion.stored().spec().get("data");
            if (data.isTrue()) {
                findings.add(Finding.at(data, "holds data"));
            }
        }
    }

    private static final class Owner extends Described implements Rule.OnDelete<Resource> {
        Owner() {
            super("owner", Action.DENY);
        }

        @Override
        public void checkDelete(Deletion<Resource> deletion, Findings findings) {
            Node child = deletion.stored().spec().get("child");
            if (child.isSet()
                    && deletion.inventory()
                            .previewDelete(widget(child.canonical()))
                            .isRefused()) {
                findings.add(Finding.at(child, "has a guarded child"));
            }
        }
    }
}
