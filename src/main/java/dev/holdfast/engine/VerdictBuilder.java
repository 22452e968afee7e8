package dev.holdfast.engine;

import static dev.holdfast.engine.Failure.Effect.SKIPPED;
import static dev.holdfast.engine.Failure.Effect.UNDECIDED;
import static dev.holdfast.engine.Failure.Effect.WARNING;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.InventoryException;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rule.UncheckedDelete;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs each rule in isolation, and applies the policy and the tokens to what it finds. */
final class VerdictBuilder {
    private final Change change;
    private final Policy policy;
    private final Scope scope;
    private final Scope oldScope;
    private final Instant now;
    private final AskingInventory inventory;
    private final List<JudgedFinding> findings = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private final List<GuardedKind> kinds = new ArrayList<>(1);
    private final Confirmations confirmations;
    private final Overrides overrides;
    private final Set<String> unreadable = new HashSet<>();
    private boolean failsOpen;

    VerdictBuilder(
            Change change, Policy policy, Instant now, AskingInventory inventory, Optional<String> overridesNamespace) {
        this.change = change;
        this.policy = policy;
        scope = policy.scopeOf(change.object());
        oldScope = change.old() == null ? scope : policy.scopeOf(change.old());
        this.now = now;
        this.inventory = inventory;
        confirmations = new Confirmations(change, inventory, now);
        overrides = new Overrides(overridesNamespace, change, inventory, now);
    }

    /** Runs the rules of one product for the kind. */
    void guard(GuardedKind kind, Runnable rules) {
        kinds.add(kind);
        failsOpen =
                change.operation() == Operation.DELETE && kind.failsOpenFor().test(change.user());
        isolate(kind.type().kind().name(), true, rules);
    }

    /** Runs a rule that reports findings, unless it is off. What it found before it failed still counts. */
    void check(RuleInfo rule, Consumer<Findings> check) {
        Action action = actionOf(rule);
        if (action == Action.OFF) {
            return;
        }
        FindingCollector collector = new FindingCollector();
        isolate(rule.id(), action != Action.WARN, () -> check.accept(collector));
        List<Finding> found = collector.findings();
        if (found.isEmpty()) {
            return;
        }
        Ruling ruling = policy.rulingOn(rule, change, now);
        for (Finding finding : found) {
            findings.add(judge(
                    rule.id(), Collections.max(List.of(action, finding.ceiling())), finding.completedBy(rule), ruling));
        }
    }

    /** Runs a rule that sets defaults, unless it is off. */
    void setDefaults(
            RuleInfo rule, Supplier<List<Default>> defaults, Supplier<Optional<Finding>> notice, PatchBuilder patch) {
        if (actionOf(rule) == Action.OFF) {
            return;
        }
        isolate(rule.id(), true, () -> {
            List<Default> all = defaults.get();
            if (all.isEmpty()) {
                return;
            }
            Ruling ruling = policy.rulingOn(rule, change, now);
            List<JudgedFinding> own = new ArrayList<>();
            for (Default wanted : all) {
                if (patch.canSet(wanted.field().path(), wanted.value())) {
                    JudgedFinding finding = setDefault(rule, ruling, wanted, patch);
                    if (own.size() < FindingCollector.LIMIT) {
                        own.add(finding);
                    }
                }
            }
            boolean allSet = !own.isEmpty() && own.stream().allMatch(judged -> judged.outcome() == Outcome.DEFAULTED);
            Optional<Finding> instead = allSet ? notice.get() : Optional.empty();
            findings.addAll(instead.map(finding -> List.of(JudgedFinding.notice(rule, finding)))
                    .orElse(own));
        });
    }

    /** Keeps a failure of the work from hiding what other rules find. */
    void isolate(String ruleId, boolean mayRefuse, Runnable work) {
        AskingInventory.Asker asker = new AskingInventory.Asker(mayRefuse);
        try {
            inventory.askAs(asker, () -> {
                work.run();
                return true;
            });
        } catch (RuntimeException error) {
            // A rule that crashes is as wrong as a rule can be, so an override gets past that too.
            boolean isExcused = failsOpen
                    || policy.waives(ruleId, change, now)
                    || (!(error instanceof InventoryException)
                            && override(ruleId).isPresent());
            Failure.Effect effect = isExcused ? WARNING : UNDECIDED;
            failures.add(
                    new Failure(ruleId, error, !mayRefuse && error instanceof InventoryException ? SKIPPED : effect));
        }
        if (!asker.skippedClauses.isEmpty()) {
            failures.add(new Failure(ruleId, asker.skippedClauses.get(0), SKIPPED));
        }
        if (asker.lackedCluster && mayRefuse) {
            skipped.add(ruleId);
        }
    }

    /** For a DELETE: an HTTP error would admit it wherever its entry fails open. */
    VerdictBuilder refuseIfUnchecked() {
        if (build().isUndecided() && actionOf(UncheckedDelete.INFO) != Action.OFF) {
            String causes = failures.stream()
                    .filter(Failure::leavesUndecided)
                    .map(Failure::describe)
                    .collect(Collectors.joining("; "));
            check(UncheckedDelete.INFO, found -> found.add(UncheckedDelete.finding(change.object(), causes)));
            failures.replaceAll(failure ->
                    failure.leavesUndecided() ? new Failure(failure.ruleId(), failure.error(), WARNING) : failure);
        }
        return this;
    }

    Verdict build() {
        dropSuperseded();
        findings.sort(Comparator.comparing(JudgedFinding::outcome));
        return new Verdict(
                List.copyOf(findings),
                List.copyOf(failures),
                List.copyOf(skipped),
                List.of(),
                findings.isEmpty() ? List.of() : wayAhead(),
                policy.contact());
    }

    /** Most rules find nothing, so the exemptions are matched here only if the two sides' actions differ. */
    private Action actionOf(RuleInfo rule) {
        Action action = scope.actionOf(rule);
        return action == oldScope.actionOf(rule)
                ? action
                : policy.rulingOn(rule, change, now).action();
    }

    private List<String> wayAhead() {
        return Stream.concat(
                        new WayAhead(change, kinds, confirmations, now).lines(findings).stream(),
                        overrides.lines(findings).stream())
                .toList();
    }

    private void dropSuperseded() {
        if (findings.isEmpty()) {
            return;
        }
        Set<String> denying = findings.stream()
                .filter(judged -> judged.outcome() == Outcome.DENIED)
                .map(JudgedFinding::ruleId)
                .collect(Collectors.toSet());
        findings.removeIf(judged -> denying.contains(judged.finding().supersededBy()));
        if (findings.stream().anyMatch(judged -> judged.outcome().refuses() && !yieldsToAny(judged))) {
            findings.removeIf(VerdictBuilder::yieldsToAny);
        }
    }

    private static boolean yieldsToAny(JudgedFinding judged) {
        return judged.finding().supersededBy().equals(Finding.ANY_REFUSAL);
    }

    private JudgedFinding judge(String ruleId, Action action, Finding finding, Ruling ruling) {
        if (action == Action.WARN) {
            return new JudgedFinding(ruleId, action, Outcome.WARNED, finding, Optional.empty(), Optional.empty());
        }
        Optional<String> token =
                action == Action.CONFIRM ? Optional.of(Tokens.of(ruleId, change, finding)) : Optional.empty();
        Optional<Waiver> waiver = ruling.waiver().filter(it -> !(finding.enforced() && it.equals(Waiver.WARN_MODE)));
        if (token.isPresent()
                && (confirmations.isOnObject(token.get())
                        || (!isExempt(waiver) && isInConfigMap(ruleId, token.get())))) {
            return new JudgedFinding(ruleId, action, Outcome.CONFIRMED, finding, token, Optional.empty());
        }
        Optional<Waiver> override = waiver.isPresent() ? Optional.empty() : override(ruleId);
        if (override.isPresent()) {
            return new JudgedFinding(ruleId, action, Outcome.OVERRIDDEN, finding, token, override);
        }
        Outcome refusal = token.isPresent() ? Outcome.UNCONFIRMED : Outcome.DENIED;
        return new JudgedFinding(ruleId, action, waiver.isPresent() ? Outcome.WAIVED : refusal, finding, token, waiver);
    }

    private static boolean isExempt(Optional<Waiver> waiver) {
        return waiver.filter(it -> it.source() == Waiver.Source.EXEMPTION).isPresent();
    }

    private boolean isInConfigMap(String ruleId, String token) {
        return !ruleId.equals(UncheckedDelete.INFO.id())
                && read(Read.CONFIRMATIONS.onlyName(), () -> confirmations.isInConfigMap(token), false);
    }

    private Optional<Waiver> override(String ruleId) {
        return read("overrides", () -> overrides.of(ruleId), Optional.empty());
    }

    /** If what might lift a refusal cannot be read, the refusal stands. Without a cluster there is no such thing. */
    private <T> T read(String what, Supplier<T> lookUp, T none) {
        try {
            return inventory.askAs(new AskingInventory.Asker(true), lookUp);
        } catch (InventoryException failure) {
            if (unreadable.add(what)) {
                failures.add(new Failure(what, failure, WARNING));
            }
            return none;
        }
    }

    private JudgedFinding setDefault(RuleInfo rule, Ruling ruling, Default wanted, PatchBuilder patch) {
        // Leaving out a value that the old object had would be a change, so no waiver holds it back.
        Optional<Waiver> waiver = wanted.restores() ? Optional.empty() : ruling.waiver();
        if (change.isByTerraform()) {
            waiver = Optional.of(Waiver.TERRAFORM);
        }
        if (waiver.isEmpty()) {
            patch.set(wanted.field().path(), wanted.value());
            wanted.standIn().ifPresent(patch::concealLast);
        }
        Outcome outcome = waiver.isEmpty() ? Outcome.DEFAULTED : Outcome.WITHHELD;
        Finding finding = Messages.describe(wanted).completedBy(rule);
        return new JudgedFinding(rule.id(), Action.DEFAULT, outcome, finding, Optional.empty(), waiver);
    }
}
