package dev.holdfast.rule;

import java.util.List;

/**
 * Everything that is said about a rule, written once for messages, docs and {@code holdfast explain}.
 *
 * @param when the condition, in Markdown
 * @param notWhen the legal look-alikes, in Markdown; may be empty
 * @param reason what would happen, as plain text that a refusal can show
 * @param remedy what to do instead, as plain text that a refusal can show
 * @param background the mechanism and what is unconfirmed about it, in Markdown; may be empty
 * @param shown how the effect was established, in Markdown: on the running operator, on the server, or from source
 * @param versions the operator versions that the rule applies to
 * @param evidence public sources: {@code owner/repo#123}, {@code owner/repo@commit path (note)}, or free text
 */
public record RuleInfo(
        String id,
        Action action,
        String when,
        String notWhen,
        String reason,
        String remedy,
        String background,
        String shown,
        String versions,
        List<String> evidence,
        List<Setting> settings) {

    public static Builder of(String id, Action action) {
        return new Builder(id, action);
    }

    /** Takes text blocks; the line breaks of {@code reason} and {@code remedy} become spaces. */
    public static final class Builder {
        private final String id;
        private final Action action;
        private String when = "";
        private String notWhen = "";
        private String reason = "";
        private String remedy = "";
        private String background = "";
        private String shown = "";
        private String versions = "All.";
        private List<String> evidence = List.of();
        private List<Setting> settings = List.of();

        private Builder(String id, Action action) {
            this.id = id;
            this.action = action;
        }

        public Builder when(String text) {
            when = text.strip();
            return this;
        }

        public Builder notWhen(String text) {
            notWhen = text.strip();
            return this;
        }

        public Builder reason(String text) {
            reason = text.strip().replace('\n', ' ');
            return this;
        }

        public Builder remedy(String text) {
            remedy = text.strip().replace('\n', ' ');
            return this;
        }

        public Builder background(String text) {
            background = text.strip();
            return this;
        }

        public Builder shown(String text) {
            shown = text.strip();
            return this;
        }

        public Builder versions(String text) {
            versions = text.strip();
            return this;
        }

        public Builder evidence(String... sources) {
            evidence = List.of(sources);
            return this;
        }

        public Builder settings(Setting... all) {
            settings = List.of(all);
            return this;
        }

        public RuleInfo build() {
            return new RuleInfo(
                    id, action, when, notWhen, reason, remedy, background, shown, versions, evidence, settings);
        }
    }
}
