package dev.holdfast.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.check.apply.ApplyMerge;
import dev.holdfast.check.apply.CrdSchema;
import dev.holdfast.check.apply.ServerDefaults;
import dev.holdfast.cluster.ApiDiscovery;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Pairs manifests with the objects of a cluster, and works out what applying them would write. It only reads. */
record LiveChanges(Engine engine, ApiDiscovery discovery, Report report) {
    List<Proposal> to(Side after) {
        List<Proposal> proposals = new ArrayList<>();
        for (Manifest manifest : after.manifests()) {
            if (after.isInDoubt(manifest) || isBystander(manifest)) {
                report.passOver(1);
            } else if (Versions.isReadable(manifest, report)) {
                proposals.add(propose(manifest));
            }
        }
        return proposals;
    }

    /** The objects that rules only ask about. A claim's manifest is left out: the stored one tells its volume too. */
    List<Manifest> bystanders(Side after) {
        return after.manifests().stream()
                .filter(manifest -> !after.isInDoubt(manifest) && isBystander(manifest))
                .filter(manifest -> !manifest.object().kind().equals(ResourceType.CLAIM.kind()))
                .map(manifest -> manifest.with(ServerDefaults.appliedTo(manifest.object())))
                .toList();
    }

    private boolean isBystander(Manifest manifest) {
        return manifest.isIncidental() && !Relevance.isSentOnWrite(manifest.object(), engine);
    }

    private Proposal propose(Manifest manifest) {
        Resource object = manifest.object();
        Optional<ApiDiscovery.Served> served = discovery.find(object.kind(), manifest.apiVersion());
        if (served.isEmpty()) {
            report.add(Diagnostic.of(
                    Level.WARNING,
                    "the cluster does not serve %s %s, so those objects count as new"
                            .formatted(
                                    Text.quote(manifest.apiVersion()),
                                    object.kind().name())));
            return Proposal.create(manifest.with(ServerDefaults.appliedTo(object)));
        }
        if (!served.get().namespaced()) {
            object = withoutMetadata(object, "namespace");
        }
        ResourceType type = served.get().type();
        Optional<Resource> stored = manifest.isNamed()
                ? discovery.getWithOwners(type, object.namespace(), object.name())
                : Optional.empty();
        if (stored.isEmpty()) {
            return Proposal.create(manifest.with(decoded(object, type)));
        }
        Resource written = ApplyMerge.of(stored.get(), object);
        // Both sides, so that a server of another version cannot make them differ in a default.
        return Proposal.update(decoded(stored.get(), type), decoded(written, type), manifest.with(object));
    }

    private Resource decoded(Resource object, ResourceType type) {
        Resource plain = withoutMetadata(object, "managedFields");
        JsonNode schema = discovery.customSchema(type);
        return schema.isMissingNode() ? ServerDefaults.appliedTo(plain) : CrdSchema.appliedTo(plain, schema);
    }

    private static Resource withoutMetadata(Resource object, String key) {
        return object.edited(tree -> tree.withObjectProperty("metadata").remove(key));
    }
}
