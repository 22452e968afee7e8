package dev.holdfast.admission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.manifest.Json;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Manifests;
import dev.holdfast.testing.TreeScrambler;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BodyTreeTest {
    @Test
    void itEqualsJacksonsTreeButForManagedFields() throws IOException {
        TreeScrambler scrambler = new TreeScrambler(17);
        for (Case example : Case.all()) {
            byte[] body = Manifests.JSON.writeValueAsBytes(
                    scrambler.damage(example.change().object()).json());
            JsonNode expected = Manifests.JSON.readTree(body);
            for (JsonNode metadata : expected.findValues("metadata")) {
                if (metadata instanceof ObjectNode map) {
                    map.remove("managedFields");
                }
            }

            assertThat(BodyTree.read(body)).isEqualTo(expected);
        }
    }

    @Test
    void managedFieldsAreLeftOutOnlyUnderMetadata() throws IOException {
        String json = "{'managedFields':1,'metadata':{'managedFields':[{'a':{}}],'labels':{'managedFields':'x'}}}";
        JsonNode expected = Manifests.tree("{managedFields: 1, metadata: {labels: {managedFields: x}}}");

        assertThat(read(json)).isEqualTo(expected);
        // Rules compare a review's object with listed ones, which come through this parser.
        try (JsonParser listed = Json.parser(new ByteArrayInputStream(bytes(json)))) {
            assertThat(listed.<JsonNode>readValueAsTree()).isEqualTo(expected);
        }
    }

    @Test
    void aBodyThatIsCutAnywhereIsRejected() {
        byte[] whole = bytes("{'a':[1,2.5,true,null,[],{}],'metadata':{'managedFields':[{'b':'c'}],'':'é'}}");
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> BodyTree.read(cut))
                    .isInstanceOf(Rejection.class)
                    .hasMessageContaining("not valid JSON");
        }
    }

    @Test
    void theTokenLimitIsExact() throws IOException {
        // Braces are two tokens, and so is each key with its value.
        String pairs = IntStream.range(1, Limits.TOKENS / 2 - 1)
                .mapToObj(n -> "'" + n + "':0,")
                .collect(Collectors.joining());

        assertThat(read("{" + pairs + "'':0}").size()).isEqualTo(Limits.TOKENS / 2 - 1);
        assertThatThrownBy(() -> read("{" + pairs + "'':[]}")).hasMessageContaining("JSON tokens");
    }

    private static JsonNode read(String json) throws Rejection {
        return BodyTree.read(bytes(json));
    }

    private static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }
}
