package dev.holdfast.audit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.SnapshotFetcher;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.Tokens;
import dev.holdfast.engine.Verdict;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.report.ObjectReport;
import dev.holdfast.report.Report;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Query;
import dev.holdfast.rules.Catalogue;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One pass over a cluster. It only reads. */
public final class Audit {
    private static final String ALL_NAMESPACES = "";

    private final Policy policy;
    private final Engine engine;
    private final SnapshotFetcher snapshot;
    private final ApiDiscovery discovery;
    private final Report report;
    private final Progress progress;

    public Audit(ApiServer server, Policy policy, Report report, Progress progress) {
        this.policy = policy;
        this.engine = new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC());
        this.snapshot = new SnapshotFetcher(server, List.of(), engine::readsByName);
        this.discovery = new ApiDiscovery(server);
        this.report = report;
        this.progress = progress;
    }

    public void run(Optional<String> only) {
        String namespace = only.orElse(ALL_NAMESPACES);
        only.ifPresent(this::auditOwnNamespace);
        List<Resource> objects = new ArrayList<>();
        // All lists come first, so that no rule has to ask for a type that is about to be listed.
        for (ResourceType type : Catalogue.DATABASES) {
            progress.start("Listing " + type.qualifiedPlural());
            // Also ends the audit at once if the server cannot be reached.
            if (discovery.find(type.kind(), type.apiVersion()).isPresent()) {
                attempt(Level.ERROR, () -> objects.addAll(snapshot.all(type, namespace, object -> progress.advance())));
            }
        }
        progress.start("Checking objects");
        for (Resource object : objects) {
            report.add(judge(object));
            progress.advance();
        }
        for (Kind kind : otherGuardedKinds()) {
            attempt(Level.WARNING, () -> auditOtherKind(kind, namespace));
        }
    }

    /** A misspelt namespace would otherwise be found clean. */
    private void auditOwnNamespace(String name) {
        attempt(Level.NOTE, () -> {
            List<Resource> found = new ArrayList<>();
            snapshot.forEach(new Query(ResourceType.NAMESPACE, ALL_NAMESPACES, name), found::add);
            found.forEach(this::reportTokens);
            if (found.isEmpty()) {
                report.add(Diagnostic.of(Level.ERROR, "the namespace " + Text.quote(name) + " does not exist"));
            }
        });
    }

    /** These kinds hold no data of their own, but may carry tokens. They are many, so none is kept. */
    private void auditOtherKind(Kind kind, String namespace) {
        discovery
                .find(kind)
                .filter(served -> served.namespaced() || namespace.equals(ALL_NAMESPACES))
                .map(ApiDiscovery.Served::type)
                .ifPresent(type -> {
                    progress.start("Listing " + type.qualifiedPlural());
                    if (type.equals(ResourceType.CRD)) {
                        // A cluster's CRDs weigh tens of megabytes, and only these few are guarded.
                        Catalogue.DATABASES.forEach(guarded -> snapshot.forEach(
                                new Query(type, ALL_NAMESPACES, guarded.qualifiedPlural()), this::reportTokens));
                    } else {
                        snapshot.forEach(new Query(type, namespace, ""), this::reportTokens);
                    }
                });
    }

    private List<Kind> otherGuardedKinds() {
        return Stream.concat(
                        Catalogue.PRODUCTS.stream().flatMap(product -> product.guards().stream()),
                        policy.customGuards().stream())
                .map(guard -> guard.kind().type().kind())
                .filter(kind -> Catalogue.DATABASES.stream()
                        .noneMatch(type -> type.kind().equals(kind)))
                .filter(kind -> !engine.readsByName(kind))
                .distinct()
                .sorted(Comparator.comparing(Kind::kubectlName))
                .toList();
    }

    private void reportTokens(Resource object) {
        progress.advance();
        if (!Tokens.carriedBy(object).isEmpty()) {
            report.add(result(object, Verdict.CLEAN));
        }
    }

    private ObjectReport judge(Resource object) {
        Verdict verdict = engine.audit(object, snapshot);
        report.addFailures(verdict);
        return result(object, verdict);
    }

    private static ObjectReport result(Resource object, Verdict verdict) {
        List<LocatedFinding> findings = Stream.concat(
                        verdict.findings().stream(), LeftoverTokens.on(object, verdict).stream())
                .map(judged -> new LocatedFinding(withoutToken(judged), Optional.empty()))
                .toList();
        return new ObjectReport(
                Identity.of(object),
                Step.STORED,
                Optional.empty(),
                findings,
                Optional.empty(),
                JsonNodeFactory.instance.arrayNode(),
                !verdict.isUndecided());
    }

    /** There is no write for a token to confirm. */
    private static JudgedFinding withoutToken(JudgedFinding judged) {
        return new JudgedFinding(
                judged.ruleId(),
                judged.action(),
                judged.outcome(),
                judged.finding(),
                Optional.empty(),
                judged.waiver());
    }

    /** A type that may not be read leaves a gap, and the rest is still worth having. */
    private void attempt(Level gap, Runnable work) {
        try {
            work.run();
        } catch (ApiServerException failure) {
            report.add(Diagnostic.of(gap, String.valueOf(failure.getMessage())));
        }
    }
}
