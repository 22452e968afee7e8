package dev.holdfast.rules.common;

import dev.holdfast.manifest.Version;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * The changes of an operator's Deployment that an {@link OperatorRelease} is about. A version's suffix plays no part.
 *
 * @param words for the rule's page, in Markdown
 * @param test takes the old side, which is empty on a CREATE, and the new one
 */
public record VersionChange(String words, BiPredicate<Optional<OperatorDeployment>, OperatorDeployment> test) {
    /** Both versions are known, and differ. */
    public static final VersionChange ANY = new VersionChange(
            "any other version",
            (before, after) -> after.version().isPresent()
                    && before.flatMap(OperatorDeployment::version)
                            .filter(old -> !old.hasNumbersOf(after.version().get()))
                            .isPresent());

    /** Both versions are known, and old &lt; release &lt;= new. */
    public static VersionChange past(String release) {
        Predicate<Version> hasIt = atLeast(release);
        return new VersionChange(
                release + " or later, from an earlier version",
                (before, after) -> is(after, hasIt)
                        && before.filter(old -> is(old, hasIt.negate())).isPresent());
    }

    /** The operator gets to this version or a later one from anything else: a CREATE and an unknown version count. */
    public static VersionChange into(String repository, String first) {
        return into(repository, first + " and later", atLeast(first));
    }

    /** The same for a range, which includes both its ends. */
    public static VersionChange into(String repository, String first, String last) {
        Version end = Version.parse(last).orElseThrow();
        return into(
                repository,
                first.equals(last) ? first : first + " to " + last,
                atLeast(first).and(version -> !end.isBelow(version.major(), version.minor(), version.patch())));
    }

    /** Only where the new Deployment passes this test too. */
    public VersionChange and(String moreWords, Predicate<OperatorDeployment> condition) {
        return new VersionChange(words + ", " + moreWords, test.and((before, after) -> condition.test(after)));
    }

    private static VersionChange into(String repository, String range, Predicate<Version> inRange) {
        Predicate<OperatorDeployment> inside = operator -> operator.image().isFrom(repository) && is(operator, inRange);
        return new VersionChange(
                repository + " " + range,
                (before, after) -> inside.test(after) && before.filter(inside).isEmpty());
    }

    private static Predicate<Version> atLeast(String release) {
        Version first = Version.parse(release).orElseThrow();
        return version -> !version.isBelow(first.major(), first.minor(), first.patch());
    }

    private static boolean is(OperatorDeployment operator, Predicate<Version> test) {
        return operator.version().filter(test).isPresent();
    }
}
