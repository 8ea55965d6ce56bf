package io.kbdiag.engine.internal.words;

import io.kbdiag.engine.rules.Clue;
import io.kbdiag.engine.rules.Resemblance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How much each word and pair of words speaks for or against each cause, as {@link Fitting} found. */
public final class Lexicon {
    private static final int MAX_CAUSES = 3;

    /** Scores run from about -1 for an unrelated cause to above 0 for a typical case. Under this, likeness is chance. */
    private static final double CHANCE = -0.65;

    /** Under this score a cause is not worth naming even in third place. */
    private static final double FLOOR = -0.95;

    /** A cause that scores this much more than another is e times as likely. */
    private static final double SPREAD = 0.12;

    /** At this score the first cause is right as often as not. */
    private static final double EVEN = -0.5;

    /** Added to the number of words, so that two or three alone are no likeness. */
    private static final int PADDING = 10;

    private static final int[] NONE = {};

    private final List<String> causes = new ArrayList<>();

    /** For each word, in pairs: a cause and the word's weight for it. */
    private final Map<String, int[]> weights = new HashMap<>();

    /** Takes the text of {@link Weights} for each cause. */
    public Lexicon(Map<String, String> wordsOfCause) {
        wordsOfCause.forEach((cause, words) -> {
            int index = causes.size();
            causes.add(cause);
            Weights.read(words, (word, weight) -> weights.merge(word, new int[] {index, weight}, Lexicon::joined));
        });
    }

    private static int[] joined(int[] some, int[] more) {
        int[] all = Arrays.copyOf(some, some.length + more.length);
        System.arraycopy(more, 0, all, some.length, more.length);
        return all;
    }

    /** The few causes that are most like the lines, the most like first; none if any likeness may be chance. */
    public List<Resemblance> resembling(List<Clue> clues, Predicate<String> open) {
        Map<Clue, List<int[]>> lines = new HashMap<>();
        Map<String, int[]> words = new HashMap<>();
        for (Clue clue : clues) {
            List<int[]> own = new ArrayList<>();
            Stems.withPairs(clue.text()).forEach(word -> own.add(words.computeIfAbsent(word, this::weightsOf)));
            lines.put(clue, own);
        }
        double[] scores = scores(words);
        List<Integer> ranked = IntStream.range(0, scores.length)
                .filter(cause -> scores[cause] > FLOOR && open.test(causes.get(cause)))
                .boxed()
                .sorted(Comparator.comparingDouble(cause -> -scores[cause]))
                .toList();
        if (ranked.isEmpty() || IntStream.range(0, scores.length).allMatch(cause -> scores[cause] < CHANCE)) {
            return List.of();
        }
        double best = scores[ranked.get(0)];
        double anyIsRight = 1 / (1 + Math.exp((EVEN - best) / SPREAD));
        double total = ranked.stream().mapToDouble(cause -> odds(scores[cause])).sum();
        return ranked.stream()
                .limit(MAX_CAUSES)
                .map(cause -> new Resemblance(
                        causes.get(cause), anyIsRight * odds(scores[cause]) / total, nearest(lines, cause)))
                .toList();
    }

    private static double odds(double score) {
        return Math.exp(score / SPREAD);
    }

    private double[] scores(Map<String, int[]> words) {
        double[] scores = new double[causes.size()];
        for (int[] pairs : words.values()) {
            for (int i = 0; i < pairs.length; i += 2) {
                scores[pairs[i]] += pairs[i + 1];
            }
        }
        double share = shareOfOne(words.keySet());
        int[] bases = weightsOf(Weights.BASE);
        for (int i = 0; i < bases.length; i += 2) {
            scores[bases[i]] = (bases[i + 1] + scores[bases[i]] * share) / Weights.SCALE;
        }
        return scores;
    }

    /** Each word counts for less the more there are, so that a long input does not resemble everything. */
    static double shareOfOne(Set<String> words) {
        return 1 / Math.sqrt(PADDING + words.size());
    }

    private static Clue nearest(Map<Clue, List<int[]>> lines, int cause) {
        return lines.entrySet().stream()
                .max(Comparator.comparingInt((Map.Entry<Clue, List<int[]>> line) -> support(line.getValue(), cause))
                        .thenComparing(line -> line.getKey().sign().moment())
                        .thenComparing(line -> line.getKey().toString()))
                .orElseThrow()
                .getKey();
    }

    private static int support(List<int[]> words, int cause) {
        int sum = 0;
        for (int[] pairs : words) {
            for (int i = 0; i < pairs.length; i += 2) {
                sum += pairs[i] == cause ? pairs[i + 1] : 0;
            }
        }
        return sum;
    }

    private int[] weightsOf(String word) {
        return weights.getOrDefault(word, NONE);
    }
}
