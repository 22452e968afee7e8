package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Addresses;
import dev.holdfast.manifest.Text;
import java.util.List;

/** Opens up an entry of etcd's endpoint list that is itself a list, or is wrapped in quote marks. */
final class QuotedList {
    private QuotedList() {}

    /** The endpoints in the entry. If it holds none, or they are wrapped twice over, it comes back as it is. */
    static List<String> open(String entry) {
        if (isSingle(entry)) {
            return List.of(entry);
        }
        List<String> pieces = split(entry.strip()).stream()
                .map(piece -> Addresses.unquoted(piece.strip()).strip())
                .filter(piece -> !piece.isEmpty())
                .toList();
        // A piece that could be opened in turn would make a second mutation differ from the first.
        return !pieces.isEmpty() && pieces.stream().allMatch(QuotedList::isSingle) ? pieces : List.of(entry);
    }

    private static boolean isSingle(String text) {
        return !text.contains(",") && Addresses.unquoted(text.strip()).equals(text) && !isFlowList(text);
    }

    private static List<String> split(String text) {
        String list = isQuotedAsAWhole(text) ? Addresses.unquoted(text) : text;
        return isFlowList(list) ? EndpointYaml.strings(list) : Text.split(list, ',');
    }

    /** Tells {@code "a,b"} from {@code "a","b"}. */
    private static boolean isQuotedAsAWhole(String text) {
        boolean holdsList = text.contains(",") || isFlowList(Addresses.unquoted(text));
        return holdsList && text.indexOf(text.charAt(0), 1) == text.length() - 1;
    }

    private static boolean isFlowList(String text) {
        return text.startsWith("[") && text.endsWith("]") && !Addresses.isBracketedIpv6(text);
    }
}
