package dev.holdfast.engine;

import dev.holdfast.manifest.Fields;
import dev.holdfast.manifest.Kind;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Guard;
import dev.holdfast.rule.GuardedKind;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Operation;
import dev.holdfast.rule.PolicyView;
import dev.holdfast.rule.Product;
import dev.holdfast.rule.Read;
import dev.holdfast.rule.User;
import dev.holdfast.rule.WebhookEntry;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges changes under one policy. It does no I/O and holds no state, and any number of threads may use it. */
public final class Engine {
    private static final String SCALE = "scale";

    private final Map<Kind, List<Guard<?>>> guardsByKind;
    private final Map<ResourceType, Read> reads;
    private final List<ResourceType> keptTypes;
    private final Policy policy;
    private final Clock clock;
    private final Optional<String> overridesNamespace;

    /** One that knows no overrides. */
    public Engine(List<Product> products, Policy policy, Clock clock) {
        this(products, policy, clock, Optional.empty());
    }

    public Engine(List<Product> products, Policy policy, Clock clock, Optional<String> overridesNamespace) {
        this.overridesNamespace = overridesNamespace;
        this.policy = policy;
        this.clock = clock;
        guardsByKind = Stream.concat(
                        products.stream().flatMap(product -> product.guards().stream()), policy.customGuards().stream())
                .collect(Collectors.groupingBy(guard -> guard.kind().type().kind()));
        keptTypes = policy.keptTypes();
        reads = Read.byType(products);
        keptTypes.forEach(type -> reads.merge(type, Read.of(type, Read.Scope.NAMESPACE), Read::and));
        reads.replaceAll((type, read) -> read.withAnnotations(Tokens.ANNOTATION, Tokens.SPENT));
    }

    /** Whether any rule looks at this kind. */
    public boolean guards(Kind kind) {
        return guardsByKind.containsKey(kind);
    }

    /** What the products and the policy declare about a kind that they guard. */
    public List<GuardedKind> declarationsOf(Kind kind) {
        return guardsByKind.getOrDefault(kind, List.of()).stream()
                .map(Guard::kind)
                .toList();
    }

    public List<GuardedKind> declarations() {
        return guardsByKind.values().stream()
                .flatMap(List::stream)
                .map(Guard::kind)
                .toList();
    }

    /** Whether a team's own rule is about this stored object, by its kind and labels. */
    public boolean hasCustomRuleFor(Resource stored) {
        return !stored.isTerminating()
                && policy.customGuards().stream()
                        .anyMatch(guard -> guard.kind().type().kind().equals(stored.kind()) && applies(guard, stored));
    }

    private <V> boolean applies(Guard<V> guard, Resource stored) {
        Inventory none = inventory(Map.of(), Change.create(stored, User.UNKNOWN), new Answers());
        Edit<V> edit = new Edit<>(Optional.empty(), guard.view().apply(stored, policy.settings()), none, true, false);
        return guard.rules().stream().anyMatch(rule -> rule.appliesTo(edit));
    }

    /** Empty if no rule asks about objects of this kind. */
    public Optional<Read> readOf(Kind kind) {
        return reads.values().stream()
                .filter(read -> read.type().kind().equals(kind))
                .findFirst();
    }

    /** Whether rules ask about this kind by name only, so that it must never be listed. */
    public boolean readsByName(Kind kind) {
        return readOf(kind).filter(read -> !read.scope().lists()).isPresent();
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
    public Mutation defaults(Change change) {
        return patch(change, RuleRun::setDefaults);
    }

    /** The defaults, and the note of tokens that are spent. */
    public Mutation mutate(Change change) {
        return patch(change, (run, guard, patch) -> {
            run.setDefaults(guard, patch);
            run.noteSpentTokens(guard, guardsByKind.getOrDefault(change.object().kind(), List.of()), patch);
        });
    }

    /**
     * For {@code /mutate}, on the change as mutated: the whole verdict if a rule refuses an edit that the schema would
     * refuse too, else a clean one. It may have questions, as {@link #validate(Change, Answers)} may.
     */
    public Verdict validateBeforeSchema(Change change, Answers answers) {
        if (change.operation() != Operation.UPDATE || change.isScale()) {
            return Verdict.CLEAN;
        }
        return withQuestions(
                change,
                answers,
                inventory -> run(change, inventory, RuleRun::checkBeforeSchema)
                                .build()
                                .isRefused()
                        ? validate(change, inventory)
                        : Verdict.CLEAN);
    }

    /** Waits for the fetcher, and gives a verdict without open questions. */
    public Verdict validate(Change change, Fetcher fetcher) {
        return Answers.settle(fetcher, answers -> validate(change, answers));
    }

    /** Never waits. If the answers are not enough, the verdict has the questions and nothing else. */
    public Verdict validate(Change change, Answers answers) {
        return withQuestions(
                change,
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
                        change,
                        answers,
                        inventory -> run(change, inventory, RuleRun::audit).build()));
    }

    /** Finds another object, from a stored one, as a rule would. Empty too if the fetcher cannot say. */
    public Optional<Resource> lookUp(
            Resource stored, Fetcher fetcher, BiFunction<Resource, Inventory, Optional<Resource>> way) {
        AtomicReference<Optional<Resource>> found = new AtomicReference<>(Optional.empty());
        Answers.settle(
                fetcher,
                answers -> withQuestions(Change.create(stored, User.UNKNOWN), answers, inventory -> {
                    found.set(inventory
                            .unlessFailing(() -> way.apply(stored, inventory))
                            .flatMap(object -> object));
                    return Verdict.CLEAN;
                }));
        return Objects.requireNonNull(found.get());
    }

    private interface PatchStep {
        void apply(RuleRun run, Guard<?> guard, PatchBuilder patch);
    }

    private Mutation patch(Change change, PatchStep step) {
        PatchBuilder patch = new PatchBuilder(change.object());
        if (change.operation() == Operation.DELETE || change.isScale()) {
            return patch.finish(Verdict.CLEAN);
        }
        AskingInventory none = inventory(Map.of(), change, new Answers());
        return patch.finish(
                run(change, none, (run, guard) -> step.apply(run, guard, patch)).build());
    }

    private AskingInventory inventory(Map<ResourceType, Read> readable, Change change, Answers answers) {
        return new AskingInventory(
                readable,
                answers,
                (other, inventory) -> preview(Change.delete(other, change.user()), inventory),
                inventory -> new PolicyView(
                        keptTypes,
                        other -> isKeptByCustomRule(Change.delete(other, change.user()), inventory),
                        other -> policy.scopeOf(other).mode() == Policy.Mode.ENFORCE));
    }

    public Verdict validateBeforeSchema(Change change, Fetcher fetcher) {
        return Answers.settle(fetcher, answers -> validateBeforeSchema(change, answers));
    }

    private Verdict withQuestions(Change change, Answers answers, Function<AskingInventory, Verdict> rules) {
        AskingInventory inventory = inventory(reads, change, answers);
        Verdict verdict = rules.apply(inventory);
        List<Question> open = inventory.calls();
        return open.isEmpty() ? verdict : Verdict.asking(open);
    }

    private Verdict validateScale(Change scale, AskingInventory inventory) {
        Resource object = scale.object();
        VerdictBuilder lookUp = new VerdictBuilder(scale, policy, clock.instant(), inventory, overridesNamespace);
        List<Change> whole = new ArrayList<>(1);
        lookUp.isolate(
                SCALE,
                true,
                () -> scaledType(object.kind())
                        .flatMap(type -> inventory
                                .getFields(type, object.namespace(), object.name(), Fields.ALL)
                                .map(stored -> scale.appliedTo(stored, ScaledField.of(type, stored, inventory))))
                        .ifPresent(whole::add));
        return whole.isEmpty() ? lookUp.build() : validate(whole.get(0), inventory);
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
            return run(change, inventory, RuleRun::checkDelete)
                    .refuseIfUnchecked()
                    .build();
        }
        Verdict verdict = run(change, inventory, RuleRun::checkWrite).build();
        return verdict.isRefused() ? withMissedDefaults(verdict, change, inventory) : verdict;
    }

    private VerdictBuilder run(Change change, AskingInventory inventory, BiConsumer<RuleRun, Guard<?>> step) {
        VerdictBuilder verdict = new VerdictBuilder(change, policy, clock.instant(), inventory, overridesNamespace);
        RuleRun run = new RuleRun(change, policy.scopeOf(change.object()).settings(), inventory, verdict);
        for (Guard<?> guard : guardsByKind.getOrDefault(change.object().kind(), List.of())) {
            if (!change.isAlwaysAdmitted(guard.kind())) {
                verdict.guard(guard.kind(), () -> step.accept(run, guard));
            }
        }
        return verdict;
    }

    private DeletePreview preview(Change delete, AskingInventory inventory) {
        List<DeletePreview.Objection> objections = new ArrayList<>(objections(delete, inventory, false));
        boolean exempt = guardsByKind.getOrDefault(delete.object().kind(), List.of()).stream()
                .filter(guard -> guard.kind().role() == GuardedKind.Role.DATABASE)
                .flatMap(guard -> guard.deleteRules().stream())
                .allMatch(rule -> policy.exempts(rule, delete, clock.instant()));
        // A team's own rule can keep a database's parts from going, but neither its warning nor its token frees them.
        objections(delete, inventory, true).stream()
                .filter(DeletePreview.Objection::refuses)
                .forEach(objections::add);
        return new DeletePreview(objections, exempt);
    }

    private boolean isKeptByCustomRule(Change delete, AskingInventory inventory) {
        return objections(delete, inventory, true).stream().anyMatch(DeletePreview.Objection::refuses);
    }

    private List<DeletePreview.Objection> objections(Change delete, AskingInventory inventory, boolean custom) {
        Verdict verdict = run(delete, inventory, (run, guard) -> {
                    if (custom == (guard.kind().role() == GuardedKind.Role.CUSTOM)) {
                        run.checkDelete(guard);
                    }
                })
                .build();
        if (verdict.isUndecided()) {
            throw verdict.failures().stream()
                    .filter(Failure::leavesUndecided)
                    .findFirst()
                    .orElseThrow()
                    .error();
        }
        return verdict.findings().stream().map(JudgedFinding::asObjection).toList();
    }

    /** Mutation fails open, so a refusal may be due to a default that was not set. Such a refusal says so. */
    private Verdict withMissedDefaults(Verdict verdict, Change change, AskingInventory inventory) {
        Mutation missed = defaults(change.with(Change.Options.NONE));
        // A notice has no line to add, so beside one the refusal keeps its own remedy.
        if (missed.patch().isEmpty() || missed.verdict().findings().stream().anyMatch(JudgedFinding::isNotice)) {
            return verdict;
        }
        Verdict defaulted = run(change.with(missed.result()), inventory, RuleRun::checkWrite)
                .build();
        String remedy = Messages.tryAgain(change, missed.verdict());
        List<JudgedFinding> findings = verdict.findings().stream()
                .map(finding -> finding.outcome().refuses() && isCured(finding, defaulted)
                        ? finding.withRemedy(remedy)
                        : finding)
                .toList();
        return new Verdict(
                findings, verdict.failures(), verdict.skipped(), List.of(), verdict.wayAhead(), verdict.contact());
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
