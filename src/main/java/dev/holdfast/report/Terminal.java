package dev.holdfast.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Tells whether a person is watching. */
public final class Terminal {
    private static final Path DESCRIPTORS = Path.of("/proc/self/fd");

    private Terminal() {}

    /** Whether a line on standard error can be drawn and taken back. */
    public static boolean showsProgress() {
        return isTerminal(2) && !"dumb".equals(System.getenv("TERM"));
    }

    public static boolean showsColour() {
        return allowsColour(System.getenv()) && isTerminal(1);
    }

    static boolean allowsColour(Map<String, String> environment) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty() && !"dumb".equals(environment.get("TERM"));
    }

    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24 always have a console; --color=never is the way out.
    private static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(DESCRIPTORS.resolve(String.valueOf(descriptor)))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            // Only a fallback: there is no console once standard input is a pipe.
            return System.console() != null;
        }
    }
}
