package dev.cellwar.rules.cellwar.text;

import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Asks a person for a map size, and for a unit and its action. */
public final class Prompts {
    /** What {@code help} says. */
    public static final String HELP = """
            Name a unit by its cell, x,y, and then its action: a vector (1,0 is right and 0,1 is down),
            a direction (up, down left, ne, вправо, stay) or a cell (to 2,1).
            Both may go on one line: 1,1 right. The turn ends once every unit has acted.""";

    private static final String BACK = "|back|cancel|undo|назад|отмен(?:а|ить)";

    private Prompts() {}

    /** Returns the width and height that the person chooses, as options. */
    public static Map<String, String> askSize(CellWarOptions defaults, Prompt prompt) {
        CellWarOptions chosen = prompt.ask("Map size [" + defaults.width() + "x" + defaults.height() + "]", answer -> {
            Position size =
                    answer.isEmpty() ? new Position(defaults.width(), defaults.height()) : TypedPairs.size(answer);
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
            TypedUnits.Answer chosen = prompt.ask(
                    "Unit as x,y (Enter for " + ready.get(0).position() + ", q quits)",
                    TypedText.inAnyLayout(
                            answer -> answer.isEmpty()
                                    ? new TypedUnits.Answer(ready.get(0), Optional.empty())
                                    : TypedUnits.parse(view, answer),
                            prompt));
            Optional<CellWarMove> move = chosen.move().or(() -> askAction(view, chosen.unit(), prompt));
            if (move.isPresent()) {
                return move.get();
            }
        }
    }

    private static Optional<CellWarMove> askAction(CellWarView view, OwnUnit unit, Prompt prompt) {
        prompt.say(typeName(unit) + " at " + unit.position() + " can:");
        ActionMenu menu = new ActionMenu(view, unit);
        menu.lines().forEach(prompt::say);
        return prompt.ask(
                "Action as dx,dy" + (menu.needsNames() ? " and its name" : "") + " (Enter goes back)",
                TypedText.inAnyLayout(
                        answer -> TypedText.plain(answer).matches(BACK)
                                ? Optional.empty()
                                : Optional.of(TypedActions.parse(menu, answer, false)),
                        prompt));
    }

    private static String typeName(OwnUnit unit) {
        String id = unit.unitType().type().id();
        return Character.toUpperCase(id.charAt(0)) + id.substring(1);
    }
}
