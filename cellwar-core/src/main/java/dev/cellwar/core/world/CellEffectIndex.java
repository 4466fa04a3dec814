package dev.cellwar.core.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the effects on some cells without looking at those elsewhere, by the square tiles that they touch. */
final class CellEffectIndex<T extends EntityType> {
    private static final int TILE_SHIFT = 3;
    private static final int LONGEST_TILED_SIDE = 64;

    private record Tile(long x, long y) {
        @Override
        public int hashCode() {
            return Long.hashCode(x * 0x9E3779B97F4A7C15L + y);
        }
    }

    private final List<Effect<T>> oldestFirst = new ArrayList<>();
    // These hold positions in that list.
    private final Map<Tile, List<Integer>> byTile = new HashMap<>();
    private final List<Integer> tooLargeToTile = new ArrayList<>();

    void add(Effect<T> effect) {
        Area cells = effect.area();
        if (cells.width() > LONGEST_TILED_SIDE || cells.height() > LONGEST_TILED_SIDE) {
            tooLargeToTile.add(oldestFirst.size());
        } else {
            for (Tile tile : tiles(cells)) {
                byTile.computeIfAbsent(tile, unused -> new ArrayList<>()).add(oldestFirst.size());
            }
        }
        oldestFirst.add(effect);
    }

    /** Returns the active effects on any of an entity's cells, oldest first. */
    List<Effect<T>> under(Entity<T> entity) {
        Area cells = entity.area();
        SortedSet<Integer> near = new TreeSet<>(tooLargeToTile);
        tiles(cells).forEach(tile -> near.addAll(byTile.getOrDefault(tile, List.of())));
        return near.stream()
                .map(oldestFirst::get)
                .filter(effect -> effect.isActive() && effect.area().distanceTo(cells) == 0)
                .toList();
    }

    private static List<Tile> tiles(Area cells) {
        List<Tile> tiles = new ArrayList<>();
        for (long y = cells.y() >> TILE_SHIFT; y <= (cells.y() + cells.height() - 1) >> TILE_SHIFT; y++) {
            for (long x = cells.x() >> TILE_SHIFT; x <= (cells.x() + cells.width() - 1) >> TILE_SHIFT; x++) {
                tiles.add(new Tile(x, y));
            }
        }
        return tiles;
    }
}
