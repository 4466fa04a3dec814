package dev.cellwar.server.seabattle;

/** How well a bot plays. */
enum Level {
    EASY("random"),
    MEDIUM("basic"),
    HARD("strong");

    private final String bot;

    Level(String bot) {
        this.bot = bot;
    }

    String bot() {
        return bot;
    }
}
