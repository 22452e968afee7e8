package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Sha256;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Finding;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Confirmation tokens. Users keep them in Git, so what goes into the hash is a stored format. */
public final class Tokens {
    public static final String ANNOTATION = "holdfast.dev/confirm";

    static final String SPENT = "holdfast.dev/spent";

    private Tokens() {}

    /** The tokens that an object carries. */
    public static List<String> carriedBy(Resource object) {
        return split(object.annotation(ANNOTATION));
    }

    /** The delete tokens that the object already had when it was created. */
    public static List<String> spentOn(Resource object) {
        return split(object.annotation(SPENT));
    }

    static List<String> split(String tokens) {
        return Text.split(tokens, ',').stream()
                .map(String::strip)
                .filter(token -> !token.isEmpty())
                .toList();
    }

    static String of(String ruleId, Change change, Finding finding) {
        Resource object = change.object();
        List<String> parts =
                new ArrayList<>(List.of(ruleId, object.kind().name(), object.namespace(), change.stableName()));
        parts.addAll(finding.subject());
        return ruleId + "@" + HexFormat.of().toHexDigits(hash(parts));
    }

    /** The first four bytes of SHA-256 over the parts, each preceded by its length so that no two lists collide. */
    static int hash(List<String> parts) {
        MessageDigest digest = Sha256.newDigest();
        for (String part : parts) {
            byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
            digest.update(
                    ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            digest.update(bytes);
        }
        return ByteBuffer.wrap(digest.digest()).getInt();
    }
}
