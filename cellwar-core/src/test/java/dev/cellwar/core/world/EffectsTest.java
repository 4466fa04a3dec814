package dev.cellwar.core.world;

import static dev.cellwar.core.world.Piece.PAWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private static final Tag WATER = new Tag("water");
    private static final Tag WIND = new Tag("wind");
    private static final EffectType FIRE = new Spell("fire", 2, List.of(WATER));

    private final World<Piece> world = World.open(5, 5);
    private final Entity<Piece> caster = world.spawn(PAWN, null, 0, 0);
    private final Entity<Piece> victim = world.spawn(PAWN, null, 2, 2);

    record Spell(String id, int rounds, List<Tag> reactsTo) implements EffectType {}

    record Curse(String id, int rounds) implements EffectType {}

    @Test
    void effectsWorkOldestFirstForTheirRounds() {
        world.effects().add(FIRE, caster, victim, 1);
        assertThat(round(world)).containsExactly(1L);
        world.effects().add(FIRE, caster, new Area(0, 0, 1, 3), 2);

        assertThat(round(world)).containsExactly(1L, 2L);
        assertThat(round(world)).containsExactly(2L);
        assertThat(round(world)).isEmpty();
    }

    @Test
    void anEffectAddedDuringARoundWaitsForTheNext() {
        world.effects().add(FIRE, caster, victim, 1);

        world.effects().runRound(effect -> world.effects().add(FIRE, caster, victim, 2));

        assertThat(world.effects().on(victim)).extracting(Effect::roundsLeft).containsExactly(1, 2);
    }

    @Test
    void anEffectOutlivesItsSourceButNotItsBearer() {
        var effect = world.effects().add(FIRE, caster, victim, 1);

        caster.remove();
        assertThat(world.effects().all()).containsExactly(effect);
        assertThat(effect.source().id()).isEqualTo(caster.id());

        victim.remove();
        assertThat(world.copy().effects().all()).isEmpty();
        assertThat(round(world)).isEmpty();
    }

    @Test
    void anEventReachesTheEffectsOnItsSubjectAndItsCellsByTag() {
        var underfoot = world.effects().add(FIRE, caster, new Area(2, 0, 1, 3), 1);
        var borne = world.effects().add(FIRE, caster, victim, 1);
        var elsewhere = world.effects().add(FIRE, caster, new Area(3, 0, 1, 3), 1);
        world.effects().add(FIRE, caster, caster, 1);
        world.effects().add(FIRE, caster, victim, 1).end();

        assertThat(world.effects().announce(victim, List.of(WIND))).isEmpty();
        assertThat(world.effects().announce(victim, List.of(WIND, WATER))).containsExactly(borne, underfoot);
        assertThat(borne.felt(WATER)).isTrue();
        assertThat(elsewhere.felt(WATER)).isFalse();

        round(world);
        assertThat(borne.felt(WATER)).isFalse();
    }

    @Test
    void effectsAndValuesAreCopiedWithTheWorldAndShowInItsJson() {
        Key<String> motto = new Key<>("motto", String.class);
        var bare = Json.tree(world);
        world.values().set(motto, "ours");
        world.values().set(motto, victim, "mine");
        var withValues = Json.tree(world);
        world.effects().add(FIRE, caster, victim, 7);
        world.effects().announce(victim, List.of(WATER));
        var before = Json.tree(world);

        World<Piece> copy = world.copy();
        assertThat(Json.tree(copy)).isEqualTo(before).isNotEqualTo(withValues);
        assertThat(withValues).isNotEqualTo(bare);
        assertThat(copy.values().get(motto)).isEqualTo("ours");
        assertThat(copy.values().get(motto, caster)).isNull();
        assertThat(copy.effects().on(copy.entity(victim.id()))).hasSize(1);

        round(copy);
        copy.values().set(motto, victim, null);
        assertThat(Json.tree(world)).isEqualTo(before);
    }

    @Test
    void lookingAtEffectsOrValuesLeavesTheJsonAlone() {
        var bare = Json.tree(world);

        assertThat(world.effects().all()).isEmpty();
        assertThat(world.values().get(new Key<>("motto", String.class))).isNull();

        assertThat(Json.tree(world)).isEqualTo(bare);
    }

    record Witch(EffectType effect) implements Supplier<Piece> {
        @Override
        public Piece get() {
            return new Piece("witch", 1, List.of(effect));
        }
    }

    record Wizard(EffectType effect) implements Supplier<Piece> {
        @Override
        public Piece get() {
            return new Piece("wizard", 1, List.of(effect));
        }
    }

    @Test
    void pluginsMayShareAnEffectButNotClaimOneIdForTwo() {
        List<Supplier<Piece>> sharing = List.of(new Witch(FIRE), new Wizard(FIRE));
        List<Supplier<Piece>> clashing = List.of(new Wizard(new Curse("fire", 1)), new Witch(FIRE));

        assertThat(Registries.of(sharing, Supplier::get).effects().ids()).containsExactly("fire");
        assertThatThrownBy(() -> Registries.of(clashing, Supplier::get))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("the effect fire", "Witch", "Wizard");
    }

    private static List<Long> round(World<Piece> world) {
        List<Long> powers = new ArrayList<>();
        world.effects().runRound(effect -> powers.add(effect.power()));
        return powers;
    }
}
