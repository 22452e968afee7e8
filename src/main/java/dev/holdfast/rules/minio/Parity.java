package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Text;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class Parity implements Rule.OnState<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.parity", Action.CONFIRM)
            .when("""
                    The standard parity comes from `MINIO_STORAGE_CLASS_STANDARD` in `spec.env`. Without it, the set size of
                    the first pool decides: 1 gives 0, 2 or 3 give 1, 4 or 5 give 2, 6 or 7 give 3, and more give 4. The
                    reduced parity comes from `MINIO_STORAGE_CLASS_RRS`. The rule reports these faults when they are new:

                    - A variable is neither empty nor `EC:<digits>`, in capitals. The other two are then not checked.
                    - The standard parity is more than half the set size of a pool.
                    - The reduced parity is above a standard parity other than 0, or is more than half of the first pool's
                      set size where that is above 2.
                    """)
            .notWhen("""
                    The parity is 0 or exactly half; the larger pool comes second; or a small pool is added together with a
                    parity that fits it. Nor when a pool has no set size, or one of several pools is 1x1.
                    """)
            .reason("Every server would exit at start, those of the other pools too.")
            .remedy("Correct the parity. If the configuration Secret already sets one that fits, confirm.")
            .background("""
                    One parity applies to all pools, and every server exits at start if a pool is too small for it:
                    appending 4x1 to 4x4 stops a healthy Tenant. The configuration Secret, which the webhook does not read,
                    overrides `spec.env`. Upstream does not check this.
                    """)
            .shown("""
                    On the operator: a pool too small for the parity, by an added pool and by the variable. The rest is from source.
                    """)
            .evidence(
                    "minio/operator#1901",
                    "minio/minio#18967",
                    Sources.server("cmd/erasure-server-pool.go"),
                    Sources.server(
                            "internal/config/storageclass/storage-class.go (ValidateParity, DefaultParityBlocks)"))
            .build();

    private static final String STANDARD = "MINIO_STORAGE_CLASS_STANDARD";
    private static final String REDUCED = "MINIO_STORAGE_CLASS_RRS";
    private static final Pattern STORAGE_CLASS = Pattern.compile("EC:(\\d++)");
    private static final int HIGHEST_DEFAULT = 4;
    private static final int HIGHEST = 8;
    private static final String SECRET_MAY_FIT =
            " If the configuration Secret already sets a parity that fits, confirm.";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        List<Pool> pools = tenant.pools();
        if (pools.stream()
                .anyMatch(pool -> pool.setSize().isEmpty()
                        || (pools.size() > 1 && pool.shape().isSingleDrive()))) {
            return;
        }
        Environment env = tenant.env();
        boolean standardReadable = checkSpelling(env, STANDARD, findings);
        boolean reducedReadable = checkSpelling(env, REDUCED, findings);
        if (!standardReadable || !reducedReadable || pools.isEmpty()) {
            return;
        }
        int firstSize = pools.get(0).setSize().orElseThrow();
        OptionalInt chosen = parity(env, STANDARD);
        int standard = chosen.orElse(Math.min(HIGHEST_DEFAULT, firstSize / 2));
        for (Pool pool : pools) {
            if (standard > pool.setSize().orElseThrow() / 2) {
                Node field = chosen.isEmpty() || isAdded(pool, edit) ? pool.node() : env.valueField(STANDARD);
                findings.add(tooSmall(field, pool, standard, chosen.isPresent()));
            }
        }
        parity(env, REDUCED).ifPresent(reduced -> checkReduced(env, reduced, standard, firstSize, findings));
    }

    // The value is in the subject so that another misspelling is a new fault. A storage class is no secret.
    private static boolean checkSpelling(Environment env, String name, Findings findings) {
        boolean readable = env.value(name).isEmpty() || parity(env, name).isPresent();
        if (!readable) {
            findings.add(Finding.at(env.valueField(name), name + " is not of the form EC:<number>")
                    .remedy("Write it like EC:2, in capitals and without spaces." + SECRET_MAY_FIT)
                    .about("spelling", name, env.value(name)));
        }
        return readable;
    }

    private static Finding tooSmall(Node field, Pool pool, int parity, boolean chosen) {
        int size = pool.setSize().orElseThrow();
        String summary = "%s has erasure sets of %s, too few for parity %d (%s)"
                .formatted(
                        pool.describe(),
                        Text.count(size, "drive"),
                        parity,
                        chosen ? "from " + STANDARD : "the default that the first pool gives");
        String remedy = "Set %s to at most EC:%d".formatted(STANDARD, size / 2)
                + (parity > HIGHEST ? "." : ", or use a pool with sets of at least %d drives.".formatted(2 * parity));
        return Finding.at(field, summary).remedy(remedy + SECRET_MAY_FIT).about("standard", pool.name(), parity);
    }

    private static void checkReduced(Environment env, int reduced, int standard, int firstSize, Findings findings) {
        int limit = Math.min(
                standard > 0 ? standard : Integer.MAX_VALUE, firstSize > 2 ? firstSize / 2 : Integer.MAX_VALUE);
        if (reduced > limit) {
            String summary = "%s asks for parity %d, more than %s"
                    .formatted(
                            REDUCED,
                            reduced,
                            limit == standard
                                    ? "the standard parity of " + standard
                                    : "half of the first pool's sets of %d drives".formatted(firstSize));
            findings.add(Finding.at(env.valueField(REDUCED), summary)
                    .remedy("Set it to at most EC:" + limit + "." + SECRET_MAY_FIT)
                    .about("reduced", reduced));
        }
    }

    private static boolean isAdded(Pool pool, Edit<Tenant> edit) {
        return edit.before()
                .filter(old -> !old.poolsByName().containsKey(pool.name()))
                .isPresent();
    }

    private static OptionalInt parity(Environment env, String name) {
        Matcher match = STORAGE_CLASS.matcher(env.value(name));
        // The cast saturates, where parseInt would throw on a number that is too long.
        return match.matches() ? OptionalInt.of((int) Double.parseDouble(match.group(1))) : OptionalInt.empty();
    }
}
