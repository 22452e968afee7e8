package dev.holdfast.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Exemption;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Policy;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Setting;
import dev.holdfast.rule.Settings;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One document of {@code src/test/resources/cases/<product>/<rule>.yaml}. CONTRIBUTING.md gives the format.
 *
 * @param rule the id that the file's folder and name spell
 */
public record Case(String rule, JsonNode json) {
    private static final Path FOLDER = Path.of("src/test/resources/cases");
    private static final Set<String> KEYS = Set.of(
            "name",
            "existing",
            "unreadable",
            "fieldManager",
            "orphan",
            "scale",
            "user",
            "settings",
            "old",
            "new",
            "expect");
    private static final Set<String> EXPECTATIONS =
            Set.of("verdict", "field", "findings", "says", "hides", "stored", "absent", "audit");
    private static final Set<String> CLUSTER_SCOPED = Set.of("Namespace", "CustomResourceDefinition", "StorageClass");

    public Case {
        json.fieldNames().forEachRemaining(key -> requireKnown(KEYS, key, rule));
        json.path("expect").fieldNames().forEachRemaining(key -> requireKnown(EXPECTATIONS, key, rule));
    }

    /** The cases of every rule, or of those whose id starts with the system property {@code cases}. */
    public static List<Case> all() {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            List<Case> cases = new ArrayList<>();
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String rule = file.getParent().getFileName() + "."
                        + file.getFileName().toString().replace(".yaml", "");
                if (isSelected(rule)) {
                    CaseFile.expand(rule, Files.readString(file)).forEach(json -> cases.add(new Case(rule, json)));
                }
            }
            return cases;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static boolean isSelected(String rule) {
        return rule.startsWith(System.getProperty("cases", ""));
    }

    public String name() {
        return json.path("name").asText();
    }

    public JsonNode expect() {
        return json.path("expect");
    }

    public String verdict() {
        return expect().path("verdict").asText();
    }

    /** Whether the rule is expected to report or to set something. */
    public boolean fires() {
        return !verdict().equals("allow");
    }

    public Change change() {
        return write().with(new Change.Options(
                json.path("fieldManager").asText(), json.path("orphan").asBoolean()));
    }

    private Change write() {
        User user = new User(json.path("user").asText("developer"), List.of());
        if (!json.has("new")) {
            return Change.delete(placed(json.get("old")), user);
        }
        Resource object = placed(json.get("new"));
        // The API server takes the status from the stored object, never from the write.
        ObjectNode tree = ((ObjectNode) object.json()).without("status");
        if (!json.has("old")) {
            return Change.create(object, user);
        }
        if (json.get("old").has("status")) {
            tree.set("status", json.get("old").get("status"));
        }
        Resource old = placed(json.get("old"));
        return json.has("scale") ? Change.scale(old, object, user) : Change.update(old, object, user);
    }

    /** What the cluster holds before the change, the old object included. */
    public List<Resource> stored() {
        return Stream.concat(json.path("existing").valueStream(), json.optional("old").stream())
                .map(Case::placed)
                .toList();
    }

    public Fetcher cluster() {
        StrictFetcher cluster = new StrictFetcher(stored());
        json.path("unreadable").forEach(plural -> cluster.failingFor(plural.asText()));
        return cluster;
    }

    public Engine engine() {
        Map<Setting, String> chosen = new HashMap<>();
        Catalogue.rules().stream()
                .flatMap(info -> info.settings().stream())
                .filter(setting -> json.path("settings").has(setting.name()))
                .forEach(setting -> chosen.put(
                        setting, json.path("settings").path(setting.name()).asText()));
        Policy policy = new Policy(Policy.Mode.ENFORCE, Map.of(), new Settings(chosen), Exemption.BUILT_IN, List.of());
        return new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC());
    }

    @Override
    public String toString() {
        return rule + " " + name();
    }

    private static Resource placed(JsonNode object) {
        ObjectNode copy = object.deepCopy();
        if (!CLUSTER_SCOPED.contains(copy.path("kind").asText())
                && !copy.path("metadata").has("namespace")) {
            copy.withObjectProperty("metadata").put("namespace", "default");
        }
        return Resource.of(copy);
    }

    private static void requireKnown(Set<String> known, String key, String rule) {
        if (!known.contains(key)) {
            throw new IllegalArgumentException("a case of " + rule + " has the unknown key " + key);
        }
    }
}
