package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the operator accepts and does not act on. Each setting is a row of one of the two tables. */
final class SettingIgnored implements Rule.OnWrite<Tenant>, Rule.OnState<Tenant> {
    /**
     * @param when in Markdown
     * @param find gives the field, the summary and the subject of each place
     */
    private record Row<T>(String when, Function<T, Stream<Finding>> find, String why, String remedy) {
        void check(T input, Findings findings) {
            find.apply(input)
                    .forEach(finding -> findings.add(finding.consequence(why).remedy(remedy)));
        }

        String describe() {
            return "- %s %s %s\n".formatted(when, why, remedy);
        }
    }

    private static final List<Row<Update>> EDITS = List.of(
            new Row<>(
                    "`spec.users` gains a name, and `status.provisionedUsers` is true.",
                    SettingIgnored::laterUsers,
                    "Users are created only once.",
                    "Run mc admin user add."),
            new Row<>(
                    "A bucket changes `objectLock`, and `status.provisionedBuckets` is true.",
                    SettingIgnored::changedLocks,
                    "An existing bucket is left as it is, so objects believed locked may not be.",
                    "Make a new bucket."),
            new Row<>(
                    "A pool whose claims are all `Pending` changes its `volumeClaimTemplate.spec`.",
                    SettingIgnored::pendingClaims,
                    "The claims keep the old values.",
                    "After this edit, delete the pool's StatefulSet and claims."),
            new Row<>(
                    "A kept pool's size grows beyond that of its first claim, whose StorageClass does not allow expansion.",
                    SettingIgnored::impossibleGrowth,
                    "The operator retries for ever, and makes no more buckets.",
                    "Go back, and add a pool."));

    private static final List<Row<Tenant>> OLD_LAYOUT = List.of(
            new Row<>(
                    "A pool has no name.",
                    SettingIgnored::namelessPools,
                    "The CRDs of operator 5.0.15 and later refuse that.",
                    "Name the pool; one that runs must keep the name that the operator gave it."),
            new Row<>(
                    "`spec.credsSecret.name` is set without `spec.configuration.name`.",
                    SettingIgnored::credsSecret,
                    "The CRDs of operator 6.0.0 and later drop that field, which leaves no credentials.",
                    "Use spec.configuration."));

    private static final RuleInfo INFO = RuleInfo.of("minio.setting-ignored", Action.WARN)
            .when(
                    "In an update of a Tenant, started or not:\n%s\nOr when this is new, which only files and old CRDs allow:\n%s"
                            .formatted(describe(EDITS), describe(OLD_LAYOUT)))
            .notWhen("The first users are added, or a bucket is added.")
            .reason("The setting would have no effect.")
            .remedy("Make the change in the way that the warning names.")
            .versions("7.x.")
            .shown("On the operator: the four updates. The rest is from source.")
            .evidence(
                    "minio/operator#1839",
                    Sources.operator("pkg/controller/main-controller.go"),
                    Sources.operator("pkg/controller/pvc.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkWrite(Edit<Tenant> edit, Findings findings) {
        Update.of(edit).ifPresent(update -> EDITS.forEach(row -> row.check(update, findings)));
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        OLD_LAYOUT.forEach(row -> row.check(tenant, findings));
    }

    private static Stream<Finding> laterUsers(Update update) {
        Map<String, Node> known = byName(update.before(), "users");
        return byName(update.after(), "users").entrySet().stream()
                .filter(user -> update.before().hasProvisioned("Users") && !known.containsKey(user.getKey()))
                .map(user -> Finding.at(user.getValue(), "adds " + Text.quote(user.getKey()))
                        .about("user", user.getKey()));
    }

    private static Stream<Finding> changedLocks(Update update) {
        Map<String, Node> known = byName(update.before(), "buckets");
        return byName(update.after(), "buckets").entrySet().stream().flatMap(bucket -> {
            Node lock = bucket.getValue().get("objectLock");
            return Stream.ofNullable(known.get(bucket.getKey()))
                    .filter(old -> update.before().hasProvisioned("Buckets")
                            && old.get("objectLock").isTrue() != lock.isTrue())
                    .map(old -> Finding.at(lock, "changes for the bucket " + Text.quote(bucket.getKey()))
                            .about("objectLock", bucket.getKey(), lock.isTrue()));
        });
    }

    private static Stream<Finding> pendingClaims(Update update) {
        return update.paired().stream()
                .filter(pair ->
                        pair.after().claimSpec().differsFrom(pair.before().claimSpec()))
                .map(Update.Pair::after)
                .filter(pool -> {
                    Collection<Claim> claims = update.deployed().claims(pool);
                    return !claims.isEmpty() && claims.stream().allMatch(Claim::isPending);
                })
                .map(pool -> Finding.at(
                                pool.claimSpec().node(),
                                "changes in %s, whose claims are Pending".formatted(pool.describe()))
                        .about("pending", pool.name(), pool.claimSpec().node()));
    }

    private static Stream<Finding> impossibleGrowth(Update update) {
        return update.paired().stream()
                .filter(pair -> pair.after()
                        .claimSpec()
                        .size()
                        .exceeds(pair.before().claimSpec().size()))
                .filter(update::isKept)
                .map(Update.Pair::after)
                .flatMap(pool -> {
                    Node size = pool.claimSpec().size();
                    return update.deployed().firstClaim(pool).stream()
                            .filter(claim -> size.exceeds(claim.spec().size())
                                    && update.deployed().cannotGrow(claim))
                            .map(claim -> Finding.at(
                                            size,
                                            "grows, but the class %s cannot expand"
                                                    .formatted(claim.spec()
                                                            .storageClass()
                                                            .show()))
                                    .about(
                                            "growth",
                                            pool.name(),
                                            size.quantity().orElseThrow()));
                });
    }

    private static Stream<Finding> namelessPools(Tenant tenant) {
        return tenant.pools().stream()
                .filter(Pool::isNameless)
                .map(pool -> Finding.at(pool.nameField(), "is missing, and so is taken as " + Text.quote(pool.name()))
                        .about("nameless", pool.name()));
    }

    private static Stream<Finding> credsSecret(Tenant tenant) {
        return Stream.of(tenant.spec().get("credsSecret", "name"))
                .filter(name -> name.isSet() && !tenant.configurationName().isSet())
                .map(name -> Finding.at(name, "is set without spec.configuration.name")
                        .about("credsSecret"));
    }

    private static Map<String, Node> byName(Tenant tenant, String list) {
        Map<String, Node> items = new LinkedHashMap<>();
        tenant.spec()
                .get(list)
                .items()
                .forEach(item -> items.putIfAbsent(item.get("name").text(), item));
        return items;
    }

    private static <T> String describe(List<Row<T>> table) {
        return table.stream().map(Row::describe).collect(Collectors.joining());
    }
}
