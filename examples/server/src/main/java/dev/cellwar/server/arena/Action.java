package dev.cellwar.server.arena;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Printable;
import dev.cellwar.rules.durak.DurakMove;
import java.util.Locale;
import java.util.Optional;

/** The parameters {@code action} and {@code card}: not yet understood, but short and safe to store. */
record Action(String name, Optional<String> card) {
    private static final String PUT = "put";
    /** Well short of a token, which a confused bot might send here and so publish in the game's log. */
    private static final int KEPT_LENGTH = 16;

    static Action read(FormParameters parameters) {
        return new Action(
                sanitize(parameters.get("action")),
                Optional.of(sanitize(parameters.get("card"))).filter(card -> !card.isEmpty()));
    }

    static Action of(DurakMove move) {
        return move instanceof DurakMove.Put put
                ? new Action(PUT, Optional.of(put.card().toString()))
                : new Action(move.toString(), Optional.empty());
    }

    /** Returns the move that is meant, or throws a {@link BadInputException}. Only a put looks at the card. */
    DurakMove move() {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case PUT -> DurakMove.put(card.orElseThrow(() -> new BadInputException("put needs a card, as in card=9H")));
            case "take" -> DurakMove.TAKE;
            case "endturn" -> DurakMove.ENDTURN;
            default ->
                throw new BadInputException(
                        "the action must be put, take or endturn, not " + BadInputException.quote(name));
        };
    }

    static String truncate(String text, int most) {
        return text.codePointCount(0, text.length()) > most
                ? text.substring(0, text.offsetByCodePoints(0, most))
                : text;
    }

    private static String sanitize(String sent) {
        return Printable.marked(truncate(sent.strip(), KEPT_LENGTH));
    }
}
