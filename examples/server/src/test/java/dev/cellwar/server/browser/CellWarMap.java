package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import dev.cellwar.server.fixtures.Client;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A square CellWar map on somebody's screen, by its cells. */
record CellWarMap(Visitor player, int side) {
    private record Point(double x, double y) {}

    /** Seats a visitor first in a position, against somebody who never moves. */
    static CellWarMap open(Client server, Visitor visitor, int side, String units) {
        String id = server.create("{'rules': 'cellwar', 'options': {'width': %d, 'height': %d, 'units': '%s'}}"
                .formatted(side, side, units));
        CellWarMap map = new CellWarMap(visitor.join("/#/join/" + id, "Ann"), side);
        server.join(id);
        map.awaitTurn();
        return map;
    }

    /** Gives the visitor an Infantry on every third cell of every third row, and so sight of the whole map. */
    static CellWarMap withAnArmy(Client server, Visitor visitor, int side) {
        int row = side / 3;
        String army = IntStream.range(0, row * row)
                .mapToObj(index -> "1:infantry@" + (3 * (index % row) + 1) + "," + (3 * (index / row) + 1))
                .collect(Collectors.joining(" "));
        return open(server, visitor, side, army);
    }

    void click(int x, int y) {
        Point point = middleOf(x, y);
        player.page.mouse().click(point.x(), point.y());
    }

    void rightClick(int x, int y) {
        Point point = middleOf(x, y);
        player.page.mouse().click(point.x(), point.y(), new Mouse.ClickOptions().setButton(MouseButton.RIGHT));
    }

    void tap(int x, int y) {
        Point point = middleOf(x, y);
        player.page.touchscreen().tap(point.x(), point.y());
    }

    /** Gives a whole order with the mouse. */
    void order(int x, int y, int toX, int toY) {
        click(x, y);
        rightClick(toX, toY);
        rightClick(toX, toY);
    }

    Locator unit(int x, int y) {
        return at(".units .unit", x, y);
    }

    /** Returns a mark such as "selected", "target" or "destroyed" on a cell. */
    Locator mark(String kind, int x, int y) {
        return at(".marks ." + kind, x, y);
    }

    Locator marks(String kind) {
        return player.find(".marks ." + kind);
    }

    void hasSelected(int x, int y) {
        assertThat(mark("selected", x, y)).isVisible();
    }

    /** Checks where the vector points, and waits for the server's preview of it. */
    void aimsAt(int x, int y) {
        assertThat(mark("target[data-previewed]", x, y)).isVisible();
    }

    void awaitTurn() {
        assertThat(player.find(".headline")).hasText("Your turn");
    }

    private Locator at(String selector, int x, int y) {
        return player.find(selector + "[data-x='" + x + "'][data-y='" + y + "']");
    }

    private Point middleOf(int x, int y) {
        BoundingBox box = player.find(".map .ground").boundingBox();
        return new Point(box.x + (x + 0.5) * box.width / side, box.y + (y + 0.5) * box.height / side);
    }
}
