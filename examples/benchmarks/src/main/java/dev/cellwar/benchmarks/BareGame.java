package dev.cellwar.benchmarks;

/** A game played in a loop with no checks, log, views or plug-ins: about the most that one thread can do. */
abstract class BareGame {
    private long counter = 42;

    /** Returns the loop that a game is compared with; Pig's is the dice game's. */
    static BareGame named(String game) {
        return switch (game) {
            case "cellwar" -> new BareCellWar();
            case "durak" -> new BareDurak();
            case "seabattle" -> new BareSeaBattle();
            case "cubes", "pig" -> new BareCubes();
            default -> throw new IllegalArgumentException("there is no bare loop for " + game);
        };
    }

    /** Plays one game, and returns its number of moves. */
    abstract int play();

    /** Draws with SplitMix64, as the library does. */
    final int draw(int bound) {
        counter += 0x9E3779B97F4A7C15L;
        long word = (counter ^ (counter >>> 30)) * 0xBF58476D1CE4E5B9L;
        word = (word ^ (word >>> 27)) * 0x94D049BB133111EBL;
        return (int) ((((word ^ (word >>> 31)) >>> 32) * bound) >>> 32);
    }
}
