package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.rule.Inventory;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What runs of a stored Tenant, as its status, its claims and its StatefulSets tell. Most methods ask the cluster, so a
 * rule calls them last, once the specs have shown that the change can matter to it.
 *
 * <p>What cannot be read counts as not there, and every pool that the status allows as live. So a refusal that the specs
 * give stands. A rule for which an answer can reveal a fault calls {@link #requireAnswers} when it has found none.
 */
final class Deployed {
    private final Tenant tenant;
    private final Inventory inventory;
    private final Map<String, Map<String, Claim>> claimsByPool = new HashMap<>();
    private boolean hasReadClaims;
    private boolean hasBoundClaim;
    private @Nullable Boolean started;
    private @Nullable Supplier<?> unanswered;

    Deployed(Tenant tenant, Inventory inventory) {
        this.tenant = tenant;
        this.inventory = inventory;
    }

    /** Whether it may hold data. */
    boolean hasStarted() {
        if (started == null) {
            started = tenant.mayHaveStarted()
                    && (readClaims().hasBoundClaim
                            || unanswered != null
                            || firstLivePool().isPresent());
        }
        return started;
    }

    /** Whether a pool of the stored spec may hold data. */
    boolean isLive(Pool pool) {
        if (tenant.statusOmits(pool)) {
            return false;
        }
        Collection<Claim> claims = claims(pool);
        return unanswered != null
                || claims.stream().anyMatch(Claim::isBound)
                || (claims.stream().noneMatch(Claim::isPending) && !tenant.wasNotCreated(pool));
    }

    /** Whether an added pool was there before, and finds its drives again. */
    boolean isPutBack(Pool pool) {
        return tenant.statusShowsCreated(pool.name())
                || firstClaim(pool).filter(Claim::isBound).isPresent();
    }

    /** Those that are not terminating. */
    Collection<Claim> claims(Pool pool) {
        return claimsByName(pool).values();
    }

    Optional<Claim> firstClaim(Pool pool) {
        return claim(pool, 0, 0);
    }

    /** One drive of one server, under the name that this spec of the pool gives it. */
    Optional<Claim> claim(Pool pool, long volume, long server) {
        String name = pool.claimName().text() + volume + "-" + tenant.statefulSetName(pool.name()) + "-" + server;
        return Optional.ofNullable(claimsByName(pool).get(name));
    }

    /** Those of the pool's first claim, and of the first claim template of its StatefulSet. */
    Stream<ClaimSpec> claimSpecsInUse(Pool pool) {
        return Stream.concat(
                firstClaim(pool).map(Claim::spec).stream(),
                claimTemplate(pool).map(template -> new ClaimSpec(template.get("spec"))).stream());
    }

    /** Whether the pool's StatefulSet was made with the template name of this spec of the pool. */
    boolean usesClaimName(Pool pool) {
        return claimTemplate(pool)
                .filter(template -> template.get("metadata", "name")
                        .text()
                        .equals(pool.claimName().text() + 0))
                .isPresent();
    }

    /** The spec tells it only where no StatefulSet does: an update that MinIO refused never reaches the pods. */
    String runningImage() {
        return firstLivePool().flatMap(this::statefulSet).stream()
                .flatMap(set -> set.spec().get("template", "spec", "containers").items().stream())
                .filter(container -> container.get("name").text().equals("minio"))
                .findFirst()
                .map(container -> container.get("image"))
                .orElse(tenant.image())
                .text();
    }

    /** Whether the StatefulSet with the running image is between two revisions, and short of ready pods. */
    boolean isRollStuck() {
        return firstLivePool()
                .flatMap(this::statefulSet)
                .filter(set -> !set.status()
                        .get("currentRevision")
                        .text()
                        .equals(set.status().get("updateRevision").text()))
                .filter(set -> set.status().get("readyReplicas").integerOr(0)
                        < set.spec().get("replicas").integerOr(1))
                .isPresent();
    }

    /** All of the cluster's StorageClasses, sorted. Files hold only some, and so give none. */
    List<String> storageClasses() {
        return inventory.isFromFiles() ? List.of() : ask(() -> inventory.names(ResourceType.STORAGE_CLASS), List.of());
    }

    /** Whether the claim's StorageClass exists, and allows no growth. */
    boolean cannotGrow(Claim claim) {
        return get(ResourceType.STORAGE_CLASS, "", claim.spec().storageClass().text())
                .filter(storageClass ->
                        !storageClass.root().get("allowVolumeExpansion").isTrue())
                .isPresent();
    }

    /** Throws if a question so far could not be answered, by asking it again. */
    void requireAnswers() {
        if (unanswered != null) {
            var unused = unanswered.get();
        }
    }

    private Optional<Resource> get(ResourceType type, String namespace, String name) {
        return ask(() -> inventory.get(type, namespace, name), Optional.empty());
    }

    private <T> T ask(Supplier<T> question, T nothing) {
        return inventory.unlessFailing(question).orElseGet(() -> {
            unanswered = question;
            return nothing;
        });
    }

    private Optional<Pool> firstLivePool() {
        return tenant.poolsByName().values().stream().filter(this::isLive).findFirst();
    }

    private Optional<Node> claimTemplate(Pool pool) {
        return statefulSet(pool)
                .flatMap(set ->
                        set.spec().get("volumeClaimTemplates").items().stream().findFirst());
    }

    private Optional<Resource> statefulSet(Pool pool) {
        return get(ResourceType.STATEFUL_SET, tenant.resource().namespace(), tenant.statefulSetName(pool.name()));
    }

    private Map<String, Claim> claimsByName(Pool pool) {
        return readClaims().claimsByPool.getOrDefault(pool.name(), Map.of());
    }

    private Deployed readClaims() {
        if (!hasReadClaims) {
            for (Resource object : ask(
                    () -> inventory.inNamespace(
                            ResourceType.CLAIM, tenant.resource().namespace()),
                    List.<Resource>of())) {
                Claim claim = new Claim(object);
                if (claim.tenant().equals(tenant.resource().name())) {
                    hasBoundClaim |= claim.isBound();
                    if (!object.isTerminating()) {
                        claimsByPool
                                .computeIfAbsent(claim.pool(), unused -> new HashMap<>())
                                .put(object.name(), claim);
                    }
                }
            }
            hasReadClaims = true;
        }
        return this;
    }
}
