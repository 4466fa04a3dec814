package dev.cellwar.lab.solving.graph;

/** Stands for a value: equal values have equal fingerprints, and others all but never do. */
public record Fingerprint(long high, long low) {}
