package dev.cellwar.gallery.cellwar;

import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onPiece;
import static dev.cellwar.rules.cellwar.Target.ENEMY;

import dev.cellwar.rules.cellwar.Piece;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;

/** Moves one cell, or destroys a visible enemy at distance 2 without moving. */
public final class Artillery implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("artillery")
                .symbol('G')
                .abilities(move(), onPiece("shell", Piece::hit, ENEMY).at(2, 2));
    }
}
