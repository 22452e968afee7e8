package dev.holdfast.rules.etcd;

import dev.holdfast.manifest.Text;

/** What a StatefulSet says about etcd's members, and about how they come and go. */
record Members(EtcdSet set) {
    private static final String LIST = "ETCD_INITIAL_CLUSTER";

    long listed() {
        return Text.split(set.env().value(LIST), ',').stream()
                .filter(member -> !member.isBlank())
                .count();
    }

    boolean isListLiteral() {
        return !set.env().usesValueFrom(LIST);
    }

    String state() {
        return set.env().value("ETCD_INITIAL_CLUSTER_STATE");
    }

    /** Charts from 11.0.0 remove surplus members in a Helm hook, and are known by setting no state. */
    boolean hasRemovalJob() {
        return listed() > 0 && state().isEmpty();
    }

    /** The fork has the script too, but there it does nothing. */
    boolean hasLeaveHook() {
        return set.generation() != ImageGeneration.FORK
                && set.container().get("lifecycle", "preStop", "exec", "command").items().stream()
                        .anyMatch(word -> word.text().contains("prestop.sh")
                                || word.text().contains("prestop-hook.sh"));
    }

    /** Whether they may be listed where Holdfast cannot see. */
    boolean isConfiguredElsewhere() {
        return set.container().get("envFrom").isSet() || set.env().has("ETCD_CONFIG_FILE");
    }
}
