package dev.cellwar.rules.tactics.routes;

/**
 * The way from one room to another, through a door or a whole corridor.
 *
 * <p>With each row that it crosses, a front grows by a cell at both ends. A door cuts it to its own
 * width, and if the front misses the door, the steps along the wall are added. Any series of rows and
 * doors comes to the same few numbers as one does, so a corridor costs a search no more than a door.
 *
 * @param firstRow the row of the first door
 * @param lastRow the row of the last door, in the room that it leads to
 * @param rows how many rows it crosses between the two
 * @param steps the steps between the two for a front that misses no door
 * @param left what becomes of a front's left end
 * @param right what becomes of its right end, with columns negated so that the two work alike
 */
record Link(Room to, long firstRow, long lastRow, long rows, long steps, End left, End right) {
    /**
     * The fate of a front's left end.
     *
     * @param least the least column on which it can come out
     * @param most the greatest
     * @param free the greatest column on which it can go in without steps along a wall
     */
    record End(long least, long most, long free) {
        long column(long unhindered) {
            return Math.max(least, Math.min(most, unhindered));
        }

        long detour(long column) {
            return Math.max(0, column - free);
        }

        End then(long rowsBetween, End next, long nextRows) {
            long lostFreedom = next.detour(most - rowsBetween) - next.detour(least - rowsBetween);
            return new End(
                    next.column(least - rowsBetween - nextRows),
                    next.column(most - rowsBetween - nextRows),
                    free - lostFreedom);
        }
    }

    /** Returns the link to some columns of one row of a room. */
    static Link door(Room to, long row, long left, long right) {
        return new Link(to, row, row, 0, 0, new End(left, right, right), new End(-right, -left, -left));
    }

    Link leadingTo(Room other) {
        return new Link(other, firstRow, lastRow, rows, steps, left, right);
    }

    /** Returns what a front is when it has come through. */
    Front carry(Front front) {
        long before = Math.abs(firstRow - front.y());
        long leftEnd = front.left() - before;
        long rightEnd = -front.right() - before;
        return new Front(
                to,
                lastRow,
                left.column(leftEnd - rows),
                -right.column(rightEnd - rows),
                front.steps() + before + steps + left.detour(leftEnd) + right.detour(rightEnd),
                front.room());
    }

    /** Returns this link followed by one out of the room that it leads to. */
    Link then(Link next) {
        long between = Math.abs(next.firstRow - lastRow);
        long detours = next.left.detour(left.least - between) + next.right.detour(right.least - between);
        return new Link(
                next.to,
                firstRow,
                next.lastRow,
                rows + between + next.rows,
                steps + between + next.steps + detours,
                left.then(between, next.left, next.rows),
                right.then(between, next.right, next.rows));
    }
}
