package dev.holdfast.check;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Predicate;

/** Which files of a folder are read. The working tree and a Git revision must agree, or objects would seem deleted. */
final class FolderFilter {
    static final String CHART_FILE = "Chart.yaml";

    private FolderFilter() {}

    /** A chart's templates are not YAML until they are rendered. */
    static boolean enters(Path folder, Predicate<Path> exists) {
        String name = String.valueOf(folder.getFileName());
        return !name.startsWith(".") && !(name.equals("templates") && exists.test(folder.resolveSibling(CHART_FILE)));
    }

    static boolean reads(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Kustomizations.FILE_NAMES.contains(String.valueOf(file.getFileName()))
                || (!name.startsWith(".")
                        && (name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json")));
    }
}
