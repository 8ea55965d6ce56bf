package io.kbdiag.cli;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.catalogue.Page;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.pack.LoadedPack;
import io.kbdiag.engine.internal.workbench.Ticket;
import io.kbdiag.engine.internal.workbench.WordsPage;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Fits the words of a pack's causes. */
@Command(
        name = "fit",
        mixinStandardHelpOptions = true,
        versionProvider = BuildVersion.class,
        sortOptions = false,
        description = "Learn which words go with a pack's causes, so that an unknown wording still gives a lead.")
final class KbFitCommand implements Callable<Integer> {
    private static final String FILE = "words.yaml";

    private final Terminal terminal;

    @Mixin
    private PacksUnderWork folders;

    @Option(
            names = "--tickets",
            paramLabel = "CASES",
            description = "A folder of labelled tickets to learn from as well. Can be repeated.")
    private List<Path> places = new ArrayList<>();

    KbFitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InputException {
        List<Ticket> tickets = places.isEmpty() ? List.of() : Ticket.under(places);
        Knowledge knowledge = Knowledge.load(folders.paths(terminal));
        List<LoadedPack> packs = folders.in(knowledge.packs());
        Path folder = packs.get(0).source().location();
        List<String> causes = packs.stream()
                .flatMap(pack -> pack.data().pages().values().stream())
                .map(Page::cause)
                .filter(knowledge.catalogue()::knows)
                .toList();
        if (!Files.isDirectory(folder) || causes.isEmpty()) {
            throw new InputException(folder + ": words are fitted for a pack that is a folder and defines a cause");
        }
        WordsPage page = new WordsPage(knowledge);
        for (Ticket ticket : tickets) {
            page.add(ticket);
        }
        Path file = folder.resolve(FILE);
        KbCommand.write(file, page.text(causes).getBytes(StandardCharsets.UTF_8));
        KbCommand.print(
                terminal,
                "Wrote " + file + ". Causes: " + causes.size() + "; tickets used: " + page.tickets() + " of "
                        + tickets.size());
        return ExitCode.RAN;
    }
}
