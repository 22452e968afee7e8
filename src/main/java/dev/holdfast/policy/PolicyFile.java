package dev.holdfast.policy;

import dev.holdfast.engine.Exemption;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Scope;
import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.RuleInfo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a policy file. docs/policy.md gives the format. */
public final class PolicyFile {
    static final List<String> KEYS =
            List.of("mode", "contact", "rules", "scopes", "exemptions", "builtInExemptions", "custom");
    static final List<String> SCOPE_KEYS = List.of("namespaces", "labels", "mode", "rules");
    static final int LONGEST_CONTACT = 500;
    static final List<String> MODES = List.of("enforce", "warn");
    // No ConfigMap holds more.
    private static final int MOST_BYTES = 1 << 20;

    private PolicyFile() {}

    /**
     * The policy that the file gives for the products' rules.
     *
     * @throws PolicyException at the first fault
     */
    public static Policy read(Path file, List<Product> products) {
        return parse(file.toString(), content(file), products);
    }

    static byte[] content(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            byte[] content = input.readNBytes(MOST_BYTES + 1);
            if (content.length > MOST_BYTES) {
                throw unreadable(file, "it is larger than 1 MiB");
            }
            return content;
        } catch (NoSuchFileException missing) {
            throw unreadable(file, "no such file");
        } catch (AccessDeniedException denied) {
            throw unreadable(file, "permission denied");
        } catch (IOException error) {
            throw unreadable(file, String.valueOf(error.getMessage()));
        }
    }

    static Policy parse(String file, byte[] content, List<Product> products) {
        List<Entry> documents = documents(file, content);
        if (documents.size() > 1) {
            throw documents.get(1).fault("a second YAML document starts here, but a policy is only one");
        }
        return documents.isEmpty() ? Policy.DEFAULT : policy(documents.get(0), products);
    }

    private static List<Entry> documents(String file, byte[] content) {
        try {
            return YamlDocuments.read(content).stream()
                    .map(document -> Entry.rootOf(file, document))
                    .toList();
        } catch (YamlException error) {
            throw new PolicyException(Text.escape(file) + ":" + error.line() + ": " + error.problem());
        }
    }

    private static Policy policy(Entry root, List<Product> products) {
        root.requireUniqueKeys();
        root.requireMapOf(KEYS);
        Policy.Mode mode = mode(root).orElse(Policy.Mode.ENFORCE);

        RuleOverrides overrides = new RuleOverrides();
        List<Guard<?>> custom = new CustomRules(products, overrides).read(items(root, "custom"));
        Map<String, RuleInfo> rules = rulesById(products, custom);
        section(root, "rules").ifPresent(section -> overrides.read(section, rules));

        // The first exemption that matches gives the reason, so the team's own come first.
        List<Exemption> exemptions = new ArrayList<>();
        items(root, "exemptions").forEach(entry -> exemptions.add(Exemptions.read(entry, rules.keySet())));
        if (root.find("builtInExemptions").map(Entry::flag).orElse(true)) {
            exemptions.addAll(Exemption.BUILT_IN);
        }
        List<Scope> scopes = items(root, "scopes").stream()
                .map(entry -> scope(entry, mode, overrides.copy(), rules))
                .toList();
        String contact = section(root, "contact").map(PolicyFile::contact).orElse("");
        return new Policy(
                mode, overrides.actions(), overrides.settings(), List.copyOf(exemptions), custom, scopes, contact);
    }

    private static Optional<Policy.Mode> mode(Entry parent) {
        return parent.find("mode")
                .map(entry -> Policy.Mode.valueOf(entry.choice("mode", MODES).toUpperCase(Locale.ROOT)));
    }

    private static Scope scope(Entry entry, Policy.Mode mode, RuleOverrides overrides, Map<String, RuleInfo> rules) {
        entry.requireMapOf(SCOPE_KEYS);
        if (entry.find("namespaces").isEmpty() && entry.find("labels").isEmpty()) {
            throw entry.fault("would hold everything; give namespaces, labels or both");
        }
        section(entry, "rules").ifPresent(section -> overrides.read(section, rules));
        return new Scope(
                Selectors.globs(entry, "namespaces"),
                Selectors.labels(entry),
                mode(entry).orElse(mode),
                overrides.actions(),
                overrides.settings());
    }

    private static String contact(Entry entry) {
        if (entry.sentence().length() > LONGEST_CONTACT) {
            throw entry.fault("ends every refusal, so it may have at most " + LONGEST_CONTACT + " characters");
        }
        return entry.sentence();
    }

    private static Map<String, RuleInfo> rulesById(List<Product> products, List<Guard<?>> custom) {
        Map<String, RuleInfo> rules = new LinkedHashMap<>();
        Stream.concat(products.stream().flatMap(product -> product.guards().stream()), custom.stream())
                .flatMap(guard -> guard.rules().stream())
                .forEach(rule -> rules.put(rule.info().id(), rule.info()));
        return rules;
    }

    /** A section whose entries are all commented out is as good as none. */
    private static Optional<Entry> section(Entry root, String key) {
        return root.find(key).filter(section -> !section.node().isAbsent());
    }

    private static List<Entry> items(Entry root, String key) {
        return section(root, key).map(Entry::items).orElse(List.of());
    }

    private static PolicyException unreadable(Path file, String cause) {
        return new PolicyException(Text.escape(file + ": cannot read the policy: " + cause));
    }
}
