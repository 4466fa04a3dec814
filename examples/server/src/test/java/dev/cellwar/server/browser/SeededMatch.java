package dev.cellwar.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.presentation.NarratedEvent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Plays one match in the engine and again through the library, and compares all that either shows of it. */
final class SeededMatch {
    private static final String IN_THE_ENGINE = """
            const [rules, options, bot, seed, most] = args;
            const match = await engine.start(rules, { options, seed });
            const seats = (await match.observe()).match.players.map((player) => player.player_id);
            const turns = [];
            for (let acting; turns.length < most && (acting = (await match.observe()).acting[0]); ) {
              const move = await match.askBot(acting, bot, { seed: seed + turns.length });
              await match.play(acting, move);
              const states = await Promise.all(seats.map((seat) => match.observe(seat, { text: true })));
              turns.push({ move, views: states.map((state) => state.view), texts: states.map((state) => state.text) });
            }
            const played = {
              turns,
              events: await Promise.all(seats.map((seat) => match.events(seat))),
              spectator: (await match.observe()).view,
              packed: base64(await match.save()),
              json: base64(await match.save("json")),
            };
            match.close();
            return played;
            """;

    private record Turn(JsonNode move, List<JsonNode> views, List<String> texts) {}

    private SeededMatch() {}

    @SuppressWarnings("unchecked")
    static <M, V> void compare(EnginePage engine, RuleSet<?, M, V> rules, String bot, int seed, int mostMoves) {
        JsonNode played = engine.run(IN_THE_ENGINE, rules.id(), Options.of(rules), bot, seed, mostMoves);

        Terminal<M, V> words = (Terminal<M, V>) rules;
        List<Event> events = new ArrayList<>();
        Match<M, V> match = Match.start(rules, ChanceSource.seeded(seed), events::add);
        List<Seat> seats = Seat.first(rules.seats());
        List<Turn> turns = new ArrayList<>();
        step(match);
        while (!match.isOver() && turns.size() < mostMoves) {
            M move = Bots.named(rules, bot, seed + (long) turns.size()).choose(match.observe(match.toAct()));
            match.play(match.toAct(), move);
            step(match);
            List<V> views =
                    seats.stream().map(seat -> match.observe(seat).view()).toList();
            turns.add(new Turn(
                    Json.tagged(move),
                    views.stream().map(Json::tree).toList(),
                    views.stream().map(view -> words.render(view, Ink.PLAIN)).toList()));
        }

        String name = rules.id() + " with " + bot;
        assertThat(match.length()).as(name).isGreaterThan(1);
        JsonNode expected = engine.echo(turns);
        for (int i = 0; i < turns.size(); i++) {
            assertThat((Object) played.get("turns").get(i))
                    .as("%s, move %d", name, i)
                    .isEqualTo(expected.get(i));
        }
        List<List<NarratedEvent>> heard = seats.stream()
                .map(seat -> events.stream()
                        .filter(event -> event.audience().contains(seat))
                        .map(event -> NarratedEvent.of(event.fact(), Optional.of(words)))
                        .toList())
                .toList();
        assertThat(played.get("events")).as(name).isEqualTo(engine.echo(heard));
        assertThat(played.get("spectator")).as(name).isEqualTo(engine.echo(match.spectate()));
        byte[] packed = Base64.getDecoder().decode(played.get("packed").textValue());
        assertThat(packed).as(name).isEqualTo(Replay.of(match).toBytes(Replay.Format.MESSAGE_PACK));
        assertThat(Base64.getDecoder().decode(played.get("json").textValue()))
                .as(name)
                .isEqualTo(Replay.of(match).toBytes(Replay.Format.JSON));
        assertThat(Replay.read(packed, rules).log()).as(name).isEqualTo(match.log());
    }

    private static void step(Match<?, ?> match) {
        while (match.needsStep()) {
            match.step();
        }
    }
}
