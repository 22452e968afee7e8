package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import dev.holdfast.rules.common.PodTemplateFaults;

final class PodTemplateInvalid implements Rule.OnState<Milvus> {
    private static final RuleInfo INFO = RuleInfo.of("milvus.pod-template-invalid", Action.DENY)
            .when("""
                    The `tolerations` or `resources` of `spec.components`, or of a component block, have one of these
                    faults. Each is judged by itself, as a block's replace the shared ones whole.

                    """ + PodTemplateFaults.WHEN)
            .notWhen(PodTemplateFaults.NOT_WHEN)
            .reason(
                    "The API server would refuse the Deployment, so every reconcile fails while the status stays Healthy.")
            .remedy("Mend the value.")
            .shown("On the running operator: a toleration, and a request above its limit.")
            .evidence(Sources.operator("pkg/controllers/deployment_updater.go"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Milvus milvus, Edit<Milvus> edit, Findings findings) {
        check("", milvus.components().shared(), findings);
        milvus.components().blocks().forEach((name, block) -> check(name, block, findings));
    }

    private static void check(String name, Node block, Findings findings) {
        PodTemplateFaults.check(block.get("tolerations"), block.get("resources"), name, findings);
    }
}
