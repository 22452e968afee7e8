package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class Leftovers implements Rule.OnWrite<Milvus> {
    // Leaves room in a warning for the advice.
    private static final int LONGEST_NAMES = 64;

    private static final RuleInfo INFO = RuleInfo.of("milvus.leftovers", Action.WARN)
            .when("An object is created, and an own claim exists that is not terminating.")
            .notWhen("That dependency's values have a `persistence.existingClaim`.")
            .reason("It starts on their data.")
            .remedy("""
                    Keep the old version, paths, sizes and queue. To start empty, rename it, or remove the Helm releases
                    and claims.
                    """)
            .background("""
                    A delete keeps releases and claims by default. With a smaller etcd volume than the kept one, the new
                    instance never starts. It only warns, since this is also how an instance is brought back.
                    """)
            .shown("On the running operator.")
            .evidence("milvus-io/milvus#13763", "zilliztech/milvus-operator#89")
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public boolean appliesTo(Edit<Milvus> edit) {
        return edit.stored().isEmpty();
    }

    @Override
    public void checkWrite(Edit<Milvus> edit, Findings findings) {
        Milvus milvus = edit.after();
        List<Dependency> installing = milvus.managedDependencies().stream()
                .filter(dependency ->
                        !dependency.values().get("persistence", "existingClaim").isSet())
                .toList();
        List<String> claims = new Installed(milvus, edit.inventory())
                .claimsOf(installing)
                .filter(claim -> !claim.isTerminating())
                .map(Resource::name)
                .toList();
        if (!claims.isEmpty()) {
            findings.add(Finding.at(
                            milvus.resource().metadata().get("name"),
                            "adopts the claims " + Text.quoteWithin(claims, LONGEST_NAMES))
                    .about("leftovers"));
        }
    }
}
