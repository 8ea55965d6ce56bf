package io.kbdiag.engine.rules;

/**
 * The words of the input speak for a cause.
 *
 * @param closeness from 0 to 1; higher as the cause stands out from the others, and from none of them
 * @param clue the line whose words speak for it most
 */
public record Resemblance(String cause, double closeness, Clue clue) {}
