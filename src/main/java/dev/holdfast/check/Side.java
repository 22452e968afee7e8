package dev.holdfast.check;

import dev.holdfast.manifest.FluxMark;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Resource;
import dev.holdfast.sources.Found;
import dev.holdfast.sources.Remark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the input holds before or after the change: the objects that rules look at, in their order. */
final class Side {
    private final List<Manifest> manifests = new ArrayList<>();
    private final Map<Identity, List<Manifest>> byIdentity = new HashMap<>();
    private final Set<Found> doubted = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Remark> remarks = new ArrayList<>();
    private final Set<String> included = new HashSet<>();
    private final Map<String, Boolean> controllers = new HashMap<>();
    private int others;
    private int unchanged;
    private boolean hasSources;

    void add(Manifest manifest) {
        manifests.add(manifest);
        if (manifest.isNamed()) {
            byIdentity
                    .computeIfAbsent(manifest.identity(), unused -> new ArrayList<>(1))
                    .add(manifest);
        }
    }

    void add(Remark remark) {
        remarks.add(remark);
    }

    /** Notes that the object exists, but that the files do not say for sure what it holds. */
    void doubt(Manifest manifest) {
        doubted.add(manifest.found());
    }

    boolean isInDoubt(Manifest manifest) {
        return doubted.contains(manifest.found());
    }

    /** Counts an object that no rule looks at. */
    void addOther() {
        others++;
    }

    void addUnchanged() {
        unchanged++;
    }

    void addSource() {
        hasSources = true;
    }

    /** Whether there is a kustomization or a chart, be it one that cannot hold a guarded object. */
    boolean hasSources() {
        return hasSources;
    }

    void addController(String key, boolean prunes) {
        controllers.put(key, prunes);
    }

    /** Whether what applied this side's manifest deletes it when it leaves the files. */
    boolean prunes(Manifest manifest, Side after) {
        Resource object = manifest.object();
        if (!manifest.origin().release().isEmpty()) {
            return !object.annotation("helm.sh/resource-policy").equals("keep");
        }
        return !FluxMark.isSparedByPruning(object)
                && controllers.entrySet().stream()
                        .filter(controller -> manifest.origin().key().startsWith(controller.getKey()))
                        .max(Comparator.comparing(
                                controller -> controller.getKey().length()))
                        .map(nearest -> after.controllers.getOrDefault(nearest.getKey(), nearest.getValue()))
                        .orElse(true);
    }

    void addIncluded(String top) {
        included.add(top);
    }

    /** Whether a kustomization or a release here takes in what is the outermost source of the manifest. */
    boolean includesSourceOf(Manifest manifest) {
        return included.contains(manifest.origin().top());
    }

    List<Manifest> manifests() {
        return manifests;
    }

    /** This side's manifests of the same name: one for each overlay or cluster. */
    List<Manifest> namesakesOf(Manifest other) {
        return other.isNamed() ? byIdentity.getOrDefault(other.identity(), List.of()) : List.of();
    }

    List<Remark> remarks() {
        return remarks;
    }

    boolean has(Remark.Weight weight) {
        return remarks.stream().anyMatch(remark -> remark.weight() == weight);
    }

    /** What was not read here and gave no trouble on the other side. It may hold any object that seems to be missing. */
    List<Remark> gapsNotIn(Side other) {
        List<Remark> ours = new ArrayList<>(gaps().toList());
        Set<String> ourKeys = ours.stream().map(Remark::key).collect(Collectors.toSet());
        for (Remark theirs : other.gaps().toList()) {
            if (ourKeys.contains(theirs.key())) {
                ours.removeIf(gap -> gap.key().equals(theirs.key()));
            } else {
                // Its folder may have been renamed.
                ours.stream()
                        .filter(gap -> fileNameOf(gap).equals(fileNameOf(theirs))
                                && other.gaps().noneMatch(it -> it.key().equals(gap.key())))
                        .findFirst()
                        .ifPresent(ours::remove);
            }
        }
        return ours;
    }

    /** Whether the source that the manifest has on the other side could not be read whole here. */
    boolean hasGapAt(Manifest other) {
        return gaps().anyMatch(gap -> gap.key().equals(other.origin().key()));
    }

    int others() {
        return others;
    }

    int unchanged() {
        return unchanged;
    }

    boolean isEmpty() {
        return manifests.isEmpty()
                && others == 0
                && unchanged == 0
                && gaps().findAny().isEmpty();
    }

    private static String fileNameOf(Remark gap) {
        return gap.location().file().replaceFirst(".*/", "");
    }

    private Stream<Remark> gaps() {
        return remarks.stream().filter(remark -> remark.weight() != Remark.Weight.NOTE);
    }
}
