package dev.holdfast.audit;

import dev.holdfast.manifest.FluxMark;
import dev.holdfast.manifest.Identity;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Flux's own objects say about the deletes that it is sending, or would send by itself. */
final class Flux {
    static final Kind KUSTOMIZATION = new Kind("kustomize.toolkit.fluxcd.io", "Kustomization");
    static final Kind HELM_RELEASE = new Kind("helm.toolkit.fluxcd.io", "HelmRelease");

    static final RuleInfo QUEUED = RuleInfo.of("delete.queued", Action.DENY)
            .when("""
                    `holdfast audit` finds that Flux is trying to delete a database or what a `neverDeleted` rule keeps, or its
                    namespace or its CRD: the Kustomization has failed to prune it or is being deleted, or the HelmRelease
                    is being deleted or has failed to uninstall. Also for any other object whose prune Holdfast has refused.
                    """)
            .notWhen("""
                    The object has `kustomize.toolkit.fluxcd.io/prune` or `reconcile` set to `disabled`. The Kustomization or
                    HelmRelease that is being deleted is suspended, or the Kustomization leaves its objects behind.
                    """)
            .reason(
                    "The delete goes through as soon as nothing refuses it: under mode: warn, or without holdfast-deletes.")
            .remedy("Call it off, or confirm it.")
            .build();
    static final RuleInfo FORCE = RuleInfo.of("delete.flux-force", Action.WARN)
            .when("""
                    `holdfast audit` finds a database whose Kustomization has `force: true`, or that has
                    `kustomize.toolkit.fluxcd.io/force: enabled` itself.
                    """)
            .reason(
                    "Flux answers an edit that the schema refuses by deleting the object, even if the new one is invalid.")
            .remedy("Turn force off, and give kustomize.toolkit.fluxcd.io/force: enabled to the objects that need it.")
            .build();
    static final RuleInfo UNINSTALL = RuleInfo.of("delete.flux-uninstall", Action.WARN)
            .when("`holdfast audit` finds a database whose HelmRelease has `upgrade.remediation.strategy: uninstall`.")
            .notWhen("The database has `helm.sh/resource-policy: keep`.")
            .reason("Flux remedies a failed upgrade, a refused one too, by uninstalling the release.")
            .remedy("Use the strategy rollback, or upgrade.strategy.name: RetryOnFailure.")
            .build();

    // One error of a prune: "Kind/namespace/name delete failed: CAUSE", with no namespace for what has none.
    private static final Pattern FAILED_DELETE =
            Pattern.compile("([A-Z]\\w*)/(?:([a-z0-9-]+)/)?([a-z0-9.-]+) delete failed");
    private static final Pattern BY_HOLDFAST = Pattern.compile("[^\";]*\"[a-z0-9.-]+\\.holdfast\\.dev\"");

    /** Flux's message names no API group. */
    private record FailedPrune(String kind, String namespace, String name, boolean byHoldfast, Resource kustomization) {
        boolean isOf(Resource object) {
            return kind.equals(object.kind().name())
                    && namespace.equals(object.namespace())
                    && name.equals(object.name());
        }
    }

    private final Map<Identity, Resource> managers = new LinkedHashMap<>();
    private final List<FailedPrune> failedPrunes = new ArrayList<>();
    private final Set<FailedPrune> explained = new HashSet<>();

    /** Takes a Kustomization or a HelmRelease. */
    void add(Resource listed) {
        if (listed.spec().get("kubeConfig").isSet()) {
            // It writes to another cluster.
            return;
        }
        Resource manager = listed.edited(json -> {
            json.withObjectProperty("spec").remove("values");
            json.withObjectProperty("status").remove(List.of("inventory", "history"));
        });
        managers.put(Identity.of(manager), manager);
        conditions(manager, "PruneFailed").findFirst().ifPresent(condition -> {
            String message = condition.get("message").text();
            FAILED_DELETE
                    .matcher(message)
                    .results()
                    .forEach(error -> failedPrunes.add(new FailedPrune(
                            error.group(1),
                            error.group(2) == null ? "" : error.group(2),
                            error.group(3),
                            BY_HOLDFAST
                                    .matcher(message)
                                    .region(error.end(), message.length())
                                    .lookingAt(),
                            manager)));
        });
    }

    /** The containers are the database's Namespace and CRD, as far as they could be read. */
    List<LocatedFinding> on(Resource database, List<Resource> containers) {
        List<LocatedFinding> findings = new ArrayList<>();
        Stream.concat(Stream.of(database), containers.stream())
                .flatMap(target -> queuedDeletes(database, target))
                .forEach(finding -> findings.add(AuditRules.found(QUEUED, Level.ERROR, finding)));
        Node name = database.metadata().get("name");
        managerOf(database, KUSTOMIZATION)
                .filter(manager -> manager.spec().get("force").isTrue() || FluxMark.FORCE.isOn(database))
                .ifPresent(manager -> findings.add(AuditRules.found(
                        FORCE, Level.WARNING, Finding.at(name, "is applied with force by " + manager))));
        managerOf(database, HELM_RELEASE)
                .filter(manager -> manager.spec()
                        .get("upgrade", "remediation", "strategy")
                        .text()
                        .equals("uninstall"))
                .filter(manager ->
                        !database.annotation("helm.sh/resource-policy").equals("keep"))
                .ifPresent(manager -> findings.add(AuditRules.found(
                        UNINSTALL,
                        Level.WARNING,
                        Finding.at(name, "belongs to " + manager + ", which has strategy: uninstall"))));
        return findings;
    }

    /** The prunes that Holdfast refuses and that {@link #on} has not met, as of a Secret or a claim, by Kustomization. */
    Map<Resource, List<LocatedFinding>> otherRefusedPrunes(Optional<String> namespace) {
        Map<Resource, List<LocatedFinding>> findings = new LinkedHashMap<>();
        for (FailedPrune prune : failedPrunes) {
            if (prune.byHoldfast
                    && !explained.contains(prune)
                    && namespace.map(prune.namespace::equals).orElse(true)) {
                Identity target = new Identity(new Kind("", prune.kind), prune.namespace, prune.name);
                Finding finding = Finding.at(
                                prune.kustomization.status().get("conditions"), "is trying to prune " + target)
                        .remedy("To call it off, revert the commit that removed it.");
                findings.computeIfAbsent(prune.kustomization, unused -> new ArrayList<>())
                        .add(AuditRules.found(QUEUED, Level.ERROR, finding));
            }
        }
        return findings;
    }

    /** The Kustomization, if it is in mid-run or stuck before its prune, so that its status shows no delete yet. */
    Optional<Resource> unsettledManagerOf(Resource object) {
        return managerOf(object, KUSTOMIZATION)
                .filter(manager -> manager.spec().get("prune").isTrue())
                .filter(manager -> conditions(manager, "PruneFailed").findAny().isEmpty())
                .filter(manager -> !manager.status()
                        .get("lastAttemptedRevision")
                        .sameAs(manager.status().get("lastAppliedRevision")));
    }

    private Stream<Finding> queuedDeletes(Resource database, Resource target) {
        Node name = database.metadata().get("name");

        List<FailedPrune> failed =
                failedPrunes.stream().filter(prune -> prune.isOf(target)).toList();
        explained.addAll(failed);
        Stream<Finding> prunes = Stream.concat(
                        failed.stream().map(prune -> prune.kustomization + " is trying to prune " + target),
                        managerOf(target, KUSTOMIZATION).filter(Flux::isGoingWithItsObjects).stream()
                                .map(manager -> manager + " is being deleted, and would take " + target))
                .filter(summary -> !FluxMark.isSparedByPruning(target))
                .limit(1)
                .map(summary -> Finding.at(name, summary)
                        .remedy("To call it off, run  kubectl annotate%s %s/%s %s/prune=disabled --overwrite"
                                .formatted(
                                        target.namespace().isEmpty() ? "" : " -n " + target.namespace(),
                                        target.kind().kubectlName(),
                                        target.name(),
                                        KUSTOMIZATION.group())));
        // Helm reads resource-policy from its record of the release, so an annotation on the object proves nothing
        // here.
        Stream<Finding> uninstalls = managerOf(target, HELM_RELEASE).filter(Flux::isUninstalling).stream()
                .map(
                        manager -> Finding.at(name, manager + " is uninstalling, and would take " + target)
                                .remedy(
                                        "To call it off, put the HelmRelease back in Git, set spec.suspend: true on the stored one, and run helm rollback."));
        return Stream.concat(prunes, uninstalls);
    }

    private static boolean isGoingWithItsObjects(Resource kustomization) {
        String policy = kustomization.spec().get("deletionPolicy").textOr("MirrorPrune");
        return kustomization.isTerminating()
                && !kustomization.spec().get("suspend").isTrue()
                && (policy.equals("MirrorPrune")
                        ? kustomization.spec().get("prune").isTrue()
                        : !policy.equals("Orphan"));
    }

    private static boolean isUninstalling(Resource release) {
        return release.isTerminating()
                ? !release.spec().get("suspend").isTrue()
                : conditions(release, "UninstallFailed").findAny().isPresent();
    }

    private Optional<Resource> managerOf(Resource object, Kind kind) {
        return Optional.ofNullable(managers.get(
                new Identity(kind, object.label(kind.group() + "/namespace"), object.label(kind.group() + "/name"))));
    }

    private static Stream<Node> conditions(Resource manager, String reason) {
        return manager.status().get("conditions").items().stream()
                .filter(condition -> condition.get("reason").text().equals(reason));
    }
}
