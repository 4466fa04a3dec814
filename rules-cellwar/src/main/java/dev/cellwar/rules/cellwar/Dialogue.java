package dev.cellwar.rules.cellwar;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Asks a person for a map size, and for a unit and its action. */
final class Dialogue {
    private static final Pattern PAIR =
            Pattern.compile("(?iu)\\(?\\s*([+-]?[0-9]{1,6})(?:\\s*[,;x×х]\\s*|\\s+)([+-]?[0-9]{1,6})\\s*\\)?");

    private Dialogue() {}

    static Map<String, String> askSize(CellWarOptions usual, Prompt prompt) {
        CellWarOptions chosen = prompt.ask("Map size [" + usual.width() + "x" + usual.height() + "]", answer -> {
            Position size = answer.isEmpty()
                    ? new Position(usual.width(), usual.height())
                    : pair(answer, "a size such as 10x10");
            return usual.withSize(size.x(), size.y());
        });
        return Map.of("width", Integer.toString(chosen.width()), "height", Integer.toString(chosen.height()));
    }

    static CellWarMove askMove(CellWarView view, Prompt prompt) {
        List<OwnUnit> ready = view.readyUnits();
        if (ready.isEmpty()) {
            return CellWarMove.END_TURN;
        }
        while (true) {
            prompt.say("To act: "
                    + ready.stream()
                            .map(unit -> Drawing.label(unit) + " at " + unit.position())
                            .collect(Collectors.joining(", ")));
            OwnUnit unit = prompt.ask(
                    "Unit as x,y (Enter for " + ready.get(0).position() + ", q quits)",
                    answer -> answer.isEmpty() ? ready.get(0) : unit(view, answer));
            prompt.say(unit.unitType().name() + " at " + unit.position() + " can:");
            unit.validActions()
                    .forEach(direction -> prompt.say(String.format(
                            "  %2d,%-2d  %s", direction.dx(), direction.dy(), meaning(view, unit, direction))));
            Optional<Direction> direction = prompt.ask(
                    "Action as dx,dy (Enter goes back)",
                    answer -> answer.isEmpty() ? Optional.empty() : Optional.of(direction(unit, answer)));
            if (direction.isPresent()) {
                return unit.towards(direction.get());
            }
        }
    }

    private static OwnUnit unit(CellWarView view, String answer) {
        Position cell = pair(answer, "a cell such as 1,1");
        OwnUnit unit = view.myUnits().stream()
                .filter(own -> own.position().equals(cell))
                .findFirst()
                .orElseThrow(() -> new BadInputException("you have no unit at " + cell));
        if (unit.validActions().isEmpty()) {
            String why = unit.acted()
                    ? "has already acted"
                    : unit.blocked() ? "has no empty neighbour" : "must wait for the others";
            throw new BadInputException("the unit at " + cell + " " + why);
        }
        return unit;
    }

    private static Direction direction(OwnUnit unit, String answer) {
        Position vector = pair(answer, "a vector such as 1,0");
        return unit.validActions().stream()
                .filter(valid -> valid.dx() == vector.x() && valid.dy() == vector.y())
                .findFirst()
                .orElseThrow(() -> new BadInputException(vector + " is not one of the listed actions"));
    }

    private static String meaning(CellWarView view, OwnUnit unit, Direction direction) {
        Position target = unit.position().towards(direction);
        Preview preview = Preview.of(view, unit.towards(direction));
        String warning = preview.blocked().isEmpty() ? "" : " (blocks your Factory)";
        if (direction == Direction.STAY) {
            return "stay" + warning;
        } else if (!preview.destroyed().isEmpty()) {
            return "attack " + target + (preview.broken().isEmpty() ? " and destroy it" : ", break it and die")
                    + warning;
        }
        return (unit.unitType().type().equals(Factory.TYPE) ? "make an Infantry at " : "move to ") + target + warning;
    }

    private static Position pair(String answer, String wanted) {
        Matcher parts = PAIR.matcher(answer.replace('−', '-'));
        if (!parts.matches()) {
            throw new BadInputException(quote(answer) + " is not " + wanted);
        }
        return new Position(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
