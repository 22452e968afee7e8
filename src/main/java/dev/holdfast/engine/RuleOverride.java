package dev.holdfast.engine;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A ConfigMap in Holdfast's namespace, read as one that turns one rule's refusals of one object into warnings. */
public record RuleOverride(Resource configMap) {
    static final Fields FIELDS =
            Fields.of("metadata.name|namespace|creationTimestamp|deletionTimestamp", "data.rule|object|for|reason");

    private static final String PREFIX = "override-";
    private static final Duration LONGEST = Duration.ofHours(24);
    private static final Pattern DURATION =
            Pattern.compile("(?:(\\d{1,9})d)?((?:\\d{1,9}h)?(?:\\d{1,9}m)?(?:\\d{1,9}s)?)");

    public boolean isNamedAsOne() {
        return configMap.name().startsWith(PREFIX);
    }

    public String rule() {
        return value("rule");
    }

    /** {@code namespace/name}, or a bare name for what is in no namespace. */
    public String object() {
        return value("object");
    }

    public String reason() {
        return value("reason");
    }

    /** Why it counts for no object, if so. */
    public Optional<String> fault(Instant now) {
        if (!isNamedAsOne()) {
            return Optional.of("its name must begin with " + PREFIX);
        }
        List<String> missing = Stream.of("rule", "object", "for", "reason")
                .filter(key -> value(key).isEmpty())
                .toList();
        if (!missing.isEmpty()) {
            return Optional.of("it has no " + Text.quoteAll(missing));
        }
        if (lifetime().isEmpty()) {
            return Optional.of("for=%s is no duration such as 90s, 30m or 2h".formatted(Text.quote(value("for"))));
        }
        if (lifetime().get().compareTo(LONGEST) > 0) {
            return Optional.of("for=%s is longer than 24h".formatted(value("for")));
        }
        if (configMap.isTerminating()) {
            return Optional.of("it is being deleted");
        }
        return now.isBefore(end()) ? Optional.empty() : Optional.of("it expired at " + end());
    }

    /** For one without a fault. It counts from the API server's own stamp, which no edit can renew. */
    public Instant end() {
        return Instant.parse(configMap.metadata().get("creationTimestamp").text())
                .plus(lifetime().orElseThrow());
    }

    private Optional<Duration> lifetime() {
        Matcher parts = DURATION.matcher(value("for"));
        return parts.matches()
                ? Optional.of(Duration.parse("P%sD%s"
                        .formatted(
                                parts.group(1) == null ? "0" : parts.group(1),
                                parts.group(2).isEmpty() ? "" : "T" + parts.group(2))))
                : Optional.empty();
    }

    /** A value that came from a file ends with a line break. */
    private String value(String key) {
        return configMap.root().get("data", key).text().strip();
    }
}
