package dev.holdfast.rules.milvus;

import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.Findings;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds what one update does to the volumes that Kubernetes or Helm cannot carry out, or that leaves data behind. */
record VolumeEdit(Milvus before, Milvus after, Installed installed, Findings findings) {
    private static final String STARTS_EMPTY =
            "Nothing is copied. Either the pod starts on another volume, without its data, or the change fails without end.";
    private static final List<String> ETCD_TEMPLATE_KEYS = List.of("accessModes", "labels", "annotations", "selector");

    void checkChartVolume(Volume volume) {
        boolean enabled = volume.isEnabled(after);
        if (volume.isEnabled(before) != enabled) {
            reportUnless(volume, actual -> actual.isOn() == enabled, switched(volume.settings(after), enabled));
            return;
        }
        if (!enabled) {
            return;
        }
        Optional<Resize> resize = volume.resize(before, after);
        if (resize.isEmpty()) {
            claimChange(volume.existingClaim(before), volume.existingClaim(after))
                    .ifPresent(fault -> report(volume, fault));
            return;
        }
        checkClass(volume);
        checkSize(volume, resize.get());
        // While the operator is behind, the old keys may never have reached the StatefulSet.
        if (volume.dependency() == DependencyKind.ETCD && !before.status().isBehind()) {
            ETCD_TEMPLATE_KEYS.forEach(key -> checkTemplateKey(volume, key));
        }
    }

    void checkQueueVolume() {
        if (before.queue().equals(after.queue())) {
            QueueVolume.of(before).flatMap(this::queueFault).ifPresent(findings::add);
        }
    }

    private void checkClass(Volume volume) {
        Effective from = volume.storageClass(before);
        Effective to = volume.storageClass(after);
        if (!from.value().equals(to.value())) {
            boolean globalChanged = !volume.globalClass(before).equals(volume.globalClass(after));
            Node field = globalChanged ? volume.globalClassField(after) : volume.ownClass(after);
            reportUnless(
                    volume,
                    actual -> actual.hasClass(to),
                    Finding.at(field, "changes the storage class " + Effective.fromTo(from, to))
                            .about(field.path(), from.value(), to.value()));
        }
    }

    private void checkSize(Volume volume, Resize resize) {
        resize.fault(volume.mayGrow(before) && volume.mayGrow(after))
                .or(() -> resize.grows()
                        ? installed
                                .classThatCannotExpand(volume.firstClaim(after))
                                .map(resize::onFixedClass)
                        : Optional.empty())
                .ifPresent(fault -> reportUnless(volume, actual -> actual.hasSize(resize.to()), fault));
    }

    private void checkTemplateKey(Volume volume, String key) {
        Node field = volume.settings(after).get(key);
        String from = templateValue(volume.settings(before).get(key), key);
        String to = templateValue(field, key);
        if (!from.equals(to)) {
            report(
                    volume,
                    Finding.at(field, "changes the claim template of etcd's StatefulSet")
                            .remedy("Keep the value. Labels and annotations can be put on the claims themselves.")
                            .about(field.path(), from, to));
        }
    }

    private static String templateValue(Node field, String key) {
        if (field.isSet()) {
            return field.canonical();
        }
        return key.equals("accessModes") ? "[\"ReadWriteOnce\"]" : "";
    }

    private Optional<Finding> queueFault(QueueVolume old) {
        if (!after.hasQueueVolume()) {
            return Optional.of(switched(after.queuePersistence(), false));
        }
        QueueVolume now = new QueueVolume(after.queuePersistence());
        Optional<Resize> resize = QueueVolume.resize(before, after);
        if (resize.isEmpty()) {
            return claimChange(old.existingClaim(), now.existingClaim());
        }
        Effective from = old.storageClass();
        Effective to = now.storageClass();
        boolean classChanged = !from.assumed() && !to.assumed() && !from.value().equals(to.value());
        return resize.get()
                .fault(true)
                .filter(fault ->
                        !isQueueClaim(actual -> actual.hasSize(resize.get().to())))
                .or(() -> classChanged && !isQueueClaim(actual -> actual.hasClass(to))
                        ? Optional.of(Effective.change(from, to))
                        : Optional.empty());
    }

    private boolean isQueueClaim(Predicate<InstalledVolume> test) {
        return installed.shows(
                cluster -> QueueVolume.installed(cluster).filter(test).isPresent());
    }

    private void reportUnless(Volume volume, Predicate<InstalledVolume> isInstalled, Finding fault) {
        if (!installed.shows(
                cluster -> volume.installed(after, cluster).filter(isInstalled).isPresent())) {
            report(volume, fault);
        }
    }

    private void report(Volume volume, Finding fault) {
        findings.add(installed.withReinstallAdvice(volume.dependency(), fault));
    }

    private static Finding switched(Node settings, boolean on) {
        Node field = settings.get("enabled");
        return Finding.at(field, on ? "turns persistence on" : "turns persistence off")
                .consequence(STARTS_EMPTY)
                .about(field.path(), on);
    }

    private static Optional<Finding> claimChange(Effective from, Effective to) {
        return from.value().equals(to.value())
                ? Optional.empty()
                : Optional.of(Effective.change(from, to).consequence(STARTS_EMPTY));
    }
}
