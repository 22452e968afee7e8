package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.stream.IntStream;

final class PoolOrder implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-order", Action.CONFIRM)
            .when(
                    "An update of a started Tenant puts the kept pools in another order, or an added pool before a kept one.")
            .notWhen("""
                    Pools are appended; indexes shift only because a pool was removed; or `minio.pool-replaced` denies the
                    change. Nor when `status.pools` lists all the new pools in their order and no kept pools change places,
                    which undoes a removal that has not happened yet.
                    """)
            .reason("""
                    MinIO takes up a new order only when all servers restart together. Until then, a pod that restarts alone
                    could not rejoin its peers.
                    """)
            .remedy("""
                    Keep the order and add pools at the end; one that is put back may go last too. Otherwise confirm, and
                    delete all the Tenant's pods together. Do not use mc admin service restart: it hangs on a server that
                    waits.
                    """)
            .background("""
                    MinIO accepts a new order once all servers restart, but a reorder restarts nothing. The operator pairs
                    spec and status by position (up to 6.0.1 even for host names), so for a pool put back in first place it
                    restarts nothing, and that pool answers 503 behind the Service. Upstream does not check this.
                    """)
            .shown("""
                    On the operator: a swap, a pool put back in first and in last place, and both remedies. An insertion in
                    the middle cost 7.1.1 only a second restart.
                    """)
            .evidence(
                    "minio/operator#2164",
                    Sources.operator("pkg/controller/main-controller.go (syncHandler)"),
                    "minio/operator@f963b279 pkg/apis/minio.min.io/v2/helper.go (MinIOHosts)")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        if (update.changesPools() && (reorders(update.kept()) || inserts(update))) {
            List<String> from = Pool.names(update.before().pools());
            List<String> to = Pool.names(update.after().pools());
            String summary = "changes the order from %s to %s".formatted(Text.quoteAll(from), Text.quoteAll(to));
            findings.add(Finding.at(update.after().poolsField(), summary)
                    .about(from, to)
                    .yieldsTo(PoolReplaced.ID));
        }
    }

    private static boolean reorders(List<Update.Pair> kept) {
        return IntStream.range(1, kept.size())
                .anyMatch(index -> kept.get(index).before().position()
                        < kept.get(index - 1).before().position());
    }

    private static boolean inserts(Update update) {
        List<Pool> added = update.added();
        return !added.isEmpty()
                && update.kept().stream()
                        .anyMatch(kept -> added.get(0).position() < kept.after().position())
                && !update.before().statusListsInOrder(update.after().pools());
    }
}
