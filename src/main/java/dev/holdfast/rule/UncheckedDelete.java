package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;

/** The rule that the engine applies, on any kind, when the other rules of a delete gave no answer. */
public final class UncheckedDelete implements Rule<Resource> {
    public static final RuleInfo INFO = RuleInfo.of("delete.unchecked", Action.CONFIRM)
            .when("""
                    The rules for a delete, of any guarded kind, needed an answer from the API server, got none within
                    the review's time, and found no other reason to refuse. The token covers the object's uid, so it
                    serves for no later object of that name.
                    """)
            .notWhen("Only a warning needed the answer, no cluster is configured, or that delete must fail open.")
            .reason("The delete might take data with it. One that waits loses nothing.")
            .remedy("Try again. If this lasts, look at Holdfast's log and its RBAC.")
            .background("""
                    An HTTP 500 would admit the delete under `failurePolicy: Ignore`, and under `Fail` leave no way past.
                    Controllers try again by themselves.
                    """)
            .shown("On the server, with the reads answered 403, 429 and 500.")
            .evidence("Reproduced on kube-apiserver 1.34: under `Ignore`, an HTTP error admits the delete.")
            .build();

    public static Finding finding(Resource stored, String causes) {
        return Finding.at(stored.metadata().get("name"), causes)
                .about(stored.metadata().get("uid").text());
    }

    @Override
    public RuleInfo info() {
        return INFO;
    }
}
