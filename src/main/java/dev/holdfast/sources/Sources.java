package dev.holdfast.sources;

import java.util.List;

/** Reads one side or two, and renders what needs it. */
public record Sources(Clues clues, Rendering rendering, Scratch scratch) {
    public void read(Tree tree, Contents contents) {
        read(List.of(new Reading(tree, clues, contents)));
    }

    /** Leaves out what would render the same on both sides. */
    public void compare(Tree old, Contents before, Tree tree, Contents after) {
        read(List.of(new Reading(tree, clues, after), new Reading(old, clues, before)));
    }

    private void read(List<Reading> sides) {
        if (sides.stream().anyMatch(Reading::needsRendering)) {
            Rounds.run(sides, this);
        }
        sides.forEach(Reading::finish);
    }
}
