package dev.holdfast.engine;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Read;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The tokens that count for one change: those on the object that are not spent, and those in the ConfigMap. */
final class Confirmations {
    private final Change change;
    private final Inventory inventory;
    private final Instant now;
    private final Set<String> obstacles = new LinkedHashSet<>();

    Confirmations(Change change, Inventory inventory, Instant now) {
        this.change = change;
        this.inventory = inventory;
        this.now = now;
    }

    /** Where the ConfigMap for a change would be; empty for a CRD. */
    static String namespaceOf(Resource object) {
        return object.kind().equals(ResourceType.NAMESPACE.kind()) ? object.name() : object.namespace();
    }

    boolean isOnObject(String token) {
        return Tokens.carriedBy(change.object()).contains(token) && !isSpent(token);
    }

    boolean isSpent(String token) {
        return change.operation() == Operation.DELETE
                && Tokens.spentOn(change.object()).contains(token);
    }

    /** Asks the cluster, so it is for a change that is about to be refused. */
    boolean isInConfigMap(String token) {
        String namespace = namespaceOf(change.object());
        Optional<Node> data = namespace.isEmpty()
                ? Optional.empty()
                : inventory
                        .get(Read.CONFIRMATIONS.type(), namespace, Read.CONFIRMATIONS.onlyName())
                        .map(configMap -> configMap.root().get("data"));
        if (data.isEmpty() || !tokensIn(data.get().get("tokens").text()).contains(token)) {
            return false;
        }
        Optional<String> fault = faultOf(data.get().get("until"));
        fault.ifPresent(text -> obstacles.add(
                "The token in the ConfigMap %s does not count: %s.".formatted(Read.CONFIRMATIONS.onlyName(), text)));
        return fault.isEmpty();
    }

    /** Why tokens that were given did not count. */
    Set<String> obstacles() {
        return obstacles;
    }

    private Optional<String> faultOf(Node until) {
        try {
            Instant end = OffsetDateTime.parse(until.text().strip()).toInstant();
            return now.isBefore(end) ? Optional.empty() : Optional.of("its until, " + end + ", has passed");
        } catch (DateTimeParseException malformed) {
            return Optional.of(
                    "its until is %s, and must be a time such as %s".formatted(until.show(), WayAhead.expiry(now)));
        }
    }

    private static List<String> tokensIn(String text) {
        return text.lines()
                .flatMap(line -> Tokens.split(line.split("#", 2)[0]).stream())
                .toList();
    }
}
