/** Turns a repository into objects: files, Git revisions, kustomize, Helm, Flux and Argo CD. */
@NullMarked
package dev.holdfast.sources;

import org.jspecify.annotations.NullMarked;
