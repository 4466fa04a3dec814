package dev.cellwar.cli.setup;

import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.MatchText;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.core.text.Prompt;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The rules of a match and who sits where: from flags, from a replay, or by asking. */
public record MatchSetup<M, V>(RuleSet<?, M, V> rules, List<Participant<M, V>> seats) {
    public static <M, V> MatchSetup<M, V> fromFlags(
            RuleSet<?, M, V> defaults, RuleOptionFlags ruleOptions, List<String> seats) {
        RuleSet<?, M, V> rules = ruleOptions.apply(defaults, seats.size());
        return new MatchSetup<>(rules, Participant.parseAll(seats, rules));
    }

    /** Seats people and built-in bots again. A file is never trusted to name a command. */
    public static <M, V> MatchSetup<M, V> fromReplay(Replay<M, V> replay, List<String> seats) {
        RuleSet<?, M, V> rules = replay.rules();
        if (seats.isEmpty()) {
            return new MatchSetup<>(
                    rules,
                    replay.players().stream()
                            .map(player -> restore(player, rules))
                            .toList());
        }
        if (seats.size() != rules.seats()) {
            throw new BadInputException("the saved match has " + Plural.of(rules.seats(), "player") + ", not "
                    + seats.size() + "; give one --seat for each, or none");
        }
        return new MatchSetup<>(rules, Participant.parseAll(seats, rules));
    }

    private static <M, V> Participant<M, V> restore(Player player, RuleSet<?, M, V> rules) {
        if (!player.isAi()) {
            return new Participant.Person<>(player.name());
        }
        if (!NamedBots.has(rules, player.name())) {
            throw new BadInputException(MatchText.name(player)
                    + " is no built-in bot, and a command in a file is never run; give one --seat for each player");
        }
        return NamedBots.seat(rules, player.name());
    }

    public static <M, V> MatchSetup<M, V> ask(RuleSet<?, M, V> defaults, RuleOptionFlags ruleOptions, Prompt prompt) {
        RuleSet<?, M, V> preset = ruleOptions.apply(defaults);
        if (preset.seats() == 0) {
            return new MatchSetup<>(preset, List.of());
        }
        RuleSet<?, M, V> rules = askRules(preset, prompt);
        prompt.say("A player is " + Participant.choices(rules) + ".");
        List<Participant<M, V>> seats = new ArrayList<>();
        for (Seat seat : Seat.first(rules.seats())) {
            String suggested = seat == Seat.FIRST ? Participant.HUMAN : defaultBot(rules);
            seats.add(prompt.ask(
                    "Player " + seat + " [" + suggested + "]:",
                    answer -> answer.equalsIgnoreCase("bot")
                            ? askBot(rules, prompt)
                            : Participant.parse(answer.isEmpty() ? suggested : answer, rules)));
        }
        return new MatchSetup<>(rules, seats);
    }

    /** Returns the bot that a newcomer meets. */
    public static String defaultBot(RuleSet<?, ?, ?> rules) {
        return Bots.of(rules).find("basic").isPresent() ? "basic" : "random";
    }

    private static <M, V> RuleSet<?, M, V> askRules(RuleSet<?, M, V> preset, Prompt prompt) {
        while (true) {
            Map<String, String> answers = JsonTerminal.of(preset).askOptions(prompt);
            RuleSet<?, M, V> asked;
            try {
                asked = Options.withTyped(preset, answers);
            } catch (BadInputException typo) {
                prompt.say(typo.getMessage());
                continue;
            }
            return !Options.hasSeatOption(asked)
                    ? asked
                    : prompt.ask(
                            "Number of players [" + asked.seats() + "]:",
                            answer -> answer.isEmpty() ? asked : Options.withSeats(asked, number(answer)));
        }
    }

    private static int number(String answer) {
        if (!answer.matches("[0-9]{1,9}")) {
            throw new BadInputException("Type a number, such as 2.");
        }
        return Integer.parseInt(answer);
    }

    /** Only what looks like a command is run, so that a mistyped name is asked for again. */
    private static <M, V> Participant<M, V> askBot(RuleSet<?, M, V> rules, Prompt prompt) {
        return prompt.ask("The bot's name or command [" + defaultBot(rules) + "]:", answer -> {
            boolean bareCommand = !answer.startsWith(Participant.EXEC)
                    && !answer.startsWith(Participant.ENGINE)
                    && answer.matches(".*[ /\\\\].*");
            return Participant.parse(
                    bareCommand ? Participant.EXEC + answer : answer.isEmpty() ? defaultBot(rules) : answer, rules);
        });
    }

    /** Returns the seats of the people. */
    public Seats people() {
        return Seats.fromJson(Seat.first(seats.size()).stream()
                .filter(seat -> seats.get(seat.index()) instanceof Participant.Person)
                .toList());
    }

    /** Returns the players as a replay names them. */
    public List<Player> players() {
        return Seat.first(seats.size()).stream()
                .map(seat -> new Player(seat, seats.get(seat.index()).name(), !people().contains(seat)))
                .toList();
    }
}
