package io.kbdiag.collect.internal.regex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Walks a {@link Network} from the end of a text to its start, at one look-up a character. Its states are made as texts
 * call for them. Thread-safe: a table has room for each state that it links to, and a link to it that a thread misses is only made again.
 */
final class Automaton {
    private static final int MAX_STATES = 500;

    /** What stands on one side of a place in the text. Beyond ASCII the engines differ on what makes a word. */
    private enum Side {
        NOTHING,
        WORD,
        GAP,
        EITHER
    }

    /** @param matched whether a match may start just after the character that led here */
    private record Position(BitSet places, Side right, boolean matched) {}

    private final Network network;

    /** Symbols that no step tells apart share a column. The last column is the start of the text. */
    private final byte[] columns = new byte[Symbols.COUNT + 1];

    private final int width;
    private final List<Position> states = new ArrayList<>();
    private final Map<Position, Integer> numbers = new HashMap<>();

    /** A row for each state. A link is the next state's number, doubled, plus 1 if it is matched; 0 until it is made. */
    private volatile char[] links;

    Automaton(Network network) {
        this.network = network;
        Set<BitSet> sets = new LinkedHashSet<>();
        for (int place = 0; place < network.size(); place++) {
            network.stepsTo(place).forEach(step -> sets.add(step.symbols()));
        }
        Map<List<Object>, Integer> alike = new HashMap<>();
        for (int symbol = 0; symbol < Symbols.COUNT; symbol++) {
            List<Object> traits = new ArrayList<>(List.of(side(symbol)));
            for (BitSet set : sets) {
                traits.add(set.get(symbol));
            }
            alike.putIfAbsent(traits, alike.size());
            columns[symbol] = alike.get(traits).byteValue();
        }
        columns[Symbols.COUNT] = (byte) alike.size();
        width = alike.size() + 1;
        states.add(new Position(new BitSet(), Side.NOTHING, false));
        links = new char[width * 8];
    }

    /** No match starts before this place; negative if there is none at all. */
    int earliest(String text) {
        int earliest = -1;
        char[] table = links;
        int link = 0;
        for (int at = text.length() - 1; at >= -1; at--) {
            int symbol = at < 0 ? Symbols.COUNT : Symbols.of(text.charAt(at));
            if (symbol == Symbols.DOUBTFUL) {
                return 0;
            }
            int state = link >> 1;
            link = table[state * width + (columns[symbol] & 0xff)];
            if (link == 0) {
                link = follow(state, symbol);
                if (link == 0) {
                    return 0;
                }
                table = links;
            }
            earliest = (link & 1) != 0 ? at + 1 : earliest;
        }
        return earliest;
    }

    /** Makes the link; 0 if there are too many states. */
    private synchronized int follow(int state, int symbol) {
        if (states.size() >= MAX_STATES) {
            return 0;
        }
        Position from = states.get(state);
        Side left = side(symbol);
        BitSet reached = (BitSet) from.places().clone();
        reached.set(network.end());
        Deque<Integer> open = new ArrayDeque<>();
        reached.stream().forEach(open::push);
        BitSet beyond = new BitSet();
        while (!open.isEmpty()) {
            for (Network.Step step : network.stepsTo(open.pop())) {
                if (step.symbols().get(symbol)) {
                    beyond.set(step.from());
                } else if (!reached.get(step.from()) && allows(step.asks(), left, from.right())) {
                    reached.set(step.from());
                    open.push(step.from());
                }
            }
        }
        int to = numbers.computeIfAbsent(new Position(beyond, left, reached.get(0)), position -> {
            states.add(position);
            return states.size() - 1;
        });
        char[] table = states.size() * width <= links.length ? links : Arrays.copyOf(links, links.length * 2);
        int link = to * 2 + (reached.get(0) ? 1 : 0);
        table[state * width + (columns[symbol] & 0xff)] = (char) link;
        links = table;
        return link;
    }

    private static Side side(int symbol) {
        if (symbol == Symbols.COUNT) {
            return Side.NOTHING;
        }
        return !Symbols.isAscii(symbol) ? Side.EITHER : Symbols.makesWord(symbol) ? Side.WORD : Side.GAP;
    }

    private static boolean allows(Network.Asks asks, Side left, Side right) {
        return switch (asks) {
            case NOTHING -> true;
            case SYMBOL -> false;
            case START -> left == Side.NOTHING;
            case END -> right == Side.NOTHING;
            case WORD_EDGE ->
                left == Side.EITHER || right == Side.EITHER || (left == Side.WORD) != (right == Side.WORD);
        };
    }
}
