package io.kbdiag.ticketing.internal.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Runs only on demand; docs/speed.md has the command. It prints speed, and asserts nothing about it. */
@EnabledIfSystemProperty(named = "kbdiag.load", matches = "\\d+")
class ServiceLoadTest {
    private static final int CLIENTS = 32;
    private static final int ROUNDS = 5;
    private static final long FLAT_BYTES = 2 << 20;
    private static final String MARK = "ticket0000000";
    private static final String NOISE =
            "I0609 07:40:58.000001     952 server.go:415] \"Golang settings\" GOGC=\"\"\n".repeat(100);

    /** A kind of request. Each one sent has a mark of its own in its name and in its text. */
    private record Kind(String query, String body) {
        HttpResponse<String> send(Served served, String mark) {
            return served.post("/v1/diagnoses?name=" + mark + query, body.replace(MARK, mark));
        }
    }

    @Test
    void everyCallerGetsItsOwnAnswerAndMemoryStaysFlat() throws Exception {
        int each = Integer.getInteger("kbdiag.load") / ROUNDS;
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try (Served served = new Served()) {
            List<Kind> kinds = kinds();
            List<String> alone =
                    kinds.stream().map(kind -> kind.send(served, MARK).body()).toList();
            assertThat(alone).doesNotHaveDuplicates().allMatch(answer -> answer.contains(MARK));
            List<Long> heaps = new ArrayList<>();
            System.out.println("round  requests  a second  median ms  p99 ms  live heap MiB");
            for (int round = 0; round <= ROUNDS; round++) {
                List<Callable<Long>> requests = IntStream.range(round * each, (round + 1) * each)
                        .<Callable<Long>>mapToObj(number -> () -> timed(
                                served, kinds.get(number % kinds.size()), number, alone.get(number % kinds.size())))
                        .toList();
                long start = System.nanoTime();
                List<Long> nanos = new ArrayList<>();
                for (Future<Long> answer : clients.invokeAll(requests)) {
                    nanos.add(answer.get());
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                nanos.sort(null);
                served.log.clear();
                heaps.add(liveHeap());
                System.out.printf(
                        "%5s  %8d  %8.0f  %9.0f  %6.0f  %13.1f%n",
                        round == 0 ? "warm" : round,
                        each,
                        each / seconds,
                        nanos.get(each / 2) / 1e6,
                        nanos.get(each * 99 / 100) / 1e6,
                        heaps.get(round) / 1048576.0);
            }
            assertThat(heaps.get(ROUNDS) - heaps.get(0))
                    .as("growth of the live heap")
                    .isLessThan(FLAT_BYTES);
        } finally {
            clients.shutdownNow();
        }
    }

    private static long timed(Served served, Kind kind, int number, String alone) {
        String mark = "ticket%07d".formatted(number + 1);
        long start = System.nanoTime();
        HttpResponse<String> answer = kind.send(served, mark);
        long nanos = System.nanoTime() - start;
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        assertThat(answer.body()).isEqualTo(alone.replace(MARK, mark));
        return nanos;
    }

    private static List<Kind> kinds() throws IOException {
        String swap = Served.SWAP + " " + MARK;
        String exit = Served.BARE_EXIT + " " + MARK;
        List<Object> comments = List.of(
                Map.of("text", exit),
                Map.of("attachments", List.of(Map.of("name", MARK + ".log", "text", NOISE + swap))));
        return List.of(
                new Kind("", NOISE + swap),
                new Kind("&format=markdown&lang=zh", exit),
                new Kind("", Served.JSON.writeValueAsString(Map.of("cgroupVersion", "v2", "logs", List.of(exit)))),
                new Kind("&format=jira", Served.JSON.writeValueAsString(Map.of("comments", comments))));
    }

    private static long liveHeap() {
        // The serial collector leaves some garbage in place, except in every fourth full collection.
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
