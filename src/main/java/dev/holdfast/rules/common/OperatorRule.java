package dev.holdfast.rules.common;

import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rule.Rule;
import java.util.Optional;
import java.util.function.Function;

/** A rule about the CREATEs and UPDATEs of a Deployment that runs the product's operator afterwards. */
public interface OperatorRule extends Rule.OnWrite<Optional<OperatorDeployment>> {
    /** {@code before} is empty on a CREATE, and if the Deployment ran something else. */
    void checkOperator(
            Optional<OperatorDeployment> before, OperatorDeployment after, Inventory inventory, Findings findings);

    @Override
    default void checkWrite(Edit<Optional<OperatorDeployment>> edit, Findings findings) {
        edit.after()
                .ifPresent(after ->
                        checkOperator(edit.before().flatMap(Function.identity()), after, edit.inventory(), findings));
    }
}
