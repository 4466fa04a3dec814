package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Action.onItself;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays invented units against the standard ones and a post, which does nothing. */
final class Arena {
    static final UnitType HERO = UnitType.named("hero").optionalFields(STRENGTH, RANGE);

    private Arena() {}

    /** A line that begins in lower case is a {@code SPAWN_} command, and the map is 12x12. */
    static Tactics arena(int rounds, List<UnitType> invented, String... lines) {
        List<UnitType> types =
                new ArrayList<>(Battles.RULES.registries().entityTypes().all());
        types.add(UnitType.named("post"));
        types.addAll(invented);
        String text = Stream.of(lines)
                .map(line -> Character.isLowerCase(line.charAt(0)) ? "SPAWN_" + line : line)
                .collect(Collectors.joining("\n", lines[0].startsWith("CREATE_MAP") ? "" : "CREATE_MAP 12 12\n", ""));
        return Battles.rules(types, text, rounds);
    }

    /** Returns the log of a battle that leaves nothing to chance. */
    static String play(int rounds, UnitType invented, String... lines) {
        return Battles.log(arena(rounds, List.of(invented), lines));
    }

    static UnitAbility ability(BiConsumer<Unit, Unit> perform) {
        return UnitAbility.of("act", perform);
    }

    /** Returns a hero that does something in its first turn alone. */
    static UnitType once(Consumer<Unit> deed) {
        Attribute done = new Attribute("done");
        return HERO.counter(done)
                .actions(onItself(ability((hero, itself) -> {
                            hero.set(done, 1);
                            deed.accept(hero);
                        }))
                        .onlyIf(hero -> hero.get(done) == 0));
    }
}
