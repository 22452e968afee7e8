package dev.holdfast.cli;

import dev.holdfast.cluster.ApiServerException;
import dev.holdfast.engine.Policy;
import dev.holdfast.policy.PolicyException;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.GitHubFormat;
import dev.holdfast.report.InertWriter;
import dev.holdfast.report.JsonFormat;
import dev.holdfast.report.Level;
import dev.holdfast.report.PolicyReports;
import dev.holdfast.report.Report;
import dev.holdfast.report.SarifFormat;
import dev.holdfast.report.Terminal;
import dev.holdfast.report.TextFormat;
import dev.holdfast.rule.InventoryException;
import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that check and audit share, and the run that both go through. */
public final class ReportOptions {
    enum Format {
        TEXT,
        JSON,
        SARIF,
        GITHUB,
        POLICYREPORT
    }

    enum Colour {
        AUTO,
        ALWAYS,
        NEVER
    }

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORMAT",
            description = "text (the default), json, sarif, github, or for audit policyreport.")
    Format format = Format.TEXT;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            description = "auto (the default: on a terminal, unless NO_COLOR is set), always or never.")
    Colour colour = Colour.AUTO;

    @Option(names = "--strict", description = "Exit with 1 on warnings too.")
    boolean strict;

    @Mixin
    PolicyOption policy;

    /** Does the work under the policy, prints its report and gives the exit code. A failure is part of the report. */
    public int run(BiConsumer<Policy, Report> work) {
        if (format == Format.POLICYREPORT && !(command.userObject() instanceof AuditCommand)) {
            throw new ParameterException(
                    command.commandLine(), "A PolicyReport is about a stored object, so only audit prints one.");
        }
        Report report = new Report();
        try {
            work.accept(policy.read(), report);
        } catch (PolicyException | ApiServerException | InventoryException failure) {
            report.add(Diagnostic.of(Level.ERROR, String.valueOf(failure.getMessage())));
        } catch (RuntimeException bug) {
            // Its message may quote a manifest.
            String where = Stream.of(bug.getStackTrace())
                    .findFirst()
                    .map(frame -> " at " + frame)
                    .orElse("");
            report.add(Diagnostic.of(
                    Level.ERROR, "internal error: " + bug.getClass().getName() + where));
        } catch (OutOfMemoryError tooMuch) {
            report = new Report();
            report.add(Diagnostic.of(Level.ERROR, "out of memory; give fewer objects at a time"));
        }
        int exitCode = report.exitCode(strict);
        print(report, exitCode);
        return exitCode;
    }

    private void print(Report report, int exitCode) {
        PrintWriter err = new InertWriter(command.commandLine().getErr());
        if (format != Format.GITHUB) {
            report.diagnostics().forEach(err::println);
            err.flush();
        }
        // picocli's writer flushes after each line.
        PrintWriter out =
                new InertWriter(new BufferedWriter(command.commandLine().getOut()));
        switch (format) {
            case TEXT -> new TextFormat(isColoured()).write(report, out);
            case JSON -> JsonFormat.write(report, exitCode, out);
            case SARIF -> new SarifFormat(checkout(), version()).write(report, exitCode, out);
            case POLICYREPORT -> PolicyReports.write(report, out);
            case GITHUB -> new GitHubFormat(checkout()).write(report, out);
        }
        out.flush();
    }

    private boolean isColoured() {
        return colour == Colour.ALWAYS || (colour == Colour.AUTO && Terminal.showsColour());
    }

    private String version() {
        String line = String.join(" ", command.root().version());
        return line.substring(line.lastIndexOf(' ') + 1);
    }

    private static Optional<Path> checkout() {
        return Optional.ofNullable(System.getenv("GITHUB_WORKSPACE")).map(Path::of);
    }
}
