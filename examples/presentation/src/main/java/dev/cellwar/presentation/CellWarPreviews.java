package dev.cellwar.presentation;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.RuleSet;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.Preview;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each action of a CellWar unit would do, from its owner's view alone. */
public final class CellWarPreviews {
    /** A long reach can give a unit thousands of orders, and each preview plays one. */
    private static final int MOST_PREVIEWS = 50;

    public record VectorPreview(int dx, int dy, List<Integer> destroyed, List<Integer> broken, List<Integer> blocked) {}

    public record OrderPreview(
            int dx,
            int dy,
            List<Integer> destroyed,
            List<Integer> broken,
            List<Integer> blocked,
            String ability,
            List<Change> changes) {}

    private CellWarPreviews() {}

    /**
     * Previews the actions that a CellWar unit has now. An enemy's id gets the answer that an unknown one does.
     *
     * @param vector {@code dx,dy} for the actions along it alone, or null for all
     */
    public static List<Record> of(
            RuleSet<?, ?, ?> rules, Observation<?, ?> observation, boolean acts, int unitId, @Nullable String vector) {
        if (!rules.id().equals("cellwar")) {
            throw new BadInputException("only CellWar has previews");
        }
        if (vector != null && !vector.matches("(0|-?[1-9][0-9]{0,2}),(0|-?[1-9][0-9]{0,2})")) {
            throw new BadInputException("vector: expected dx,dy such as 2,-1, not " + BadInputException.quote(vector));
        }
        if (!acts) {
            return List.of();
        }
        CellWarView view = (CellWarView) observation.view();
        return view.myUnits().stream()
                .filter(unit -> unit.id() == unitId)
                .flatMap(unit -> orders(unit)
                        .filter(order -> vector == null || vector.equals(order.dx() + "," + order.dy()))
                        .limit(MOST_PREVIEWS)
                        .map(order -> preview(
                                view, order, vector != null || !unit.orders().isEmpty())))
                .toList();
    }

    private static Stream<Order> orders(OwnUnit unit) {
        if (unit.orders().isEmpty()) {
            return unit.validActions().stream().map(way -> new Order("", way.dx(), way.dy(), unit.towards(way)));
        }
        return unit.orders().stream()
                .sorted(Comparator.comparingInt(order -> Math.max(Math.abs(order.dx()), Math.abs(order.dy()))));
    }

    private static Record preview(CellWarView view, Order order, boolean inFull) {
        Preview fates = CellWar.preview(view, order.move());
        return inFull
                ? new OrderPreview(
                        order.dx(),
                        order.dy(),
                        fates.destroyed(),
                        fates.broken(),
                        fates.blocked(),
                        order.ability(),
                        CellWar.changes(view, order.move()))
                : new VectorPreview(order.dx(), order.dy(), fates.destroyed(), fates.broken(), fates.blocked());
    }
}
