package dev.cellwar.rules.cellwar.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Asks a person for a map size, and for a unit and its action. */
public final class Prompts {
    private static final Pattern PAIR =
            Pattern.compile("(?iu)\\(?\\s*([+-]?[0-9]{1,6})(?:\\s*[,;x×х]\\s*|\\s+)([+-]?[0-9]{1,6})\\s*\\)?");
    /** A vector, and then the name of an ability. */
    private static final Pattern NAMED = Pattern.compile("(?i)(.*[0-9)])[\\s,]*([a-z][a-z_ ]*)");

    private Prompts() {}

    /** Returns the width and height that the person chooses, as options. */
    public static Map<String, String> askSize(CellWarOptions defaults, Prompt prompt) {
        CellWarOptions chosen = prompt.ask("Map size [" + defaults.width() + "x" + defaults.height() + "]", answer -> {
            Position size = answer.isEmpty()
                    ? new Position(defaults.width(), defaults.height())
                    : parsePair(answer, "a size such as 10x10");
            return defaults.withSize(size.x(), size.y());
        });
        return Map.of("width", Integer.toString(chosen.width()), "height", Integer.toString(chosen.height()));
    }

    /** Returns the action that the person chooses, or the end of the turn if no unit can act. */
    public static CellWarMove askMove(CellWarView view, Prompt prompt) {
        List<OwnUnit> ready = view.readyUnits();
        if (ready.isEmpty()) {
            return CellWarMove.END_TURN;
        }
        while (true) {
            prompt.say("To act: "
                    + ready.stream()
                            .map(unit -> MapText.label(unit) + " at " + unit.position())
                            .collect(Collectors.joining(", ")));
            OwnUnit unit = prompt.ask(
                    "Unit as x,y (Enter for " + ready.get(0).position() + ", q quits)",
                    answer -> answer.isEmpty() ? ready.get(0) : parseUnit(view, answer));
            prompt.say(typeName(unit) + " at " + unit.position() + " can:");
            ActionMenu menu = new ActionMenu(view, unit);
            menu.lines().forEach(prompt::say);
            Optional<CellWarMove> move = prompt.ask(
                    "Action as dx,dy" + (menu.needsNames() ? " and its name" : "") + " (Enter goes back)",
                    answer -> answer.isEmpty() ? Optional.empty() : Optional.of(parseAction(menu, answer)));
            if (move.isPresent()) {
                return move.get();
            }
        }
    }

    private static String typeName(OwnUnit unit) {
        String id = unit.unitType().type().id();
        return Character.toUpperCase(id.charAt(0)) + id.substring(1);
    }

    private static OwnUnit parseUnit(CellWarView view, String answer) {
        Position cell = parsePair(answer, "a cell such as 1,1");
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

    private static CellWarMove parseAction(ActionMenu menu, String answer) {
        Matcher named = NAMED.matcher(answer);
        boolean hasName = menu.hasNames() && named.matches();
        Position vector = parsePair(hasName ? named.group(1) : answer, "a vector such as 1,0");
        return menu.find(vector, hasName ? named.group(2) : "");
    }

    private static Position parsePair(String answer, String wanted) {
        Matcher parts = PAIR.matcher(answer.replace('−', '-'));
        if (!parts.matches()) {
            throw new BadInputException(quote(answer) + " is not " + wanted);
        }
        return new Position(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }
}
