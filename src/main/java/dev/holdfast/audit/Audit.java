package dev.holdfast.audit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.cluster.SnapshotFetcher;
import dev.holdfast.engine.Change;
import dev.holdfast.engine.Engine;
import dev.holdfast.engine.JudgedFinding;
import dev.holdfast.engine.Policy;
import dev.holdfast.engine.RuleOverride;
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
import dev.holdfast.report.PolicyReports;
import dev.holdfast.report.Report;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Query;
import dev.holdfast.rule.User;
import dev.holdfast.rules.Catalogue;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
    private final Instant now = Instant.now();
    private final Flux flux = new Flux();
    private final Volumes volumes = new Volumes();
    /** The metadata of the namespaces and CRDs, and of whatever else carries a token. */
    private final Map<Identity, Resource> others = new LinkedHashMap<>();

    /** The objects of other kinds that a custom rule is about. */
    private final Map<ResourceType, List<Resource>> custom = new LinkedHashMap<>();

    public Audit(ApiServer server, Policy policy, Report report, Progress progress) {
        this.policy = policy;
        this.engine = new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC());
        this.snapshot = new SnapshotFetcher(server, List.of(), engine::readsByName);
        this.discovery = new ApiDiscovery(server);
        this.report = report;
        this.progress = progress;
    }

    public void run(Optional<String> only, String holdfastNamespace) {
        String namespace = only.orElse(ALL_NAMESPACES);
        only.ifPresent(this::auditOwnNamespace);
        // All lists come first, so that no rule has to ask for a type that is about to be listed.
        Map<ResourceType, List<Resource>> byType = new LinkedHashMap<>();
        for (ResourceType type : Catalogue.DATABASES) {
            // Also ends the audit at once if the server cannot be reached.
            if (discovery.find(type.kind(), type.apiVersion()).isPresent()) {
                byType.put(type, list(type, namespace, Level.ERROR));
            }
        }
        List<Resource> objects = byType.values().stream().flatMap(List::stream).toList();
        List<Resource> claims = list(ResourceType.CLAIM, namespace, Level.WARNING);
        claims.forEach(claim -> keep(ResourceType.CLAIM, claim));
        for (Kind kind : otherGuardedKinds()) {
            attempt(Level.WARNING, () -> auditOtherKind(kind, namespace));
        }
        policy.customGuards().stream()
                .map(guard -> guard.kind().type().kind())
                .filter(engine::readsByName)
                .distinct()
                .forEach(kind -> report.add(Diagnostic.of(
                        Level.NOTE,
                        "custom rules on a %s are not audited, as those are never listed".formatted(kind.name()))));
        for (Kind kind : List.of(Flux.KUSTOMIZATION, Flux.HELM_RELEASE)) {
            attempt(
                    Level.WARNING,
                    () -> discovery.find(kind).ifPresent(served -> visit(served.type(), ALL_NAMESPACES, flux::add)));
        }
        Databases databases = new Databases(engine, snapshot, objects, claims);
        if (databases.haveClaims()) {
            attempt(Level.NOTE, () -> visit(Volumes.TYPE, ALL_NAMESPACES, volumes::add));
        }
        progress.start("Checking objects");
        byType.forEach((type, listed) -> listed.forEach(object -> judge(object, type, databases)));
        custom.forEach((type, listed) -> listed.forEach(object -> judge(object, type, databases)));
        Set<String> inhabited = Stream.concat(
                        objects.stream(), custom.values().stream().flatMap(List::stream))
                .map(Resource::namespace)
                .collect(Collectors.toSet());
        for (Resource other : others.values()) {
            boolean holdsObjects =
                    other.kind().equals(ResourceType.NAMESPACE.kind()) && inhabited.contains(other.name());
            reportIfFound(
                    other,
                    LeftoverTokens.on(other, Verdict.CLEAN, holdsObjects ? previewDelete(other) : Verdict.CLEAN));
        }
        flux.otherRefusedPrunes(only).forEach(this::reportIfFound);
        attempt(
                Level.NOTE,
                () -> visit(
                        ResourceType.CONFIG_MAP,
                        holdfastNamespace,
                        configMap -> reportOverride(new RuleOverride(configMap), only)));
    }

    private List<Resource> list(ResourceType type, String namespace, Level gap) {
        progress.start("Listing " + type.qualifiedPlural());
        List<Resource> objects = new ArrayList<>();
        attempt(gap, () -> objects.addAll(snapshot.all(type, namespace, object -> progress.advance())));
        return objects;
    }

    private void visit(ResourceType type, String namespace, Consumer<Resource> visitor) {
        progress.start("Listing " + type.qualifiedPlural());
        snapshot.forEach(new Query(type, namespace, ""), visitor.andThen(object -> progress.advance()));
    }

    /** A misspelt namespace would otherwise be found clean. */
    private void auditOwnNamespace(String name) {
        attempt(Level.NOTE, () -> {
            List<Resource> found = new ArrayList<>();
            snapshot.forEach(new Query(ResourceType.NAMESPACE, ALL_NAMESPACES, name), found::add);
            found.forEach(this::keepIfNeeded);
            if (found.isEmpty()) {
                report.add(Diagnostic.of(Level.ERROR, "the namespace " + Text.quote(name) + " does not exist"));
            }
        });
    }

    /** These kinds hold no data of their own, but may carry tokens. They are many, so few are kept. */
    private void auditOtherKind(Kind kind, String namespace) {
        discovery
                .find(kind)
                .filter(served -> served.namespaced() || namespace.equals(ALL_NAMESPACES))
                .map(ApiDiscovery.Served::type)
                .ifPresent(type -> {
                    if (type.equals(ResourceType.CRD)) {
                        // A cluster's CRDs weigh tens of megabytes, and only these few are guarded.
                        Stream.concat(Catalogue.DATABASES.stream(), policy.keptTypes().stream())
                                .filter(ResourceType::isCustom)
                                .distinct()
                                .forEach(guarded -> snapshot.forEach(
                                        new Query(type, ALL_NAMESPACES, guarded.qualifiedPlural()),
                                        this::keepIfNeeded));
                    } else {
                        visit(type, namespace, object -> keep(type, object));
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
                .filter(kind -> !engine.readsByName(kind) && !kind.equals(ResourceType.CLAIM.kind()))
                .distinct()
                .sorted(Comparator.comparing(Kind::kubectlName))
                .toList();
    }

    private void keep(ResourceType type, Resource object) {
        if (!type.equals(ResourceType.NAMESPACE) && engine.hasCustomRuleFor(object)) {
            custom.computeIfAbsent(type, unused -> new ArrayList<>()).add(object);
        } else {
            keepIfNeeded(object);
        }
    }

    private void keepIfNeeded(Resource object) {
        if (object.namespace().isEmpty() || !Tokens.carriedBy(object).isEmpty()) {
            others.put(Identity.of(object), object.edited(json -> json.retain("metadata")));
        }
    }

    private void judge(Resource object, ResourceType type, Databases databases) {
        Verdict verdict = engine.audit(object, snapshot);
        // Only warnings need a Secret, and a role without that right must still be able to pass --strict.
        verdict.failures()
                .forEach(failure -> report.add(Diagnostic.of(
                        switch (failure.effect()) {
                            case UNDECIDED -> Level.ERROR;
                            case WARNING -> Level.WARNING;
                            case SKIPPED -> Level.NOTE;
                        },
                        failure.describe())));
        boolean isGuarded = !object.isTerminating() && databases.isGuarded(object);
        boolean isReported = isGuarded || engine.hasCustomRuleFor(object);
        List<LocatedFinding> findings = new ArrayList<>();
        verdict.findings().forEach(judged -> findings.add(new LocatedFinding(withoutToken(judged), Optional.empty())));
        Verdict delete = isReported ? previewDelete(object) : Verdict.CLEAN;
        findings.addAll(LeftoverTokens.on(object, verdict, delete));
        if (isGuarded ? databases.standsAlone(object) : !delete.findings().isEmpty()) {
            findings.addAll(underFlux(object, type));
        }
        if (isGuarded) {
            volumes.of(object, databases.boundClaimsOf(object)).ifPresent(findings::add);
        }
        ObjectReport result = result(object, findings, !verdict.isUndecided());
        report.add(result);
        if (isReported && !object.namespace().isEmpty()) {
            report.addPolicyReport(PolicyReports.of(object, type, result, now));
        }
        progress.advance();
    }

    private List<LocatedFinding> underFlux(Resource database, ResourceType type) {
        List<Resource> containers = Stream.of(
                        new Identity(ResourceType.NAMESPACE.kind(), "", database.namespace()),
                        new Identity(ResourceType.CRD.kind(), "", type.qualifiedPlural()))
                .map(others::get)
                .filter(Objects::nonNull)
                .toList();
        Stream.concat(Stream.of(database), containers.stream())
                .flatMap(object -> flux.unsettledManagerOf(object).stream())
                .forEach(manager -> report.add(Diagnostic.of(
                        Level.NOTE,
                        manager + " has not applied its last revision, so a delete.queued may not show yet")));
        return flux.on(database, containers);
    }

    /** Only to learn of live tokens, so what cannot be read is worth no more than a note. */
    private Verdict previewDelete(Resource object) {
        Verdict verdict = engine.validate(Change.delete(object, User.UNKNOWN), snapshot);
        if (!verdict.errors().isEmpty()) {
            report.add(Diagnostic.of(
                    Level.NOTE,
                    "could not read all that decides whether a delete is confirmed; docs/audit.md names the rights"));
        }
        return verdict;
    }

    private void reportOverride(RuleOverride override, Optional<String> only) {
        if (override.isNamedAsOne()
                && only.map(override.object().split("/", 2)[0]::equals).orElse(true)) {
            reportIfFound(override.configMap(), List.of(LeftoverOverrides.describe(override, now)));
        }
    }

    private void reportIfFound(Resource object, List<LocatedFinding> findings) {
        if (!findings.isEmpty()) {
            report.add(result(object, findings, true));
        }
    }

    private static ObjectReport result(Resource object, List<LocatedFinding> findings, boolean decided) {
        return new ObjectReport(
                Identity.of(object),
                Step.STORED,
                Optional.empty(),
                "",
                findings,
                Optional.empty(),
                JsonNodeFactory.instance.arrayNode(),
                decided);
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
