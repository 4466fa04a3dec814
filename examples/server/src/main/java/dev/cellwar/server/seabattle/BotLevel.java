package dev.cellwar.server.seabattle;

/** How well a bot plays. */
enum BotLevel {
    EASY("random"),
    MEDIUM("basic"),
    HARD("strong");

    private final String bot;

    BotLevel(String bot) {
        this.bot = bot;
    }

    String bot() {
        return bot;
    }
}
