package dev.cellwar.core;

/**
 * Something that happened in a match.
 *
 * @param audience the seats that may know of it
 * @param fact one of the rule set's own records
 */
public record Event(Seats audience, Record fact) {}
