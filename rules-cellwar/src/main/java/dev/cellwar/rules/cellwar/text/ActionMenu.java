package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.Factory;
import dev.cellwar.rules.cellwar.Fortification;
import dev.cellwar.rules.cellwar.Infantry;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Preview;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** What one unit can do, as lines to show and as answers to accept. */
final class ActionMenu {
    /** An ability with more targets than this has only those listed that hold something. */
    private static final int LONGEST_LIST = 24;

    private final CellWarView view;
    private final OwnUnit unit;
    private final List<Order> orders;

    ActionMenu(CellWarView view, OwnUnit unit) {
        this.view = view;
        this.unit = unit;
        orders = hasNames()
                ? unit.orders()
                : unit.validActions().stream()
                        .map(way -> new Order("", way.dx(), way.dy(), unit.towards(way)))
                        .toList();
    }

    boolean hasNames() {
        return !unit.orders().isEmpty();
    }

    boolean hasAbility(String partOfName) {
        return orders.stream().anyMatch(order -> order.ability().contains(partOfName));
    }

    Position vectorTo(Position cell) {
        return new Position(
                cell.x() - unit.position().x(), cell.y() - unit.position().y());
    }

    /** Returns whether a vector is no longer than the unit's longest, legal or not. */
    boolean reaches(Position vector) {
        return length(vector) <= 1 || orders.stream().anyMatch(order -> length(vector(order)) >= length(vector));
    }

    private static int length(Position vector) {
        return Math.max(Math.abs(vector.x()), Math.abs(vector.y()));
    }

    /** Returns whether some vector has several actions. */
    boolean needsNames() {
        return orders.stream().map(this::target).distinct().count() < orders.size();
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (String ability : orders.stream().map(Order::ability).distinct().toList()) {
            List<Order> all = orders.stream()
                    .filter(order -> order.ability().equals(ability))
                    .toList();
            List<Order> shown = all.size() <= LONGEST_LIST
                    ? all
                    : all.stream().filter(order -> occupant(order) != 0).toList();
            shown.forEach(order ->
                    lines.add(String.format(Locale.ROOT, "  %2d,%-2d  %s", order.dx(), order.dy(), describe(order))));
            if (shown.size() < all.size()) {
                lines.add("  " + ability + " has " + (all.size() - shown.size()) + " targets that are not listed, from "
                        + vector(all.get(0)) + " to " + vector(all.get(all.size() - 1)));
            }
        }
        return lines;
    }

    /** Returns the action along a vector. Any part of its name will do, or none, if that leaves only one. */
    CellWarMove find(Position vector, String name) {
        String typed = name.strip().toLowerCase(Locale.ROOT).replaceAll(" +", "_");
        List<Order> there =
                orders.stream().filter(order -> vector(order).equals(vector)).toList();
        if (there.isEmpty()) {
            throw new BadInputException(vector + " is not one of the listed actions");
        }
        List<Order> exact =
                there.stream().filter(order -> order.ability().equals(typed)).toList();
        List<Order> meant = exact.isEmpty()
                ? there.stream()
                        .filter(order -> order.ability().contains(typed))
                        .toList()
                : exact;
        if (meant.stream().map(Order::ability).distinct().count() != 1) {
            throw new BadInputException("after " + vector + " name one of "
                    + there.stream().map(Order::ability).collect(Collectors.joining(", ")));
        }
        return meant.get(0).move();
    }

    private String describe(Order order) {
        Preview preview = CellWar.preview(view, order.move());
        String warning = preview.blocked().isEmpty() ? "" : " (blocks your Factory)";
        if (hasNames() || meetsPlugin(order)) {
            List<Change> changes = CellWar.changes(view, order.move());
            return (hasNames() ? order.ability() + " at " : "attack ")
                    + target(order)
                    + (changes.isEmpty() ? "" : ": ")
                    + changes.stream().map(ActionMenu::describe).collect(Collectors.joining("; "))
                    + warning;
        } else if (order.dx() == 0 && order.dy() == 0) {
            return "stay" + warning;
        } else if (!preview.destroyed().isEmpty()) {
            return "attack " + target(order) + (preview.broken().isEmpty() ? " and destroy it" : ", break it and die")
                    + warning;
        }
        return (unit.unitType().type().equals(Factory.TYPE) ? "make an Infantry at " : "move to ")
                + target(order)
                + warning;
    }

    /** What attacking a plug-in's unit does is up to that unit. */
    private boolean meetsPlugin(Order order) {
        List<UnitType> standard = List.of(Infantry.TYPE, Fortification.TYPE, Factory.TYPE);
        int id = occupant(order);
        return id != unit.id()
                && view.things().stream()
                        .anyMatch(thing -> thing.id() == id
                                && !standard.contains(thing.unitType().type()));
    }

    private static String describe(Change change) {
        Change.State before = change.before();
        Change.State after = change.after();
        if (before == null) {
            return "new " + name(Objects.requireNonNull(after));
        } else if (after == null) {
            return name(before) + " is gone";
        }
        List<String> parts = new ArrayList<>();
        if (!after.position().equals(before.position())) {
            parts.add("moves to " + after.position());
        }
        if (!after.unitType().type().equals(before.unitType().type())
                || after.unitType().turnsStanding() != before.unitType().turnsStanding()) {
            parts.add("becomes " + after.owner() + after.unitType());
        } else {
            after.unitType().attributes().forEach((attribute, value) -> {
                if (!value.equals(before.unitType().attributes().get(attribute))) {
                    parts.add("has " + attribute + " " + value);
                }
            });
        }
        return name(before) + " " + String.join(" and ", parts);
    }

    private static String name(Change.State state) {
        return Integer.toString(state.owner()) + state.unitType() + " at " + state.position();
    }

    private int occupant(Order order) {
        return view.contains(target(order)) ? view.tile(target(order)).unitId() : 0;
    }

    private Position target(Order order) {
        return new Position(unit.position().x() + order.dx(), unit.position().y() + order.dy());
    }

    private static Position vector(Order order) {
        return new Position(order.dx(), order.dy());
    }
}
