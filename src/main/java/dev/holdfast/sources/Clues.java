package dev.holdfast.sources;

import dev.holdfast.manifest.Json;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells from a text, without rendering it, whether it may lead to a guarded object. */
public final class Clues {
    /**
     * How to know one guarded type.
     *
     * @param mark a text that each guarded object has; empty if all of the kind are guarded
     * @param charts the names of published charts that make one
     * @param values keys that only those charts' values have
     */
    public record Sign(ResourceType type, String mark, List<String> charts, List<String> values) {}

    private final List<Sign> signs;
    private final Map<String, Pattern> patterns = new ConcurrentHashMap<>();

    public Clues(List<Sign> signs) {
        this.signs = signs;
    }

    public boolean isGuarded(Resource object) {
        return signs.stream()
                .anyMatch(sign -> sign.type().kind().equals(object.kind())
                        && (sign.mark().isEmpty() || Json.text(object.json()).contains(sign.mark())));
    }

    /** Whether it is of a guarded kind, as a patch is. */
    boolean isKind(String name) {
        return signs.stream().anyMatch(sign -> sign.type().kind().name().equals(name));
    }

    Stream<String> apiVersions() {
        return signs.stream()
                .map(Sign::type)
                .filter(ResourceType::isCustom)
                .flatMap(type -> Stream.of(
                        type.apiVersion(), type.apiVersion() + "/" + type.kind().name()));
    }

    /** Whether it spells out a guarded object, the values of a chart that makes one, or the name of such a chart. */
    boolean areIn(String text) {
        return holdsObject(text) || holdsValues(text) || namesChart(text);
    }

    boolean holdsObject(String text) {
        return signs.stream()
                .anyMatch(sign -> namesKind(text, sign)
                        && (!sign.type().isCustom()
                                || matches(
                                        "(?i:api_?version)\\W{1,8}("
                                                + Pattern.quote(
                                                        sign.type().kind().group()) + "/|(?<=\\{\\{))",
                                        text)));
    }

    /** Enough for a patch's target, or for a file that is broken. */
    boolean namesKind(String text) {
        return signs.stream().anyMatch(sign -> namesKind(text, sign));
    }

    boolean holdsValues(String text) {
        return signs.stream().flatMap(sign -> sign.values().stream()).anyMatch(text::contains)
                && !text.contains("openAPIV3Schema");
    }

    boolean namesChart(String text) {
        return charts().filter(text::contains)
                .anyMatch(chart -> matches(
                        "(?m)((?i:chart(_?name|_?ref)?)[\"']?[ \\t]*[:=][ \\t]*[\"']?([\\w.:@/-]{0,200}/)?|oci://[\\w.:/-]{1,200}/"
                                + "|helm (install|upgrade) .{0,200} [\\w-]{1,60}/)" + Pattern.quote(chart)
                                + "(?![\\w/.-])",
                        text));
    }

    boolean namesLocalChart(String text, String folder) {
        return text.contains(folder)
                && matches("chart\\W{1,8}[^\\s\"']{0,200}/" + Pattern.quote(folder) + "/?(?![\\w/.-])", text);
    }

    /** Whether a guarded kind's name stands only for another program's object, such as Capsule's Tenant. */
    boolean isOfAnotherGroup(String text) {
        return !holdsObject(text)
                && matches("(?m)^apiVersion: *[\"']?[\\w-]+\\.[\\w.-]+/", text)
                && !namesKind(text.replaceAll("(?m)^kind:.*", ""));
    }

    boolean isChart(String name) {
        return charts().anyMatch(name::equals);
    }

    /** Whether the end of a path or URL suggests a guarded object, and not its operator. */
    boolean areInAddress(String address) {
        List<String> steps = Text.split(address.toLowerCase(Locale.ROOT).replaceFirst("\\?.*", ""), '/');
        String end = String.join("/", steps.subList(Math.max(0, steps.size() - 2), steps.size()));
        Stream<String> kinds = signs.stream()
                .filter(sign -> sign.mark().isEmpty())
                .map(sign -> sign.type().kind().name().toLowerCase(Locale.ROOT));
        return Stream.concat(charts(), kinds)
                .anyMatch(word -> matches("(?<![a-z])" + Pattern.quote(word) + "(?![a-z]|[-.](operator|io))", end));
    }

    private Stream<String> charts() {
        return signs.stream().flatMap(sign -> sign.charts().stream());
    }

    private boolean namesKind(String text, Sign sign) {
        String kind = sign.type().kind().name();
        return text.contains(kind)
                && text.contains(sign.mark())
                && matches("[kK]ind\\W{1,8}" + Pattern.quote(kind) + "\\b", text);
    }

    private boolean matches(String pattern, String text) {
        return patterns.computeIfAbsent(pattern, Pattern::compile).matcher(text).find();
    }
}
