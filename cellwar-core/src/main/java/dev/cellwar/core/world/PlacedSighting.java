package dev.cellwar.core.world;

/** An entity as it looked at one moment, and its top left cell then. */
record PlacedSighting<T extends EntityType>(Sighting<T> sighting, int x, int y) {}
