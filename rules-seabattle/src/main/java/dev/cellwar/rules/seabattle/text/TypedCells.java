package dev.cellwar.rules.seabattle.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads cells and shots. A Cyrillic column is never guessed: Е looks like E, but is a Russian board's sixth. */
public final class TypedCells {
    /** What {@code help} says. */
    public static final String HELP = """
            Place ships by their ends (A1-A4) or by a cell and a direction (A1 down, A1 вправо 3).
            J10 alone is a ship of one cell. auto (авто) places them all; undo (отмена) takes one back.
            Shoot by naming a cell: B7, b 7 or 7b. The columns are Latin letters.""";

    private static final String GAP = "[ ,.:;/_-]*";
    private static final Pattern NAME =
            Pattern.compile("([a-z])" + GAP + "([0-9]{1,2})|([0-9]{1,2})" + GAP + "([a-z])");
    private static final Pattern CYRILLIC_NAME = Pattern.compile("(?<![a-zа-я])([а-я])" + GAP
            + "([0-9]{1,2})(?![0-9])|(?<![a-z0-9])([0-9]{1,2})" + GAP + "([а-я])(?![а-я])");
    private static final Pattern AROUND_A_SHOT = Pattern.compile(
            "^(?:я |i )?(?:shoot|shot|fire|hit|attack|огонь|пли"
                    + "|выстрел|стреля(?:ю|ть|й)|бью|бить|удар|ход|хожу)[ :,]+(?:(?:at|on|в|по|на) (?![0-9]+$))?|[()\\[\\]\"'«»!?.]");

    /** A Russian board has no Ё and no Й. */
    private static final String RUSSIAN_COLUMNS = "абвгдежзиклмнопрстуфхцчшщэ";
    /** Each at the place of the Latin letter that it looks like. */
    private static final String LOOK_ALIKES = "авс.е..н..к.м.ор...т...ху.";

    private TypedCells() {}

    /** Reads a cell's name. The board's width only makes the advice better. */
    public static Cell parse(String name, int width) {
        return parse(name, TypedText.plain(name), width);
    }

    /** Reads a cell, with or without a word for shooting. */
    public static SeaBattleMove shot(String line, int width) {
        String name = AROUND_A_SHOT.matcher(TypedText.plain(line)).replaceAll(" ");
        Cell target = parse(line, name.strip(), width);
        return new SeaBattleMove.Shoot(target.x(), target.y());
    }

    private static Cell parse(String typed, String plain, int width) {
        Matcher name = NAME.matcher(plain);
        if (name.matches() && row(name) >= 0) {
            return new Cell(letter(name) - 'a', row(name));
        }
        refuseCyrillic(plain, width);
        throw new BadInputException(quote(typed) + " is not a cell; type a column letter and a row from 1, like B7");
    }

    /** Throws if plain text names a cell by a Cyrillic letter, and says which cells that may be. */
    static void refuseCyrillic(String plain, int width) {
        Matcher name = CYRILLIC_NAME.matcher(plain);
        if (!name.find() || row(name) < 0) {
            return;
        }
        char letter = letter(name);
        Map<Integer, String> columns = new LinkedHashMap<>();
        columns.put(LOOK_ALIKES.indexOf(letter), "it looks the same");
        columns.putIfAbsent(RUSSIAN_COLUMNS.indexOf(letter), "that column of a Russian board");
        columns.keySet().removeIf(x -> x < 0 || x >= width);
        int sameKey = TypedText.inOtherLayout("1" + letter).charAt(1) - 'a';
        if (columns.isEmpty() && sameKey >= 0 && sameKey < width) {
            columns.put(sameKey, "the same key");
        }
        String likely = columns.entrySet().stream()
                .map(column -> new Cell(column.getKey(), row(name)) + " (" + column.getValue() + ")")
                .collect(Collectors.joining(" or "));
        throw new BadInputException(quote(name.group()) + " has a Cyrillic letter, but the columns are Latin, A to "
                + (char) ('A' + width - 1) + (likely.isEmpty() ? "" : "; did you mean " + likely + "?"));
    }

    private static char letter(Matcher name) {
        return name.group(name.group(1) != null ? 1 : 4).charAt(0);
    }

    private static int row(Matcher name) {
        return Integer.parseInt(name.group(name.group(1) != null ? 2 : 3)) - 1;
    }
}
