package dev.holdfast.rules.minio;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.holdfast.manifest.Node;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Default;
import dev.holdfast.rule.Edit;
import dev.holdfast.rule.Rule;
import dev.holdfast.rule.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

final class DefaultAccessMode implements Rule.Defaults<Tenant> {
    private static final RuleInfo INFO = RuleInfo.of("minio.default-access-mode", Action.DEFAULT)
            .when("""
                    A pool has a `volumeClaimTemplate.spec` whose `accessModes` is absent or empty. A kept pool of a started
                    Tenant gets back the modes that it had; any other gets `[ReadWriteOnce]`.
                    """)
            .notWhen("""
                    Any mode is given. Nothing else is filled in: a default for `subPath`, the template's name or
                    `requestAutoCert` could detach a recreated Tenant from its claims or clients.
                    """)
            .reason("The operator stops without an access mode.")
            .background(
                    "Each drive belongs to one pod. Upstream reports the empty list after admission, in the status.")
            .shown("On the operator.")
            .evidence(Sources.operator("pkg/apis/minio.min.io/v2/helper.go (Pool.Validate)"))
            .build();

    @Override
    public RuleInfo info() {
        return INFO;
    }

    @Override
    public List<Default> defaults(Edit<Tenant> edit) {
        List<Default> defaults = new ArrayList<>();
        for (Pool pool : edit.after().pools()) {
            Node modes = pool.claimSpec().accessModes();
            if (pool.claimSpec().node().isMap() && (modes.isAbsent() || (modes.isList() && !modes.isSet()))) {
                defaults.add(defaultFor(pool, edit.before()));
            }
        }
        return defaults;
    }

    private static Default defaultFor(Pool pool, Optional<Tenant> before) {
        Optional<Node> oldModes = before.flatMap(old -> old.pool(pool.name()))
                .map(old -> old.claimSpec().accessModes())
                .filter(modes -> modes.isList() && modes.isSet());
        boolean kept = before.filter(
                        old -> old.pool(pool.name()).filter(old::isLiveByStatus).isPresent())
                .isPresent();
        Default wanted = kept && oldModes.isPresent()
                ? Default.set(pool.claimSpec().accessModes(), oldModes.get().json())
                        .because("The pool had these modes.")
                : Default.set(
                        pool.claimSpec().accessModes(),
                        JsonNodeFactory.instance.arrayNode().add(ClaimSpec.DEFAULT_ACCESS_MODE));
        return oldModes.map(wanted::formerly).orElse(wanted);
    }
}
