package io.kbdiag.cli;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.RulePackException;
import io.kbdiag.engine.internal.QuickStart;
import io.kbdiag.engine.internal.report.Screen;
import java.util.Set;
import picocli.CommandLine;

/** Starts the command, and turns whatever stops it into one line and an exit code. */
public final class Main {
    private static final Set<String> NO_PLAIN_DIAGNOSIS = Set.of("-h", "--help", "-V", "--version", "--each");

    private Main() {}

    public static void main(String[] args) {
        if (isPlainDiagnosis(args)) {
            QuickStart.begin();
        }
        System.exit(run(Terminal.ofProcess(), args));
    }

    /** A guess from before the arguments are parsed. A wrong one costs only time. */
    private static boolean isPlainDiagnosis(String[] args) {
        for (String arg : args) {
            if (NO_PLAIN_DIAGNOSIS.contains(arg) || Subcommand.isNamed(arg) || arg.startsWith("--rules")) {
                return false;
            }
        }
        return System.getenv("KBDIAG_RULES") == null;
    }

    /** Every command and option, for the man pages and the completion scripts. */
    public static CommandLine model() {
        return command(Terminal.ofProcess(), "kb");
    }

    static int run(Terminal terminal, String... args) {
        int status = areOnlyInputs(args)
                ? diagnose(terminal, args)
                : command(terminal, args).execute(args);
        terminal.out().flush();
        return status;
    }

    private static boolean areOnlyInputs(String[] args) {
        for (String arg : args) {
            if (arg.startsWith("-") || Subcommand.isNamed(arg)) {
                return false;
            }
        }
        return args.length > 0;
    }

    /** Starting picocli takes a fifth of a plain diagnosis, which has nothing for it to parse. */
    private static int diagnose(Terminal terminal, String... inputs) {
        try {
            return new DiagnoseCommand(terminal).on(inputs).call();
        } catch (InputException | RuntimeException problem) {
            return explain(problem, terminal);
        }
    }

    private static CommandLine command(Terminal terminal, String... args) {
        CommandLine command = new CommandLine(new DiagnoseCommand(terminal));
        if (!isPlainDiagnosis(args)) {
            for (Subcommand subcommand : Subcommand.values()) {
                command.addSubcommand(subcommand.word(), subcommand.load(terminal, args));
            }
        }
        return command.setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((problem, given) -> {
                    terminal.complain(problem.getMessage() + " (see "
                            + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help)");
                    return ExitCode.BAD_INPUT;
                })
                .setExecutionExceptionHandler((problem, failed, parsed) -> explain(problem, terminal));
    }

    private static int explain(Exception problem, Terminal terminal) {
        if (problem instanceof InputException) {
            terminal.complain(String.valueOf(problem.getMessage()));
            return ExitCode.BAD_INPUT;
        }
        if (problem instanceof RulePackException) {
            String.valueOf(problem.getMessage())
                    .lines()
                    .forEach(line -> terminal.err().println(Screen.safe(line)));
            return ExitCode.BROKEN_PACK;
        }
        terminal.complain("this is a fault in kbdiag itself; please report it with the lines below");
        problem.printStackTrace(terminal.err());
        return ExitCode.INTERNAL;
    }
}
