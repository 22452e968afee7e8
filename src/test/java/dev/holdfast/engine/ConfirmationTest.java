package dev.holdfast.engine;

import static dev.holdfast.engine.Widgets.DEVELOPER;
import static dev.holdfast.engine.Widgets.brief;
import static dev.holdfast.engine.Widgets.creation;
import static dev.holdfast.engine.Widgets.update;
import static dev.holdfast.engine.Widgets.widget;
import static dev.holdfast.testing.Manifests.confirmed;
import static dev.holdfast.testing.Manifests.with;
import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConfirmationTest {
    private final Engine engine = Widgets.engine();
    private final Change shrink = update("{replicas: 3}", "{replicas: 1}");

    /** Users keep tokens in Git. The digits were computed apart from this code, from the format in the docs. */
    @Test
    void theHashIsAStoredFormat() {
        assertThat(token(engine, shrink)).isEqualTo("widget.size@0816ae5b");
    }

    @Test
    void theTokenAdmitsItsChangeAmongOthersInTheList() {
        Change change =
                shrink.with(confirmed(shrink.object(), "widget.size@00000000 , " + token(engine, shrink) + ","));

        assertThat(brief(engine.validate(change, Fetcher.NO_CLUSTER)))
                .containsExactly("widget.size confirmed spec.replicas");
        assertThat(Tokens.carriedBy(change.object())).hasSize(2);
    }

    @Test
    void theTokenDiffersWithTheValuesTheNameAndTheNamespace() {
        assertThat(List.of(
                        shrink,
                        update("{replicas: 3}", "{replicas: 2}"),
                        update("{replicas: 2}", "{replicas: 1}"),
                        update("{replicas: 1}", "{replicas: 11}"),
                        update("{replicas: 11}", "{replicas: 1}"),
                        shrink.with(with(shrink.object(), "/metadata/name", "other")),
                        shrink.with(with(shrink.object(), "/metadata/namespace", "other"))))
                .map(change -> token(engine, change))
                .doesNotHaveDuplicates();
    }

    @Test
    void theTokenIgnoresTheRestOfTheChange() {
        assertThat(token(engine, update("{replicas: 3.0, a: 1}", "{replicas: 1, a: 2}")))
                .isEqualTo(token(engine, shrink));
    }

    @Test
    void aGeneratedNameDoesNotChangeTheTokenOfACreate() {
        Engine strict = Widgets.engine(Widgets.policy(Policy.Mode.ENFORCE, Map.of("widget.noise", Action.CONFIRM)));
        Resource first = with(widget("{noise: loud}"), "/metadata/generateName", "w-");
        Resource second = with(first, "/metadata/name", "w-x7k2p");

        assertThat(token(strict, Change.create(first, DEVELOPER)))
                .isEqualTo(token(strict, Change.create(second, DEVELOPER)));
        assertThat(token(strict, Change.update(widget("{}"), first, DEVELOPER)))
                .isNotEqualTo(token(strict, Change.update(widget("{}"), second, DEVELOPER)));
    }

    @Test
    void noTokenLiftsADenial() {
        Change change = creation("{broken: [a]}");
        Engine lenient =
                Widgets.engine(Widgets.policy(Policy.Mode.ENFORCE, Map.of("widget.broken-part", Action.CONFIRM)));
        Change withToken = change.with(confirmed(change.object(), token(lenient, change)));

        assertThat(lenient.validate(withToken, Fetcher.NO_CLUSTER).isRefused()).isFalse();
        assertThat(engine.validate(withToken, Fetcher.NO_CLUSTER).isRefused()).isTrue();
    }

    @Test
    void aDeleteReadsTheTokenFromTheStoredObject() {
        Resource stored = widget("{data: true}");
        String token = token(engine, Change.delete(stored, DEVELOPER));

        assertThat(brief(engine.validate(Change.delete(confirmed(stored, token), DEVELOPER), Fetcher.NO_CLUSTER)))
                .containsExactly("widget.loss confirmed spec.data");
    }

    @Test
    void onlyAPartOfMoreThan256CharactersIsReplacedByItsHash() {
        assertThat(Finding.at(Widgets.widget("{}").spec(), "")
                        .about("x".repeat(256))
                        .subject()
                        .get(0))
                .isEqualTo("x".repeat(256));
        assertThat(Finding.at(Widgets.widget("{}").spec(), "")
                        .about("x".repeat(257))
                        .subject()
                        .get(0))
                .isEqualTo("15eb95a462ee20bd91a415ae2d4aed341288186ddaa2b37908f7d592f0c3f85f");
    }

    @Test
    void theSubjectOfFoldedFindingsIsAStoredFormat() {
        FindingCollector collector = new FindingCollector();
        for (int part = 0; part < FindingCollector.LIMIT + 2; part++) {
            collector.add(Finding.at(shrink.object().spec(), "is broken").about(part));
        }

        assertThat(collector.findings().get(FindingCollector.LIMIT).subject()).containsExactly("-1188511075");
    }

    private static String token(Engine engine, Change change) {
        return engine.validate(change, Fetcher.NO_CLUSTER)
                .findings()
                .get(0)
                .token()
                .orElseThrow();
    }
}
