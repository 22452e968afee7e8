/** What kubectl and the API server do to a manifest before a webhook sees it. */
@NullMarked
package dev.holdfast.check.apply;

import org.jspecify.annotations.NullMarked;
