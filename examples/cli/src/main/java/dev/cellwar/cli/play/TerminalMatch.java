package dev.cellwar.cli.play;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.Keyboard;
import dev.cellwar.cli.console.MatchText;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.exec.Programs;
import dev.cellwar.cli.replay.MatchRecorder;
import dev.cellwar.cli.setup.BotLimits;
import dev.cellwar.cli.setup.MatchSetup;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.lab.ForfeitException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Runs one match in the terminal between people, built-in bots and programs. */
final class TerminalMatch<M, V> implements AutoCloseable {
    private final Console console;
    private final Keyboard keyboard;
    private final Match<M, V> match;
    private final MatchSetup<M, V> setup;
    private final MatchRecorder<M, V> recorder;
    private final MatchScreen<M, V> screen;
    private final long seed;
    private final BotLimits limits;
    private final Programs programs;
    private final Map<Seat, Bot<M, V>> running = new EnumMap<>(Seat.class);
    private final Map<Seat, String> typedAhead = new EnumMap<>(Seat.class);
    private int movesWithoutPerson;

    TerminalMatch(Console console, MatchSetup<M, V> setup, MatchRecorder<M, V> recorder, long seed, BotLimits limits) {
        this.console = console;
        this.keyboard = new Keyboard(console);
        this.match = recorder.match();
        this.setup = setup;
        this.recorder = recorder;
        this.seed = seed;
        this.limits = limits;
        this.programs = new Programs(limits);
        this.screen = new MatchScreen<>(console, match, setup.people());
    }

    /** Plays until the match ends, a person quits or the bots reach the limit of moves. */
    void play() {
        console.println(MatchText.heading(match.rules().id(), setup.players()));
        screen.narrate(match.log(0).get(0), recorder.takeEvents());
        try {
            while (!match.isOver() && movesWithoutPerson < limits.maxMoves()) {
                movesWithoutPerson++;
                recorder.change(match.needsStep() ? match::step : nextChangeBy(match.toAct()));
                screen.narrate(match.log(match.length() - 1).get(0), recorder.takeEvents());
            }
            if (!match.isOver()) {
                console.warn("stopped after " + Plural.of(movesWithoutPerson, "move") + "; --max-moves sets the limit");
            }
            screen.showEnd();
        } catch (Keyboard.Quit quit) {
            // The match stands as it is, to be saved.
        }
        console.println(MatchText.result(match.rules(), match.outcome(), match.scores()));
    }

    private Runnable nextChangeBy(Seat seat) {
        try {
            M move = moveOf(seat);
            return () -> match.play(seat, move);
        } catch (ForfeitException forfeit) {
            console.println("Player " + seat + " forfeits: its bot " + forfeit.getMessage());
            return () -> match.leave(seat, Departure.FORFEIT);
        } catch (TurnPrompt.Resigned resigned) {
            console.println("Player " + seat + " resigns.");
            return () -> match.leave(seat, Departure.LEFT);
        }
    }

    private M moveOf(Seat seat) {
        Participant<M, V> participant = setup.seats().get(seat.index());
        long seatSeed = Chance.derive(seed, seat.number());
        if (participant instanceof Participant.BuiltIn<M, V> bot) {
            // A new bot for each move has no randomness to carry over, so a resumed match goes on alike.
            return bot.entrant()
                    .join(match, seat, Chance.derive(seatSeed, match.length()))
                    .choose(match.observe(seat));
        } else if (participant instanceof Participant.Program<M, V> program) {
            return running.computeIfAbsent(
                            seat, unused -> programs.entrant(program).join(match, seat, seatSeed))
                    .choose(match.observe(seat));
        }
        return askPerson(seat);
    }

    private M askPerson(Seat seat) {
        Terminal<M, V> terminal = JsonTerminal.of(match.rules());
        Runnable drawView = () -> {
            movesWithoutPerson = 0;
            recorder.checkpoint();
            screen.showViewOf(seat, keyboard);
        };
        TurnPrompt<M, V> prompt =
                new TurnPrompt<>(keyboard, terminal, match.observe(seat), drawView, typedAhead.getOrDefault(seat, ""));
        while (true) {
            M move = terminal.ask(match.observe(seat), prompt);
            Optional<Refusal> refusal = match.check(seat, move);
            if (refusal.isEmpty()) {
                typedAhead.put(seat, prompt.rest());
                return move;
            }
            prompt.refuse(refusal.get());
        }
    }

    @Override
    public void close() {
        running.forEach((seat, bot) -> programs.entrant(
                        (Participant.Program<M, V>) setup.seats().get(seat.index()))
                .leave(bot));
        programs.close();
    }
}
