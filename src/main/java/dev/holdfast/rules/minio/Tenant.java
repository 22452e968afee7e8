package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Environment;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A Tenant with the operator's defaults applied, and what its status tells. {@link Deployed} knows more. */
final class Tenant {
    static final ResourceType TYPE = new ResourceType("minio.min.io", "v2", "Tenant", "tenants");
    static final String DRIVE_COUNT = "MINIO_ERASURE_SET_DRIVE_COUNT";

    private static final String NOT_CREATED = "PoolNotCreated";

    private final Resource resource;
    private final Environment env;
    private final List<Pool> pools = new ArrayList<>();
    private final Map<String, Pool> poolsByName = new LinkedHashMap<>();
    private final Map<String, String> poolStates = new LinkedHashMap<>();

    Tenant(Resource resource) {
        this.resource = resource;
        this.env = new Environment(spec().get("env"));
        String driveCount = driveCount();
        for (Node node : spec().get("pools").items()) {
            Pool pool = Pool.of(node, driveCount);
            pools.add(pool);
            poolsByName.putIfAbsent(pool.name(), pool);
        }
        for (Node pool : resource.status().get("pools").items()) {
            poolStates.putIfAbsent(pool.get("ssName").text(), pool.get("state").text());
        }
    }

    Resource resource() {
        return resource;
    }

    Node spec() {
        return resource.spec();
    }

    Node nameField() {
        return resource.metadata().get("name");
    }

    Environment env() {
        return env;
    }

    Node poolsField() {
        return spec().get("pools");
    }

    /** Every entry of the list, duplicates included. */
    List<Pool> pools() {
        return pools;
    }

    /** The first pool of each name, in order. */
    Map<String, Pool> poolsByName() {
        return poolsByName;
    }

    Optional<Pool> pool(String name) {
        return Optional.ofNullable(poolsByName.get(name));
    }

    String statefulSetName(String pool) {
        return resource.name() + "-" + pool;
    }

    long servers() {
        return pools.stream().mapToLong(pool -> pool.shape().servers()).sum();
    }

    Node configurationName() {
        return spec().get("configuration", "name");
    }

    boolean hasTls() {
        return hasAutoCert() || spec().get("externalCertSecret").isSet();
    }

    boolean hasAutoCert() {
        return spec().get("requestAutoCert").booleanOr(true);
    }

    /** Whether MinIO lets the operator swap its binary. */
    boolean updatesInPlace() {
        return !env.value("MINIO_UPDATE").equalsIgnoreCase("off");
    }

    /** The erasure set size that the Tenant asks for, or {@code ""} if it leaves the choice to MinIO. */
    String driveCount() {
        String count = env.value(DRIVE_COUNT);
        return count.equals("0") ? "" : count;
    }

    Node image() {
        return spec().get("image");
    }

    /** False only if the operator has looked at the Tenant and created no pool. */
    boolean mayHaveStarted() {
        return currentState().isEmpty() || !poolStates.isEmpty();
    }

    /** False for a Tenant in a file, and for one whose Secret never existed. */
    boolean hasStatus() {
        return resource.status().isSet();
    }

    /** Whether it has no status, and a layout that today's operators do not run. */
    boolean mayNeverHaveRun() {
        return !hasStatus()
                && (pools.stream().anyMatch(Pool::isNameless)
                        || !configurationName().isSet());
    }

    String currentState() {
        return resource.status().get("currentState").text();
    }

    /** Red can be believed. Green cannot: it stays when MinIO stops answering. */
    boolean isRed() {
        return health().equals("red");
    }

    boolean hasNeverAnswered() {
        return health().isEmpty() && currentState().equals("Waiting for Tenant to be healthy");
    }

    /** Takes {@code Users} or {@code Buckets}. */
    boolean hasProvisioned(String what) {
        return resource.status().get("provisioned" + what).isTrue();
    }

    boolean statusLists(String pool) {
        return poolStates.containsKey(statefulSetName(pool));
    }

    /** Whether the status lists all of these, in this order. */
    boolean statusListsInOrder(List<Pool> some) {
        Set<String> names = some.stream()
                .map(pool -> statefulSetName(pool.name()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        return poolStates.keySet().stream().filter(names::contains).toList().equals(List.copyOf(names));
    }

    boolean statusShowsCreated(String pool) {
        return statusLists(pool) && !NOT_CREATED.equals(poolStates.get(statefulSetName(pool)));
    }

    /** Whether the status lists some pools, fewer than the spec, and not this one: the operator never took it up. */
    boolean statusOmits(Pool pool) {
        int listed = resource.status().get("pools").json().size();
        return !poolStates.isEmpty() && listed < pools.size() && !statusLists(pool.name());
    }

    /** Whether the status says so or, without a status, no operator would have made the pool. */
    boolean wasNotCreated(Pool pool) {
        return hasStatus()
                ? NOT_CREATED.equals(poolStates.get(statefulSetName(pool.name())))
                : !pool.shape().hasDrives() || pool.shape().isTooSmall();
    }

    /** Whether it has started and the pool is live, for those who read no claims. */
    boolean isLiveByStatus(Pool pool) {
        return mayHaveStarted() && !statusOmits(pool) && !wasNotCreated(pool);
    }

    Node syncVersion() {
        return syncVersion(resource);
    }

    boolean isOnOperator5() {
        return wasSyncedBefore(6, resource);
    }

    /** Whether the last operator that migrated the Tenant is older than this major version. */
    static boolean wasSyncedBefore(int major, Resource tenant) {
        return Version.parse(syncVersion(tenant).text())
                .filter(version -> version.major() < major)
                .isPresent();
    }

    /** The variables that would reach MinIO empty under operator 6 and later. */
    List<String> variablesByReference() {
        return env.entries().keySet().stream().filter(env::usesValueFrom).toList();
    }

    private static Node syncVersion(Resource tenant) {
        return tenant.status().get("syncVersion");
    }

    private String health() {
        return resource.status().get("healthStatus").text();
    }
}
