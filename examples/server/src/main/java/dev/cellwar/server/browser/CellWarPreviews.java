package dev.cellwar.server.browser;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Preview;
import dev.cellwar.server.host.HostedGame;
import java.util.List;

/** What each action of a CellWar unit would do, from its owner's view alone. */
final class CellWarPreviews {
    record VectorPreview(int dx, int dy, List<Integer> destroyed, List<Integer> broken, List<Integer> blocked) {
        static VectorPreview of(Direction vector, Preview preview) {
            return new VectorPreview(
                    vector.dx(), vector.dy(), preview.destroyed(), preview.broken(), preview.blocked());
        }
    }

    private CellWarPreviews() {}

    /** Previews each action that a CellWar unit has now. An enemy's id gets the answer that an unknown one does. */
    static List<VectorPreview> of(HostedGame game, Seat seat, int unitId) {
        if (!game.rules().id().equals("cellwar")) {
            throw new BadInputException("only CellWar has previews");
        }
        if (!game.acting().contains(seat)) {
            return List.of();
        }
        CellWarView view = game.observe(seat, CellWar.class).view();
        return view.myUnits().stream()
                .filter(unit -> unit.id() == unitId)
                .flatMap(unit -> unit.validActions().stream()
                        .map(vector -> VectorPreview.of(vector, CellWar.preview(view, unit.towards(vector)))))
                .toList();
    }
}
