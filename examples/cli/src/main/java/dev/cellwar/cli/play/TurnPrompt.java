package dev.cellwar.cli.play;

import dev.cellwar.cli.console.Keyboard;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.text.TypedText;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks a person for one move, and answers {@code help} and {@code resign} unless the game has a use for the word. */
final class TurnPrompt<M, V> implements Prompt {
    private static final String HELP =
            "help(?: me)?|commands|rules|помощь|помоги(?:те)?|справка|хелп|команды|правила|как (?:ходить|играть)";
    private static final String RESIGN = "(?:i )?(?:resign|surrender|concede|forfeit|give ?up)"
            + "|(?:я )?(?:сдаюсь|сдаться|сдаемся|сдался|сдалась|капитулирую|капитуляция)";

    /** The person gives the match up. */
    static final class Resigned extends RuntimeException {}

    private final Keyboard keyboard;
    private final Terminal<M, V> terminal;
    private final Observation<M, V> observation;
    private final Runnable drawView;
    private String earlierRest;
    private String rest = "";
    private boolean drawn;

    /** The view is drawn before the first word, so a move that needs no question draws nothing. */
    TurnPrompt(
            Keyboard keyboard,
            Terminal<M, V> terminal,
            Observation<M, V> observation,
            Runnable drawView,
            String earlierRest) {
        this.keyboard = keyboard;
        this.terminal = terminal;
        this.observation = observation;
        this.drawView = drawView;
        this.earlierRest = earlierRest;
    }

    @Override
    public void say(String line) {
        draw();
        keyboard.say(line);
    }

    @Override
    public String ask(String question) {
        while (true) {
            draw();
            String answer = keyboard.ask(question);
            if (!(is(HELP, answer) || is(RESIGN, answer)) || namesAMove(answer)) {
                return answer;
            }
            obey(answer);
        }
    }

    @Override
    public <T> T ask(String question, Function<String, T> parser) {
        while (true) {
            draw();
            String answer = keyboard.ask(question);
            try {
                return parser.apply(answer);
            } catch (BadInputException typo) {
                if (is(HELP, answer)
                        || is(RESIGN, answer)
                        || TypedText.plain(answer).matches("/?[h?]\\?*")) {
                    obey(answer);
                } else {
                    say(typo.getMessage());
                }
            }
        }
    }

    @Override
    public void keepForNextMove(String rest) {
        this.rest = rest;
    }

    @Override
    public String keptFromLastMove() {
        return earlierRest;
    }

    /** Returns what is kept for this person's next move. */
    String rest() {
        return rest;
    }

    /** Tells why a move was refused, and forgets whatever was typed along with it. */
    void refuse(Refusal refusal) {
        earlierRest = "";
        rest = "";
        say("Refused: " + refusal.message());
    }

    private static boolean is(String command, String answer) {
        return Stream.of(TypedText.plain(answer), TypedText.inOtherLayout(answer))
                .anyMatch(text -> text.matches("[/:!.-]{0,2}(?:" + command + ")[ .!?]*"));
    }

    private boolean namesAMove(String answer) {
        String typed = " " + TypedText.plain(answer) + " ";
        return observation.moves().stream()
                .map(move -> " " + TypedText.plain(terminal.describe(move)).replace('_', ' ') + " ")
                .anyMatch(described -> described.contains(typed));
    }

    private void obey(String command) {
        if (is(RESIGN, command)) {
            throw new Resigned();
        }
        List<String> lines = List.of(
                terminal.summary(),
                terminal.typingHelp(),
                "help (помощь) shows this, resign (сдаюсь) gives the match up, and q (выход) saves it and quits.");
        lines.stream().flatMap(String::lines).forEach(this::say);
    }

    private void draw() {
        if (!drawn) {
            drawn = true;
            drawView.run();
        }
    }
}
