package dev.cellwar.cli;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Runs one match in the terminal between people, built-in bots and programs. */
final class Table<M, V> implements AutoCloseable {
    private final Console console;
    private final Keyboard keyboard;
    private final Match<M, V> match;
    private final SetUp<M, V> setUp;
    private final Recording<M, V> recording;
    private final Audience<M, V> audience;
    private final long seed;
    private final Limits limits;
    private final Map<Seat, ExecBot<M, V>> programs = new EnumMap<>(Seat.class);
    private int movesWithoutPerson;

    Table(Console console, SetUp<M, V> setUp, Recording<M, V> recording, long seed, Limits limits) {
        this.console = console;
        this.keyboard = new Keyboard(console);
        this.match = recording.match();
        this.setUp = setUp;
        this.recording = recording;
        this.seed = seed;
        this.limits = limits;
        this.audience = new Audience<>(console, match, setUp.people());
    }

    /** Plays until the match ends, a person quits or the bots reach the limit of moves. */
    void play() {
        console.say(Replays.heading(match.rules().id(), setUp.players()));
        audience.tell(match.log(0).get(0), recording.takeEvents());
        try {
            while (!match.isOver() && movesWithoutPerson < limits.maxMoves()) {
                movesWithoutPerson++;
                recording.change(match.needsStep() ? match::step : turnOf(match.toAct()));
                audience.tell(match.log(match.length() - 1).get(0), recording.takeEvents());
            }
            if (!match.isOver()) {
                console.warn(
                        "stopped after " + Words.count(movesWithoutPerson, "move") + "; --max-moves sets the limit");
            }
            audience.showEnd();
        } catch (Keyboard.Quit quit) {
            // The match stands as it is, to be saved.
        }
        console.say(Replays.result(match.outcome()));
    }

    private Runnable turnOf(Seat seat) {
        try {
            M move = moveOf(seat);
            return () -> match.play(seat, move);
        } catch (Forfeit forfeit) {
            console.say("Player " + seat + " forfeits: its bot " + forfeit.getMessage());
            return () -> match.leave(seat, Departure.FORFEIT);
        }
    }

    private M moveOf(Seat seat) {
        Who<M, V> who = setUp.seats().get(seat.index());
        long seatSeed = Chance.derive(seed, seat.number());
        if (who instanceof Who.BuiltIn<M, V> bot) {
            // A new bot for each move has no randomness to carry over, so a resumed match goes on alike.
            return bot.factory().apply(Chance.derive(seatSeed, match.length())).choose(match.observe(seat));
        } else if (who instanceof Who.Program<M, V> program) {
            return programs.computeIfAbsent(
                            seat,
                            unused -> new ExecBot<>(program.command(), match, seat, seatSeed, limits.botTimeout()))
                    .choose(match.observe(seat));
        }
        return askPerson(seat);
    }

    private M askPerson(Seat seat) {
        Prompt prompt = new TurnPrompt(seat);
        Terminal<M, V> terminal = PlainTerminal.of(match.rules());
        while (true) {
            M move = terminal.ask(match.observe(seat), prompt);
            Optional<Refusal> refusal = match.check(seat, move);
            if (refusal.isEmpty()) {
                return move;
            }
            prompt.say("Refused: " + refusal.get().message());
        }
    }

    @Override
    public void close() {
        programs.values().forEach(ExecBot::close);
    }

    /** Draws a person's view before the first word to them, so a move that needs no question draws nothing. */
    private final class TurnPrompt implements Prompt {
        private final Seat seat;
        private boolean drawn;

        TurnPrompt(Seat seat) {
            this.seat = seat;
        }

        @Override
        public void say(String line) {
            draw();
            keyboard.say(line);
        }

        @Override
        public String ask(String question) {
            draw();
            return keyboard.ask(question);
        }

        private void draw() {
            if (!drawn) {
                drawn = true;
                movesWithoutPerson = 0;
                recording.checkpoint();
                audience.turnTo(seat, keyboard);
            }
        }
    }
}
