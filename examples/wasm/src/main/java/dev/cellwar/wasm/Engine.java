package dev.cellwar.wasm;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.presentation.Guard;
import dev.cellwar.presentation.RulesSummary;
import dev.cellwar.presentation.TacticsBattle;
import java.math.BigInteger;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One worker's matches and replays. */
final class Engine {
    private record Reply(Optional<JsonNode> value, Optional<Failure> error) {}

    /** A scenario's unknown command is a slip of the pen, or belongs to a plug-in that a server may have. */
    private record Battle(TacticsBattle battle, boolean notInstalled) {}

    /** What a page is told of a match that it starts or loads. */
    private record Begun(boolean hasSecrets) {}

    private final Map<Integer, LocalMatch<?, ?>> matches = new HashMap<>();
    private final Map<Integer, OpenReplay<?, ?>> replays = new HashMap<>();
    private @Nullable Registry<RuleSet<?, ?, ?>> ruleSets;

    /** Answers a {@link Request} with its {@code value} or an {@code error}. */
    String answer(String request, byte[] file) {
        Reply reply;
        try {
            Object value = run(Json.readTagged(Json.parse(request), Request.class), file);
            reply = new Reply(Optional.of(Json.tree(value)), Optional.empty());
        } catch (RuntimeException e) {
            reply = new Reply(Optional.empty(), Optional.of(Failure.of(e)));
        }
        return Json.tree(reply).toString();
    }

    private @Nullable Object run(Request request, byte[] file) {
        if (request instanceof Request.Rules) {
            return ruleSets().all().stream().map(RulesSummary::of).toList();
        } else if (request instanceof Request.Start start) {
            RuleSet<?, ?, ?> usual = ruleSets().get(start.rules());
            RuleSet<?, ?, ?> rules = Options.with(usual, start.options());
            matches.put(start.id(), LocalMatch.start(rules, usual, seed(start.seed()), start));
            return new Begun(!rules.secrets().isNone());
        } else if (request instanceof Request.Load load) {
            Replay<?, ?> replay = Replay.read(file, ruleSets());
            RuleSet<?, ?, ?> usual = ruleSets().get(replay.rules().id());
            matches.put(load.id(), new LocalMatch<>(replay, usual, seed(load.seed()), load.at()));
            return new Begun(!replay.rules().secrets().isNone());
        } else if (request instanceof Request.Observe observe) {
            return held(matches, observe.id()).observe(observe.seat(), observe.text());
        } else if (request instanceof Request.Events events) {
            return held(matches, events.id()).events(events.seat(), events.from());
        } else if (request instanceof Request.Play play) {
            held(matches, play.id()).play(play.seat(), play.move(), play.at());
        } else if (request instanceof Request.Leave leave) {
            held(matches, leave.id()).leave(leave.seat(), leave.at());
        } else if (request instanceof Request.Undo undo) {
            return held(matches, undo.id()).undo(undo.seat());
        } else if (request instanceof Request.Choose choose) {
            return held(matches, choose.id()).choose(choose.seat(), choose.bot(), seed(choose.seed()));
        } else if (request instanceof Request.Hint hint) {
            return held(matches, hint.id()).hint(hint.seat());
        } else if (request instanceof Request.Previews previews) {
            return held(matches, previews.id()).previews(previews.seat(), previews.unitId(), previews.vector());
        } else if (request instanceof Request.Save save) {
            return Base64.getEncoder()
                    .encodeToString(held(matches, save.id()).replay().toBytes(save.format()));
        } else if (request instanceof Request.Open open) {
            OpenReplay<?, ?> replay = new OpenReplay<>(Replay.read(file, ruleSets()));
            replays.put(open.id(), replay);
            return replay.summary();
        } else if (request instanceof Request.Frames frames) {
            return held(replays, frames.id()).page(frames.from(), frames.count(), frames.text());
        } else if (request instanceof Request.Battle battle) {
            TacticsBattle played = TacticsBattle.play(Guard.NONE, file, seed(battle.seed()));
            return new Battle(
                    played,
                    played.error()
                            .filter(problem -> Failure.namesSomethingAbsent(problem.message()))
                            .isPresent());
        } else if (request instanceof Request.Close close) {
            matches.remove(close.id());
            replays.remove(close.id());
        }
        return null;
    }

    /** Found at the first request, so that a clash of plug-ins is an answer like any other fault. */
    private Registry<RuleSet<?, ?, ?>> ruleSets() {
        if (ruleSets == null) {
            ruleSets = Registry.ruleSets();
        }
        return ruleSets;
    }

    private static <T> T held(Map<Integer, T> things, int id) {
        T thing = things.get(id);
        if (thing == null) {
            throw new BadInputException("this match or replay is closed");
        }
        return thing;
    }

    private static long seed(BigInteger seed) {
        if (seed.bitLength() >= Long.SIZE) {
            throw new BadInputException("seed: expected a whole number of 64 bits, not " + seed);
        }
        return seed.longValue();
    }
}
