package dev.cellwar.testkit.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Cell;
import dev.cellwar.rules.tactics.UnitType;
import dev.cellwar.testkit.tactics.Battle.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Makes small, crowded battles, with many zeros and certainties among their numbers. */
final class BattleGenerator {
    private static final int TRIES_TO_PLACE = 20;
    private static final List<Long> CHANCES = List.of(0L, 300L, 700L, 1000L);
    private static final List<Long> USUAL = List.of(0L, 1L, 1L, 2L, 2L, 3L, 3L, 4L, 5L, 7L);
    private static final List<Long> LARGE = List.of(50L, 500L, 1000L);

    private final Chance random;
    private final int width;
    private final int height;
    private final int teams;
    private final List<Piece> pieces = new ArrayList<>();

    private BattleGenerator(List<UnitType> types, Chance random) {
        this.random = random;
        int largest = types.stream().mapToInt(UnitType::footprint).reduce(1, Math::max);
        width = largest + 2 + random.below(6);
        height = largest + random.below(6);
        teams = random.below(3);
    }

    /** Returns a battle of the unit under test, the two installed ones whose turn it is, and some at random. */
    static Battle generate(Army army, int game, Chance random) {
        List<UnitType> all = army.types();
        List<UnitType> types = new ArrayList<>(Collections.nCopies(random.roll(3), army.subject()));
        types.add(all.get((int) (2L * game % all.size())));
        types.add(all.get((int) ((2L * game + 1) % all.size())));
        for (int more = random.below(8); more > 0; more--) {
            types.add(random.pick(all));
        }
        BattleGenerator generator = new BattleGenerator(types, random);
        List<Long> ids =
                new ArrayList<>(LongStream.rangeClosed(1, types.size()).boxed().toList());
        random.shuffle(ids);
        for (int i = 0; i < types.size(); i++) {
            generator.place(types.get(i), ids.get(i));
        }
        random.shuffle(generator.pieces);
        return new Battle(generator.width, generator.height, List.copyOf(generator.pieces), random.below(1_000_000));
    }

    private void place(UnitType type, long id) {
        List<Long> values = type.fields().stream().map(this::value).toList();
        Optional<Long> team = teams > 0 && random.below(5) > 0 ? Optional.of((long) random.roll(2)) : Optional.empty();
        Optional<Cell> goal = type.marches() && random.below(3) > 0 ? Optional.of(cell(1)) : Optional.empty();
        for (int tries = 0; tries < TRIES_TO_PLACE; tries++) {
            Piece piece = new Piece(type, id, cell(Math.max(1, type.footprint())), values, team, goal);
            if (pieces.stream().noneMatch(other -> collide(piece, other))) {
                pieces.add(piece);
                return;
            }
        }
    }

    private static boolean collide(Piece one, Piece other) {
        return one.type().footprint() > 0
                && other.type().footprint() > 0
                && one.area().distanceTo(other.area()) == 0;
    }

    private Cell cell(int side) {
        return new Cell(random.below(width - side + 1), random.below(height - side + 1));
    }

    private long value(Attribute field) {
        if (field.equals(HP)) {
            return random.roll(random.pick(List.of(2, 8, 20)));
        }
        if (field.name().contains("chance")) {
            return random.pick(CHANCES);
        }
        return random.pick(random.below(16) == 0 ? LARGE : USUAL);
    }
}
