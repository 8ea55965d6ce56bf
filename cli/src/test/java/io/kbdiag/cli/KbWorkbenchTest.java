package io.kbdiag.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.engine.internal.pack.PackSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

/** Drafting, testing, watching and measuring. */
@ExtendWith(OwnCache.class)
class KbWorkbenchTest {
    private final Folder folder;

    KbWorkbenchTest(@TempDir Path root) {
        folder = new Folder(root);
    }

    private static final String STORED = Folder.STORED_PACK.toString();
    private static final String BROKER = "error: broker on port 8201 refused lease a1\n";

    private static String fatal(String host, String message) {
        return "Mar 04 10:00:02 " + host + " kubelet[812]: F0304 10:00:02.118311     812 server.go:274] " + message
                + "\n";
    }

    @Test
    void aDraftKeepsNothingPrivateAndMatchesAnotherHost() {
        String ticket = folder.file(
                "ticket.txt",
                "Ask the night operator at Initech.\n"
                        + fatal(
                                "payroll-db",
                                "quota file /home/mwaddams/q.db of payroll-db (10.20.3.4, ops@initech.com, password=Xk29sLq0pZ) isn't [signed] by the warden"));
        String pack = folder.in("pack").with();
        assertThat(folder.run("kb", "new", "quota-unsigned", "--from", ticket, "--into", pack)
                        .err())
                .isEmpty();
        assertThat(String.join("\n", PackSource.open(Path.of(pack)).files().values()))
                .doesNotContainIgnoringCase("initech", "mwaddams", "payroll", "10.20.3.4", "Xk29sLq0pZ");
        assertThat(folder.run("kb", "test", pack).out()).endsWith("2 passed, 0 failed\n");
        String other = folder.file(
                "other.txt",
                fatal(
                        "web3",
                        "quota file /srv/q.db of web3 (192.0.2.9, a@example.org, password=other1234) isn't [signed] by the warden"));
        assertThat(folder.run("--rules", pack, other).out()).contains("quota-unsigned");
    }

    @Test
    void aDraftIsRefusedRatherThanOverwriteOrGuess() {
        String ticket = folder.file("ticket.txt", fatal("n1", "the warden has not signed the quota file"));
        String pack = folder.in("pack").with("mine.drl", "// mine");
        assertThat(folder.run("kb", "new", "mine", "--from", ticket, "--into", pack)
                        .err())
                .contains("mine.drl exists already");
        assertThat(Path.of(pack).toFile().list()).containsExactly("mine.drl");
        assertThat(folder.run("kb", "new", "../up", "--from", ticket, "--into", pack)
                        .err())
                .contains("is not an id");
        assertThat(folder.run("kb", "new", "swap-enabled", "--from", ticket, "--into", pack)
                        .err())
                .contains("exists already");
        assertThat(folder.run("kb", "new", "again", "--from", folder.file("swap.txt", Folder.SWAP), "--into", pack)
                        .err())
                .contains("swap-enabled already explains it");
        assertThat(folder.run("kb", "new", "again", "--from", ticket, "--line", "9", "--into", pack)
                        .err())
                .contains("ticket.txt:9: no error is read");
    }

    @Test
    void aFailureShowsItsEvidenceAndStopsPackaging() throws Exception {
        String pack = folder.storedPackWith("broker.cases.yaml", "\n    active\n", "\n    <&\n");
        Path xml = folder.root().resolve("out/results.xml");
        Invocation run = folder.run("kb", "test", pack, "--junit", xml.toString());
        assertThat(run.status()).isEqualTo(ExitCode.FOUND);
        assertThat(run.out())
                .contains(
                        "FAIL broker.cases.yaml:17: the agent runs\n  broker-sealed is likely",
                        "+5.8 The broker refuses a lease",
                        "5 passed, 1 failed")
                .contains("broker.drl:21: no case fires the rule \"The broker's agent runs\"", "3 of 4 rules");
        Document results =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
        assertThat(results.getElementsByTagName("testcase").getLength()).isEqualTo(6);
        assertThat(results.getElementsByTagName("failure").item(0).getTextContent())
                .startsWith("broker-sealed is likely");

        Path jar = folder.root().resolve("x.jar");
        assertThat(folder.run("kb", "package", pack, "-o", jar.toString()).status())
                .isEqualTo(ExitCode.FOUND);
        assertThat(jar).doesNotExist();
    }

    @Test
    void watchingRunsAgainOnEachSaveAndOutlivesAnError() throws Exception {
        String pack = folder.storedPackWith("", "", "");
        BlockingQueue<String> lines = new LinkedBlockingQueue<>();
        PrintWriter out = new PrintWriter(new StringWriter()) {
            @Override
            public void println(String line) {
                lines.add(line);
            }
        };
        Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out, Map.of(), false, false);
        Thread watcher = new Thread(() -> Main.run(terminal, "kb", "test", pack, "--watch"));
        watcher.start();
        try {
            assertThat(round(lines)).contains("6 passed, 0 failed");
            String rules = Files.readString(folder.root().resolve("broker.drl"));
            folder.with("broker.drl", rules.replace("STRONG", "STRNG"));
            assertThat(round(lines)).contains("broker.drl:7: unknown name");
            folder.with("broker.drl", rules.replace("STRONG", "HINT"));
            assertThat(round(lines)).contains("5 passed, 1 failed");
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    private static String round(BlockingQueue<String> lines) throws InterruptedException {
        StringBuilder round = new StringBuilder();
        while (!round.toString().contains("Waiting for a save")) {
            round.append(Objects.requireNonNull(lines.poll(5, TimeUnit.MINUTES), "no result came"));
        }
        return round.toString();
    }

    @Test
    void fittedWordsGiveALeadForAnUnknownWordingAndKeepNoName() throws IOException {
        String pack = folder.in("pack").with();
        String ticket = folder.file("ticket.txt", fatal("db", "the warden has not signed the quota file"));
        folder.run("kb", "new", "quota-unsigned", "--from", ticket, "--into", pack);
        String unknown = folder.file("unknown.txt", fatal("db", "ledger seal absent, quota lacks the warden's mark"));
        assertThat(folder.run("--rules", pack, unknown).out()).doesNotContain("quota-unsigned");
        Folder tickets = folder.in("tickets");
        for (String owner : List.of("payroll", "billing", "shipping")) {
            tickets.with(
                    owner + "/case.json",
                    "{\"cause\": \"quota-unsigned\"}",
                    owner + "/input.txt",
                    fatal("db", "quota of " + owner + ": ledger seal absent"));
        }

        assertThat(folder.run("kb", "fit", pack, "--tickets", tickets.with()).out())
                .contains("Causes: 1; tickets used: 3 of 3");

        assertThat(Files.readString(Path.of(pack, "words.yaml")))
                .contains("ledger")
                .doesNotContain("payroll");
        assertThat(folder.run("--rules", pack, unknown).out())
                .contains("quota-unsigned", "No rule settles it")
                .doesNotContain("Fix");
        folder.in("pack")
                .with(
                        "more.cases.yaml",
                        "- {name: by words, cause: quota-unsigned, input: 'error: ledger seal absent, quota'}");
        assertThat(folder.run("kb", "test", pack).out()).contains("no rule supports quota-unsigned, only its words");
    }

    @Test
    void damagedWordsAreRefusedWithTheirPlace() {
        Invocation run =
                folder.run("kb", "test", folder.with("words.yaml", "words:\n  swap-enabled: '* -90, swap many'\n"));
        assertThat(run.err()).contains("words.yaml:2", "\"swap many\" is not a word and its weight");
    }

    @Test
    void evalCountsHitsConfusionsAndCalibration() {
        String cases = folder.with(
                "right/case.json", "{\"cause\": \"broker-sealed\", \"kind\": \"indirect\", \"why\": \"free text\"}",
                "right/input.txt", BROKER,
                "deep/wrong/case.json", "{\"cause\": \"broker-sealed\"}",
                "deep/wrong/input.txt", Folder.SWAP,
                "quiet/case.json", "{\"cause\": null}",
                "quiet/input.txt", "all is well",
                "more.cases.yaml", "- {name: open, cause: broker-sealed, decidable: false, input: all is well}");
        assertThat(folder.run("kb", "eval", cases, "--rules", STORED, "-v")
                        .out()
                        .replaceAll(" +", " "))
                .contains("deep/wrong: swap-enabled comes first, not broker-sealed")
                .contains(
                        "pass 75.0% 3 of 4",
                        "top1 50.0% 1 of 2", "indirect 100.0% 1 of 1", "quiet 100.0% 1 of 1", "wrong 25.0% 1 of 4")
                .contains("0.8 to 1.0 2 94.0% 50.0%", "1 broker-sealed taken for swap-enabled", "stored 1.0.0");
    }

    @Test
    void evalListsWhatAnEditChangedAndFailsOnARegression() throws IOException {
        String cases = folder.in("cases")
                .with(
                        "a/case.json",
                        "{\"cause\": \"broker-sealed\", \"verdict\": \"diagnosed\"}",
                        "a/log",
                        BROKER,
                        "swap.txt",
                        Folder.SWAP);
        String reworded =
                folder.in("reworded").storedPackWith("runbook.yaml", "acme-node swap off", "acme-node noswap");
        Invocation harmless =
                folder.run("kb", "eval", cases, "--rules", reworded, "--against", STORED, "--fail-on-regression");
        assertThat(harmless.status()).isZero();
        assertThat(harmless.out())
                .contains(
                        "cases/swap.txt\n  fix changed: swap-enabled/switch-off\n    - acme-node swap off\n    + acme-node noswap\nChanged: 1 of 2; regressions: 0");

        String weakened = folder.in("weakened").storedPackWith("broker.drl", "STRONG", "HINT");
        Invocation worse =
                folder.run("kb", "eval", cases, "--rules", weakened, "--against", STORED, "--fail-on-regression");
        assertThat(worse.status()).isEqualTo(ExitCode.FOUND);
        assertThat(worse.out()).contains("REGRESSION cases/a\n  verdict: diagnosed, broker-sealed 90% -> inconclusive");
    }

    @Test
    void evalRefusesWhatItCannotMeasure() {
        assertThat(folder.run("kb", "eval", folder.with("a.txt", BROKER)).err()).contains("no ticket has a label");
        Invocation run = folder.run("kb", "eval", folder.with("b/case.json", "{\"cuase\": null}", "b/log", BROKER));
        assertThat(run.status()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(run.err()).contains("b/case.json:1: unknown key \"cuase\"; did you mean \"cause\"?");
    }

    @Test
    void gapsAreGroupedCommonestFirst() {
        String backlog = folder.with(
                "1.txt", fatal("n1", "a rarer trouble with the warden"),
                "2.txt", fatal("n2", "warden at 10.0.0.1:99 has not signed /srv/a/q.db"),
                "3.txt", fatal("n3", "warden at 10.7.7.7:8443 has not signed /opt/quota"),
                "4.txt", fatal("n4", Folder.SWAP));
        assertThat(folder.run("kb", "gaps", backlog).out()).startsWith("""
                    2  kubelet: warden at * has not signed
                         2.txt:1
                         3.txt:1
                    1  kubelet: a rarer trouble with the warden
                         1.txt:1
                Tickets: 4; with a line that nothing explains: 3; kinds of line: 2
                """);
    }

    @Test
    void listShowsWhatARuleCanName() {
        assertThat(Invocation.of("kb", "list", "--rules", STORED).out().replaceAll(" +", " "))
                .contains(
                        "\nbroker-sealed The broker is sealed\n", "\nbroker-renewing harmless ", "\nSwap on: boolean");
    }
}
