package dev.holdfast.policy;

import dev.holdfast.manifest.ImageReference;
import dev.holdfast.manifest.Node;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A version of any program, as a field or an image's tag spells it: {@code v1.2.3-rc.1}, {@code 16.4-alpine} or
 * {@code RELEASE.2025-04-22T22-12-26Z}.
 *
 * @param image the last part of the repository, which a mirror keeps; empty for a plain version
 * @param prefix what stands before the numbers, unless it is a {@code v}
 * @param suffix what follows them, without SemVer's build metadata
 */
record Release(String text, String image, String prefix, List<BigInteger> numbers, String suffix) {
    private static final int LONGEST_TAG = 128;
    private static final List<String> STAGES = List.of("snapshot", "dev", "alpha", "beta", "pre", "rc");
    private static final String STAGE = "(" + String.join("|", STAGES) + ")";
    private static final Pattern VERSION = Pattern.compile("(?<prefix>[a-z]++[-._]?)??v?(?<numbers>\\d++(?:\\.\\d++)*+)"
            + "(?<suffix>(?:[-._]|" + STAGE + ")[\\w.-]*+)?(?:\\+[\\w.-]++)?");
    // Some hashes of commits, such as abc1234 and sha-1234567, would pass for versions.
    private static final Pattern HASH = Pattern.compile("(?:(?:sha|git)-|(?=\\d*[a-f]))[0-9a-f]{7,}");
    private static final Pattern COMMIT = Pattern.compile("[-._]g?" + HASH + "(?![a-z0-9])");
    private static final Pattern STEP = Pattern.compile("(\\D*+)(\\d++)");
    private static final Pattern PRE_RELEASE = Pattern.compile("[-._]?" + STAGE + "(?![a-z])");
    private static final Pattern NUMBER = Pattern.compile("\\d++");

    static Optional<Release> of(Node value) {
        String written = value.isNumber() ? value.json().asText() : value.text();
        ImageReference image = ImageReference.parse(written);
        String text = image.tag().isEmpty() ? written : image.tag();
        Matcher version = VERSION.matcher(text.toLowerCase(Locale.ROOT));
        if (text.length() > LONGEST_TAG
                || !version.matches()
                || HASH.matcher(text).matches()) {
            return Optional.empty();
        }
        String prefix = Optional.ofNullable(version.group("prefix")).orElse("");
        return Optional.of(new Release(
                text,
                image.tag().isEmpty()
                        ? ""
                        : image.repository().substring(image.repository().lastIndexOf('/') + 1),
                prefix,
                numbersIn(version.group("numbers")),
                Optional.ofNullable(version.group("suffix")).orElse("")));
    }

    /** Why this cannot be compared with the one before it. */
    Optional<String> obstacleAfter(Release old) {
        if (!image.equals(old.image) && !image.isEmpty() && !old.image.isEmpty()) {
            return Optional.of("is another image");
        }
        if (!prefix.equals(old.prefix)) {
            return Optional.of("is numbered in another way");
        }
        boolean floats = !image.isEmpty()
                && numbers.size() < old.numbers.size()
                && numbers.equals(old.numbers.subList(0, numbers.size()));
        return floats ? Optional.of("may stand for any release of its series") : Optional.empty();
    }

    boolean isBelow(Release other) {
        int order = compare(numbers, other.numbers);
        if (order == 0) {
            order = Integer.compare(stage(), other.stage());
        }
        return (order == 0 ? compareSuffixes(suffix, other.suffix) : order) < 0;
    }

    /** Their numbers count as far as both have the same form: {@code -r5} is below {@code -r6-arm64}. */
    private static int compareSuffixes(String left, String right) {
        Matcher one = STEP.matcher(COMMIT.matcher(left).replaceAll(""));
        Matcher other = STEP.matcher(COMMIT.matcher(right).replaceAll(""));
        int order = 0;
        while (order == 0 && one.find() && other.find() && one.group(1).equals(other.group(1))) {
            order = new BigInteger(one.group(2)).compareTo(new BigInteger(other.group(2)));
        }
        return order;
    }

    private int stage() {
        Matcher stage = PRE_RELEASE.matcher(suffix);
        return stage.lookingAt() ? STAGES.indexOf(stage.group(1)) : STAGES.size();
    }

    private static List<BigInteger> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(number -> new BigInteger(number.group()))
                .toList();
    }

    private static int compare(List<BigInteger> left, List<BigInteger> right) {
        int order = 0;
        for (int index = 0; order == 0 && index < Math.max(left.size(), right.size()); index++) {
            order = at(left, index).compareTo(at(right, index));
        }
        return order;
    }

    private static BigInteger at(List<BigInteger> numbers, int index) {
        return index < numbers.size() ? numbers.get(index) : BigInteger.ZERO;
    }
}
