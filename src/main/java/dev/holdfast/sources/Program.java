package dev.holdfast.sources;

import dev.holdfast.manifest.Text;
import dev.holdfast.manifest.yaml.YamlDocuments;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Runs another program, and stops it if it takes too long or writes too much. */
final class Program {
    private static final int LONGEST_COMPLAINT = 300;

    private Program() {}

    /** Its standard output. */
    static byte[] run(ProcessBuilder builder, String name, Duration patience, Scratch scratch) {
        Path folder = scratch.folder();
        File out = folder.resolve("out").toFile();
        File err = folder.resolve("err").toFile();
        Process process;
        try {
            process = builder.redirectOutput(out).redirectError(err).start();
        } catch (IOException missing) {
            throw new NotRendered(name + " could not be started; put it on the PATH");
        }
        try {
            process.getOutputStream().close();
            long deadline = System.nanoTime() + patience.toNanos();
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)
                    && out.length() + err.length() <= SourceFile.MOST_BYTES) {
                if (System.nanoTime() - deadline > 0) {
                    throw new NotRendered("%s was stopped after %d s".formatted(name, patience.toSeconds()));
                }
            }
            if (out.length() + err.length() > SourceFile.MOST_BYTES) {
                throw new NotRendered(name + " wrote more than 256 MiB");
            }
            if (process.exitValue() != 0) {
                String said = scratch.conceal(YamlDocuments.decode(Files.readAllBytes(err.toPath())));
                throw new NotRendered(name + " failed: " + complaint(said), true);
            }
            return Files.readAllBytes(out.toPath());
        } catch (IOException error) {
            throw new NotRendered("cannot read what " + name + " wrote");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InputException("stopped while waiting for " + name);
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }

    /** The error's line, cut where a tool starts to dump an object or a value, which may be secret. */
    private static String complaint(String said) {
        List<String> lines = said.lines()
                .dropWhile(line -> !line.regionMatches(true, 0, "error", 0, 5))
                .toList();
        String line = (lines.isEmpty() ? said.lines() : lines.stream())
                .limit(3)
                .map(String::strip)
                .filter(part -> !part.isEmpty() && !part.startsWith("Use --debug"))
                .collect(Collectors.joining(" "))
                .replaceFirst("^((?i)error: |E\\d{4} .*? err=<? ?)", "")
                .replaceFirst("(map\\[|\\{|`|\\[apiVersion|\"apiVersion|apiVersion:).*", "...")
                .replaceFirst(
                        "(literal source|env source|unknown anchor|parsing --set|unable to cast|strconv\\.).*",
                        "$1 ...")
                // kustomize puts each folder on the way in front of the cause.
                .replaceFirst(".*(accumulation of path|accumulating resources from) '[^']*': ", "");
        return line.isEmpty() ? "no reason given" : Text.shorten(line, LONGEST_COMPLAINT);
    }
}
