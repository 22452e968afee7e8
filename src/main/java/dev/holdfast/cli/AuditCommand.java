package dev.holdfast.cli;

import dev.holdfast.audit.Audit;
import dev.holdfast.audit.Progress;
import dev.holdfast.audit.Publisher;
import dev.holdfast.cluster.ApiServer;
import dev.holdfast.report.Terminal;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code holdfast audit}. */
@Command(
        name = "audit",
        header = "Report the faults of a cluster's databases, and what stands between each and its loss.",
        description = {
            "Lists the guarded objects of the current kubeconfig context. It writes nothing without --publish, and Holdfast need not be installed.",
            "Exits with 0 if nothing but warnings was found, 1 if there are errors, and 2 if there is no answer."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  holdfast audit",
            "  holdfast audit -n shop --policy policy.yaml -o json",
            "  holdfast audit --publish"
        })
public final class AuditCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAMESPACE",
            converter = NamespaceName.class,
            description = "Report on this namespace only. Default: all.")
    @Nullable
    String namespace;

    @Option(
            names = "--publish",
            description =
                    "Store a PolicyReport for each guarded object. Findings then exit with 1 only under --strict.")
    boolean publish;

    @Option(
            names = "--holdfast-namespace",
            paramLabel = "NAMESPACE",
            defaultValue = "holdfast-system",
            converter = NamespaceName.class,
            description = "Where overrides stand (default: ${DEFAULT-VALUE}).")
    String holdfastNamespace;

    @Mixin
    ClusterOptions cluster;

    @Mixin
    ReportOptions options;

    @Override
    public Integer call() {
        return options.run((policy, report) -> {
            try (ApiServer server = cluster.connect();
                    Progress progress = Terminal.showsProgress()
                            ? new Progress(command.commandLine().getErr())
                            : Progress.hidden()) {
                new Audit(server, policy, report, progress).run(Optional.ofNullable(namespace), holdfastNamespace);
                if (publish) {
                    new Publisher(server, progress).publish(report);
                }
            }
        });
    }
}
