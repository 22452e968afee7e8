/** The check command: reads manifests, pairs them with an old side and asks the engine. */
@NullMarked
package dev.holdfast.check;

import org.jspecify.annotations.NullMarked;
