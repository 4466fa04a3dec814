package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import java.util.Arrays;
import java.util.List;

/** A view for learners, as {@link CellWar#encoder} describes it. */
final class MapTensor implements Encoder.Writer<CellWarView> {
    private enum Plane {
        IN_SIGHT,
        REMEMBERED,
        LEVEL,
        ACTIONS_LEFT,
        READY,
        BLOCKED,
        CARGO,
        OWN_TURN,
        ROUND,
        NEUTRAL
    }

    private static final int FIRST_SEAT = Plane.values().length;

    /** Without a limit of rounds, this round is the halfway mark. */
    private static final float TYPICAL_ROUND = 100;

    private static final float TYPICAL_ATTRIBUTE = 5;

    private final CellWarOptions options;
    private final List<String> types;
    private final List<String> attributes;
    private final int firstType;
    private final int firstAttribute;
    private final int area;

    MapTensor(CellWarOptions options, List<UnitType> types) {
        this.options = options;
        this.types = types.stream().map(UnitType::id).sorted().toList();
        attributes = types.stream()
                .flatMap(type -> type.ownAttributes().stream())
                .map(Attribute::name)
                .distinct()
                .sorted()
                .toList();
        firstType = FIRST_SEAT + options.playerCount();
        firstAttribute = firstType + types.size();
        area = options.width() * options.height();
    }

    List<Integer> shape() {
        return List.of(firstAttribute + attributes.size(), options.height(), options.width());
    }

    @Override
    public void write(CellWarView view, Seat seat, float[] values) {
        for (int cell = 0; cell < area; cell++) {
            Tile tile = view.tiles().get(cell / view.width()).get(cell % view.width());
            if (tile.knowledge() != Tile.Knowledge.FOG) {
                values[(tile.isVisible() ? Plane.IN_SIGHT : Plane.REMEMBERED).ordinal() * area + cell] = 1;
            }
        }
        for (Thing thing : view.things()) {
            for (Position position : thing.cells()) {
                // Part of a large thing may be in the fog, or in a cell that has been seen again since.
                if (view.tile(position).unitId() == thing.id()) {
                    write(thing, seat, position.y() * view.width() + position.x(), values);
                }
            }
        }
        Integer limit = options.maxRounds();
        fill(Plane.OWN_TURN, view.currentPlayer() == seat ? 1 : 0, values);
        fill(Plane.ROUND, view.round() / (limit == null ? view.round() + TYPICAL_ROUND : limit), values);
    }

    private void write(Thing thing, Seat viewer, int cell, float[] values) {
        UnitKind kind = thing.unitType();
        UnitType type = kind.type();
        int owner = thing instanceof CellWarView.Unit unit
                ? FIRST_SEAT + Math.floorMod(unit.owner().index() - viewer.index(), options.playerCount())
                : Plane.NEUTRAL.ordinal();
        values[owner * area + cell] = 1;
        set(Plane.LEVEL, cell, (float) kind.turnsStanding() / Math.max(1, type.levels()), values);
        // A type that a plug-in makes without installing it has no planes.
        if (types.contains(type.id())) {
            values[(firstType + types.indexOf(type.id())) * area + cell] = 1;
            kind.attributes()
                    .forEach((name, value) ->
                            values[(firstAttribute + attributes.indexOf(name)) * area + cell] = scaled(value));
        }
        if (thing instanceof OwnUnit unit) {
            set(Plane.ACTIONS_LEFT, cell, (float) unit.actionsLeft() / type.actionsPerTurn(), values);
            set(
                    Plane.READY,
                    cell,
                    unit.validActions().isEmpty() && unit.orders().isEmpty() ? 0 : 1,
                    values);
            set(Plane.BLOCKED, cell, unit.blocked() ? 1 : 0, values);
            set(Plane.CARGO, cell, unit.cargo().size() / (unit.cargo().size() + 1f), values);
        }
    }

    private static float scaled(double attribute) {
        return (float) (0.5 + attribute / (2 * (Math.abs(attribute) + TYPICAL_ATTRIBUTE)));
    }

    private void set(Plane plane, int cell, float value, float[] values) {
        values[plane.ordinal() * area + cell] = Math.min(1, value);
    }

    private void fill(Plane plane, float value, float[] values) {
        Arrays.fill(values, plane.ordinal() * area, (plane.ordinal() + 1) * area, value);
    }
}
