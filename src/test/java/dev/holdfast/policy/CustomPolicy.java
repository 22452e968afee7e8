package dev.holdfast.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Messages;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.User;
import dev.holdfast.testing.Manifests;
import java.time.Clock;
import java.util.List;

/** An engine with custom rules for a kind of its own, whose specs are written as YAML. */
record CustomPolicy(Engine engine) {
    static CustomPolicy of(String policy) {
        return new CustomPolicy(new Engine(Policies.PRODUCTS, Policies.parse(policy), Clock.systemUTC()));
    }

    /** With the one rule {@code acme.rule}. */
    static CustomPolicy withRule(String keys) {
        return of("custom: [{id: acme.rule, group: acme.example, kind: Widget, " + keys + "}]");
    }

    static Resource widget(String spec) {
        return Manifests.resource(
                "{apiVersion: acme.example/v1, kind: Widget, metadata: {name: w, namespace: shop}, spec: %s}"
                        .formatted(spec));
    }

    static Change creation(String spec) {
        return Change.create(widget(spec), User.UNKNOWN);
    }

    static Change update(String before, String after) {
        return Change.update(widget(before), widget(after), User.UNKNOWN);
    }

    Verdict validate(Change change) {
        Verdict verdict = engine.validate(change, Fetcher.NO_CLUSTER);
        assertThat(verdict.failures()).isEmpty();
        return verdict;
    }

    List<String> headlines(String before, String after) {
        return validate(update(before, after)).findings().stream()
                .map(Messages::headline)
                .toList();
    }

    String token(String before, String after) {
        return validate(update(before, after)).findings().get(0).token().orElseThrow();
    }
}
