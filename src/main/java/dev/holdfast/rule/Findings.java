package dev.holdfast.rule;

/** Where a rule reports. Rules do not return lists, so that the engine can bound what a huge object makes it hold. */
@FunctionalInterface
public interface Findings {
    void add(Finding finding);
}
