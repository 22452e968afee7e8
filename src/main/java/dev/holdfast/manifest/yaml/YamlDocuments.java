package dev.holdfast.manifest.yaml;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads a file of YAML or JSON documents as kubectl does. Empty documents are left out. */
public final class YamlDocuments {
    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+[\"}]");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private YamlDocuments() {}

    /**
     * All documents of the file.
     *
     * @throws YamlException if it is broken
     */
    public static List<Document> read(byte[] bytes) {
        List<Document> documents = new ArrayList<>();
        forEach(bytes, documents::add);
        return documents;
    }

    /** Like {@link #read}, for a caller that keeps few of many documents. */
    public static void forEach(byte[] bytes, Consumer<Document> action) {
        String text = decode(bytes);
        DocumentBuilder builder = new DocumentBuilder(text.length());
        Consumer<Document> unlessEmpty = document -> {
            if (!document.json().isNull()) {
                action.accept(document);
            }
        };
        if (JSON_START.matcher(text).lookingAt()) {
            readJsonOrYaml(builder, text).forEach(unlessEmpty);
        } else {
            new YamlStream(builder, unlessEmpty).read(text);
        }
    }

    /**
     * The text of a file, with LF line ends. As with kubectl, a byte that is not UTF-8 becomes U+FFFD; SnakeYAML's
     * UnicodeReader would refuse the file for one Latin-1 letter in a comment.
     */
    public static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        String text =
                new String(bytes, mark == 0xFFFE || mark == 0xFEFF ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    private static List<Document> readJsonOrYaml(DocumentBuilder builder, String text) {
        try {
            return JsonStream.read(builder, text);
        } catch (YamlException notJson) {
            List<Document> documents = new ArrayList<>();
            try {
                new YamlStream(builder, documents::add).read(text);
            } catch (YamlException notYaml) {
                throw notYaml.line() > notJson.line() ? notYaml : notJson;
            }
            return documents;
        }
    }
}
