package dev.holdfast.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.testing.Case;
import dev.holdfast.testing.Commands;
import dev.holdfast.testing.Manifests;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;

/** A token is a stored format: one that is in Git must confirm the same change in every later release. */
class ReleasedTokensTest {
    static final List<Arguments> RELEASED =
            Manifests.documents(Commands.read(Path.of("src/test/resources/released/tokens.yaml"))).stream()
                    .map(row -> Arguments.of(
                            new Case("released", row.<ObjectNode>deepCopy().without("tokens")),
                            row.get("tokens")
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .toList()))
                    .toList();

    @ParameterizedTest
    @FieldSource("RELEASED")
    void theSameChangeIsOfferedTheSameTokens(Case example, List<String> released) {
        Engine engine = example.engine();
        Change change = example.change().with(engine.mutate(example.change()).result());

        assertThat(engine.validate(change, example.cluster()).refusals())
                .flatMap(refusal -> refusal.token().stream().toList())
                .containsExactlyInAnyOrderElementsOf(released);
    }
}
