package dev.cellwar.testkit.tactics;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** A generated scenario, with the seed of its draws. */
record Battle(long width, long height, List<Piece> pieces, long seed) {
    /** A battle that has not ended after this many rounds is stopped, and so reported as endless. */
    static final int ROUNDS = 40;

    /** @param values those of its type's fields, in order */
    record Piece(UnitType type, long id, Cell cell, List<Long> values, Optional<Long> team, Optional<Cell> goal) {
        Area area() {
            int side = Math.max(1, type.footprint());
            return new Area(cell.x(), cell.y(), side, side);
        }

        String text() {
            String fields = values.stream().map(value -> " " + value).collect(Collectors.joining());
            return "SPAWN_" + type.id().toUpperCase(Locale.ROOT) + " " + id + " " + cell.x() + " " + cell.y() + fields
                    + "\n"
                    + team.map(number -> "TEAM " + id + " " + number + "\n").orElse("")
                    + goal.map(to -> "MARCH " + id + " " + to.x() + " " + to.y() + "\n")
                            .orElse("");
        }
    }

    String text() {
        return "CREATE_MAP " + width + " " + height + "\n" + unitLines();
    }

    String unitLines() {
        return pieces.stream().map(Piece::text).collect(Collectors.joining());
    }

    Battle with(List<Piece> changed) {
        return new Battle(width, height, List.copyOf(changed), seed);
    }
}
