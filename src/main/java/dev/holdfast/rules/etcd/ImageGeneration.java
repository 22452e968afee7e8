package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Version;
import java.util.regex.Pattern;

/** How an image's start script decides whether a member without data founds a cluster or joins one. */
enum ImageGeneration {
    /** Obeys {@code ETCD_INITIAL_CLUSTER_STATE}. */
    LEGACY,
    /** Milvus's fork of a legacy image, whose members never leave the cluster. */
    FORK,
    /** Asks the other members. An image whose tag says nothing is taken to do so. */
    PROBING;

    private static final Pattern FORK_TAG = Pattern.compile("3\\.5\\.\\d++-r\\d++");
    private static final Pattern LEGACY_REVISION = Pattern.compile("-r0*[0-3]\\z");

    static ImageGeneration of(String image) {
        ImageReference reference = ImageReference.parse(image);
        if (reference.repository().endsWith("milvusdb/etcd")
                || FORK_TAG.matcher(reference.tag()).matches()) {
            return FORK;
        }
        boolean legacy = Version.parse(reference.tag())
                .filter(ImageGeneration::isReadable)
                .filter(ImageGeneration::precedesProbe)
                .isPresent();
        return legacy ? LEGACY : PROBING;
    }

    private static boolean isReadable(Version tag) {
        return tag.parts() >= 2 && (tag.suffix().isEmpty() || tag.suffix().startsWith("-"));
    }

    // The probe came with 3.5.17-r4. The tags 3.5 and 3.5.17 float, and so have it.
    private static boolean precedesProbe(Version tag) {
        if (!tag.isSeries(3, 5)) {
            return tag.isBelow(3, 5);
        }
        return tag.patch() == 17
                ? LEGACY_REVISION.matcher(tag.suffix()).find()
                : tag.parts() == 3 && tag.isBelow(3, 5, 17);
    }
}
