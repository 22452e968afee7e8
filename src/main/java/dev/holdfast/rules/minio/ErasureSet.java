package dev.holdfast.rules.minio;

import dev.holdfast.rule.Action;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.List;

final class ErasureSet implements Rule.OnState<Tenant>, Transition {
    private static final RuleInfo INFO = RuleInfo.of("minio.erasure-set", Action.DENY)
            .when("""
                    A pool has one of these faults, and the pool of that name did not have it before:

                    - `servers` or `volumesPerServer` is below 1.
                    - It is 2x1 or 3x1.
                    - It has no set size.
                    - It is 1x1, and the Tenant has a pool of another shape.

                    Or an update of a started Tenant adds a pool while it keeps a 1x1 pool.
                    """)
            .notWhen("""
                    The Tenant has a lone 1x1, 1x2 or 1x3 pool; a pool is 2x2 or 3x2; a pool is 17x2 with
                    `MINIO_ERASURE_SET_DRIVE_COUNT=2` in `spec.env`; or a Tenant is created with nothing but 1x1 pools,
                    which MinIO joins into one set.
                    """)
            .reason("Every server would exit at start, those of the other pools too.")
            .remedy("Choose a number of drives that splits into sets of 2 to 16.")
            .background("""
                    The operator stops reconciling on the first two faults, with a status message. For the rest MinIO exits
                    at start, and since all servers share one list of pools, a bad added pool takes the existing ones down.
                    The sidecars list even a pool that the operator refuses, so a pod that restarts cannot rejoin. If the
                    configuration Secret sets the drive count, repeat it in `spec.env`.
                    """)
            .shown("""
                    On the operator: a pool that is too small, and one added to 1x1. The set sizes were seen on the server.
                    """)
            .evidence(
                    Sources.operator("pkg/apis/minio.min.io/v2/helper.go (Pool.Validate)"),
                    Sources.server("cmd/endpoint-ellipses.go (getSetIndexes, mergeDisksLayoutFromArgs)"))
            .build();

    private static final String OPERATOR_STOPS =
            "The operator would stop reconciling the Tenant, and say so only in its status.";
    private static final String CANNOT_GROW =
            "A single-drive Tenant cannot grow by pools: enlarge its volume, or mirror it to a new Tenant.";
    private static final String NEEDS_MORE_DRIVES = "Give a new pool at least 2 volumes per server, or leave it out.";

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public void checkState(Tenant tenant, Edit<Tenant> edit, Findings findings) {
        boolean mixed = hasLargerPool(tenant);
        for (Pool pool : tenant.pools()) {
            Shape shape = pool.shape();
            if (!shape.hasDrives()) {
                findings.add(fault(pool, "empty", "")
                        .consequence(OPERATOR_STOPS)
                        .remedy("Set servers and volumesPerServer to 1 or more."));
            } else if (pool.setSize().isEmpty()) {
                findings.add(tenant.driveCount().isEmpty() ? unsplittable(pool) : unfitDriveCount(pool));
            }
            if (shape.isTooSmall()) {
                findings.add(fault(pool, "small", ", too few for a distributed pool")
                        .consequence(OPERATOR_STOPS)
                        .remedy("Use at least 2 volumes per server, or at least 4 servers."));
            }
            if (shape.isSingleDrive() && mixed) {
                findings.add(fault(pool, "mixed", ", and cannot run beside a pool of another shape")
                        .remedy(ranAsSingleDrive(pool, edit) ? CANNOT_GROW : NEEDS_MORE_DRIVES));
            }
        }
    }

    @Override
    public void checkUpdate(Update update, Findings findings) {
        List<Pool> added = update.added();
        boolean reportedAsMixed = hasLargerPool(update.after()) && !hasLargerPool(update.before());
        if (added.isEmpty() || reportedAsMixed) {
            return;
        }
        String detail = ", and cannot be joined by " + Pool.describeAll(added);
        for (Update.Pair pair : update.paired()) {
            if (pair.after().shape().isSingleDrive() && update.isKept(pair)) {
                findings.add(fault(pair.after(), "joined", detail).remedy(CANNOT_GROW));
            }
        }
    }

    private static boolean ranAsSingleDrive(Pool pool, Edit<Tenant> edit) {
        return edit.before()
                .flatMap(before -> before.pool(pool.name()).filter(before::isLiveByStatus))
                .filter(old -> old.shape().isSingleDrive())
                .isPresent();
    }

    private static boolean hasLargerPool(Tenant tenant) {
        return tenant.pools().stream().anyMatch(pool -> !pool.shape().isSingleDrive());
    }

    // An even number always splits, so the number at fault is odd and both its neighbours work.
    private static Finding unsplittable(Pool pool) {
        Shape shape = pool.shape();
        long count = shape.servers() == 1 ? shape.volumes() : shape.servers();
        String remedy =
                "Use %d or %d %s.".formatted(count - 1, count + 1, shape.servers() == 1 ? "volumes" : "servers");
        List<String> sizes = shape.possibleSetSizes();
        if (!sizes.isEmpty()) {
            remedy += " Or set %s in spec.env, even if the configuration Secret has it; this pool allows %s."
                    .formatted(Tenant.DRIVE_COUNT, String.join(", ", sizes));
        }
        return fault(pool, "unsplittable", ", which MinIO cannot split evenly into erasure sets of 2 to 16 drives")
                .remedy(remedy);
    }

    private static Finding unfitDriveCount(Pool pool) {
        List<String> sizes = pool.shape().possibleSetSizes();
        String detail = ", and %s is not a number from 2 to 16 that divides its %d drives"
                .formatted(Tenant.DRIVE_COUNT, pool.shape().drives());
        Finding finding = fault(pool, "unsplittable", detail);
        return sizes.isEmpty()
                ? finding
                : finding.remedy("Change the pool's shape or the variable; this pool allows %s."
                        .formatted(String.join(", ", sizes)));
    }

    private static Finding fault(Pool pool, String clause, String detail) {
        return Finding.at(pool.node(), pool.describe() + " has " + pool.shape().describe() + detail)
                .about(clause, pool.name());
    }
}
