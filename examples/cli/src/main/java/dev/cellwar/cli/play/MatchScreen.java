package dev.cellwar.cli.play;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.Keyboard;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Decides what the people at the screen see of a match. Each sees only what their seat may know; where no
 * seat is a person's, the screen is a spectator's and shows everything.
 */
final class MatchScreen<M, V> {
    private static final String CLEAR_SCREEN_AND_HISTORY = "\033[H\033[2J\033[3J";

    private final Console console;
    private final Match<M, V> match;
    private final Terminal<M, V> terminal;
    private final Ink ink;
    private final Seats people;
    private final boolean hasSecrets;
    /** What has happened since each person last had the screen. */
    private final Map<Seat, List<String>> missed = new EnumMap<>(Seat.class);

    private @Nullable Seat viewer;

    MatchScreen(Console console, Match<M, V> match, Seats people) {
        this.console = console;
        this.match = match;
        this.terminal = JsonTerminal.of(match.rules());
        this.ink = console.ink();
        this.people = people;
        this.hasSecrets = !match.rules().secrets().isNone();
        this.viewer = people.size() == 1 ? people.list().get(0) : null;
    }

    /** Tells of the log's latest entry by its events, or, if they say nothing and it is no secret, by itself. */
    void narrate(Entry<M> entry, List<Event> events) {
        boolean narrated = false;
        for (Event event : events) {
            String sentence = terminal.narrate(event.fact());
            if (!sentence.isEmpty()) {
                narrate(event.audience(), sentence);
                narrated = true;
            }
        }
        if (!narrated && entry instanceof Entry.Played<M> played && (people.isEmpty() || !hasSecrets)) {
            narrate(
                    Seats.ALL,
                    ink.paint(played.seat(), "Player " + played.seat()) + ": " + terminal.describe(played.move()));
        }
    }

    private void narrate(Seats audience, String sentence) {
        if (people.isEmpty() || !hasSecrets) {
            console.println(sentence);
            return;
        }
        for (Seat person : people.list()) {
            if (audience.contains(person) && person == viewer) {
                console.println(sentence);
            } else if (audience.contains(person)) {
                missed.computeIfAbsent(person, seat -> new ArrayList<>()).add(sentence);
            }
        }
    }

    /** Gives the screen to a person, and draws their view. */
    void showViewOf(Seat person, Keyboard keyboard) {
        if (hasSecrets && person != viewer) {
            switchViewer(person, keyboard);
        }
        console.println(people.size() > 1 ? "\n" + ink.paint(person, "Player " + person + " to move") : "");
        console.print(terminal.render(match.observe(person).view(), ink));
    }

    private void switchViewer(Seat person, Keyboard keyboard) {
        // A script has no screen to guard, and its lines are all meant as moves.
        if (console.isInteractive()) {
            if (viewer != null) {
                console.print("\n" + terminal.render(match.observe(viewer).view(), ink));
                keyboard.ask("Player " + viewer + ", press Enter to hide your screen.");
                console.print(CLEAR_SCREEN_AND_HISTORY);
            }
            keyboard.ask("Player " + person + ", press Enter when nobody else is looking.");
        }
        viewer = person;
        missed.getOrDefault(person, List.of()).forEach(console::println);
        missed.remove(person);
    }

    /** Draws the last position, unless a person may yet resume the match and must not see its secrets. */
    void showEnd() {
        if (match.isOver() || people.isEmpty()) {
            console.print("\n" + terminal.render(match.reveal(), ink));
        }
    }
}
