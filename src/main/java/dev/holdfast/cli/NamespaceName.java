package dev.holdfast.cli;

import dev.holdfast.manifest.Text;
import picocli.CommandLine;

/** Reads {@code -n}. An empty value, as from an unset shell variable, must not quietly mean something else. */
public final class NamespaceName implements CommandLine.ITypeConverter<String> {
    @Override
    public String convert(String value) {
        if (!value.matches("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?")) {
            throw new CommandLine.TypeConversionException(Text.quote(value) + " is not the name of a namespace");
        }
        return value;
    }
}
