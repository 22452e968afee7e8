/** What the rules of several products share. It knows no product. */
@NullMarked
package dev.holdfast.rules.common;

import org.jspecify.annotations.NullMarked;
