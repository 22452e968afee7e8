package dev.holdfast.check;

import dev.holdfast.engine.Answer;
import dev.holdfast.engine.Fetcher;
import dev.holdfast.engine.Question;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Step;
import dev.holdfast.rule.Query;
import dev.holdfast.rule.Read;
import dev.holdfast.sources.Tree;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The other objects that the rules see when they judge a proposal: what the change leaves behind in its cluster. */
final class Surroundings {
    private final Sides.Both sides;
    private final Clusters clusters;
    private final List<Manifest> left;
    private final Function<List<Resource>, Fetcher> fetcherOf;
    private final Map<Optional<List<String>>, Fetcher> fetchers = new HashMap<>();
    private final List<Manifest> confirmations;

    Surroundings(
            Sides.Both sides,
            Clusters clusters,
            List<Proposal> proposals,
            List<Manifest> bystanders,
            Function<List<Resource>, Fetcher> fetcherOf) {
        this.sides = sides;
        this.clusters = clusters;
        this.fetcherOf = fetcherOf;
        // Of two with one name the later counts, which is to be the nearer.
        Map<Boolean, List<Manifest>> byRole = Stream.concat(
                        bystanders.stream(),
                        proposals.stream()
                                .flatMap(proposal -> proposal.outcome().map(proposal.manifest()::with).stream()))
                .sorted(Comparator.comparing(manifest -> clusters.of(manifest).size()))
                .collect(Collectors.partitioningBy(Surroundings::holdsTokens));
        confirmations = byRole.getOrDefault(true, List.of());
        left = byRole.getOrDefault(false, List.of());
    }

    Fetcher of(Proposal proposal) {
        // What a Namespace, a Secret or an operator bears on may stand in any folder, unless each cluster has its own.
        Optional<List<String>> cluster = Optional.of(proposal.manifest())
                .filter(own -> own.isPrincipal()
                        || (own.isContainer() && sides.before().namesakesOf(own).size() > 1))
                .map(clusters::of);
        Fetcher objects = fetchers.computeIfAbsent(
                cluster,
                unused -> fetcherOf.apply(left.stream()
                        .filter(other -> cluster.isEmpty() || clusters.isSeenFrom(cluster.get(), other))
                        .map(Manifest::object)
                        .toList()));
        List<Resource> tokens = confirmations.stream()
                .filter(it -> reaches(it, proposal) && !isUnlisted(it))
                .flatMap(it -> inTimeFor(it, proposal).stream())
                .toList();
        return tokens.isEmpty() ? objects : withConfigMaps(objects, tokens);
    }

    /** Whether a ConfigMap among the files has the token, be it too late. */
    boolean offer(String token) {
        return confirmations.stream()
                .anyMatch(configMap -> tokensOf(configMap.object()).contains(token));
    }

    /** Where a ConfigMap with the token stands beside a kustomization that leaves it out. */
    Optional<Location> unlistedOffer(String token) {
        return confirmations.stream()
                .filter(configMap ->
                        isUnlisted(configMap) && tokensOf(configMap.object()).contains(token))
                .map(Manifest::location)
                .findFirst();
    }

    private boolean isUnlisted(Manifest configMap) {
        return configMap.origin().label().isEmpty()
                && !configMap.found().named()
                && !sides.after().includesSourceOf(configMap)
                && Tree.hasKustomizationBeside(Path.of(configMap.location().file()));
    }

    private static boolean holdsTokens(Manifest manifest) {
        return manifest.object().kind().equals(Read.CONFIRMATIONS.type().kind())
                && manifest.object().name().equals(Read.CONFIRMATIONS.onlyName());
    }

    /** An object has the same tokens in each cluster, so one cluster's ConfigMap must not speak for another's. */
    private boolean reaches(Manifest configMap, Proposal proposal) {
        Manifest manifest = proposal.manifest();
        boolean isUnique = sides.before().namesakesOf(manifest).size() <= 1
                && sides.after().namesakesOf(manifest).size() <= 1
                && sides.before().unchanged() == 0;
        return isUnique || clusters.isSeenFrom(clusters.of(manifest), configMap);
    }

    /** Flux dry-runs all manifests before it applies any, so a new token comes too late for them. */
    private Optional<Resource> inTimeFor(Manifest configMap, Proposal proposal) {
        String release = proposal.manifest().origin().release();
        boolean isInSameRelease =
                !release.isEmpty() && release.equals(configMap.origin().release());
        if (!isInSameRelease && (proposal.isOfRelease() || proposal.step() == Step.DELETE)) {
            return Optional.of(configMap.object());
        }
        String earlier = sides.before().namesakesOf(configMap).stream()
                .filter(old -> reaches(old, proposal))
                .map(old -> tokensOf(old.object()).replaceAll("#.*", ""))
                .collect(Collectors.joining("\n"));
        String kept = Stream.of(
                        tokensOf(configMap.object()).replaceAll("#.*", "").split("[,\\s]+"))
                .filter(token -> !token.isEmpty() && earlier.contains(token))
                .collect(Collectors.joining(","));
        return kept.isEmpty()
                ? Optional.empty()
                : Optional.of(configMap
                        .object()
                        .edited(tree -> tree.withObjectProperty("data").put("tokens", kept)));
    }

    private static String tokensOf(Resource configMap) {
        return configMap.root().get("data", "tokens").text();
    }

    private static Fetcher withConfigMaps(Fetcher others, List<Resource> configMaps) {
        Fetcher files = Fetcher.of(configMaps);
        return new Fetcher() {
            @Override
            public Source source() {
                return others.source();
            }

            @Override
            public List<Answer> fetch(List<Question> questions) {
                return questions.stream()
                        .map(question -> (isAnswered(question.query()) ? files : others)
                                .fetch(List.of(question))
                                .get(0))
                        .toList();
            }

            private boolean isAnswered(Query query) {
                return query.type().equals(Read.CONFIRMATIONS.type())
                        && configMaps.stream()
                                .anyMatch(configMap -> configMap.namespace().equals(query.namespace()));
            }
        };
    }
}
