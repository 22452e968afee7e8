package dev.holdfast.sources;

import com.fasterxml.jackson.databind.node.MissingNode;
import dev.holdfast.manifest.FieldPath;
import dev.holdfast.manifest.Location;
import dev.holdfast.manifest.Node;
import dev.holdfast.manifest.yaml.Document;
import dev.holdfast.manifest.yaml.YamlDocuments;
import dev.holdfast.manifest.yaml.YamlException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The content of one file. */
final class SourceFile {
    static final int MOST_BYTES = 256 << 20;

    private final Path path;
    private final Location location;
    private final byte[] bytes;
    private final boolean named;
    private @Nullable String text;
    private @Nullable List<Document> documents;
    private @Nullable YamlException fault;
    private @Nullable String masked;

    /** @param named whether the user named it, so that it must be a manifest; a folder may hold other files too */
    SourceFile(Path path, Location location, byte[] bytes, boolean named) {
        this.path = path;
        this.location = location;
        this.bytes = bytes;
        this.named = named;
    }

    /** Whether the name is that of YAML or JSON. */
    static boolean isData(Path file) {
        String name = Tree.nameOf(file).toLowerCase(Locale.ROOT);
        return name.endsWith(".yaml") || name.endsWith(".yml") || name.endsWith(".json") || isKustomization(file);
    }

    static boolean isKustomization(Path file) {
        return Set.of("kustomization.yaml", "kustomization.yml", "Kustomization")
                .contains(Tree.nameOf(file));
    }

    Path path() {
        return path;
    }

    Location location() {
        return location;
    }

    boolean isNamed() {
        return named;
    }

    byte[] bytes() {
        return bytes;
    }

    synchronized String text() {
        if (text == null) {
            text = YamlDocuments.decode(bytes);
        }
        return text;
    }

    /** Whether it may hold an object of Flux or Argo CD. */
    boolean mayPoint() {
        return text().contains("toolkit.fluxcd.io/v") || text().contains("argoproj.io/v");
    }

    /** None if it is broken. */
    synchronized List<Document> documents() {
        if (documents == null) {
            documents = List.of();
            try {
                documents = YamlDocuments.read(bytes);
            } catch (YamlException broken) {
                fault = broken;
                readMasked();
            }
        }
        return documents;
    }

    /** For a file that is read once: of a long list, only what the action keeps stays in memory. */
    synchronized void forEach(Consumer<Document> action) {
        if (documents != null || Placeholders.mayBreakYaml(text())) {
            documents().forEach(action);
            return;
        }
        try {
            YamlDocuments.forEach(bytes, action);
        } catch (YamlException broken) {
            fault = broken;
        }
    }

    /** Known once it has been read. */
    synchronized Optional<YamlException> fault() {
        return Optional.ofNullable(fault);
    }

    /** The first document, or nothing. */
    Node root() {
        return new Node(
                documents().isEmpty()
                        ? MissingNode.getInstance()
                        : documents().get(0).json(),
                FieldPath.ROOT);
    }

    /** The text as a tool can parse it. */
    synchronized String yaml() {
        documents();
        return masked == null ? text() : masked;
    }

    private void readMasked() {
        Placeholders.masked(text()).ifPresent(plain -> {
            try {
                documents = YamlDocuments.read(plain.getBytes(StandardCharsets.UTF_8));
                masked = plain;
                fault = null;
            } catch (YamlException stillBroken) {
                fault = stillBroken;
            }
        });
    }
}
