package dev.cellwar.server.seabattle;

import java.util.List;
import java.util.stream.IntStream;

/** Boards as the existing client sends them. The last row is water on each. */
final class Fleets {
    static final List<Integer> NORTH = board("""
            ####.###..
            ..........
            ###.##.##.
            ..........
            ##.#.#.#.#
            ..........
            ..........
            ..........
            ..........
            ..........""");

    /** It shares its first ship with {@link #NORTH}, and no other. */
    static final List<Integer> SOUTH = board("""
            ####......
            ..........
            .........#
            #.#.......
            #.#......#
            #.#.......
            .........#
            #.#.#.....
            #.#.#....#
            ..........""");

    private Fleets() {}

    static List<Integer> board(String drawing) {
        return drawing.replaceAll("\\s", "")
                .chars()
                .mapToObj(cell -> cell == '#' ? 2 : 0)
                .toList();
    }

    static List<Integer> shipCells(List<Integer> board) {
        return IntStream.range(0, board.size())
                .filter(cell -> board.get(cell) != 0)
                .boxed()
                .toList();
    }
}
