/** The audit command: reports the faults that the objects of a cluster already have. */
@NullMarked
package dev.holdfast.audit;

import org.jspecify.annotations.NullMarked;
