package dev.cellwar.wasm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.presentation.CellWarPreviews;
import dev.cellwar.presentation.Choices;
import dev.cellwar.presentation.DiceHints;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.presentation.RulesSummary;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A match on this device. Like the server, it makes every step that needs no player. */
final class LocalMatch<M, V> {
    private final RuleSet<?, M, V> rules;
    private final JsonNode options;
    private final List<String> changedOptions;
    private final ChanceSource chance;
    private final String id;
    private final List<Player> players;
    private final List<Instant> times;
    private final List<Event> events = new ArrayList<>();
    private Match<M, V> match;

    /** Goes on from a record. Times are milliseconds since 1970, or 0 where none are kept. */
    LocalMatch(Replay<M, V> replay, RuleSet<?, ?, ?> usual, long seed, long at) {
        rules = replay.rules();
        options = Options.of(rules);
        changedOptions = RulesSummary.changedOptions(options, Options.of(usual));
        chance = ChanceSource.seeded(seed);
        id = replay.matchId();
        players = replay.players();
        times = new ArrayList<>(replay.times());
        match = Match.resume(rules, replay.log(), chance, events::add);
        settle(at);
    }

    static <M, V> LocalMatch<M, V> start(
            RuleSet<?, M, V> rules, RuleSet<?, ?, ?> usual, long seed, Request.Start request) {
        Replay<M, V> opening =
                Replay.of(Match.start(rules, seed)).withTimes(List.of(Instant.ofEpochMilli(request.at())));
        return new LocalMatch<>(
                opening.withMatchId(request.matchId().orElse(opening.matchId()))
                        .withPlayers(request.players().orElse(opening.players())),
                usual,
                seed,
                request.at());
    }

    void play(Seat seat, JsonNode tagged, long at) {
        M move;
        try {
            move = Json.readTagged(tagged, rules.moveType());
        } catch (BadInputException e) {
            throw e.at("move");
        }
        match.play(seat, move);
        settle(at);
    }

    void leave(Seat seat, long at) {
        match.leave(seat, Departure.LEFT);
        settle(at);
    }

    /** Erases the last move of one seat, or of any, and all that followed it but departures. */
    boolean undo(Optional<Seat> seat) {
        List<Entry<M>> log = match.log();
        int move = log.size() - 1;
        while (move > 0 && !isMoveOf(log.get(move), seat)) {
            move--;
        }
        if (move == 0) {
            return false;
        }
        long erased = log.subList(move, log.size()).stream()
                .filter(entry -> !(entry instanceof Entry.Left))
                .count();
        for (long i = 0; i < erased; i++) {
            match.undo();
        }
        // Only playing the log again says which events still stand.
        events.clear();
        match = Match.resume(rules, match.log(), chance, events::add);
        times.subList(move, times.size()).clear();
        settle(0);
        return true;
    }

    private void settle(long at) {
        while (match.needsStep()) {
            match.step();
        }
        // A device's clock may be put back, but a replay's times must not be.
        Instant now = Collections.max(List.of(Instant.ofEpochMilli(at), times.get(times.size() - 1)));
        while (times.size() < match.length()) {
            times.add(now);
        }
    }

    JsonNode choose(Seat seat, String bot, long seed) {
        if (!match.acting().contains(seat)) {
            throw new RefusedException(match.isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN);
        }
        return Json.tagged(Bots.named(rules, bot, seed).choose(match.observe(seat)));
    }

    DiceHints.Hint hint(Seat seat) {
        return DiceHints.at(
                DiceHints.position(rules, match.observe(seat), match.acting().contains(seat), match.isOver()));
    }

    List<Record> previews(Seat seat, int unitId, Optional<String> vector) {
        return CellWarPreviews.of(
                rules, match.observe(seat), match.acting().contains(seat), unitId, vector.orElse(null));
    }

    Replay<M, V> replay() {
        return Replay.of(match).withMatchId(id).withPlayers(players).withTimes(times);
    }

    /** Returns the events that a seat has heard, or without one those that every seat has, from an index on. */
    List<NarratedEvent> events(Optional<Seat> seat, int from) {
        BadInputException.requireRange("from", from, 0, Integer.MAX_VALUE);
        Seats hearers = seat.map(one -> Seats.of(match.observe(one).seat())).orElse(Seats.first(rules.seats()));
        return events.stream()
                .filter(event -> event.audience().containsAll(hearers))
                .skip(from)
                .map(event -> NarratedEvent.of(event.fact(), terminal()))
                .toList();
    }

    SeatState observe(Optional<Seat> seat, boolean withText) {
        Optional<Terminal<M, V>> words = withText ? terminal() : Optional.empty();
        Optional<V> view = seat.map(one -> match.observe(one).view()).or(match::spectate);
        Choices choices = seat.map(
                        one -> Choices.of(match.observe(one), match.acting().contains(one), words))
                .orElse(new Choices(List.of(), words.map(terminal -> List.of()), true));
        long made = seat.isEmpty()
                ? 0
                : match.log().stream().filter(entry -> isMoveOf(entry, seat)).count();
        return new SeatState(
                summary(),
                seat,
                match.acting(),
                view.map(Json::tree),
                words.flatMap(terminal -> view.map(shown -> terminal.render(shown, Ink.PLAIN))),
                choices.moves(),
                choices.labels(),
                choices.isComplete(),
                (int) made,
                Optional.empty(),
                Optional.empty());
    }

    private SeatState.Summary summary() {
        return new SeatState.Summary(
                id,
                rules.id(),
                options,
                changedOptions,
                rules.seats(),
                match.isOver() ? "over" : "playing",
                players.stream().map(this::seated).toList(),
                match.outcome(),
                match.scores(),
                rules instanceof Scoring,
                Optional.empty(),
                Optional.empty(),
                /* lobby= */ false,
                /* watchable= */ false,
                Optional.empty(),
                times.get(0).toEpochMilli(),
                match.outcome().map(outcome -> times.get(times.size() - 1).toEpochMilli()),
                /* calledOff= */ false,
                Optional.empty());
    }

    private SeatState.Seated seated(Player player) {
        Seat seat = player.playerId();
        boolean hasLeft = match.departed().contains(seat);
        Optional<String> exit = hasLeft ? exitOf(seat) : Optional.empty();
        return new SeatState.Seated(seat, player.name(), player.isAi(), hasLeft, Optional.empty(), exit);
    }

    /** On this device, nobody leaves but by resigning. A loaded match may have other departures. */
    private Optional<String> exitOf(Seat seat) {
        for (Entry<M> entry : match.log()) {
            if (entry instanceof Entry.Left<M> left && left.seat() == seat) {
                return Optional.of(
                        left.departure() == Departure.LEFT
                                ? "resigned"
                                : Json.tree(left.departure()).textValue());
            }
        }
        return Optional.empty();
    }

    private static boolean isMoveOf(Entry<?> entry, Optional<Seat> seat) {
        return entry instanceof Entry.Played<?> played && seat.orElse(played.seat()) == played.seat();
    }

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    private Optional<Terminal<M, V>> terminal() {
        return rules instanceof Terminal ? Optional.of((Terminal<M, V>) rules) : Optional.empty();
    }
}
