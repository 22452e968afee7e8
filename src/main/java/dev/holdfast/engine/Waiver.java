package dev.holdfast.engine;

/** Why a rule may not act on a change. The words are those that a warning shows. */
public record Waiver(Source source, String words) {
    static final Waiver WARN_MODE = new Waiver(Source.WARN_MODE, "mode: warn");

    static final Waiver TERRAFORM = new Waiver(Source.FIELD_MANAGER, "Terraform would fail on it");

    /** What says so. */
    public enum Source {
        EXEMPTION,
        FIELD_MANAGER,
        OVERRIDE,
        WARN_MODE
    }

    static Waiver of(RuleOverride override) {
        return new Waiver(Source.OVERRIDE, override.configMap().name() + ": " + override.reason());
    }

    static Waiver of(Exemption exemption) {
        return new Waiver(
                Source.EXEMPTION, exemption.reason().isEmpty() ? "exempted" : "exempted: " + exemption.reason());
    }
}
