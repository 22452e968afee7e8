package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;

final class EphemeralStorage implements Rule.OnState<EtcdSet> {
    private static final RuleInfo INFO = RuleInfo.of("etcd.ephemeral-storage", Action.WARN)
            .when("An ephemeral StatefulSet is created, or an update makes one ephemeral.")
            .notWhen("It was ephemeral already, or only its other volumes are emptyDirs.")
            .reason("It runs well until the first upgrade or eviction, which breaks it.")
            .remedy("Install it with persistence.enabled=true.")
            .background("The API server refuses to add claim templates later. Nothing upstream checks this.")
            .shown("On the server.")
            .evidence("bitnami/containers#78398")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(EtcdSet set, Edit<EtcdSet> edit, Findings findings) {
        set.ephemeralVolume()
                .ifPresent(volume -> findings.add(
                        Finding.at(volume, "keeps etcd's data in an emptyDir").about("emptyDir")));
    }
}
