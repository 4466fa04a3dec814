package dev.cellwar.testkit.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.testkit.tactics.Battle.Piece;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Makes a failing battle simpler, for as long as it still fails. */
final class Shrinker {
    private static final int MOST_TRIES = 1500;

    /** A simpler battle draws differently, so it gets more than one seed. */
    private static final int SEEDS = 3;

    record Failure(Battle battle, String what) {}

    private Shrinker() {}

    static Failure shrink(BattleLaw law, Failure first) {
        Failure smallest = first;
        Iterator<Battle> candidates = simpler(first.battle()).iterator();
        for (int tries = 0; tries < MOST_TRIES && candidates.hasNext(); tries++) {
            Battle battle = candidates.next();
            Optional<String> breach = law.breachIn(battle);
            if (breach.isPresent()) {
                smallest = new Failure(battle, breach.get());
                candidates = simpler(battle).iterator();
            }
        }
        return smallest;
    }

    private static List<Battle> simpler(Battle battle) {
        List<Battle> found = new ArrayList<>();
        for (int i = 0; i < battle.pieces().size(); i++) {
            List<Piece> fewer = new ArrayList<>(battle.pieces());
            fewer.remove(i);
            for (int seed = 0; seed < SEEDS; seed++) {
                found.add(new Battle(battle.width(), battle.height(), fewer, battle.seed() + seed));
            }
        }
        for (int i = 0; i < battle.pieces().size(); i++) {
            for (Piece piece : simpler(battle.pieces().get(i))) {
                List<Piece> changed = new ArrayList<>(battle.pieces());
                changed.set(i, piece);
                found.add(battle.with(changed));
            }
        }
        return found;
    }

    private static List<Piece> simpler(Piece piece) {
        List<Piece> found = new ArrayList<>();
        if (piece.goal().isPresent()) {
            found.add(
                    new Piece(piece.type(), piece.id(), piece.cell(), piece.values(), piece.team(), Optional.empty()));
        }
        if (piece.team().isPresent()) {
            found.add(
                    new Piece(piece.type(), piece.id(), piece.cell(), piece.values(), Optional.empty(), piece.goal()));
        }
        for (int field = 0; field < piece.values().size(); field++) {
            long value = piece.values().get(field);
            long least = piece.type().fields().get(field).equals(HP) ? 1 : 0;
            for (long lower : new TreeSet<>(List.of(least, Math.max(least, value / 2)))) {
                if (lower < value) {
                    List<Long> values = new ArrayList<>(piece.values());
                    values.set(field, lower);
                    found.add(new Piece(piece.type(), piece.id(), piece.cell(), values, piece.team(), piece.goal()));
                }
            }
        }
        return found;
    }
}
