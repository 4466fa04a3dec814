package dev.cellwar.lab.solving.regret;

import org.jspecify.annotations.Nullable;

/** The edges along which a seat has noticed anything, latest first, with a hash of all that it noticed. */
public record Past(long hash, int edge, @Nullable Past before) {}
