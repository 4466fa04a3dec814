package dev.cellwar.rules.cellwar;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarMove.Choice;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Numbers moves by the unit's cell and its aim, as {@link CellWar#encoder} describes. */
final class CellActions extends Encoder<CellWarMove, CellWarView> {
    /** A move, less the unit that makes it. */
    private record Aim(int dx, int dy, @Nullable String ability) {
        CellWarMove of(OwnUnit unit) {
            return ability == null ? new Action(unit.id(), dx, dy) : new Choice(unit.id(), dx, dy, ability);
        }
    }

    private final List<Aim> aims;
    private final Map<Aim, Integer> indexOf = new HashMap<>();

    CellActions(CellWarOptions options, List<UnitType> types) {
        this(new MapTensor(options, types), aims(options, types), (long) options.width() * options.height());
    }

    private CellActions(MapTensor tensor, List<Aim> aims, long cells) {
        super(cells * aims.size() + 1, tensor.shape(), tensor);
        this.aims = aims;
        aims.forEach(aim -> indexOf.put(aim, indexOf.size()));
    }

    private static List<Aim> aims(CellWarOptions options, List<UnitType> types) {
        Set<Aim> aims = new LinkedHashSet<>(within(1, null, options));
        for (UnitType type : types) {
            AbilityTable table = type.abilityTable();
            aims.addAll(within(table.longestVector(null), null, options));
            table.names().forEach(name -> aims.addAll(within(table.longestVector(name), name, options)));
        }
        return List.copyOf(aims);
    }

    private static List<Aim> within(int longest, @Nullable String ability, CellWarOptions options) {
        int across = Math.min(longest, options.width() - 1);
        int down = Math.min(longest, options.height() - 1);
        List<Aim> aims = new ArrayList<>();
        for (int dy = -down; dy <= down; dy++) {
            for (int dx = -across; dx <= across; dx++) {
                aims.add(new Aim(dx, dy, ability));
            }
        }
        return aims;
    }

    /** The view lists the same moves as the rules do, and there each comes with its unit's cell. */
    @Override
    protected void markLegal(Observation<CellWarMove, CellWarView> observation, byte[] mask) {
        CellWarView view = observation.view();
        List<OwnUnit> ready = view.readyUnits();
        for (OwnUnit unit : ready) {
            unit.validActions().forEach(direction -> mask[action(view, unit, unit.towards(direction))] = 1);
            for (CellWarView.Order order : unit.orders()) {
                int action = action(view, unit, order.move());
                if (action == NO_ACTION) {
                    throw new IllegalStateException(
                            "the unit " + unit.unitType().type()
                                    + " has orders that learners have no action for; install it as a UnitPlugin of its own");
                }
                mask[action] = 1;
            }
        }
        if (ready.isEmpty()) {
            mask[endTurn()] = 1;
        }
    }

    @Override
    public int action(CellWarView view, CellWarMove move) {
        if (move instanceof CellWarMove.EndTurn) {
            return endTurn();
        }
        int id = move instanceof Action action ? action.unitId() : ((Choice) move).unitId();
        return view.myUnits().stream()
                .filter(unit -> unit.id() == id)
                .mapToInt(unit -> action(view, unit, move))
                .findFirst()
                .orElse(NO_ACTION);
    }

    private int action(CellWarView view, OwnUnit unit, CellWarMove move) {
        Integer aim = indexOf.get(
                move instanceof Choice choice
                        ? new Aim(choice.dx(), choice.dy(), choice.ability())
                        : new Aim(((Action) move).dx(), ((Action) move).dy(), null));
        return aim == null
                ? NO_ACTION
                : (unit.position().y() * view.width() + unit.position().x()) * aims.size() + aim;
    }

    @Override
    public CellWarMove move(CellWarView view, int action) {
        BadInputException.requireRange("an action", action, 0, endTurn());
        if (action == endTurn()) {
            return CellWarMove.END_TURN;
        }
        int cell = action / aims.size();
        Position position = new Position(cell % view.width(), cell / view.width());
        return view.myUnits().stream()
                .filter(unit -> unit.position().equals(position))
                .map(aims.get(action % aims.size())::of)
                .findFirst()
                .orElseThrow(() -> new BadInputException("action " + action + " needs a unit of yours at " + position));
    }

    private int endTurn() {
        return actions() - 1;
    }
}
