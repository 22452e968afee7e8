package dev.holdfast.engine;

import dev.holdfast.manifest.Fields;
import dev.holdfast.rule.Query;

/**
 * One call that would answer some of the rules' queries: a GET if it has a name, else a LIST.
 *
 * @param fields what to keep of each object
 * @param required false if only warnings need it, so that it deserves one second at most
 */
public record Question(Query query, Fields fields, boolean required) {}
