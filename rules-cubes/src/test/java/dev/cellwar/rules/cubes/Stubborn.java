package dev.cellwar.rules.cubes;

/** Never banks. */
record Stubborn(String name) implements Strategy {
    @Override
    public String description() {
        return "Never banks";
    }

    @Override
    public boolean banks(Turn turn, int threshold) {
        return false;
    }
}
