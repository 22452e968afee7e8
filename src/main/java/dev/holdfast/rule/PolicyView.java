package dev.holdfast.rule;

import dev.holdfast.manifest.Resource;
import dev.holdfast.manifest.ResourceType;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the policy says of the objects that a namespace or a CRD would take with it.
 *
 * @param keptTypes the types that have a {@code neverDeleted} rule, and may be listed
 * @param keeps whether such a rule would refuse the object's delete, or would but for {@code mode: warn}
 * @param enforces whether the object's scope has {@code mode: enforce}
 */
public record PolicyView(List<ResourceType> keptTypes, Predicate<Resource> keeps, Predicate<Resource> enforces) {}
