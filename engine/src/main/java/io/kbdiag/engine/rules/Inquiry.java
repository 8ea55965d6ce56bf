package io.kbdiag.engine.rules;

/**
 * A cause whose checks are worth asking for.
 *
 * @param cause empty for a failure that nothing explains
 * @param worth that of its first check
 * @param decay the share of its worth that a check keeps for each place down the list
 * @param fixOnly whether only the checks that decide the fix count
 */
public record Inquiry(String cause, String host, double worth, double decay, boolean fixOnly) {}
