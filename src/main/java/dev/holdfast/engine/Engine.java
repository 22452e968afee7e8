package dev.holdfast.engine;

import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.User;
import dev.holdfast.rule.WebhookEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges changes under one policy. It does no I/O and holds no state, and any number of threads may use it. */
public final class Engine {
    private static final String SCALE = "scale";

    private final Map<Kind, List<Guard<?>>> guardsByKind;
    private final Map<ResourceType, Read> reads;
    private final Policy policy;
    private final Clock clock;

    public Engine(List<Product> products, Policy policy, Clock clock) {
        this.policy = policy;
        this.clock = clock;
        guardsByKind = Stream.concat(
                        products.stream().flatMap(product -> product.guards().stream()), policy.customGuards().stream())
                .collect(Collectors.groupingBy(guard -> guard.kind().type().kind()));
        reads = Read.byType(products);
        reads.replaceAll((type, read) -> read.withAnnotations(Tokens.ANNOTATION));
    }

    /** Whether any rule looks at this kind. */
    public boolean guards(Kind kind) {
        return guardsByKind.containsKey(kind);
    }

    /** The kind whose {@code scale} subresource is guarded under this name. */
    public Optional<Kind> scaledKind(String group, String plural) {
        return guardsByKind.keySet().stream()
                .flatMap(kind -> scaledType(kind).stream())
                .filter(type ->
                        type.kind().group().equals(group) && type.plural().equals(plural))
                .map(ResourceType::kind)
                .findFirst();
    }

    /** The defaults for a change. They never depend on other objects. */
    public Mutation mutate(Change change) {
        PatchBuilder patch = new PatchBuilder(change.object());
        if (change.operation() == Operation.DELETE || change.isScale()) {
            return patch.finish(Verdict.CLEAN);
        }
        AskingInventory none = new AskingInventory(Map.of(), new Answers());
        return patch.finish(
                run(change, none, (run, guard) -> run.setDefaults(guard, patch)).build());
    }

    /** Waits for the fetcher, and gives a verdict without open questions. */
    public Verdict validate(Change change, Fetcher fetcher) {
        return Answers.settle(fetcher, answers -> validate(change, answers));
    }

    /** Never waits. If the answers are not enough, the verdict has the questions and nothing else. */
    public Verdict validate(Change change, Answers answers) {
        return withQuestions(
                answers,
                inventory -> change.isScale() ? validateScale(change, inventory) : validate(change, inventory));
    }

    /** The faults that a stored object has, which the ratchet hides from its updates. */
    public Verdict audit(Resource stored, Fetcher fetcher) {
        if (stored.isTerminating()) {
            return Verdict.CLEAN;
        }
        Change change = Change.create(stored, User.UNKNOWN);
        return Answers.settle(
                fetcher,
                answers -> withQuestions(
                        answers,
                        inventory -> run(change, inventory, RuleRun::audit).build()));
    }

    private Verdict withQuestions(Answers answers, Function<AskingInventory, Verdict> rules) {
        AskingInventory inventory = new AskingInventory(reads, answers);
        Verdict verdict = rules.apply(inventory);
        List<Question> open = inventory.calls();
        return open.isEmpty() ? verdict : Verdict.asking(open);
    }

    private Verdict validateScale(Change scale, AskingInventory inventory) {
        Resource object = scale.object();
        VerdictBuilder lookUp = new VerdictBuilder(scale, policy, clock.instant(), inventory);
        List<Resource> stored = new ArrayList<>(1);
        lookUp.isolate(
                SCALE,
                true,
                () -> scaledType(object.kind())
                        .flatMap(type -> inventory.getWhole(type, object.namespace(), object.name()))
                        .ifPresent(stored::add));
        return stored.isEmpty() ? lookUp.build() : validate(scale.appliedTo(stored.get(0)), inventory);
    }

    private Optional<ResourceType> scaledType(Kind kind) {
        return guardsByKind.getOrDefault(kind, List.of()).stream()
                .map(Guard::kind)
                .filter(guarded ->
                        guarded.entries().stream().anyMatch(entry -> entry.target() == WebhookEntry.Target.SCALE))
                .map(GuardedKind::type)
                .findFirst();
    }

    private Verdict validate(Change change, AskingInventory inventory) {
        if (change.operation() == Operation.DELETE) {
            return checkDelete(change, inventory).refuseIfUnchecked().build();
        }
        Verdict verdict = run(change, inventory, RuleRun::checkWrite).build();
        return verdict.isRefused() ? withMissedDefaults(verdict, change, inventory) : verdict;
    }

    private VerdictBuilder checkDelete(Change change, AskingInventory inventory) {
        return run(
                change,
                inventory,
                (run, guard) -> run.checkDelete(guard, other -> refusesDeleting(other, change.user(), inventory)));
    }

    private VerdictBuilder run(Change change, AskingInventory inventory, BiConsumer<RuleRun, Guard<?>> step) {
        VerdictBuilder verdict = new VerdictBuilder(change, policy, clock.instant(), inventory);
        RuleRun run = new RuleRun(change, policy.settings(), inventory, verdict);
        for (Guard<?> guard : guardsByKind.getOrDefault(change.object().kind(), List.of())) {
            if (!change.isAlwaysAdmitted(guard.kind())) {
                verdict.guard(guard.kind(), () -> step.accept(run, guard));
            }
        }
        return verdict;
    }

    private boolean refusesDeleting(Resource object, User user, AskingInventory inventory) {
        Verdict verdict = checkDelete(Change.delete(object, user), inventory).build();
        if (verdict.isUndecided()) {
            throw verdict.failures().stream()
                    .filter(Failure::leavesUndecided)
                    .findFirst()
                    .orElseThrow()
                    .error();
        }
        // Under mode: warn the caller still has to say what would have happened.
        return verdict.isRefused()
                || verdict.findings().stream()
                        .flatMap(finding -> finding.waiver().stream())
                        .anyMatch(waiver -> waiver.source() == Waiver.Source.WARN_MODE);
    }

    /** Mutation fails open, so a refusal may be due to a default that was not set. Such a refusal says so. */
    private Verdict withMissedDefaults(Verdict verdict, Change change, AskingInventory inventory) {
        Mutation missed = mutate(change);
        if (missed.patch().isEmpty()) {
            return verdict;
        }
        Verdict defaulted = run(change.with(missed.result()), inventory, RuleRun::checkWrite)
                .build();
        String remedy = Messages.tryAgain(missed.verdict());
        List<JudgedFinding> findings = verdict.findings().stream()
                .map(finding -> finding.outcome().refuses() && isCured(finding, defaulted)
                        ? finding.withRemedy(remedy)
                        : finding)
                .toList();
        return new Verdict(findings, verdict.failures(), verdict.skipped(), List.of());
    }

    private static boolean isCured(JudgedFinding refusal, Verdict defaulted) {
        Finding fault = refusal.finding();
        return defaulted.failures().isEmpty()
                && defaulted.refusals().stream()
                        .filter(left -> left.ruleId().equals(refusal.ruleId()))
                        .map(JudgedFinding::finding)
                        .noneMatch(left -> left.field().equals(fault.field())
                                || left.subject().equals(fault.subject()));
    }
}
