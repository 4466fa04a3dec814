package dev.cellwar.testkit.cellwar;

import static dev.cellwar.rules.cellwar.AimedAbility.make;
import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onCell;
import static dev.cellwar.rules.cellwar.AimedAbility.onItself;
import static dev.cellwar.rules.cellwar.AimedAbility.onPiece;
import static dev.cellwar.rules.cellwar.Target.EMPTY;
import static dev.cellwar.rules.cellwar.Target.ENEMY;
import static dev.cellwar.rules.cellwar.Target.FRIEND;
import static dev.cellwar.rules.cellwar.Target.NEUTRAL;
import static dev.cellwar.rules.cellwar.Target.UNSEEN;
import static dev.cellwar.rules.cellwar.UnitAbility.advance;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.cellwar.Infantry;
import dev.cellwar.rules.cellwar.Piece;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.List;
import java.util.stream.Stream;

/** Units that between them use every hook. */
final class Zoo {
    static final Attribute HP = new Attribute("hp");
    static final Attribute AMMO = new Attribute("ammo");

    static final UnitType ROCK = UnitType.named("rock").obstacle();
    static final UnitType LAKE = UnitType.named("lake").size(2).obstacle();

    static final UnitType SNIPER = UnitType.named("sniper")
            .sight(2)
            .attribute(AMMO, 1)
            .abilities(
                    move(),
                    onPiece("shoot", Piece::hit, ENEMY)
                            .at(2, 5)
                            .onlyIf(sniper -> sniper.get(AMMO) > 0)
                            .then(sniper -> sniper.add(AMMO, -1)),
                    onItself("reload", sniper -> sniper.set(AMMO, 1)));

    static final UnitType TANK = UnitType.named("tank")
            .attribute(HP, 2)
            .whenHit((tank, attacker) -> {
                if (tank.add(HP, -1) == 0) {
                    tank.destroy();
                }
            })
            .abilities(advance());

    static final UnitType FORTRESS = UnitType.named("fortress")
            .symbol('X')
            .size(2)
            .diesWhenBlocked()
            .abilities(advance(), onPiece("fire", Piece::hit, ENEMY, NEUTRAL).at(1, 2), make(TANK));

    static final UnitType MEDIC = UnitType.named("medic")
            .abilities(
                    move(),
                    onPiece("heal", (medic, patient) -> patient.add(HP, 1), FRIEND)
                            .onlyOn(patient -> patient.has(HP)
                                    && patient.get(HP) < patient.type().startingValue(HP)));

    static final UnitType TRUCK = UnitType.named("truck")
            .symbol('U')
            .actionsPerTurn(2)
            .abilities(
                    move(),
                    onPiece("load", Piece::load, FRIEND)
                            .onlyIf(truck -> truck.cargo().isEmpty()),
                    onCell("unload", Piece::unload, EMPTY)
                            .onlyIf(truck -> !truck.cargo().isEmpty()));

    static final UnitType MINE = UnitType.named("mine")
            .mayBeNeutral()
            .whenDestroyed(mine -> mine.within(1).forEach(mine::hit));

    static final UnitType SAPPER = UnitType.named("sapper")
            .abilities(move(), onCell("lay", (sapper, cell) -> sapper.makeNeutral(MINE, cell), EMPTY));

    static final UnitType PRIEST =
            UnitType.named("priest").abilities(move(), onPiece("convert", Piece::capture, ENEMY, NEUTRAL));

    static final UnitType PARATROOPER = UnitType.named("paratrooper")
            .abilities(
                    advance(),
                    onCell(
                                    "jump",
                                    (trooper, cell) -> {
                                        if (!trooper.moveTo(cell)) {
                                            trooper.destroy();
                                        }
                                    },
                                    EMPTY,
                                    UNSEEN)
                            .at(2, 255));

    static final UnitType MORTAR = UnitType.named("mortar")
            .abilities(onCell("lob", (mortar, cell) -> cell.within(1).forEach(mortar::hit), EMPTY, ENEMY, UNSEEN)
                    .at(3, 4)
                    .onlyAt((mortar, cell) -> cell.within(1).stream().noneMatch(mortar::isFriendOf)));

    static final UnitType VILLAGE = UnitType.named("village")
            .mayBeNeutral()
            .whenHit((village, attacker) -> attacker.capture(village))
            .abilities(make(Infantry.TYPE));

    static final UnitType BUILDER =
            UnitType.named("builder").sight(2).abilities(make(TANK), make(ROCK), make(FORTRESS));

    static final UnitType OFFICER = UnitType.named("officer")
            .abilities(
                    move(),
                    onPiece("urge", (officer, friend) -> friend.setActionsLeft(friend.actionsLeft() + 1), FRIEND)
                            .onlyOn(friend -> !friend.type().id().equals("officer")),
                    onPiece("pin", (officer, enemy) -> enemy.setActionsLeft(0), ENEMY)
                            .at(1, 2));

    static final UnitType VOLCANO = UnitType.named("volcano")
            .obstacle()
            .eachTurn(volcano -> volcano.within(1).stream().limit(1).forEach(volcano::hit));

    static final UnitType TOWER = UnitType.named("tower").sight(4);

    static final List<UnitPlugin> ALL = Stream.of(
                    ROCK,
                    LAKE,
                    SNIPER,
                    TANK,
                    FORTRESS,
                    MEDIC,
                    TRUCK,
                    MINE,
                    SAPPER,
                    PRIEST,
                    PARATROOPER,
                    MORTAR,
                    VILLAGE,
                    BUILDER,
                    OFFICER,
                    VOLCANO,
                    TOWER)
            .<UnitPlugin>map(type -> () -> type)
            .toList();

    private Zoo() {}
}
