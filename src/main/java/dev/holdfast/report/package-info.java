/** What check and audit found, and the formats in which they print it. */
@NullMarked
package dev.holdfast.report;

import org.jspecify.annotations.NullMarked;
