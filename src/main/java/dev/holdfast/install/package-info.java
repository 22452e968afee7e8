/** The webhook entries and the RBAC, made from what the products declare. */
@NullMarked
package dev.holdfast.install;

import org.jspecify.annotations.NullMarked;
