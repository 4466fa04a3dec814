package dev.cellwar.rules.cellwar;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The starting position, worked out and checked once for a set of options. */
final class SetUp {
    record StartingUnit(@Nullable Seat owner, UnitKind kind, Position position) {}

    private final CellWarOptions options;
    private final List<StartingUnit> units = new ArrayList<>();

    SetUp(CellWarOptions options, Registry<UnitType> types) {
        this.options = options;
        List<Placement> listed;
        try {
            listed = Placement.parseAll(options.units());
        } catch (BadInputException e) {
            throw e.at("units");
        }
        // Each player's first unit comes first, so that its id is the player's number.
        List<Placement> all = new ArrayList<>();
        for (Seat seat : Seat.first(options.playerCount())) {
            Placement first = listed.stream()
                    .filter(unit -> unit.owner() == seat)
                    .findFirst()
                    .orElse(null);
            listed.remove(first);
            all.add(first != null ? first : new Placement(seat, Infantry.TYPE.id(), 0, defaultCell(seat)));
        }
        all.addAll(listed);
        Map<Position, Placement> taken = new HashMap<>();
        for (Placement unit : all) {
            UnitType type = types.get(unit.type());
            for (Position cell : Squares.cells(unit.position(), type.footprint())) {
                Placement earlier = taken.put(cell, unit);
                if (earlier != null) {
                    throw collision(earlier, unit, cell);
                }
            }
            units.add(checked(unit, type));
        }
    }

    private BadInputException collision(Placement one, Placement other, Position cell) {
        boolean playersCoincide =
                one.owner() != null && other.owner() != null && one.position().equals(other.position());
        String who = playersCoincide
                ? "players " + one.owner() + " and " + other.owner()
                : "units: " + one + " and " + other;
        return new BadInputException(who + " would both start at (" + cell + ") on the " + mapSize() + " map");
    }

    /** Returns the world before its first turn. */
    World<UnitType> world() {
        World<UnitType> world = World.fogged(options.width(), options.height());
        for (StartingUnit unit : units) {
            unit.kind().spawn(world, unit.owner(), unit.position());
        }
        return world;
    }

    /** Returns the starting units, each at the index before its id. */
    List<StartingUnit> units() {
        return units;
    }

    boolean hasPlugins() {
        List<UnitType> standard = List.of(Infantry.TYPE, Fortification.TYPE, Factory.TYPE);
        return units.stream().anyMatch(unit -> !standard.contains(unit.kind().type()));
    }

    List<String> typeIds() {
        return units.stream()
                .map(unit -> unit.kind().type().id())
                .distinct()
                .sorted()
                .toList();
    }

    private StartingUnit checked(Placement unit, UnitType type) {
        Seat owner = unit.owner();
        if (!type.mayBelongTo(owner)) {
            throw new BadInputException("units: " + unit
                    + (owner == null
                            ? " cannot be neutral; give it to a player"
                            : " is always neutral; write 0 for its player"));
        }
        if (owner != null && owner.number() > options.playerCount()) {
            throw new BadInputException(
                    "units: " + unit + " belongs to none of the " + options.playerCount() + " players");
        }
        if (unit.position().x() + type.footprint() > options.width()
                || unit.position().y() + type.footprint() > options.height()) {
            throw new BadInputException("units: " + unit + " is outside the " + mapSize() + " map");
        }
        if (unit.level() > type.levels()) {
            throw new BadInputException("units: " + unit + " is past the " + type.levels() + " levels of its type");
        }
        int level = type.levels() == 0 ? 0 : Math.max(1, unit.level());
        return new StartingUnit(unit.owner(), new UnitKind(type, level), unit.position());
    }

    /** Players stand evenly round the ring one cell in from the edge, where each side counts both its corners. */
    private Position defaultCell(Seat seat) {
        int right = options.width() - 2;
        int bottom = options.height() - 2;
        if (options.playerCount() == 2) {
            return seat == Seat.FIRST ? new Position(1, 1) : new Position(right, bottom);
        }
        int entry = seat.index() * (2 * (right + bottom) / options.playerCount());
        if (entry < right) {
            return new Position(1 + entry, 1);
        } else if (entry < right + bottom) {
            return new Position(right, 1 + entry - right);
        } else if (entry < 2 * right + bottom) {
            return new Position(right - (entry - right - bottom), bottom);
        }
        return new Position(1, bottom - (entry - 2 * right - bottom));
    }

    private String mapSize() {
        return options.width() + "x" + options.height();
    }
}
