package io.kbdiag.engine.internal.gate;

import java.util.List;

/**
 * One way for a rule to fire; a rule with an {@code or} has several.
 *
 * @param required it cannot fire until a fact has passed each of these
 * @param inputs all that feed it
 */
record Route(List<Gate> required, List<Gate> inputs) {}
