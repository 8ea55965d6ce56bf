package io.kbdiag.cli;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.internal.report.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Groups the commands for people who write rules. */
@Command(
        name = "kb",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        description = "Write and test rule packs.")
final class KbCommand {
    private KbCommand() {}

    /** With its subcommands only if the arguments can mean one, since building them slows every diagnosis. */
    static CommandLine of(Terminal terminal, String... args) {
        CommandLine kb = new CommandLine(new KbCommand());
        return List.of(args).contains("kb")
                ? kb.addSubcommand(new KbNewCommand(terminal))
                        .addSubcommand(new KbTestCommand(terminal))
                        .addSubcommand(new KbLintCommand(terminal))
                        .addSubcommand(new KbEvalCommand(terminal))
                        .addSubcommand(new KbGapsCommand(terminal))
                        .addSubcommand(new KbFitCommand(terminal))
                        .addSubcommand(new KbListCommand(terminal))
                        .addSubcommand(new KbPackageCommand(terminal))
                : kb;
    }

    /** Prints lines that may quote a pack or a ticket. */
    static void print(Terminal terminal, String lines) {
        lines.lines().forEach(line -> terminal.out().println(Screen.safe(line)));
    }

    /** Writes a file, and the folders above it. */
    static void write(Path file, byte[] content) throws InputException {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            Files.write(file, content);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be written: " + e, e);
        }
    }
}
