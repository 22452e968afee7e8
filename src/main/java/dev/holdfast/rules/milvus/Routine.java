package dev.holdfast.rules.milvus;

import dev.holdfast.rule.Edit;

/** Updates that look hazardous, but are the operator's own work or come before there is any data. */
final class Routine {
    private Routine() {}

    /** The operator copies the values of the Helm releases into an object that predates v0.5.0. */
    static boolean isLegacySync(Edit<Milvus> edit) {
        return edit.after().resource().label("milvus.io/operator-version").equals("v0.5.0-legacy")
                && edit.before()
                        .filter(old -> !old.resource()
                                .annotation("milvus.io/dependency-values-legacy-synced")
                                .equals("true"))
                        .isPresent();
    }

    /** The legacy sync, or the write in which the operator merges its Helm defaults. */
    static boolean isValuesRewrite(Edit<Milvus> edit) {
        return isLegacySync(edit) || isMergeWrite(edit);
    }

    /** At a MilvusCluster's first edit the operator writes its child's dependencies back into it. */
    static boolean isWriteBack(Edit<Milvus> edit) {
        return isMergeWrite(edit) && edit.after().isMilvusCluster();
    }

    /**
     * The write-back, where the child is known to exist. It may put back a fault that the user has just mended. If that
     * were refused, no edit of the MilvusCluster would ever reach the child.
     */
    static boolean restoresChild(Edit<Milvus> edit) {
        return isWriteBack(edit) && new Installed(edit.after(), edit.inventory()).shows(Installed::hasChild);
    }

    /** The write-back, or an edit from before any Milvus pod has run and written something. */
    static boolean strandsNoData(Edit<Milvus> edit) {
        return isWriteBack(edit)
                || edit.before().filter(old -> old.status().isNeverDeployed()).isPresent();
    }

    private static boolean isMergeWrite(Edit<Milvus> edit) {
        return edit.after().isMerged()
                && edit.before().filter(old -> !old.isMerged()).isPresent();
    }
}
