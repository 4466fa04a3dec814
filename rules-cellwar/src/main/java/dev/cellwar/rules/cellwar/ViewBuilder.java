package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sight;
import dev.cellwar.core.world.Sighting;
import dev.cellwar.core.world.World;
import dev.cellwar.rules.cellwar.CellWarView.NeutralUnit;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Builds views of one moment. A seat's view comes from its sight and its own units, and from nothing else. */
record ViewBuilder(World<UnitType> world, Status status, int round) {
    /** A thing that is not the viewer's own, with how lately it was seen there. */
    private record Seen(Sighting<UnitType> unit, Position position, int freshness) {
        boolean visible() {
            return freshness == Integer.MAX_VALUE;
        }
    }

    CellWarView of(Seat seat) {
        Sight<UnitType> sight = world.sight(seat);
        Map<Integer, Seen> others = new TreeMap<>();
        List<List<Tile>> tiles = tiles((x, y) -> {
            if (!sight.knows(x, y)) {
                return Tile.FOG;
            }
            Sighting<UnitType> unit = sight.occupant(x, y);
            boolean visible = sight.sees(x, y);
            // A player knows that an own unit which it no longer sees is dead.
            if (unit == null || (unit.owner() == seat && !visible)) {
                return Tile.seen(visible, 0);
            }
            if (unit.owner() != seat) {
                Area area = Objects.requireNonNull(sight.occupantArea(x, y));
                others.merge(
                        unit.id(),
                        new Seen(unit, new Position((int) area.x(), (int) area.y()), sight.freshness(x, y)),
                        (one, two) -> one.freshness() >= two.freshness() ? one : two);
            }
            return Tile.seen(visible, unit.id());
        });
        boolean onTurn = status.acting().contains(seat);
        List<OwnUnit> own = new ArrayList<>();
        for (Entity<UnitType> unit : world.entities(seat, any -> true)) {
            own.add(new OwnUnit(
                    unit.id(),
                    seat,
                    UnitKind.of(unit.sighting()),
                    Position.of(unit),
                    unit.hasActed(),
                    onTurn ? LegalMoves.validActions(unit) : List.of(),
                    Turns.isBlocked(unit),
                    ActionsLeft.of(unit),
                    onTurn ? LegalMoves.orders(unit) : List.of(),
                    Cargo.of(unit)));
        }
        return view(seat.number(), tiles, List.copyOf(own), others.values());
    }

    CellWarView seenByAll(List<Seat> seats) {
        SharedSight shared = new SharedSight(world, seats);
        Map<Integer, Seen> things = new TreeMap<>();
        List<List<Tile>> tiles = tiles((x, y) -> {
            if (!shared.contains(x, y)) {
                return Tile.FOG;
            }
            Entity<UnitType> unit = world.at(x, y);
            if (unit != null) {
                things.put(unit.id(), new Seen(unit.sighting(), Position.of(unit), Integer.MAX_VALUE));
            }
            return Tile.seen(true, unit == null ? 0 : unit.id());
        });
        return view(0, tiles, List.of(), things.values());
    }

    CellWarView withoutFog() {
        List<List<Tile>> tiles = tiles((x, y) -> {
            Entity<UnitType> unit = world.at(x, y);
            return Tile.seen(true, unit == null ? 0 : unit.id());
        });
        List<Seen> all = world.entities().stream()
                .map(unit -> new Seen(unit.sighting(), Position.of(unit), Integer.MAX_VALUE))
                .toList();
        return view(0, tiles, List.of(), all);
    }

    private CellWarView view(int playerId, List<List<Tile>> tiles, List<OwnUnit> own, Collection<Seen> rest) {
        List<OtherUnit> others = new ArrayList<>();
        List<NeutralUnit> neutrals = new ArrayList<>();
        for (Seen seen : rest) {
            Sighting<UnitType> unit = seen.unit();
            Seat owner = unit.owner();
            if (owner == null) {
                neutrals.add(new NeutralUnit(unit.id(), UnitKind.of(unit), seen.position(), seen.visible()));
            } else {
                others.add(new OtherUnit(unit.id(), owner, UnitKind.of(unit), seen.position(), seen.visible()));
            }
        }
        Seat winner = status.outcome().flatMap(Outcome::winner).orElse(null);
        return new CellWarView(
                playerId,
                (int) world.width(),
                (int) world.height(),
                Turns.mover(world),
                round,
                winner,
                tiles,
                own,
                List.copyOf(others),
                world.owners(),
                List.copyOf(neutrals));
    }

    private interface TileAt {
        Tile at(int x, int y);
    }

    private List<List<Tile>> tiles(TileAt tile) {
        List<List<Tile>> rows = new ArrayList<>();
        Tile[] row = new Tile[(int) world.width()];
        for (int y = 0; y < world.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = tile.at(x, y);
            }
            rows.add(List.of(row));
        }
        return List.copyOf(rows);
    }
}
