package dev.holdfast.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Resource;
import java.util.List;
import java.util.Set;

/**
 * Notes the delete tokens that an object has at its CREATE. Otherwise a database that was once deleted, and made again
 * from the same manifest, would stay unguarded for good.
 */
final class SpentTokens {
    private SpentTokens() {}

    static void note(Change change, Set<String> deleteRules, PatchBuilder patch) {
        Resource old = change.old();
        List<String> spent = Tokens.carriedBy(change.object()).stream()
                .filter(token -> deleteRules.contains(token.split("@", 2)[0]))
                .filter(token -> old == null || Tokens.spentOn(old).contains(token))
                .toList();
        FieldPath note =
                change.object().metadata().get("annotations", Tokens.SPENT).path();
        JsonNode value = TextNode.valueOf(String.join(",", spent));
        if (!Tokens.spentOn(change.object()).containsAll(spent) && patch.canSet(note, value)) {
            patch.set(note, value);
        }
    }
}
