package dev.cellwar.rules.durak;

import dev.cellwar.core.Moves;
import java.util.List;
import java.util.stream.Stream;

/** Moves as numbers: a card's index puts it, and two more follow. A set of them is held like {@link Cards}. */
final class Choices {
    static final int TAKE = Card.COUNT;
    static final int ENDTURN = Card.COUNT + 1;

    private static final DurakMove[] MOVES = Stream.concat(
                    Card.all().stream().map(DurakMove.Put::new), Stream.of(DurakMove.TAKE, DurakMove.ENDTURN))
            .toArray(DurakMove[]::new);

    private Choices() {}

    static int of(DurakMove move) {
        if (move instanceof DurakMove.Put put) {
            return put.card().index();
        }
        return move instanceof DurakMove.Take ? TAKE : ENDTURN;
    }

    static DurakMove move(int choice) {
        return MOVES[choice];
    }

    static DurakMove nth(long choices, int n) {
        return MOVES[Cards.nth(choices, n)];
    }

    /** Returns the lowest plain card of a set of choices, or else its lowest trump, or else its other move. */
    static int cheapest(long choices, long trumps) {
        long plain = choices & Cards.ALL & ~trumps;
        return Cards.lowest(plain != 0 ? plain : choices);
    }

    static List<DurakMove> list(long choices) {
        return Moves.lazy(Cards.count(choices), n -> nth(choices, n));
    }
}
