package dev.holdfast.manifest;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells which values may be secret. There is no schema to ask, so it goes by names. Ask {@link #mayHold} before showing
 * a value: it errs towards hiding. Tokens rest on {@link #staysOutOfToken} and {@link #masked}, so what those two say of
 * a value must never change.
 */
public final class Secrets {
    private static final String MASK = "***";
    private static final String CREDENTIAL =
            "passw|passphrase|pass(?![a-z])|pwd|secret|token|credential|(?<=[\\w-])(?<!topology)key\\b";
    // extraDeploy holds whole manifests, Secrets among them.
    private static final Pattern CREDENTIAL_KEY = anyCase(CREDENTIAL + "|extradeploy");
    private static final String SETTING = "(?:" + CREDENTIAL + "|--user)[\\w.-]{0,40}+";
    private static final Pattern CREDENTIAL_FLAG = anyCase("(?=-)[\\w.-]{0,40}?" + SETTING);
    // In a command or a file: the setting's name, then the rest of its line.
    private static final Pattern CREDENTIAL_IN_TEXT = anyCase("(" + SETTING + "[\"']?[=: \\t]).*+");
    private static final Pattern WORD = Pattern.compile("\\S++");

    private static final Set<String> PAYLOADS = Set.of("data", "stringData", "binaryData");
    private static final Pattern SUSPECT_KEY =
            anyCase("pass|pwd|secret|token|cred|auth|private|key(?!space)|cert|salt|dsn|connectionstring|env|header"
                    + "|^value$|args$|^command$");
    // A URL with credentials, an option string, or a whole file.
    private static final Pattern SUSPECT_TEXT = Pattern.compile("[=\\n{]|: |@(?!sha256:)");
    private static final Pattern UNSHOWN_KEY = anyCase(SUSPECT_KEY.pattern() + "|extradeploy");
    // Also a URL's query, and a credential in a command. An image such as token-service:v1 is neither.
    private static final Pattern UNSHOWN_TEXT = Pattern.compile(
            SUSPECT_TEXT.pattern() + "|\\?\\S|^(?!\\w[\\w./:@-]*+$).*?(?i:" + CREDENTIAL_IN_TEXT.pattern() + ")");
    private static final Pattern NAMES_A_SECRET = Pattern.compile("(?:[sS]ecret(?:Name|Ref)|existingSecret)$");
    private static final Pattern REFERENCE = Pattern.compile("(?:Ref|Secret)$");

    private Secrets() {}

    /** Whether the value, or anything in it, may be secret. */
    public static boolean mayHold(Node value) {
        return leaves(value)
                .anyMatch(leaf -> isSuspect(leaf, UNSHOWN_KEY, UNSHOWN_TEXT)
                        || (!value.isText() && leaf.path().key() == null && isCredentialFlag(leaf)));
    }

    /** Whether a custom rule's token leaves the value out. {@link #mayHold} is true of each such value, and of more. */
    public static boolean staysOutOfToken(Node value) {
        return leaves(value).anyMatch(leaf -> isSuspect(leaf, SUSPECT_KEY, SUSPECT_TEXT));
    }

    /**
     * The value at a path of the tree as JSON spells it, with {@code ***} for each credential, and for a whole map or
     * list. Empty if there is none. It leaves enough for a token to tell one edit of {@code env} from another.
     */
    public static String masked(Node tree, FieldPath path) {
        Node value = tree;
        boolean credential = false;
        for (FieldPath step : path.steps()) {
            String key = step.key();
            if (key == null) {
                credential |= isCredentialFlag(value.item(step.index() - 1));
                value = value.item(step.index());
            } else {
                String name = key.equals("value") ? value.get("name").text() : key;
                credential |= CREDENTIAL_KEY.matcher(name).find();
                value = value.get(key);
            }
        }
        if (!value.isPresent()) {
            return "";
        }
        if (value.json().isContainerNode()
                ? value.isSet()
                : credential && !value.json().isBoolean()) {
            return MASK;
        }
        return value.isText() ? '"' + withoutCredentials(value.text()) + '"' : value.canonical();
    }

    private static String withoutCredentials(String text) {
        String withoutUrlSecrets =
                WORD.matcher(text).replaceAll(word -> Matcher.quoteReplacement(Addresses.redacted(word.group())));
        return CREDENTIAL_IN_TEXT.matcher(withoutUrlSecrets).replaceAll("$1" + MASK);
    }

    private static boolean isCredentialFlag(Node item) {
        return CREDENTIAL_FLAG.matcher(item.text()).matches();
    }

    private static Stream<Node> leaves(Node value) {
        return value.isMap() || value.isList()
                ? Stream.concat(value.fields().values().stream(), value.items().stream())
                        .flatMap(Secrets::leaves)
                : Stream.of(value);
    }

    private static boolean isSuspect(Node leaf, Pattern suspectKey, Pattern suspectText) {
        List<String> keys = leaf.path().steps().stream()
                .map(step -> step.key() == null ? "" : step.key())
                .toList();
        return PAYLOADS.contains(keys.get(0))
                || suspectText.matcher(leaf.text()).find()
                || (!isName(keys) && keys.stream().anyMatch(suspectKey.asPredicate()));
    }

    /** The name of a Secret or of an env entry gives nothing away. */
    private static boolean isName(List<String> keys) {
        String last = keys.get(keys.size() - 1);
        String parent = keys.size() > 1 ? keys.get(keys.size() - 2) : "";
        return NAMES_A_SECRET.matcher(last).find()
                || (last.equals("name")
                        && (parent.isEmpty() || REFERENCE.matcher(parent).find()));
    }

    private static Pattern anyCase(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
