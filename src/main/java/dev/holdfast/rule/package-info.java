/** What the author of a rule sees: rules, findings, and what a product declares. */
@NullMarked
package dev.holdfast.rule;

import org.jspecify.annotations.NullMarked;
