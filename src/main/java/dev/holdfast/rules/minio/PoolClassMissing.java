package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class PoolClassMissing implements Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.pool-class-missing", Action.CONFIRM)
            .when("""
                    An update of a started Tenant keeps a pool, and adds one whose `storageClassName` no StorageClass bears.
                    """)
            .notWhen("""
                    The pool is put back; the name is absent or `""`; the cluster has no StorageClass at all; or `check` has only
                    files, which cannot show that a class is missing.
                    """)
            .reason("""
                    All servers would restart at once and serve nothing until the new drives are up. Dropping the pool
                    again would not bring them back until their pods are deleted.
                    """)
            .remedy("Name a class that exists. Confirm if the volumes are made by hand.")
            .versions("7.x.")
            .shown("On the operator: the outage and the way out.")
            .evidence(Sources.operator("pkg/controller/pools.go (restartInitializedPool)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        if (update.added().stream()
                .noneMatch(pool -> pool.claimSpec().storageClass().isSet())) {
            return;
        }
        List<String> classes = update.deployed().storageClasses();
        update.deployed().requireAnswers();
        if (update.kept().isEmpty() || classes.isEmpty()) {
            return;
        }
        String remedy = "Name a class that exists: %s. Confirm if the volumes are made by hand."
                .formatted(Text.quoteAll(classes));
        for (Pool pool : update.addedEmpty()) {
            Node name = pool.claimSpec().storageClass();
            if (name.isSet() && !classes.contains(name.text())) {
                findings.add(Finding.at(
                                name,
                                "is %s in the new %s, but no StorageClass has that name"
                                        .formatted(name.show(), pool.describe()))
                        .remedy(remedy)
                        .about(pool.name(), name.text()));
            }
        }
    }
}
