package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class PoolImmutable implements Transition, Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-immutable", Action.DENY)
            .when("""
                    - A kept pool of a started Tenant changes `servers`, `volumesPerServer` or
                      `volumeClaimTemplate.metadata.name`.
                    - Two pools share a name, and did not before.
                    - A pool of a started Tenant is removed while a remaining pool has no name.
                    """)
            .notWhen("""
                    The template's `metadata` becomes `{}` or gains labels; an added pool uses another template name; the
                    template's name goes back to the one that the pool's StatefulSet has; or a nameless pool is given its name
                    `ss-<index>`.
                    """)
            .reason("""
                    The pool's StatefulSet would keep the old value while MinIO got the new one, so pods would wait for
                    servers or volumes that never come.
                    """)
            .remedy("Keep the value. Append a pool with the new one, and decommission the old pool.")
            .background("""
                    The operator never updates a StatefulSet's replica count or claim templates, but does update its mounts
                    and MinIO's arguments. From CRD 5.0.15 the API server refuses all of this except the template name and,
                    until 6.0.0, an empty pool name. Holdfast refuses it first, from `/mutate`, because Flux with
                    `force: true` answers the schema's error by deleting the Tenant.
                    """)
            .shown("On the operator: the template name, and going back. The rest is from source.")
            .evidence(
                    "minio/operator#935",
                    "minio/operator#1626",
                    Sources.operator("pkg/apis/minio.min.io/v2/types.go (Pool)"),
                    Sources.operator("pkg/resources/statefulsets/minio-statefulset.go (volumeMounts, NewPool)"),
                    Sources.operator("pkg/controller/decomission.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        update.paired().forEach(pair -> checkPair(update, pair, findings));
        if (update.after().pools().stream().anyMatch(Pool::isNameless)
                && !update.removed().isEmpty()) {
            checkNames(update.after(), update.removed(), findings);
        }
    }

    @Override
    public boolean precedesSchema(Edit<Tenant> edit) {
        Tenant after = edit.after();
        return after.pools().size() > after.poolsByName().size()
                || Update.of(edit).stream()
                        .flatMap(update -> update.paired().stream())
                        .anyMatch(pair ->
                                !pair.before().shape().equals(pair.after().shape()));
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        Set<String> seen = new HashSet<>();
        for (Pool pool : tenant.pools()) {
            if (!seen.add(pool.name())) {
                findings.add(Finding.at(pool.nameField(), "an earlier pool is also named " + Text.quote(pool.name()))
                        .consequence("Both pools would map to one StatefulSet.")
                        .remedy("Give each pool a name of its own.")
                        .about("duplicate", pool.name()));
            }
        }
    }

    private static void checkPair(Update update, Update.Pair pair, Findings findings) {
        Pool before = pair.before();
        Pool after = pair.after();
        if (before.shape().servers() != after.shape().servers() && update.isKept(pair)) {
            findings.add(
                    changed(after, before.node().get("servers"), after.node().get("servers")));
        }
        if (before.shape().volumes() != after.shape().volumes() && update.isKept(pair)) {
            findings.add(changed(
                    after, before.node().get("volumesPerServer"), after.node().get("volumesPerServer")));
        }
        if (!before.claimName().text().equals(after.claimName().text())
                && update.isKept(pair)
                && !update.deployed().usesClaimName(after)) {
            findings.add(
                    changed(after, before.claimName(), after.claimName())
                            .consequence(
                                    "The API server would refuse the pool's StatefulSet, so no later edit would reach the pods, while the status says Initialized."));
        }
    }

    private static Finding changed(Pool pool, Node from, Node to) {
        return Finding.at(to, "cannot change from %s to %s in %s".formatted(from.show(), to.show(), pool.describe()))
                .about(String.valueOf(to.path().key()), pool.name(), from.asText(), to.asText());
    }

    private static void checkNames(Tenant after, List<Pool> removed, Findings findings) {
        String summary = "must be set before %s can be removed".formatted(Pool.describeAll(removed));
        for (Pool pool : after.pools()) {
            if (pool.isNameless()) {
                findings.add(Finding.at(pool.nameField(), summary)
                        .consequence("The operator would refuse the removal and stop reconciling the Tenant.")
                        .remedy("First name each nameless pool ss-<index>, after its place in the stored list.")
                        .about("nameless", pool.name()));
            }
        }
    }
}
