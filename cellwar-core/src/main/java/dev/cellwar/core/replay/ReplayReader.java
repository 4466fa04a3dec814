package dev.cellwar.core.replay;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.world.Extensible;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Reads a replay in two passes: all but its events, since keys come in any order, and then the events. */
final class ReplayReader {
    private final byte[] bytes;
    private final Fields header;

    ReplayReader(byte[] bytes) {
        Encoding.requireSound(bytes);
        this.bytes = bytes;
        header = parse(bytes, JsonParser::skipChildren);
        int version = header.get("version", Integer.class);
        if (version != Keys.FORMAT_VERSION) {
            throw new BadInputException(
                    version > Keys.FORMAT_VERSION
                            ? "replay version " + version + " is newer than the version " + Keys.FORMAT_VERSION
                                    + " that this release reads"
                            : "there is no replay version " + version);
        }
    }

    String rulesId() {
        return header.get("rules", String.class, Keys.ORIGINAL_RULES);
    }

    <M, V> Replay<M, V> read(RuleSet<?, M, V> defaults) {
        requireInstalled(defaults);
        if (!header.has("events")) {
            throw new BadInputException("events: expected a list, but it is missing");
        }
        EventReader<M, V> events = new EventReader<>(configured(defaults), header);
        parse(bytes, events::read);
        Match<M, V> match = events.match();
        requireOutcome(match);
        requireScores(match);
        String id = header.get("match_id", String.class);
        Instant end = Limits.time("ended_at", header.get("ended_at", Long.class), 0);
        Replay<M, V> replay = new Replay<>(match, events.count(), new Notes(id, List.of(), events.times(), end));
        try {
            return replay.withPlayers(players());
        } catch (BadInputException e) {
            throw e.at("players");
        }
    }

    private void requireInstalled(RuleSet<?, ?, ?> rules) {
        if (!rules.id().equals(rulesId())) {
            throw new BadInputException("this is a replay of " + quote(rulesId()) + ", not of " + rules.id());
        }
        int version = header.get("rules_version", Integer.class, 1);
        if (version > rules.version()) {
            throw new BadInputException("needs version " + version + " of " + rules.id()
                    + ", which is newer than the installed " + rules.version());
        }
        for (JsonNode plugin : header.tree("plugins")) {
            if (!(rules instanceof Extensible game
                    && (game.registries().entityTypes().find(plugin.asText()).isPresent()
                            || game.pluginCommands().containsKey(plugin.asText())))) {
                throw new BadInputException("needs the plug-in " + quote(plugin.asText()) + ", which is not installed");
            }
        }
    }

    private <M, V> RuleSet<?, M, V> configured(RuleSet<?, M, V> rules) {
        try {
            JsonNode config = header.tree("config");
            boolean complete = config.size() >= Options.of(rules).size();
            return Options.with(complete ? rules : Options.with(rules, defaultOptions(rules)), config);
        } catch (BadInputException e) {
            throw e.at("config");
        }
    }

    /** An option that a file leaves out has its default, whatever the caller's instance of the rules has. */
    private static JsonNode defaultOptions(RuleSet<?, ?, ?> rules) {
        try {
            return Options.of(
                    (RuleSet<?, ?, ?>) rules.getClass().getConstructor().newInstance());
        } catch (NoSuchMethodException e) {
            // A host's wrapper round a rule set has no defaults but the options that it was given.
            return Options.of(rules);
        } catch (ReflectiveOperationException e) {
            throw new PluginException("creating " + rules.getClass().getName() + " with its default options", e);
        }
    }

    private List<Player> players() {
        List<Player> players = new ArrayList<>();
        for (JsonNode player : header.tree("players")) {
            if (player instanceof ObjectNode named) {
                named.retain("player_id", "name", "is_ai");
            }
            players.add(Json.read(player, Player.class));
        }
        players.sort(Comparator.comparing(Player::playerId));
        return players;
    }

    private void requireOutcome(Match<?, ?> match) {
        String actual = match.outcome().map(Outcome::toString).orElse("the match is not over");
        int winner = header.get("winner", Integer.class);
        if (winner != match.outcome().flatMap(Outcome::winner).map(Seat::number).orElse(0)) {
            throw new BadInputException("winner: the file says " + winner + ", but by its events " + actual);
        }
        if (header.has("outcome")) {
            if (header.tree("outcome") instanceof ObjectNode named) {
                named.retain("kind", "winners", "reason");
            }
            Outcome claimed = header.get("outcome", Outcome.class);
            // The reason is prose, and a later release may word it otherwise.
            if (match.outcome()
                    .filter(real ->
                            real.kind() == claimed.kind() && real.winners().equals(claimed.winners()))
                    .isEmpty()) {
                throw new BadInputException(
                        "outcome: the file says " + quote(claimed.toString()) + ", but by its events " + actual);
            }
        }
    }

    private void requireScores(Match<?, ?> match) {
        if (header.has("scores")) {
            List<Double> claimed = List.of(header.get("scores", Double[].class));
            if (match.scores().filter(real -> real.list().equals(claimed)).isEmpty()) {
                throw new BadInputException(
                        "scores: the file says " + quote(claimed.toString()) + ", but by its events "
                                + match.scores().map(real -> "they are " + real).orElse("the match is not over"));
            }
        }
    }

    static Fields parse(byte[] bytes, Fields.Streamed events) {
        try (JsonParser in = Encoding.parser(bytes)) {
            Fields.next(in);
            Fields fields = Fields.read(in, Keys.REPLAY, events);
            if (!Encoding.isMessagePack(bytes) && in.nextToken() != null) {
                throw new BadInputException("unexpected data after the replay");
            }
            return fields;
        } catch (BadInputException | PluginException e) {
            throw e;
        } catch (StreamConstraintsException e) {
            throw new BadInputException(
                    "the replay is nested more than " + Json.MAX_DEPTH + " deep, or a value is too long", e);
        } catch (IOException | RuntimeException e) {
            // The MessagePack parser reports bad input with several unchecked exceptions.
            JsonLocation at = e instanceof JsonProcessingException syntax ? syntax.getLocation() : null;
            String place = at == null || at.getLineNr() < 1
                    ? ""
                    : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            throw new BadInputException("not a replay, or cut short or damaged" + place, e);
        }
    }
}
