package io.kbdiag.engine.rules;

/**
 * No cause is settled for the host.
 *
 * @param failing whether something is plainly wrong; otherwise it is only known that someone thought the lines worth showing
 */
public record Undecided(String host, boolean failing) {}
