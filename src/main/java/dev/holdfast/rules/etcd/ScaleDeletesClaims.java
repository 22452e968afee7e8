package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.util.Optional;

final class ScaleDeletesClaims implements ScaleRule {
    private static final RuleInfo INFO = RuleInfo.of("etcd.scale-deletes-claims", Action.CONFIRM)
            .when("""
                    `spec.replicas` goes to 0, and the new object has claim templates and
                    `spec.persistentVolumeClaimRetentionPolicy.whenScaled: Delete`.
                    """)
            .notWhen("A member stays. A Milvus that accounts for the StatefulSet has the etcd count 0.")
            .reason("What looks like a pause would delete every claim, and every key with them.")
            .remedy("Set spec.persistentVolumeClaimRetentionPolicy.whenScaled to Retain first.")
            .shown("On the server.")
            .evidence("bitnami/charts@5165628ae0 bitnami/etcd/templates/statefulset.yaml")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public Optional<Finding> checkScale(EtcdSet before, EtcdSet after) {
        return before.replicas() > 0 && after.replicas() == 0 && after.deletesClaims("whenScaled")
                ? Optional.of(Finding.at(
                                after.replicasField(),
                                "goes from %d to 0 while whenScaled is Delete".formatted(before.replicas()))
                        .about(before.replicas()))
                : Optional.empty();
    }
}
