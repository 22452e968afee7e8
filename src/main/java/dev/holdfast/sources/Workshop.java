package dev.holdfast.sources;

import java.nio.file.Path;

/** What the jobs of one side work with. */
record Workshop(Tree tree, Sources sources, Tools tools, Includes includes, Suppliers suppliers) {
    Clues clues() {
        return sources.clues();
    }

    Rendering rendering() {
        return sources.rendering();
    }

    Path newFolder() {
        return sources.scratch().folder();
    }
}
