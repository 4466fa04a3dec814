package dev.cellwar.cli;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import java.util.ArrayList;
import java.util.List;

/** Plays matches that nobody watches, between the same bots. One instance serves many threads. */
final class BotMatches<M, V> {
    /** Hears that a player, counted from 0 in the order of the flags, has forfeited. */
    @FunctionalInterface
    interface Forfeits {
        void add(int player, String reason);
    }

    private final RuleSet<?, M, V> rules;
    private final List<Who<M, V>> players;
    private final Limits limits;

    BotMatches(RuleSet<?, M, V> rules, List<Who<M, V>> players, Limits limits) {
        this.rules = rules;
        this.players = players;
        this.limits = limits;
    }

    /** Returns who has a seat once everybody has moved on by some seats. */
    int playerIn(Seat seat, int rotation) {
        return Math.floorMod(seat.index() - rotation, players.size());
    }

    /** Returns a match that is over, or has reached the limit of moves. */
    Match<M, V> play(long seed, int rotation, Forfeits forfeits) {
        Match<M, V> match = Match.start(rules, seed);
        List<Bot<M, V>> bots = new ArrayList<>(players.size());
        try {
            for (int number = 1; number <= players.size(); number++) {
                bots.add(seat(match, Seat.of(number), rotation, Chance.derive(seed, number)));
            }
            while (true) {
                try {
                    playOut(match, bots, limits.maxMoves() - (match.length() - 1));
                    return match;
                } catch (Forfeit forfeit) {
                    forfeits.add(playerIn(match.toAct(), rotation), String.valueOf(forfeit.getMessage()));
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

    private Bot<M, V> seat(Match<M, V> match, Seat seat, int rotation, long seed) {
        Who<M, V> who = players.get(playerIn(seat, rotation));
        return who instanceof Who.Program<M, V> program
                ? new ExecBot<>(program.command(), match, seat, seed, limits.botTimeout())
                : ((Who.BuiltIn<M, V>) who).factory().apply(seed);
    }

    private static <M, V> void playOut(Match<M, V> match, List<Bot<M, V>> bots, int mostMoves) {
        for (int left = mostMoves; left > 0 && !match.isOver(); left--) {
            if (match.needsStep()) {
                match.step();
            } else {
                Seat seat = match.toAct();
                match.play(seat, bots.get(seat.index()).choose(match.observe(seat)));
            }
        }
    }
}
