package dev.cellwar.rules.cellwar.text;

import static dev.cellwar.core.BadInputException.quote;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one unit's action: a vector, a direction in English or Russian, or the cell to act on. */
final class TypedActions {
    private record Way(Direction direction, String names) {}

    /** Of single letters only the compass is read: d is down to some and right to others, and в begins five words. */
    private static final List<Way> WAYS = List.of(
            new Way(Direction.NORTH, "n|north|up|upwards?|↑|⬆|с|северо?|(?:в|на)?верх"),
            new Way(Direction.SOUTH, "s|south|down|downwards?|↓|⬇|ю|юго?|в?низ"),
            new Way(Direction.WEST, "w|west|left|←|⬅|з|запад|(?:в|на)?лево"),
            new Way(Direction.EAST, "e|east|right|→|➡|восток|(?:в|на)?право"),
            new Way(Direction.NORTH_WEST, "nw|northwest|upleft|↖|сз|северозапад"),
            new Way(Direction.NORTH_EAST, "ne|northeast|upright|↗|св|северовосток"),
            new Way(Direction.SOUTH_WEST, "sw|southwest|downleft|↙|юз|югозапад"),
            new Way(Direction.SOUTH_EAST, "se|southeast|downright|↘|юв|юговосток"),
            new Way(
                    Direction.STAY,
                    "0|stay|stand|wait|hold|skip|pass|fortify|dig|сто(?:ять|й|ю|им)|жд(?:ать|у|и)|месте|пас|пропуск"
                            + "|пропустить|оста(?:ться|юсь)|окоп(?:аться)?|окапываюсь|укреп(?:иться|ляюсь)"));

    private static final String TOWARDS = "to|at|on|>|→|на|в|к|по";
    private static final String VERBS = "move|go|step|attack|make|build|spawn|acts?|infantry|ход|хожу|ходить|иду|идти"
            + "|иди|шаг|атак(?:а|ую|овать|уй)|бью|бить|удар|создать|строить|построить|выпустить|пехот[ау]";
    private static final String FILLERS = "an?|the|and|in|put|still|и|я";
    private static final Pattern WORD = Pattern.compile("[\\p{L}0-9]+|[^ ,;:.!_-]");

    private TypedActions() {}

    /** Reads an answer. After a unit's cell on one line, two bare numbers could be a cell too. */
    static CellWarMove parse(ActionMenu menu, String answer, boolean followsCell) {
        String text = TypedText.plain(answer);
        Matcher pair = TypedPairs.PAIR.matcher(text);
        if (!pair.find()) {
            return byDirection(menu, words(text), answer);
        }
        List<String> before = words(text.substring(0, pair.start()));
        List<String> named = new ArrayList<>(before);
        named.removeIf(word -> word.matches(TOWARDS));
        boolean isCell = named.size() < before.size() || (followsCell && text.matches("- .*"));
        named.addAll(words(text.substring(pair.end())));
        String name = name(menu, named, answer);
        Position vector = TypedPairs.vector(pair);
        Position toCell = menu.vectorTo(TypedPairs.cell(pair));
        if (!isCell && (followsCell || !before.isEmpty()) && menu.reaches(toCell)) {
            if (menu.reaches(vector) && !vector.equals(toCell)) {
                throw new BadInputException(vector + " could be a vector or a cell; type 'to " + vector
                        + "' for the cell, or a direction, or the unit and the vector on two lines");
            }
            isCell = true;
        }
        if (isCell && !menu.reaches(toCell)) {
            throw new BadInputException(TypedPairs.cell(pair) + " is out of this unit's reach");
        }
        return menu.find(isCell ? toCell : vector, name);
    }

    private static CellWarMove byDirection(ActionMenu menu, List<String> words, String answer) {
        List<Direction> ways = new ArrayList<>();
        List<String> named = new ArrayList<>();
        for (String word : words) {
            List<Direction> meant = waysNamed(word).toList();
            ways.addAll(meant);
            if (meant.isEmpty() && !word.matches(TOWARDS)) {
                named.add(word);
            }
        }
        int dx = ways.stream().mapToInt(Direction::dx).sum();
        int dy = ways.stream().mapToInt(Direction::dy).sum();
        boolean isDiagonal = ways.size() == 2 && Math.abs(dx) == 1 && Math.abs(dy) == 1;
        boolean stays = !ways.isEmpty() && ways.stream().allMatch(way -> way == Direction.STAY);
        if (ways.size() != 1 && !isDiagonal && !stays) {
            throw unread(answer);
        }
        return menu.find(new Position(dx, dy), name(menu, named, answer));
    }

    private static Stream<Direction> waysNamed(String word) {
        return WAYS.stream().filter(way -> word.matches(way.names())).map(Way::direction);
    }

    /** Returns the part of an ability's name that the other words are, or nothing if they only say "go". */
    private static String name(ActionMenu menu, List<String> words, String answer) {
        String name = String.join("_", words);
        if (menu.hasAbility(name)) {
            return name;
        } else if (words.stream().allMatch(word -> word.matches(VERBS + "|" + FILLERS))) {
            return "";
        } else if (menu.hasNames() && name.matches("[a-z_]+")) {
            return name;
        }
        throw unread(answer);
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            words.add(word.group());
        }
        return words;
    }

    private static BadInputException unread(String answer) {
        return new BadInputException(
                quote(answer) + " is not a vector such as 1,0, or a direction such as up, ne, вправо or stay");
    }
}
