package dev.cellwar.rules.durak.cards;

import dev.cellwar.core.Moves;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import java.util.List;
import java.util.stream.Stream;

/** A set of moves, a bit for each move's number. A card's index is the number of putting it, and two more follow. */
public record MoveSet(long bits) {
    public static final int TAKE = Cards.COUNT;
    public static final int ENDTURN = Cards.COUNT + 1;

    public static final MoveSet NONE = new MoveSet(0);

    private static final DurakMove[] MOVES = Stream.concat(
                    Card.all().stream().map(DurakMove.Put::new), Stream.of(DurakMove.TAKE, DurakMove.ENDTURN))
            .toArray(DurakMove[]::new);

    public static DurakMove move(int number) {
        return MOVES[number];
    }

    public static boolean isPut(int move) {
        return move < Cards.COUNT;
    }

    /** Returns the moves that put one of these cards. */
    public static MoveSet putting(Cards cards) {
        return new MoveSet(cards.bits());
    }

    public MoveSet or(int move) {
        return new MoveSet(bits | 1L << move);
    }

    public MoveSet without(int move) {
        return new MoveSet(bits & ~(1L << move));
    }

    public boolean contains(int move) {
        return (bits & 1L << move) != 0;
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    public int size() {
        return Long.bitCount(bits);
    }

    /** Returns the cards that these moves put. */
    public Cards cards() {
        return new Cards(bits & Cards.ALL.bits());
    }

    /** Returns the lowest plain card, or else the lowest trump, or else the move that puts no card. */
    public int cheapest(Cards trumps) {
        Cards plain = cards().minus(trumps);
        return Long.numberOfTrailingZeros(plain.isEmpty() ? bits : plain.bits());
    }

    public List<DurakMove> list() {
        long moves = bits;
        return Moves.lazy(size(), n -> MOVES[Cards.nthBit(moves, n)]);
    }
}
