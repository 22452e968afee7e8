package dev.holdfast.sources;

/** Takes what one side turns out to hold. */
public interface Contents {
    void add(Found found);

    void add(Remark remark);

    /** There is a kustomization, a chart or a release. */
    void addSource();

    /** A source was not rendered, as it is the same on the other side. */
    void addUnchanged();

    /** An object of Flux or Argo CD applies those whose {@linkplain Origin#key() keys} begin with this one. */
    void addController(String key, boolean prunes);

    /** Another source includes the file or folder whose {@linkplain Origin#top() name} this is. */
    void addIncluded(String top);
}
