package dev.holdfast.manifest;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A dotted version number. Each product decides how many parts and which suffixes it accepts.
 *
 * @param parts how many of the three numbers were written; the others are 0
 * @param suffix whatever follows the numbers, such as {@code -rc1}
 */
public record Version(int major, int minor, int patch, int parts, String suffix) {
    private static final Pattern LEADING_NUMBERS =
            Pattern.compile("v?(\\d++)(?:\\.(\\d++)(?:\\.(\\d++))?)?(.*)", Pattern.DOTALL);

    /** Reads an optional {@code v} and up to three leading numbers. */
    public static Optional<Version> parse(String text) {
        Matcher match = LEADING_NUMBERS.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        int parts = match.group(3) != null ? 3 : match.group(2) != null ? 2 : 1;
        return Optional.of(new Version(
                number(match.group(1)), number(match.group(2)), number(match.group(3)), parts, match.group(4)));
    }

    public boolean isBelow(int otherMajor, int otherMinor) {
        return major != otherMajor ? major < otherMajor : minor < otherMinor;
    }

    public boolean isBelow(int otherMajor, int otherMinor, int otherPatch) {
        return isSeries(otherMajor, otherMinor) ? patch < otherPatch : isBelow(otherMajor, otherMinor);
    }

    public boolean isSeries(int otherMajor, int otherMinor) {
        return major == otherMajor && minor == otherMinor;
    }

    public boolean hasNumbersOf(Version other) {
        return isSeries(other.major, other.minor) && patch == other.patch;
    }

    public boolean hasLowerSeriesThan(Version other) {
        return isBelow(other.major, other.minor);
    }

    @Override
    public String toString() {
        return major + (parts > 1 ? "." + minor : "") + (parts > 2 ? "." + patch : "") + suffix;
    }

    private static int number(@Nullable String digits) {
        // The cast saturates, where parseInt would throw on a number that is too long.
        return digits == null ? 0 : (int) Double.parseDouble(digits);
    }
}
