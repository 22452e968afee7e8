package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Resource;

/** A PersistentVolumeClaim, which is one drive of a pool if it has the operator's labels. */
record Claim(Resource resource) {
    static final String TENANT_LABEL = "v1.min.io/tenant";
    static final String POOL_LABEL = "v1.min.io/pool";

    String tenant() {
        return resource.label(TENANT_LABEL);
    }

    String pool() {
        return resource.label(POOL_LABEL);
    }

    boolean isBound() {
        return phase().equals("Bound");
    }

    boolean isPending() {
        return phase().equals("Pending");
    }

    ClaimSpec spec() {
        return new ClaimSpec(resource.spec());
    }

    private String phase() {
        return resource.status().get("phase").text();
    }
}
