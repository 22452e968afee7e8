package dev.holdfast.engine;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.UncheckedDelete;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Tells how to confirm a change, in the ways that fit the object. No line ends with a token: Flux puts a ; there. */
record WayAhead(Change change, List<GuardedKind> kinds, Confirmations confirmations, Instant now) {
    /** The same all day, so that a controller that tries again and again does not report a new error each time. */
    static Instant expiry(Instant now) {
        return now.truncatedTo(ChronoUnit.DAYS).plus(2, ChronoUnit.DAYS);
    }

    /** Nothing unless some finding wants a token. The findings have their refusals first. */
    List<String> lines(List<JudgedFinding> findings) {
        List<JudgedFinding> unconfirmed = findings.stream()
                .filter(finding -> finding.outcome() == Outcome.UNCONFIRMED)
                .toList();
        if (unconfirmed.isEmpty()) {
            return List.of();
        }
        // Tokens that were accepted are repeated, because the new annotation replaces the old one.
        String tokens = findings.stream()
                .filter(finding -> finding.outcome() != Outcome.WAIVED && finding.outcome() != Outcome.OVERRIDDEN)
                .flatMap(finding -> finding.token().stream())
                .distinct()
                .collect(Collectors.joining(","));
        String lead =
                findings.get(0).outcome() == Outcome.DENIED ? "To go ahead once the rest is fixed, " : "To go ahead, ";
        boolean configMapServes = !namespace().isEmpty()
                && unconfirmed.stream().noneMatch(finding -> finding.ruleId().equals(UncheckedDelete.INFO.id()));
        List<String> lines = new ArrayList<>(confirmations.obstacles());
        if (unconfirmed.stream().flatMap(finding -> finding.token().stream()).anyMatch(confirmations::isSpent)) {
            lines.add("The object was created with this token, so it is spent: it may be left from an earlier delete.");
            lines.add(lead + "first run  " + annotate(Tokens.ANNOTATION + "=" + tokens + " " + Tokens.SPENT + "-"));
        } else if (configMapServes && annotatingRestartsPods()) {
            lines.add(lead + "first run  " + createConfigMap(tokens));
            lines.add("A new annotation makes this operator restart every pod. If that is fine, " + onObject(tokens));
        } else {
            lines.add(lead + onObject(tokens));
            if (configMapServes && isHardToAnnotate()) {
                lines.add("Or leave the object as it is, and run  " + createConfigMap(tokens));
            }
        }
        if (configMapServes && change.object().kind().equals(ResourceType.CLAIM.kind())) {
            lines.add("To confirm many claims at once, run  "
                    + createConfigMap(
                            "\"$(kubectl delete pvc -n %s -l SELECTOR --dry-run=server 2>&1 | grep -oE '[a-z0-9.-]+@[0-9a-f]{8}')\""
                                    .formatted(Text.shellWord(namespace()))));
        }
        return lines.stream().map(Messages::safe).toList();
    }

    private String onObject(String tokens) {
        return change.carriesAnnotations()
                ? "add  %s: %s  to the annotations.".formatted(Tokens.ANNOTATION, tokens)
                : "first run  " + annotate(Tokens.ANNOTATION + "=" + tokens);
    }

    /** Flux removes what kubectl's own field manager wrote. */
    private String annotate(String edits) {
        Resource object = change.object();
        return "kubectl annotate --field-manager=holdfast%s %s %s --overwrite"
                .formatted(
                        object.namespace().isEmpty() ? "" : " -n " + Text.shellWord(object.namespace()),
                        Text.shellWord(object.kind().kubectlName() + "/" + object.name()),
                        edits);
    }

    private String createConfigMap(String tokens) {
        return "kubectl create configmap %s -n %s --from-literal=tokens=%s --from-literal=until=%s --dry-run=client -o yaml | kubectl apply -f -"
                .formatted(Read.CONFIRMATIONS.onlyName(), Text.shellWord(namespace()), tokens, expiry(now));
    }

    private String namespace() {
        return Confirmations.namespaceOf(change.object());
    }

    private boolean annotatingRestartsPods() {
        Resource stored = change.old() == null ? change.object() : change.old();
        return kinds.stream().anyMatch(kind -> kind.annotatingRestartsPods().test(stored));
    }

    /** A chart may have no value for annotations, and what Flux prunes is no longer in Git. */
    private boolean isHardToAnnotate() {
        Resource object = change.object();
        return object.label("app.kubernetes.io/managed-by").equals("Helm")
                || !object.annotation("meta.helm.sh/release-name").isEmpty()
                || (change.operation() == Operation.DELETE
                        && !object.label("kustomize.toolkit.fluxcd.io/name").isEmpty());
    }
}
