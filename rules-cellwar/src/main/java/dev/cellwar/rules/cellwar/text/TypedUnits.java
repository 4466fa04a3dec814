package dev.cellwar.rules.cellwar.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads which unit is to act, by its cell or its type, and its action if that is on the same line. */
final class TypedUnits {
    record Answer(OwnUnit unit, Optional<CellWarMove> move) {}

    private static final Pattern BEFORE_CELL =
            Pattern.compile("(?:(?:move|unit|from|at|юнит|отряд|ход|с|из|на|в) ){0,3}");
    private static final String END_OF_TURN = "end(?: ?(?:of )?turn)?|done|конец(?: хода)?|(?:закончить|завершить) ход";

    private TypedUnits() {}

    static Answer parse(CellWarView view, String answer) {
        String text = TypedText.plain(answer);
        if (text.replace('_', ' ').matches(END_OF_TURN)) {
            throw new BadInputException("the turn ends by itself once every unit has acted; a unit may stay");
        }
        String first = text.split("[ ,:]", -1)[0];
        List<OwnUnit> ofType =
                view.myUnits().stream().filter(unit -> isNamed(unit, first)).toList();
        String rest = ofType.isEmpty() ? text : text.substring(first.length()).strip();
        Matcher cell = TypedPairs.PAIR.matcher(BEFORE_CELL.matcher(rest).replaceFirst(""));
        // "Factory to 2,2" names the target, and not the factory's cell.
        if (cell.lookingAt() && (ofType.isEmpty() || isAt(ofType, TypedPairs.cell(cell)))) {
            return withAction(view, unitAt(view, TypedPairs.cell(cell)), cell.replaceFirst(""));
        }
        List<OwnUnit> meant = view.readyUnits().stream()
                .filter(unit -> ofType.isEmpty() || ofType.contains(unit))
                .toList();
        if (!ofType.isEmpty() && meant.size() > 1) {
            throw new BadInputException("several units are " + quote(first) + "; type the cell of one, such as "
                    + meant.get(0).position());
        } else if (!ofType.isEmpty()) {
            return withAction(
                    view, unitAt(view, (meant.isEmpty() ? ofType : meant).get(0).position()), rest);
        }
        try {
            if (meant.size() == 1 && !text.matches("[0-9 ,.:]*")) {
                return withAction(view, meant.get(0), text);
            }
        } catch (BadInputException noAction) {
            // The question was about the unit, and so is the advice.
        }
        throw new BadInputException(quote(answer) + " is not a cell such as 1,1");
    }

    private static boolean isAt(List<OwnUnit> units, Position cell) {
        return units.stream().anyMatch(unit -> unit.cells().contains(cell));
    }

    private static boolean isNamed(OwnUnit unit, String word) {
        String id = unit.unitType().type().id();
        String others = switch (id) {
            case "infantry" -> "пехот(?:а|у|ой|инец)|солдат(?:ом)?";
            case "fortification" -> "fort|укреплени(?:е|ем)|форт";
            case "factory" -> "завод(?:ом)?|фабрик(?:а|у|ой)";
            default -> Pattern.quote(id);
        };
        return word.equals(id) || word.equalsIgnoreCase(MapText.label(unit)) || word.matches(others);
    }

    private static Answer withAction(CellWarView view, OwnUnit unit, String rest) {
        // A dash straight after the cell leads to another cell, and is no minus.
        String action = rest.replaceFirst("^-(?=[0-9])", "to ").replaceFirst("^[ ,;:.!]+", "");
        return new Answer(
                unit,
                action.isEmpty()
                        ? Optional.empty()
                        : Optional.of(TypedActions.parse(new ActionMenu(view, unit), action, true)));
    }

    private static OwnUnit unitAt(CellWarView view, Position cell) {
        OwnUnit unit = view.myUnits().stream()
                .filter(own -> own.cells().contains(cell))
                .findFirst()
                .orElseThrow(() -> new BadInputException("you have no unit at " + cell));
        if (!view.readyUnits().contains(unit)) {
            String why = unit.acted()
                    ? "has already acted"
                    : unit.blocked()
                            ? "has no empty neighbour"
                            : unit.unitType().type().phase() > 0 ? "must wait for the others" : "can do nothing now";
            throw new BadInputException("the unit at " + cell + " " + why);
        }
        return unit;
    }
}
