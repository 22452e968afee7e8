package dev.holdfast.manifest;

import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes users' values fit to show: short, on one line, and unable to pass for anything but text. */
public final class Text {
    private static final int LONGEST_VALUE = 100;
    private static final int MOST_LISTED = 10;
    private static final int MOST_PIECES = 30_000;
    private static final Pattern SHELL_SAFE = Pattern.compile("[A-Za-z0-9/][A-Za-z0-9._,/@=:-]*");

    private Text() {}

    /** The value in double quotes, shortened and escaped. */
    public static String quote(String value) {
        return '"' + escape(shorten(value, LONGEST_VALUE).replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** The first few values, quoted, and the number of the rest. */
    public static String quoteAll(Collection<String> values) {
        return list(values.stream().map(Text::quote).toList());
    }

    /** As many of the values as fit the room, quoted, and the number of the rest. The first is cut if need be. */
    public static String quoteWithin(List<String> values, int room) {
        for (int shown = Math.min(values.size(), MOST_LISTED); ; shown--) {
            String rest = shown < values.size() ? " and " + (values.size() - shown) + " more" : "";
            String listed = quoteAll(values.subList(0, shown)) + rest;
            if (listed.length() <= room) {
                return listed;
            }
            if (shown <= 1) {
                return quote(shorten(values.get(0), room - rest.length() - 2)) + rest;
            }
        }
    }

    /** The first few items as they are, and the number of the rest. */
    public static String list(Collection<String> items) {
        String listed = items.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return items.size() > MOST_LISTED ? listed + " and " + (items.size() - MOST_LISTED) + " more" : listed;
    }

    /** The pieces between punctuation marks. Past more than any real value has, the last piece holds the rest unsplit. */
    public static List<String> split(String text, char separator) {
        return List.of(text.split("\\" + separator, MOST_PIECES));
    }

    /** "1 node" or "3 nodes", for nouns whose plural ends in s. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** At most {@code limit} characters, the last three being dots if any were cut. */
    public static String shorten(String text, int limit) {
        if (text.length() <= limit) {
            return text;
        }
        int end = Math.max(0, limit - 3);
        if (end > 0 && Character.isHighSurrogate(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end) + "...";
    }

    /** Spells out the characters that would break a line, move a terminal's cursor or hide text. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            switch (point) {
                case '\n' -> escaped.append("\\n");
                case '\r' -> escaped.append("\\r");
                case '\t' -> escaped.append("\\t");
                default -> {
                    if (isInvisible(point)) {
                        escaped.append("\\u%04x".formatted(point));
                    } else {
                        escaped.appendCodePoint(point);
                    }
                }
            }
        });
        return escaped.toString();
    }

    /** The value as one word of a POSIX shell command. */
    public static String shellWord(String value) {
        return SHELL_SAFE.matcher(value).matches() ? value : "'" + escape(value).replace("'", "'\\''") + "'";
    }

    private static boolean isInvisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }
}
