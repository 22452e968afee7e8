package dev.holdfast.manifest;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells which values may be secret. There is no schema to ask, so it goes by names. Ask {@link #mayHold} before showing
 * a value: it errs towards hiding. {@link #masked} takes out only credentials, for a token that must tell one edit of
 * {@code env} or {@code args} from another.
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
    private static final Pattern SUSPECT_KEY = anyCase(CREDENTIAL_KEY.pattern()
            + "|pass|cred|auth|private|key(?!space)|cert|salt|dsn|connectionstring|env|header|^value$|args$|^command$");
    // Also a URL with credentials or a query, an option string, or a whole file.
    private static final Pattern SUSPECT_TEXT =
            anyCase(CREDENTIAL_IN_TEXT.pattern() + "|[=\\n{]|: |\\?\\S|@(?!(?-i:sha256):)");
    private static final Pattern NAMES_A_SECRET = Pattern.compile("(?:[sS]ecret(?:Name|Ref)|existingSecret)$");
    private static final Pattern REFERENCE = Pattern.compile("(?:Ref|Secret)$");

    private Secrets() {}

    /** Whether the value, or anything in it, may be secret. */
    public static boolean mayHold(Node value) {
        if (value.isMap()) {
            return value.fields().values().stream().anyMatch(Secrets::mayHold);
        }
        if (value.isList()) {
            return value.items().stream().anyMatch(item -> isCredentialFlag(item) || mayHold(item));
        }
        return isSuspect(value.path()) || SUSPECT_TEXT.matcher(value.text()).find();
    }

    /**
     * The value at a path of the tree as JSON spells it, with {@code ***} for each credential, and for a whole map or
     * list. Empty if there is none.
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

    private static boolean isSuspect(FieldPath field) {
        List<String> keys = field.steps().stream()
                .map(step -> step.key() == null ? "" : step.key())
                .toList();
        if (PAYLOADS.contains(keys.get(0))) {
            return true;
        }
        return !isName(keys)
                && keys.stream().anyMatch(key -> SUSPECT_KEY.matcher(key).find());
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
