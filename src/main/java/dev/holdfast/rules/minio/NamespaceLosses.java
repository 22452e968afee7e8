package dev.holdfast.rules.minio;

import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.Inventory;
import java.util.Optional;

/** What the delete of a namespace takes. A Tenant's own token does not count: it was given on the word that the claims stay. */
final class NamespaceLosses {
    private NamespaceLosses() {}

    static Optional<Resource> ofTenant(Resource tenant, Inventory inventory) {
        return Optional.of(tenant)
                .filter(it -> !it.isTerminating() && new Deployed(new Tenant(it), inventory).hasStarted());
    }

    /** A drive with data counts as its Tenant, be that running, terminating or gone. */
    static Optional<Resource> ofClaim(Resource object, Inventory inventory) {
        Claim claim = new Claim(object);
        if (claim.tenant().isEmpty() || !claim.isBound() || object.isTerminating()) {
            return Optional.empty();
        }
        return inventory
                .get(Tenant.TYPE, object.namespace(), claim.tenant())
                .or(() -> Optional.of(Resource.named(Tenant.TYPE.kind(), object.namespace(), claim.tenant())));
    }
}
