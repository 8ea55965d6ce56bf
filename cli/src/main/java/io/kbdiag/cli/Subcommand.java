package io.kbdiag.cli;

import java.util.Locale;

/** The subcommands, known by name without loading them, which a plain diagnosis should not pay for. */
enum Subcommand {
    COLLECT,
    PREFLIGHT,
    FLEET,
    EXPLAIN,
    KB,
    SERVE,
    BOT;

    static boolean isNamed(String word) {
        for (Subcommand subcommand : values()) {
            if (subcommand.word().equals(word)) {
                return true;
            }
        }
        return false;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    Object load(Terminal terminal, String... args) {
        return switch (this) {
            case COLLECT -> new CollectCommand(terminal);
            case PREFLIGHT -> new PreflightCommand(terminal);
            case FLEET -> new FleetCommand(terminal);
            case EXPLAIN -> new ExplainCommand(terminal);
            case KB -> KbCommand.of(terminal, args);
            case SERVE -> new ServeCommand(terminal);
            case BOT -> new BotCommand(terminal);
        };
    }
}
