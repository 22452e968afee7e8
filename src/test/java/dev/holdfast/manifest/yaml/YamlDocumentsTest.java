package dev.holdfast.manifest.yaml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.holdfast.manifest.FieldPath;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlDocumentsTest {
    private static final FieldPath SPEC = FieldPath.ROOT.child("spec");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            yes           | true
            y             | true
            On            | true
            OFF           | false
            n             | false
            oN            | "oN"
            'yes'         | "yes"
            ~             | null
            0777          | 511
            0o17          | 15
            0x1F          | 31
            -0b11         | -3
            08            | 8
            1_000         | 1000
            3.0           | 3
            4.10          | 4.1
            1e3           | 1000
            .5            | 0.5
            5000000000    | 5000000000
            1e999         | "1e999"
            4.0.1         | "4.0.1"
            12:30         | "12:30"
            2027-01-31    | "2027-01-31"
            10Gi          | "10Gi"
            !!str 12      | "12"
            !!int "12"    | 12
            !!binary aGk= | "hi"
            !Ref 12       | "12"
            !!java.io.File x | "x"
            {on: 1, 2: x} | {"true": 1, "2": "x"}
            """)
    void scalarsHaveTheTypesThatKubectlGivesThem(String yaml, String json) throws IOException {
        assertThat(one("value: " + yaml).json().get("value")).isEqualTo(new ObjectMapper().readTree(json));
    }

    @Test
    void emptyDocumentsAreLeftOutAndLinesCountFromTheStartOfTheFile() {
        List<Document> documents = read("---\n# nothing\n--- # next\na: 1\n---\n---\n\nb: 2\n...\n---\n");

        assertThat(documents).map(document -> document.lineOf(FieldPath.ROOT)).containsExactly(4, 8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kind: A\nspec:\n  pools:\n  - name: a\n  - name: b\n    size: 3\n",
                "{\"kind\": \"A\",\n\"spec\": {\n\t\"pools\": [\n{\"name\": \"a\"},\n{\"name\": \"b\",\n\"size\": 3}]}}"
            })
    void aFieldHasTheLineOfItsKeyOrOfItsNearestAncestor(String text) {
        Document document = one(text);
        FieldPath pools = SPEC.child("pools");

        assertThat(document.lineOf(pools)).isEqualTo(3);
        assertThat(document.lineOf(pools.item(1).child("size"))).isEqualTo(6);
        assertThat(document.lineOf(pools.item(1).child("missing").child("name")))
                .isEqualTo(5);
        assertThat(document.lineOf(pools.item(2))).isEqualTo(3);
        assertThat(document.lineOf(SPEC.item(0))).isEqualTo(2);
        assertThat(document.part(pools.item(1)).lineOf(FieldPath.ROOT.child("size")))
                .isEqualTo(6);
    }

    @Test
    void aMergeKeyReplacesWhatStandsAboveItAndItsFirstMapWins() {
        Document document = one("""
                x: &x {a: 1, b: 1, c: 1}
                z: &z {c: 2, d: 2}
                spec:
                  a: 0
                  <<: [*x, *z]
                  b: 3
                """);

        assertThat(document.json().get("spec")).hasToString("{\"a\":1,\"c\":1,\"d\":2,\"b\":3}");
        assertThat(document.lineOf(SPEC.child("d"))).isEqualTo(2);
        assertThat(document.lineOf(SPEC.child("b"))).isEqualTo(6);
        assertThat(document.repeatedKeys()).isEmpty();
    }

    @Test
    void theLastOfTwoEqualKeysCounts() {
        Document document = one("spec:\n  size: 1\n  size: 2\n");

        assertThat(document.json()).hasToString("{\"spec\":{\"size\":2}}");
        assertThat(document.repeatedKeys()).containsExactly(SPEC.child("size"));
        assertThat(document.lineOf(SPEC.child("size"))).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void filesFromWindowsAreRead(String encoding) {
        byte[] bytes = "\uFEFFa: \u00e9\r\n---\r\nb: |\r\n  x\r\n".getBytes(Charset.forName(encoding));

        assertThat(YamlDocuments.read(bytes))
                .map(document -> document.json().toString())
                .containsExactly("{\"a\":\"\u00e9\"}", "{\"b\":\"x\\n\"}");
    }

    @Test
    void aCommentInAnotherEncodingDoesNoHarm() {
        assertThat(YamlDocuments.read("a: 1 # caf\u00e9\n".getBytes(ISO_8859_1)))
                .hasSize(1);
    }

    @Test
    void tabsMaySeparateTheTokensOfALine() {
        assertThat(one("a:\t\"x\ty\"\t# note\nb:\t\n  c: 1\n").json()).hasToString("{\"a\":\"x\\ty\",\"b\":{\"c\":1}}");
    }

    @Test
    void anEmojiIsReadWhereverTheParsersBufferEnds() {
        for (int length = 1015; length < 1030; length++) {
            String value = "x".repeat(length) + Character.toString(0x1F600);
            assertThat(one("a: " + value).json().get("a").textValue()).isEqualTo(value);
        }
    }

    @Test
    void jsonValuesMayFollowOneAnotherOrBeSeparatedAsYaml() {
        assertThat(read("{\"a\": 1}\n{\"a\": \"\\/\"}")).hasSize(2);
        assertThat(read("{\"a\": 1}\n---\nb: 2\n")).hasSize(2);
    }

    static Stream<Arguments> brokenFiles() {
        return Stream.of(
                arguments("a: 1\n---\nb: \"hunter2\nc: 1\n", 3, "quote is never closed"),
                arguments("a:\n\tb: hunter2\n", 2, "tab"),
                arguments("a: 1\nb: hunter2: x\n", 2, "colon"),
                arguments("a: 1\nhunter2\nb: 1\n", 2, "colon"),
                arguments("a:\n    b: 1\n  c: hunter2\n", 3, "indentation"),
                arguments("a: [hunter2\nb: 1\n", 1, "bracket"),
                arguments("a: *hunter2\n", 1, "alias"),
                arguments("a: &hunter2 [*hunter2]\n", 1, "alias"),
                arguments("a: &x 1\n---\nb: *x\n", 3, "alias"),
                arguments("a:\u00a0hunter2\nb: 1\n", 1, "no-break space"),
                arguments("```yaml\na: hunter2\n```\n", 1, "Markdown fence"),
                arguments("a: @hunter2\n", 1, "reserves"),
                arguments("a: !hunter2!x y\n", 1, "invalid YAML"),
                arguments("a: !!int hunter2\n", 1, "tag"),
                arguments("a: \"\\hunter2\"\n", 1, "backslash"),
                arguments("a: \"\\UFFFFFFFF\"\n", 1, "valid YAML"),
                arguments("a: {{ .Values.hunter2 }}\n", 1, "template"),
                arguments("a: .inf\n", 1, "infinity"),
                arguments("<<: hunter2\n", 1, "merge key"),
                arguments("{\"a\": 1,\n\"b\": \"hunter2\"\n\"c\": 1}", 3, "invalid JSON"),
                arguments("a: " + "[".repeat(100_000), 1, "nested"),
                arguments("a: 1\n---\nb: 1\nc: " + "[".repeat(201) + "]".repeat(201), 4, "nested"),
                arguments("{\"a\":".repeat(100_000), 1, "nested"),
                arguments("a: 1\nb: " + "x".repeat(4 << 20), 2, "longer than"));
    }

    @ParameterizedTest(name = "{index}: {2}")
    @MethodSource("brokenFiles")
    void aBrokenFileGivesLineAndCauseButNoneOfItsText(String text, int line, String cause) {
        YamlException error = catchThrowableOfType(YamlException.class, () -> read(text));

        assertThat(error.line()).isEqualTo(line);
        assertThat(error)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Test
    void theDeepestNestingAndManyAliasesAreRead() {
        assertThat(read("a: " + "[".repeat(200) + "]".repeat(200))).hasSize(1);
        assertThat(one("a: &a {b: 1}\nc: [" + "*a,".repeat(1000) + "]").json().get("c"))
                .hasSize(1000);
    }

    @Test
    void anAliasBombIsRefused() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x]\n");
        for (int level = 1; level < 30; level++) {
            bomb.append("a%d: &a%d [%s]\n".formatted(level, level, ("*a" + (level - 1) + ",").repeat(9)));
        }

        assertThat(catchThrowableOfType(YamlException.class, () -> read(bomb.toString())))
                .hasMessageContaining("aliases expand");
    }

    @Test
    void aliasesCannotNestDeeperThanText() {
        StringBuilder tower = new StringBuilder("a0: &a0 x\n");
        for (int level = 1; level < 300; level++) {
            tower.append("a%d: &a%d [*a%d]\n".formatted(level, level, level - 1));
        }

        assertThat(catchThrowableOfType(YamlException.class, () -> read(tower.toString())))
                .hasMessageContaining("nested");
    }

    @Test
    void utf16WithoutAMarkIsNamed() {
        assertThat(catchThrowableOfType(YamlException.class, () -> YamlDocuments.read("a: 1".getBytes(UTF_16LE))))
                .hasMessageContaining("byte order mark");
    }

    private static Document one(String text) {
        List<Document> documents = read(text);
        assertThat(documents).hasSize(1);
        return documents.get(0);
    }

    private static List<Document> read(String text) {
        return YamlDocuments.read(text.getBytes(UTF_8));
    }
}
