package dev.holdfast.check.apply;

import com.fasterxml.jackson.databind.JsonNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Node;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Spells a quantity as the API server does: with the largest unit of its own family that leaves a whole number. */
final class CanonicalQuantity {
    private static final List<String> BINARY = List.of("", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei");
    private static final List<String> DECIMAL = List.of("n", "u", "m", "", "k", "M", "G", "T", "P", "E");
    private static final int SMALLEST_EXPONENT = -9;
    private static final int LARGEST_EXPONENT = 18;
    private static final Pattern EXPONENT = Pattern.compile(".*[eE][-+]?\\d+");

    private CanonicalQuantity() {}

    /** Empty if the value is no quantity. */
    static Optional<String> of(JsonNode value) {
        String written = value.isTextual() ? value.textValue() : "";
        return new Node(value, FieldPath.ROOT).quantity().map(amount -> {
            if (amount.signum() == 0) {
                return "0";
            }
            boolean isBinary = written.endsWith("i")
                    && amount.scale() <= 0
                    && amount.abs().compareTo(BigDecimal.valueOf(1024)) >= 0;
            return isBinary
                    ? binary(amount.toBigInteger())
                    : decimal(amount, EXPONENT.matcher(written).matches());
        });
    }

    private static String binary(BigInteger amount) {
        int power = Math.min(amount.getLowestSetBit() / 10, BINARY.size() - 1);
        return amount.shiftRight(10 * power) + BINARY.get(power);
    }

    private static String decimal(BigDecimal amount, boolean withExponent) {
        BigDecimal rounded =
                amount.setScale(-SMALLEST_EXPONENT, RoundingMode.UP).stripTrailingZeros();
        int exponent = Math.min(Math.floorDiv(-rounded.scale(), 3) * 3, LARGEST_EXPONENT);
        String unit = withExponent && exponent != 0 ? "e" + exponent : DECIMAL.get((exponent - SMALLEST_EXPONENT) / 3);
        return rounded.movePointLeft(exponent).toBigInteger() + unit;
    }
}
