package dev.holdfast.check;

import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Text;
import dev.holdfast.sources.Found;
import dev.holdfast.sources.Remark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Tells which old manifest each new one succeeds. One name may stand for several objects, in overlays or clusters. */
final class Pairs {
    private final Side before;
    private final Side after;
    private final Clusters clusters;
    private final IdentityHashMap<Found, Manifest> predecessors = new IdentityHashMap<>();
    private final Set<Found> continued = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Remark> ambiguities = new ArrayList<>();

    Pairs(Side before, Side after, Clusters clusters) {
        this.before = before;
        this.after = after;
        this.clusters = clusters;
        Set<Identity> seen = new HashSet<>();
        for (Manifest manifest : after.manifests()) {
            if (seen.add(manifest.identity())) {
                pair(new ArrayList<>(before.namesakesOf(manifest)), new ArrayList<>(after.namesakesOf(manifest)));
            }
        }
    }

    static Remark ambiguity(Manifest manifest, List<Manifest> candidates) {
        String places = Text.list(
                candidates.stream().map(old -> old.origin().place().toString()).toList());
        return new Remark(
                Remark.Weight.BROKEN,
                manifest.origin().key(),
                manifest.location(),
                manifest.identity() + " may have moved from any of " + places
                        + "; give its old path too, or move it in a change of its own");
    }

    Optional<Manifest> predecessorOf(Manifest manifest) {
        return Optional.ofNullable(predecessors.get(manifest.found()));
    }

    /** Whether the change takes an old object away. */
    boolean isDeleted(Manifest old) {
        if (!old.isNamed() || continued.contains(old.found())) {
            return false;
        }
        // A base that gets its first overlay was not applied as it stood.
        if (after.includesSourceOf(old) && !before.includesSourceOf(old)) {
            return false;
        }
        return after.namesakesOf(old).stream().noneMatch(left -> standsInFor(left, old));
    }

    private boolean standsInFor(Manifest left, Manifest old) {
        if (old.isContainer()) {
            // Many folders of a cluster may declare one Namespace.
            return !isUnlisted(left)
                    && (clusters.isSeenFrom(clusters.of(old), left) || clusters.isSeenFrom(clusters.of(left), old));
        }
        return !old.isPrincipal() || Clusters.areSideBySide(left, old);
    }

    /** What a kustomization no longer lists is pruned, though its file is still there. */
    private boolean isUnlisted(Manifest now) {
        return before.includesSourceOf(now) && !after.includesSourceOf(now);
    }

    List<Remark> ambiguities() {
        return ambiguities;
    }

    private void pair(List<Manifest> olds, List<Manifest> news) {
        match(olds, news, manifest -> manifest.origin().key());
        news.removeIf(now -> !now.isIncidental()
                && isUnlisted(now)
                && olds.stream()
                        .noneMatch(old -> old.origin().top().equals(now.origin().top())));
        match(olds, news, manifest -> manifest.origin().top());
        match(olds, news, manifest -> manifest.origin().label());
        match(olds, news, manifest -> manifest.location().file());
        match(olds, news, manifest -> manifest.object().json());
        for (int steps = 1; steps <= 3; steps++) {
            int count = steps;
            match(
                    olds,
                    news,
                    manifest -> Clusters.stepsOf(manifest).stream().limit(count).toList());
        }
        match(olds, news, manifest -> "");
        // Of several copies of one old object any may be its successor, and so may one of several that were alike.
        if (!olds.isEmpty() && olds.stream().map(Manifest::object).distinct().count() == 1) {
            news.forEach(now -> predecessors.put(now.found(), olds.get(0)));
            olds.stream().limit(news.size()).forEach(old -> continued.add(old.found()));
        } else if (!olds.isEmpty() && !news.isEmpty()) {
            olds.forEach(old -> continued.add(old.found()));
            news.stream().filter(Manifest::isPrincipal).forEach(now -> ambiguities.add(ambiguity(now, olds)));
            news.forEach(after::doubt);
        }
    }

    /** Pairs off those that are alone with their trait on each side. */
    private void match(List<Manifest> olds, List<Manifest> news, Function<Manifest, Object> trait) {
        if (olds.isEmpty() || news.isEmpty()) {
            return;
        }
        Map<Object, List<Manifest>> oldByTrait = olds.stream().collect(Collectors.groupingBy(trait));
        news.stream().collect(Collectors.groupingBy(trait)).forEach((value, same) -> {
            List<Manifest> candidates = oldByTrait.getOrDefault(value, List.of());
            if (same.size() == 1 && candidates.size() == 1) {
                predecessors.put(same.get(0).found(), candidates.get(0));
                continued.add(candidates.get(0).found());
            }
        });
        olds.removeIf(old -> continued.contains(old.found()));
        news.removeIf(now -> predecessors.containsKey(now.found()));
    }
}
