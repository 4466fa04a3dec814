package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Hits, the ways to leave the map, and the reactions to both. */
final class Combat {
    /** The most hits that may answer one another, and the most waves of destruction in one move. */
    static final int LONGEST_CHAIN = 200;

    /** How something left the map. */
    enum Exit {
        DESTROYED,
        CAPTURED,
        LOADED
    }

    /** Absent for the destroyed. */
    private static final Key<Exit> EXIT = new Key<>("exit", Exit.class);

    private Combat() {}

    /** Destroys a defender, unless its type says what a hit does. The depth counts the hits that led to this one. */
    static void hit(Entity<UnitType> attacker, Entity<UnitType> defender, int depth) {
        BiConsumer<Piece, Piece> reaction = defender.type().hitReaction();
        if (reaction == null) {
            defender.remove();
        } else if (depth == LONGEST_CHAIN) {
            throw new IllegalStateException(
                    attacker.type() + " and " + defender.type() + " hit each other without end");
        } else {
            Scope scope = new Scope(defender, false, depth + 1);
            defender.type().run(() -> reaction.accept(scope.piece(defender), scope.piece(attacker)));
        }
    }

    /** Takes something off the map, without destroying it. */
    static void take(Entity<UnitType> taken, Exit exit) {
        taken.world().values().set(EXIT, taken, exit);
        taken.remove();
    }

    static Exit exitOf(Entity<UnitType> gone) {
        Exit exit = gone.world().values().get(EXIT, gone);
        return exit == null ? Exit.DESTROYED : exit;
    }

    /** Lets the destroyed react, wave by wave and in order of id, and returns all that has left the map. */
    static List<Entity<UnitType>> resolve(World<UnitType> world, List<Entity<UnitType>> first) {
        List<Entity<UnitType>> gone = new ArrayList<>();
        int known = world.created();
        int waves = 0;
        for (List<Entity<UnitType>> wave = first; !wave.isEmpty(); wave = world.takeRemoved()) {
            // A chain through what stood on the map must end, however long it is.
            if (wave.stream().anyMatch(unit -> unit.id() > known) && ++waves > LONGEST_CHAIN) {
                UnitType type = wave.get(0).type();
                throw type.pluginFault(new IllegalStateException("it is made and destroyed without end"));
            }
            gone.addAll(wave);
            wave.stream().sorted(Comparator.comparingInt(Entity::id)).forEachOrdered(Combat::reactToDestruction);
        }
        return gone;
    }

    private static void reactToDestruction(Entity<UnitType> unit) {
        Consumer<Piece> reaction = unit.type().destructionReaction();
        if (reaction != null && exitOf(unit) == Exit.DESTROYED) {
            unit.type().run(() -> reaction.accept(Scope.acting(unit).piece(unit)));
        }
    }
}
