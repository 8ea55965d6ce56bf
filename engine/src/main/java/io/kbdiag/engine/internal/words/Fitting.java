package io.kbdiag.engine.internal.words;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the weights that tell the samples of a cause from all others: a linear support vector machine. */
public final class Fitting {
    /** A word of fewer tickets than this may be somebody's name, and a pair of fewer samples is chance. */
    private static final int MIN_SAMPLES = 3;

    /** Smaller weights are most of them, and hardly change an answer. */
    private static final int MIN_WEIGHT = 20;

    private static final double COST = 1.4;
    private static final double TOLERANCE = 0.01;

    private record Sample(String cause, Set<String> words) {}

    private final List<Sample> samples = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> vocabulary = new TreeSet<>();

    /** Adds text that a pack's author wrote. The cause is empty if it shows no fault. */
    public void addWritten(String cause, List<String> lines) {
        add(cause, lines).stream().filter(word -> !word.contains(" ")).forEach(vocabulary::add);
    }

    /** Adds the text of a ticket, of which only the words that others share are kept. */
    public void addReported(String cause, List<String> lines) {
        add(cause, lines);
    }

    private Set<String> add(String cause, List<String> lines) {
        Set<String> words = new TreeSet<>();
        lines.forEach(line -> words.addAll(Stems.withPairs(line)));
        if (!words.isEmpty()) {
            samples.add(new Sample(cause, words));
        }
        words.stream()
                .filter(word -> counts.merge(word, 1, Integer::sum) == MIN_SAMPLES)
                .forEach(vocabulary::add);
        return words;
    }

    /** The text of {@link Weights} for each of these causes. The same samples always give the same weights. */
    public Map<String, String> fit(Collection<String> causes) {
        List<String> words = List.copyOf(vocabulary);
        Problem problem = new Problem();
        problem.l = samples.size();
        problem.n = words.size() + 1;
        problem.bias = 1;
        problem.x = samples.stream().map(sample -> features(sample, words)).toArray(Feature[][]::new);
        Linear.disableDebugOutput();
        Map<String, String> fitted = new TreeMap<>();
        for (String cause : causes) {
            problem.y = samples.stream()
                    .mapToDouble(sample -> sample.cause().equals(cause) ? 1 : -1)
                    .toArray();
            fitted.put(
                    cause,
                    weights(
                            Linear.train(problem, new Parameter(SolverType.L2R_L2LOSS_SVC_DUAL, COST, TOLERANCE)),
                            words));
        }
        return fitted;
    }

    private static Feature[] features(Sample sample, List<String> words) {
        double share = Lexicon.shareOfOne(sample.words());
        return Stream.concat(
                        sample.words().stream()
                                .map(word -> Collections.binarySearch(words, word))
                                .filter(place -> place >= 0)
                                .map(place -> new FeatureNode(place + 1, share)),
                        Stream.of(new FeatureNode(words.size() + 1, 1)))
                .toArray(Feature[]::new);
    }

    private static String weights(Model model, List<String> words) {
        // The model's weights speak for its first label.
        double scale = model.getLabels()[0] * Weights.SCALE;
        int[] all = IntStream.rangeClosed(0, words.size())
                .map(place -> (int) Math.round(model.getFeatureWeights()[place] * scale))
                .toArray();
        Map<String, Integer> telling = new HashMap<>();
        IntStream.range(0, words.size())
                .filter(place -> Math.abs(all[place]) >= MIN_WEIGHT)
                .forEach(place -> telling.put(words.get(place), all[place]));
        return Weights.write(all[words.size()], telling);
    }
}
