package dev.holdfast.sources;

import java.util.List;

/** Reads one side or two, and renders what needs it. */
public record Sources(Clues clues, Rendering rendering, Scratch scratch) {
    public void read(Tree tree, Contents contents) {
        read(List.of(new Reading(tree, clues, contents)), true);
    }

    /** Unless the whole is wanted, leaves out what would render the same on both sides. */
    public void compare(Tree old, Contents before, Tree tree, Contents after, boolean whole) {
        read(List.of(new Reading(tree, clues, after), new Reading(old, clues, before)), whole);
    }

    private void read(List<Reading> sides, boolean whole) {
        if (sides.stream().anyMatch(Reading::needsRendering)) {
            Rounds.run(sides, this, whole);
        }
        sides.forEach(Reading::finish);
    }
}
