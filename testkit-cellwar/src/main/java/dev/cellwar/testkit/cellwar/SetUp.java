package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Infantry;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A generated starting position on a square map, in which every player has a unit. */
record SetUp(int side, List<Placed> units) {
    /** A starting unit. The owner of a neutral thing is 0. */
    record Placed(int owner, UnitType type, Area area) {
        @Override
        public String toString() {
            return owner + ":" + type.id() + "@" + area.x() + "," + area.y();
        }
    }

    private static final int ROUNDS = 8;
    private static final int OTHERS = 3;

    /** Returns one of a number of set-ups, which between them pair a unit with every type. */
    static SetUp generate(UnitType unit, List<UnitType> types, int game, int games, Chance random) {
        List<UnitType> cast = new ArrayList<>(random.below(2) == 0 ? List.of(unit) : List.of(unit, unit));
        int others = Math.max(OTHERS, (types.size() + games - 1) / games);
        for (int i = 0; i < others; i++) {
            cast.add(types.get((int) (((long) game * others + i) % types.size())));
        }
        cast.add(random.pick(types));
        cast.add(random.pick(types));
        int players = random.below(3) == 0 ? 3 : 2;
        List<Integer> owners = new ArrayList<>();
        cast.forEach(type -> owners.add(owner(type, players, random)));
        for (int player = 1; player <= players; player++) {
            if (!owners.contains(player)) {
                cast.add(Infantry.TYPE);
                owners.add(player);
            }
        }
        // Small maps make units meet; one on which they do not fit is followed by a larger.
        for (int side = 4 + random.below(4); ; side++) {
            List<Placed> placed = place(cast, owners, side, random);
            if (placed.size() == cast.size()) {
                return new SetUp(side, placed);
            }
        }
    }

    private static int owner(UnitType type, int players, Chance random) {
        boolean isNeutral = type.mayBelongTo(null) && (!type.mayBelongTo(Seat.FIRST) || random.below(2) == 0);
        return isNeutral ? 0 : random.roll(players);
    }

    private static List<Placed> place(List<UnitType> cast, List<Integer> owners, int side, Chance random) {
        List<Placed> placed = new ArrayList<>();
        for (int tries = 0; tries < 10 * cast.size() && placed.size() < cast.size(); tries++) {
            UnitType type = cast.get(placed.size());
            int size = type.footprint();
            Area area = new Area(random.below(side - size + 1), random.below(side - size + 1), size, size);
            if (placed.stream().allMatch(other -> other.area().distanceTo(area) > 0)) {
                placed.add(new Placed(owners.get(placed.size()), type, area));
            }
        }
        return List.copyOf(placed);
    }

    /** Returns the set-ups with one unit fewer that still have some type, and a unit for each player. */
    List<SetUp> smaller(String kept) {
        List<SetUp> smaller = new ArrayList<>();
        for (Placed dropped : units) {
            List<Placed> rest =
                    units.stream().filter(unit -> !unit.equals(dropped)).toList();
            SetUp setUp = new SetUp(side, rest);
            long owners = rest.stream()
                    .mapToInt(Placed::owner)
                    .filter(owner -> owner > 0)
                    .distinct()
                    .count();
            if (owners >= 2
                    && owners == setUp.players()
                    && rest.stream().anyMatch(unit -> unit.type().id().equals(kept))) {
                smaller.add(setUp);
            }
        }
        return smaller;
    }

    /** Returns the options, with some empty columns added on the right. */
    CellWarOptions options(int moreColumns) {
        String listed = units.stream().map(Placed::toString).collect(Collectors.joining(" "));
        return new CellWarOptions(side + moreColumns, side, players(), ROUNDS, listed);
    }

    private int players() {
        return units.stream().mapToInt(Placed::owner).max().orElse(0);
    }
}
