package dev.holdfast.cli;

import dev.holdfast.cli.rules.ExplainCommand;
import dev.holdfast.cli.rules.RulesCommand;
import dev.holdfast.cli.serve.ServeCommand;
import dev.holdfast.manifest.Text;
import dev.holdfast.policy.PolicyException;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. Only {@code serve} starts Quarkus, which would add two seconds to any other command. */
@QuarkusMain
@Command(
        name = "holdfast",
        description = "Refuses the edits that Milvus, K8ssandra, MinIO and etcd cannot carry out.",
        mixinStandardHelpOptions = true,
        versionProvider = Holdfast.Version.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100,
        synopsisSubcommandLabel = "COMMAND")
public final class Holdfast {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class, CheckCommand.class, AuditCommand.class, RulesCommand.class, ExplainCommand.class);

    private Holdfast() {}

    public static void main(String[] arguments) {
        System.exit(commandLine(arguments).execute(arguments));
    }

    /** Has only the command that the arguments name, if they name one: picocli takes a while to inspect each. */
    public static CommandLine commandLine(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        CommandLine holdfast = new CommandLine(new Holdfast());
        (named.isEmpty() ? COMMANDS : named).forEach(holdfast::addSubcommand);
        return holdfast.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Holdfast::explainUsage)
                .setExecutionExceptionHandler(Holdfast::explainBadPolicy)
                // A crash must not look like exit code 1, which says that something would be refused.
                .setExitCodeExceptionMapper(failure -> ExitCode.USAGE);
    }

    private static int explainUsage(ParameterException problem, String[] arguments) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("holdfast: " + Text.escape(String.valueOf(problem.getMessage())));
        UnmatchedArgumentException.printSuggestions(problem, command.getErr());
        if (command.getParent() == null) {
            command.usage(command.getErr());
        } else {
            command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return ExitCode.USAGE;
    }

    private static int explainBadPolicy(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof PolicyException)) {
            throw failure;
        }
        command.getErr().println("holdfast: " + failure.getMessage());
        return ExitCode.USAGE;
    }

    /** The version of the build. */
    public static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"holdfast " + number()};
        }

        public static String number() {
            try (InputStream file = Objects.requireNonNull(Holdfast.class.getResourceAsStream("/version.txt"))) {
                return new String(file.readAllBytes(), StandardCharsets.UTF_8).strip();
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }
    }
}
