package dev.cellwar.rules.durak;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.bots.SearchState;
import dev.cellwar.rules.durak.cards.CardRow;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;

/**
 * A deal at one moment, and the rules that lead to the next. Search runs on these same methods.
 *
 * @param table the bits of {@link #tableCards}
 * @param attacks the bits of {@link #attackRow}
 * @param covers the bits of {@link #coverRow}
 * @param choices the bits of {@link #legalMoves}
 * @param moves how many moves the deal has had
 */
record DurakState(Bout bout, Phase phase, long table, long attacks, long covers, long choices, int moves)
        implements SearchState {

    private DurakState(Bout bout, Phase phase, Cards table, CardRow attacks, CardRow covers, MoveSet legal, int moves) {
        this(bout, phase, table.bits(), attacks.bits(), covers.bits(), legal.bits(), moves);
    }

    /** Returns the start of a bout, or the end of the deal if the refill left a hand empty. */
    static DurakState opening(Bout bout, int moves) {
        if (bout.attackerCards().isEmpty() || bout.defenderCards().isEmpty()) {
            return new DurakState(bout, Phase.OVER, Cards.NONE, CardRow.EMPTY, CardRow.EMPTY, MoveSet.NONE, moves);
        }
        MoveSet leads = MoveSet.putting(bout.attackerCards());
        return new DurakState(bout, Phase.ATTACKING, Cards.NONE, CardRow.EMPTY, CardRow.EMPTY, leads, moves);
    }

    @Override
    public DurakState after(int move, boolean throwInAfterTake) {
        if (MoveSet.isPut(move)) {
            return put(move);
        }
        if (move == MoveSet.TAKE && throwInAfterTake) {
            return attackersTurn(Phase.THROWING_IN, tableCards(), attackRow(), coverRow());
        }
        boolean taken = phase != Phase.ATTACKING;
        return opening(bout.next(tableCards(), taken), moves + 1);
    }

    private DurakState put(int card) {
        Cards onTable = tableCards().with(card);
        if (phase == Phase.ATTACKING) {
            Cards answers = bout.defenderCards().minus(onTable).among(Cards.beating(card, trumps()));
            MoveSet legal = MoveSet.putting(answers).or(MoveSet.TAKE);
            return new DurakState(bout, Phase.DEFENDING, onTable, attackRow().with(card), coverRow(), legal, moves + 1);
        }
        boolean isCover = phase == Phase.DEFENDING;
        Phase next = isCover ? Phase.ATTACKING : Phase.THROWING_IN;
        return attackersTurn(
                next, onTable, attackRow().withIf(!isCover, card), coverRow().withIf(isCover, card));
    }

    // The turn comes back even with nothing to add: skipping it would give the attacker's ranks away.
    private DurakState attackersTurn(Phase next, Cards onTable, CardRow attacking, CardRow covering) {
        boolean hasRoom = attacking.size() < bout.limit();
        Cards additions =
                bout.attackerCards().minus(onTable).matchingRanks(onTable).onlyIf(hasRoom);
        MoveSet legal = MoveSet.putting(additions).or(MoveSet.ENDTURN);
        return new DurakState(bout, next, onTable, attacking, covering, legal, moves + 1);
    }

    /** Returns the state in which the match has ended, with the cards left where they are. */
    DurakState ended(Score score, Outcome outcome) {
        Bout last = bout.with(bout.deal().ended(score, outcome));
        return new DurakState(last, Phase.OVER, tableCards(), attackRow(), coverRow(), MoveSet.NONE, moves);
    }

    /** Rebuilds a state from its table, so that the legal moves come from the rules above. */
    static DurakState replay(Bout bout, Phase phase, CardRow attacks, CardRow covers, int moves) {
        DurakState state = opening(bout, 0);
        int beaten = covers.size();
        for (int i = 0; i < attacks.size(); i++) {
            state = state.put(attacks.get(i).index());
            if (i < beaten) {
                state = state.put(covers.get(i).index());
            } else if (i == beaten && phase == Phase.THROWING_IN) {
                state = state.after(MoveSet.TAKE, true);
            }
        }
        MoveSet legal = phase == Phase.OVER ? MoveSet.NONE : state.legalMoves();
        return new DurakState(bout, phase, state.tableCards(), attacks, covers, legal, moves);
    }

    @Override
    public int result(Seat seat) {
        return Boolean.compare(hand(seat).isEmpty(), hand(seat.other()).isEmpty());
    }

    @Override
    public boolean isOver() {
        return phase == Phase.OVER;
    }

    @Override
    public Seat mover() {
        return phase == Phase.DEFENDING ? bout.defender() : bout.attacker();
    }

    @Override
    public Cards hand(Seat seat) {
        return bout.hand(seat).minus(tableCards());
    }

    @Override
    public MoveSet legalMoves() {
        return new MoveSet(choices);
    }

    @Override
    public Cards tableCards() {
        return new Cards(table);
    }

    @Override
    public Cards trumps() {
        return bout.deal().trumpCards();
    }

    @Override
    public Card trump() {
        return bout.deal().trump();
    }

    @Override
    public Cards exposed() {
        return bout.exposedCards();
    }

    @Override
    public Cards deck() {
        return bout.deck();
    }

    @Override
    public int deckSize() {
        return bout.deckSize();
    }

    /** Returns the attacking cards. */
    CardRow attackRow() {
        return new CardRow(attacks);
    }

    /** Returns the cards that beat them. */
    CardRow coverRow() {
        return new CardRow(covers);
    }
}
