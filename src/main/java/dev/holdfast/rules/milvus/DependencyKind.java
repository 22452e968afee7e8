package dev.holdfast.rules.milvus;

/** A service that Milvus needs, and that the operator installs with Helm unless it is external. */
enum DependencyKind {
    ETCD("etcd", "etcd", "endpoints", "-etcd", ""),
    STORAGE("storage", "MinIO", "endpoint", "-minio", ""),
    PULSAR("pulsar", "Pulsar", "endpoint", "-pulsar", "-proxy"),
    KAFKA("kafka", "Kafka", "brokerList", "-kafka", "");

    private final String key;
    private final String product;
    private final String addressKey;
    private final String releaseSuffix;
    private final String serviceSuffix;

    DependencyKind(String key, String product, String addressKey, String releaseSuffix, String serviceSuffix) {
        this.key = key;
        this.product = product;
        this.addressKey = addressKey;
        this.releaseSuffix = releaseSuffix;
        this.serviceSuffix = serviceSuffix;
    }

    /** The key under {@code spec.dependencies}. */
    String key() {
        return key;
    }

    /** What the operator installs, by the name that people know it by. */
    String product() {
        return product;
    }

    String addressKey() {
        return addressKey;
    }

    /** What follows the object's name in the name of the Helm release. */
    String releaseSuffix() {
        return releaseSuffix;
    }

    /** What follows the release's name in the name of its Service. */
    String serviceSuffix() {
        return serviceSuffix;
    }

    boolean hasAddressList() {
        return this == ETCD || this == KAFKA;
    }
}
