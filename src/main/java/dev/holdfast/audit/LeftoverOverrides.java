package dev.holdfast.audit;

import dev.holdfast.engine.RuleOverride;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Level;
import dev.holdfast.report.LocatedFinding;
import dev.holdfast.rule.Action;
import dev.holdfast.rule.Finding;
import dev.holdfast.rule.RuleInfo;
import java.time.Instant;

/** Describes the overrides that nobody has deleted. */
final class LeftoverOverrides {
    static final RuleInfo INFO = RuleInfo.of("audit.override-left-behind", Action.WARN)
            .when("`holdfast audit` finds a ConfigMap `override-*` in Holdfast's namespace, in force or not.")
            .notWhen("With `-n`, it is for an object of another namespace.")
            .reason("An override lifts every refusal of its rule for that object, whoever writes.")
            .remedy("Once the emergency is over, delete it.")
            .build();

    private LeftoverOverrides() {}

    static LocatedFinding describe(RuleOverride override, Instant now) {
        String subject = "%s for %s".formatted(Text.quote(override.rule()), Text.quote(override.object()));
        Finding finding = override.fault(now)
                .map(fault -> Finding.at(
                                override.configMap().root().get("data"), "does not override " + subject + ": " + fault)
                        .consequence("It lifts nothing."))
                .orElseGet(() -> Finding.at(
                        override.configMap().root().get("data"),
                        "overrides %s until %s: %s".formatted(subject, override.end(), Text.quote(override.reason()))));
        return AuditRules.found(
                INFO,
                Level.WARNING,
                finding.remedy("Once it has served, run  kubectl -n %s delete configmap %s"
                        .formatted(
                                override.configMap().namespace(),
                                override.configMap().name())));
    }
}
