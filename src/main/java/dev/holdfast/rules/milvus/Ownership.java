package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Resource;
import dev.holdfast.rule.DeletePreview;
import dev.holdfast.rule.Inventory;
import dev.holdfast.rules.common.EtcdOwners;
import java.util.Optional;

/** Leads from a release's objects to their Milvus, and from a Milvus to what its namespace's delete would take. */
final class Ownership {
    private Ownership() {}

    /** The instance that manages this dependency as the Helm release of that name. */
    static Optional<Installed> ofRelease(DependencyKind kind, String namespace, String release, Inventory inventory) {
        if (!release.endsWith(kind.releaseSuffix())) {
            return Optional.empty();
        }
        String name =
                release.substring(0, release.length() - kind.releaseSuffix().length());
        Optional<Resource> milvus = inventory.get(Milvus.TYPE, namespace, name);
        Optional<Resource> parent = inventory.get(Milvus.CLUSTER_TYPE, namespace, name);
        return milvus.or(() -> parent)
                .map(Milvus::new)
                .filter(owner -> owner.dependency(kind).isManaged())
                .map(owner -> new Installed(owner, inventory));
    }

    static Optional<EtcdOwners.Owner> ofEtcd(String namespace, String statefulSet, Inventory inventory) {
        return ofRelease(DependencyKind.ETCD, namespace, statefulSet, inventory).map(EtcdOwner::new);
    }

    /** A namespace takes the claims that the instance's own delete would keep, so that token may not be enough. */
    static Optional<Resource> lostWithNamespace(Resource object, Inventory inventory) {
        Milvus milvus = new Milvus(object);
        Installed installed = new Installed(milvus, inventory);
        Resource topmost = installed.topmost();
        DeletePreview delete = inventory.previewDelete(topmost);
        boolean going = delete.isConfirmed() || object.isTerminating() || topmost.isTerminating();
        boolean holdsData = milvus.status().isDeployed() && milvus.hasDataInCluster();
        boolean lost = delete.isRefused() || (holdsData && (!going || milvus.keepsDataWhenDeleted()));
        return lost ? Optional.of(topmost) : Optional.empty();
    }

    private record EtcdOwner(Installed installed) implements EtcdOwners.Owner {
        @Override
        public long members() {
            return installed.milvus().etcdCount();
        }

        @Override
        public boolean isGivenUp() {
            return installed.isGivenUp();
        }

        @Override
        public DeletePreview deleteOfEtcd() {
            FieldPath etcd = installed.milvus().etcd().block().path();
            return installed
                    .inventory()
                    .previewDelete(installed.topmost())
                    .about(field -> field.steps().contains(etcd));
        }
    }
}
