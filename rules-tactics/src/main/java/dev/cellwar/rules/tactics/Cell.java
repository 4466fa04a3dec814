package dev.cellwar.rules.tactics;

/**
 * A place on the map.
 *
 * @param x the column, from 0 at the left
 * @param y the row, from 0 at the top
 */
public record Cell(long x, long y) {}
