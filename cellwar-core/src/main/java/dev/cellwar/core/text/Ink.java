package dev.cellwar.core.text;

import dev.cellwar.core.Seat;

/** Whether text is coloured. The host decides. */
public enum Ink {
    /** No colour. */
    PLAIN,
    /** ANSI escape codes. */
    ANSI;

    /** The colours of text. The first eight are the seats', in order. */
    public enum Colour {
        BLUE(94),
        RED(91),
        GREEN(92),
        YELLOW(93),
        MAGENTA(95),
        CYAN(96),
        BROWN(33),
        WHITE(97),
        GREY(90);

        private final int code;

        Colour(int code) {
            this.code = code;
        }
    }

    /** Returns text in a colour. */
    public String paint(Colour colour, String text) {
        return this == PLAIN ? text : "\033[" + colour.code + "m" + text + "\033[0m";
    }

    /** Returns text in a seat's colour. */
    public String paint(Seat seat, String text) {
        return paint(Colour.values()[seat.index()], text);
    }
}
