package dev.holdfast.cli.serve;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads {@code 10s}, {@code 5m}, {@code 12h} and {@code 90d}. */
final class DurationConverter implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
        if (!text.matches("\\d{1,6}[smhd]")) {
            throw new TypeConversionException("'" + text + "' is not a duration such as 10s, 5m, 12h or 90d");
        }
        return Duration.parse((text.endsWith("d") ? "P" : "PT") + text);
    }
}
