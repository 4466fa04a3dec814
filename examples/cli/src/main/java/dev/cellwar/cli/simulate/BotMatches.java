package dev.cellwar.cli.simulate;

import dev.cellwar.cli.exec.ExecBot;
import dev.cellwar.cli.exec.ForfeitException;
import dev.cellwar.cli.setup.BotLimits;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import java.util.ArrayList;
import java.util.List;

/** Plays matches that nobody watches, between the same bots. One instance serves many threads. */
public final class BotMatches<M, V> {
    /** Hears that a player, counted from 0 in the order of the flags, has forfeited. */
    @FunctionalInterface
    public interface ForfeitListener {
        void onForfeit(int player, String reason);
    }

    private final RuleSet<?, M, V> rules;
    private final List<Participant<M, V>> players;
    private final BotLimits limits;

    public BotMatches(RuleSet<?, M, V> rules, List<Participant<M, V>> players, BotLimits limits) {
        this.rules = rules;
        this.players = players;
        this.limits = limits;
    }

    /** Returns who has a seat once everybody has moved on by some seats. */
    int playerIn(Seat seat, int rotation) {
        return Math.floorMod(seat.index() - rotation, players.size());
    }

    /** Returns a match that is over, or has reached the limit of moves. */
    public Match<M, V> play(long seed, int rotation, ForfeitListener forfeits) {
        Match<M, V> match = Match.start(rules, seed);
        List<Bot<M, V>> bots = new ArrayList<>(players.size());
        try {
            for (int number = 1; number <= players.size(); number++) {
                bots.add(createBot(match, Seat.of(number), rotation, Chance.derive(seed, number)));
            }
            while (true) {
                try {
                    Bots.playOut(match, bots, limits.maxMoves() - (match.length() - 1));
                    return match;
                } catch (ForfeitException forfeit) {
                    forfeits.onForfeit(playerIn(match.toAct(), rotation), String.valueOf(forfeit.getMessage()));
                    match.leave(match.toAct(), Departure.FORFEIT);
                }
            }
        } finally {
            for (int i = 0; i < bots.size(); i++) {
                if (bots.get(i) instanceof ExecBot<M, V> program) {
                    program.close();
                }
            }
        }
    }

    private Bot<M, V> createBot(Match<M, V> match, Seat seat, int rotation, long seed) {
        Participant<M, V> participant = players.get(playerIn(seat, rotation));
        return participant instanceof Participant.Program<M, V> program
                ? new ExecBot<>(program.command(), match, seat, seed, limits.botTimeout())
                : ((Participant.BuiltIn<M, V>) participant).factory().apply(seed);
    }
}
