package dev.holdfast.cli;

import dev.holdfast.check.FileCheck;
import dev.holdfast.check.LiveCheck;
import dev.holdfast.engine.Engine;
import dev.holdfast.manifest.Text;
import dev.holdfast.report.Diagnostic;
import dev.holdfast.report.Level;
import dev.holdfast.rules.Catalogue;
import dev.holdfast.sources.InputException;
import dev.holdfast.sources.Rendering;
import dev.holdfast.sources.Tree;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code holdfast check}. */
@Command(
        name = "check",
        header = "Judge manifests as the webhook would, before they are applied.",
        description = {
            "Reads files, folders or - (standard input), and renders kustomizations, charts, and Flux and Argo CD objects"
                    + " with kustomize and helm. Without an old side, every object counts as new.",
            "Exits with 0 if all would be admitted, 1 if something would be refused, and 2 if there is no answer."
        },
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  holdfast check --base origin/main clusters/prod",
            "  holdfast check --old before.yaml after.yaml",
            "  helm template etcd ./etcd | holdfast check --live -n data -"
        })
public final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A file, a folder, or - for standard input.")
    List<Path> paths;

    @Option(names = "--old", paramLabel = "PATH", description = "Compare with the objects of a file, a folder or -.")
    @Nullable
    Path old;

    @Option(names = "--base", paramLabel = "GIT-REF", description = "Compare with the same paths at a Git revision.")
    @Nullable
    String base;

    @Option(names = "--live", description = "Compare with the cluster of the current kubeconfig context.")
    boolean live;

    @Mixin
    ClusterOptions cluster;

    @Option(
            names = {"-n", "--namespace"},
            paramLabel = "NAMESPACE",
            converter = NamespaceName.class,
            description = "For objects that name none. Default: the context's with --live, else \"default\".")
    @Nullable
    String namespace;

    @Option(
            names = "--chart",
            paramLabel = "NAME=PATH",
            description = "A published chart, from a folder, a .tgz or a folder of .tgz files. May be repeated.")
    List<String> charts = new ArrayList<>();

    @Option(names = "--fetch", description = "Download the charts and remote bases that the files name.")
    boolean fetch;

    @Option(
            names = "--render-timeout",
            paramLabel = "SECONDS",
            description = "Stop a run of helm or kustomize after this long. Default: 60.")
    int patience = 60;

    @Mixin
    ReportOptions options;

    @Override
    public Integer call() {
        checkUsage();
        Rendering rendering = new Rendering(
                chartsByName(), fetch, Duration.ofSeconds(patience), Objects.requireNonNullElse(namespace, ""));
        return options.run((policy, report) -> {
            Engine engine = new Engine(Catalogue.PRODUCTS, policy, Clock.systemUTC());
            try {
                if (live) {
                    new LiveCheck(engine, rendering, report)
                            .run(paths, Optional.ofNullable(namespace), cluster::connect);
                } else {
                    new FileCheck(engine, rendering, report)
                            .run(
                                    paths,
                                    Optional.ofNullable(namespace),
                                    Optional.ofNullable(old),
                                    Optional.ofNullable(base));
                }
            } catch (InputException unusable) {
                report.add(Diagnostic.of(Level.ERROR, String.valueOf(unusable.getMessage())));
            }
        });
    }

    private Map<String, List<Path>> chartsByName() {
        Map<String, List<Path>> byName = new HashMap<>();
        for (String chart : charts) {
            String[] parts = chart.split("=", 2);
            require(parts.length == 2 && !parts[0].isEmpty() && !parts[1].isEmpty(), "--chart takes NAME=PATH.");
            require(new File(parts[1]).exists(), "--chart: there is nothing at " + Text.quote(parts[1]) + ".");
            byName.computeIfAbsent(parts[0], name -> new ArrayList<>()).add(Path.of(parts[1]));
        }
        return byName;
    }

    private void checkUsage() {
        require(patience > 0, "--render-timeout must be at least 1.");
        boolean piped = paths.contains(Tree.STANDARD_INPUT);
        require(
                (old == null ? 0 : 1) + (base == null ? 0 : 1) + (live ? 1 : 0) <= 1,
                "Give only one of --old, --base and --live.");
        require(!piped || base == null, "Standard input has no history. Render the old side too, and use --old.");
        require(!piped || !Tree.STANDARD_INPUT.equals(old), "Standard input can be only one of the two sides.");
        require(live || !cluster.isGiven(), "--context or --kubeconfig needs --live.");
        // An unset shell variable would otherwise stand for the working directory.
        require(!paths.contains(Path.of("")) && !Path.of("").equals(old), "A path is empty.");
    }

    private void require(boolean holds, String complaint) {
        if (!holds) {
            throw new ParameterException(command.commandLine(), complaint);
        }
    }
}
