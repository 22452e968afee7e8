package dev.holdfast.manifest.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * Gives scalars the types that kubectl gives them. That is YAML 1.1 as go-yaml v2 has it, which differs from
 * SnakeYAML's: {@code y} and {@code n} are booleans, {@code 1e3} is a number, and {@code 12:30} and dates are text.
 */
final class Scalars {
    private static final int LONGEST_NUMBER = 400;
    private static final Pattern INTEGER =
            Pattern.compile("([-+]?)(?:0[xX]([0-9a-fA-F]+)|0[bB]([01]+)|0[oO]?([0-7]+)|(0|[1-9][0-9]*))");
    private static final int[] RADIX_OF_GROUP = {0, 0, 16, 2, 8, 10};
    private static final Pattern REAL = Pattern.compile("[-+]?(\\.[0-9]+|[0-9]+(\\.[0-9]*)?)([eE][-+]?[0-9]+)?");

    private Scalars() {}

    static JsonNode of(ScalarEvent event, int line) {
        String text = event.getValue();
        if (event.getTag() == null && !event.isPlain()) {
            return TextNode.valueOf(text);
        }
        JsonNode value = event.getTag() == null
                ? plain(text)
                : tagged(event.getTag(), text)
                        .orElseThrow(() -> new YamlException(line, "a value is not of the type that its tag names"));
        if (value.isDouble() && !Double.isFinite(value.doubleValue())) {
            throw new YamlException(line, "JSON has no infinity or NaN; put the value in quotes if it is text");
        }
        return value;
    }

    private static JsonNode plain(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> NullNode.getInstance();
            case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON" -> BooleanNode.TRUE;
            case "n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF" -> BooleanNode.FALSE;
            case ".nan", ".NaN", ".NAN" -> DoubleNode.valueOf(Double.NaN);
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> DoubleNode.valueOf(Double.POSITIVE_INFINITY);
            case "-.inf", "-.Inf", "-.INF" -> DoubleNode.valueOf(Double.NEGATIVE_INFINITY);
            default -> number(text).orElseGet(() -> TextNode.valueOf(text));
        };
    }

    /** Empty if the text is not of the tag's type. A tag that YAML does not define leaves it text. */
    private static Optional<JsonNode> tagged(String tag, String text) {
        return switch (tag) {
            case Tag.PREFIX + "null" -> Optional.of(plain(text)).filter(JsonNode::isNull);
            case Tag.PREFIX + "bool" -> Optional.of(plain(text)).filter(JsonNode::isBoolean);
            case Tag.PREFIX + "int" -> Optional.of(plain(text)).filter(JsonNode::isIntegralNumber);
            case Tag.PREFIX + "float" -> Optional.of(plain(text)).filter(JsonNode::isNumber);
            case Tag.PREFIX + "binary" -> binary(text);
            default -> Optional.of(TextNode.valueOf(text));
        };
    }

    /** Empty if the text is no number. */
    static Optional<JsonNode> number(String text) {
        char first = text.charAt(0);
        if (text.length() > LONGEST_NUMBER || "+-.0123456789".indexOf(first) < 0) {
            return Optional.empty();
        }
        String digits = text.replace("_", "");
        Matcher integer = INTEGER.matcher(digits);
        if (integer.matches()) {
            int group = 2;
            while (integer.group(group) == null) {
                group++;
            }
            BigInteger value = new BigInteger(integer.group(1) + integer.group(group), RADIX_OF_GROUP[group]);
            return Optional.of(value.bitLength() < Long.SIZE ? whole(value.longValue()) : real(value.doubleValue()));
        }
        return REAL.matcher(digits).matches()
                ? Optional.of(Double.parseDouble(digits))
                        .filter(Double::isFinite)
                        .map(Scalars::real)
                : Optional.empty();
    }

    /** Go writes a whole float without a fraction, so the API server receives {@code 3.0} as the integer 3. */
    private static JsonNode real(double value) {
        return value == Math.rint(value) && Math.abs(value) < 0x1p63 ? whole((long) value) : DoubleNode.valueOf(value);
    }

    /** The node that Jackson makes of the same number, since nodes of different classes are never equal. */
    private static JsonNode whole(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }

    private static Optional<JsonNode> binary(String text) {
        try {
            byte[] bytes = Base64.getDecoder().decode(text.replace("\n", ""));
            return Optional.of(TextNode.valueOf(new String(bytes, StandardCharsets.UTF_8)));
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }
}
