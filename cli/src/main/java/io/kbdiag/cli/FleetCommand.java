package io.kbdiag.cli;

import io.kbdiag.collect.InputException;
import io.kbdiag.collect.LiveHost;
import io.kbdiag.engine.ReportStyle;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.fleet.Fleet;
import io.kbdiag.engine.internal.fleet.Inventory;
import io.kbdiag.engine.internal.fleet.Node;
import io.kbdiag.engine.internal.fleet.Source;
import io.kbdiag.engine.internal.fleet.Survey;
import io.kbdiag.engine.internal.preflight.Intent;
import io.kbdiag.engine.internal.report.FleetJson;
import io.kbdiag.engine.internal.report.FleetReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Diagnoses many nodes at once, and compares them. */
@Command(
        name = "fleet",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Diagnose many nodes, group them by cause, and compare them.",
        footer = {
            "",
            "Examples:",
            "  kbdiag fleet bundles/",
            "  kbdiag fleet --hosts nodes.txt --sudo --format html > fleet.html",
            "  kbdiag fleet --inventory clusters/prod/hosts --for kubeasz@1.35 --upgrade",
            "",
            "Exit codes: 0 it ran; 1 an item fails, with --for or --strict; 2 bad usage,",
            "or no node could be read; 3 a rule pack is broken."
        })
final class FleetCommand implements Callable<Integer> {
    private static final int MOST_PARALLEL = 256;
    private static final int USUAL_CONNECTIONS = 16;

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "INPUT",
            description = "A folder with a bundle, facts file or folder for each node; or one node's file.")
    private List<Path> inputs = new ArrayList<>();

    @Option(
            names = {"--inventory", "--hosts"},
            paramLabel = "FILE",
            description = "Collect over SSH from the hosts of a list, or of an Ansible or kubeasz inventory.")
    private @Nullable Path inventory;

    @Option(names = "--group", paramLabel = "NAME", description = "Only this group of the inventory; can be repeated.")
    private List<String> groups = new ArrayList<>();

    @Mixin
    private AccessOptions access;

    @Option(
            names = "--parallel",
            paramLabel = "N",
            description = "How many nodes at a time (default: 16 over SSH, else one for each core).")
    private @Nullable Integer parallel;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "The most that one host may take (default: 120).")
    private int timeout = 120;

    @Mixin
    private PlanOptions plan;

    @Mixin
    private SheetOptions sheet;

    @Mixin
    private RulesOption rules;

    FleetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InputException, InterruptedException {
        Intent intent = plan.intent(spec);
        int workers = Objects.requireNonNullElse(
                parallel,
                inventory == null
                        ? Math.min(MOST_PARALLEL, Runtime.getRuntime().availableProcessors())
                        : USUAL_CONNECTIONS);
        require(workers >= 1 && workers <= MOST_PARALLEL, "--parallel takes a number from 1 to " + MOST_PARALLEL);
        require(timeout >= 1, "--timeout takes a number of seconds from 1");
        require(inventory != null || groups.isEmpty(), "--group needs --inventory");
        require(inventory != null || !inputs.isEmpty(), "name a folder of nodes, or --hosts FILE");
        List<Source> sources = sources();
        Fleet fleet;
        try (ProgressLine progress = ProgressLine.of(terminal)) {
            progress.step(0, sources.size());
            fleet = new Survey(Knowledge.load(rules.packs(terminal)), intent)
                    .run(sources, workers, done -> progress.step(done, sources.size()));
        }
        ReportStyle style = sheet.style(
                Stream.concat(inputs.stream(), Stream.ofNullable(inventory))
                        .map(Path::toString)
                        .collect(Collectors.joining(", ")),
                terminal);
        terminal.out()
                .print(
                        sheet.isJson()
                                ? new FleetJson(style).render(fleet)
                                : new FleetReport(sheet.page(style), style).render(fleet));
        if (fleet.with(Node.Health.UNREAD).size() == fleet.nodes().size()) {
            throw new InputException("no node could be read");
        }
        return plan.exitCode(fleet.worst());
    }

    private List<Source> sources() throws InputException {
        List<Source> sources = new ArrayList<>();
        for (Path input : inputs) {
            sources.addAll(Files.isDirectory(input) ? Source.in(input) : List.of(Source.of(input)));
        }
        for (Inventory.Host host : inventory == null ? List.<Inventory.Host>of() : Inventory.read(inventory, groups)) {
            // Nobody can answer sixteen prompts at once.
            List<String> options = new ArrayList<>(List.of("-o", "BatchMode=yes"));
            options.addAll(access.sshOptions());
            options.addAll(host.sshOptions());
            sources.add(Source.of(
                    host.name(),
                    host.server(),
                    access.withRights(LiveHost.overSsh(host.destination(), options))
                            .withTimeout(Duration.ofSeconds(timeout))));
        }
        if (sources.isEmpty()) {
            throw new InputException(inputs.get(0) + ": the folder holds no node");
        }
        return sources;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
