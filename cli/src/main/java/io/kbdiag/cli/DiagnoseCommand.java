package io.kbdiag.cli;

import io.kbdiag.collect.Collected;
import io.kbdiag.collect.InputException;
import io.kbdiag.collect.internal.secret.Anonymizer;
import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.Format;
import io.kbdiag.engine.Language;
import io.kbdiag.engine.ReportStyle;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.QuickStart;
import io.kbdiag.engine.internal.report.JsonReport;
import io.kbdiag.engine.internal.report.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The main command: inputs in, a report out. */
@Command(
        name = "kbdiag",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Tells why a Kubernetes, k3s, RKE2 or Rancher node will not start.%n",
        footer = {
            "",
            "Examples:",
            "  kbdiag facts.json",
            "  journalctl -u k3s --no-pager | kbdiag",
            "  kbdiag paste.txt kubelet.log --lang zh",
            "  kbdiag sosreport-node1.tar.xz --full",
            "  sudo kbdiag --live",
            "  kbdiag --ssh admin@node1 --sudo",
            "  kbdiag --each --format json tickets/*.txt",
            "",
            "Exit codes: 0 it ran; 1 --fail-on was reached; 2 bad usage or unreadable",
            "input; 3 a rule pack is broken."
        })
final class DiagnoseCommand implements Callable<Integer> {
    private final Terminal terminal;

    /** One for all inputs, so that a host keeps its new name. Null unless asked for. */
    private @Nullable Anonymizer anonymizer;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "INPUT",
            description =
                    "A facts.json, log, pasted transcript, bundle or folder; - or a pipe is standard input. All describe one incident.")
    private List<String> inputs = new ArrayList<>();

    @Option(names = "--each", description = "Diagnose each input on its own; as JSON, one report a line.")
    private boolean each;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default), json, markdown, jira or html.")
    private Format format = Format.TEXT;

    @Option(names = "--lang", paramLabel = "en|zh", description = "The report's language (default: the locale's).")
    private @Nullable Language language;

    @Option(names = "--full", description = "Show every cause, piece of evidence and fix, with ways back.")
    private boolean full;

    @Option(
            names = "--fail-on",
            paramLabel = "PERCENT",
            description = "Exit with 1 if a cause reaches this confidence.")
    private @Nullable String failOn;

    @Option(names = "--anonymize", description = "Also replace host names and addresses; secrets are always removed.")
    private boolean anonymize;

    @Mixin
    private HostOptions hosts = new HostOptions();

    @Mixin
    private RulesOption rules = new RulesOption();

    DiagnoseCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** With these inputs and no options. */
    DiagnoseCommand on(String... names) {
        inputs = List.of(names);
        return this;
    }

    @Override
    public Integer call() throws InputException {
        int threshold = threshold();
        if (each && hosts.given()) {
            throw new ParameterException(spec.commandLine(), "--each takes files, not --live, --ssh or --root");
        }
        if (inputs.isEmpty() && !hosts.given() && terminal.typedInput()) {
            throw new ParameterException(spec.commandLine(), "name an input, or pipe a log in");
        }
        List<String> names = inputs.isEmpty() && !hosts.given() ? List.of(InputNames.STANDARD_INPUT) : inputs;
        anonymizer = anonymize ? new Anonymizer() : null;
        Knowledge knowledge = each ? Knowledge.load(rules.packs(terminal)) : QuickStart.load(rules.packs(terminal));
        if (!each) {
            return report(names, knowledge, threshold);
        }
        int status = ExitCode.RAN;
        for (String name : names) {
            try {
                status = Math.max(status, report(List.of(name), knowledge, threshold));
            } catch (InputException e) {
                status = ExitCode.BAD_INPUT;
                terminal.complain(String.valueOf(e.getMessage()));
                if (format == Format.JSON) {
                    terminal.out().print(JsonReport.error(name, String.valueOf(e.getMessage())));
                }
            }
        }
        return status;
    }

    private int report(List<String> names, Knowledge knowledge, int threshold) throws InputException {
        Collected collected = InputNames.collect(names, hosts, knowledge.collector(), terminal);
        Diagnosis diagnosis =
                knowledge.diagnose((anonymizer == null ? collected : anonymizer.facts(collected)).facts());
        String input = String.join(
                ", ", Stream.concat(names.stream(), hosts.names().stream()).toList());
        input = anonymizer == null ? input : anonymizer.text(input);
        String report = format.render(
                diagnosis,
                new ReportStyle(
                        input,
                        Objects.requireNonNullElse(language, terminal.language()),
                        terminal.width(),
                        terminal.colour(),
                        full));
        terminal.out()
                .print(each && format == Format.TEXT ? "==> " + Screen.safe(input) + " <==\n" + report + "\n" : report);
        terminal.out().flush();
        return !diagnosis.causes().isEmpty() && Math.round(diagnosis.confidence() * 100) >= threshold
                ? ExitCode.FOUND
                : ExitCode.RAN;
    }

    private int threshold() {
        if (failOn == null) {
            return Integer.MAX_VALUE;
        }
        if (!failOn.matches("(100|\\d{1,2})%?")) {
            throw new ParameterException(
                    spec.commandLine(), "--fail-on takes a whole percentage from 0 to 100, not " + failOn);
        }
        return Integer.parseInt(failOn.replace("%", ""));
    }
}
