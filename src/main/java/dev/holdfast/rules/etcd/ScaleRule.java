package dev.holdfast.rules.etcd;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import java.util.Optional;

/** A rule about a change of the replicas. It leaves alone a count that a Milvus asks for, which was judged there. */
interface ScaleRule extends Rule.OnWrite<EtcdSet> {
    /** Both sides have the etcd container, and their replicas differ. */
    Optional<Finding> checkScale(EtcdSet before, EtcdSet after);

    @Override
    default void checkWrite(Edit<EtcdSet> edit, Findings findings) {
        EtcdSet after = edit.after();
        edit.before()
                .filter(before ->
                        before.hasEtcdContainer() && after.hasEtcdContainer() && before.replicas() != after.replicas())
                .flatMap(before -> checkScale(before, after))
                .filter(finding -> !after.hasOwnerThat(edit.inventory(), owner -> owner.members() == after.replicas()))
                .ifPresent(findings::add);
    }
}
