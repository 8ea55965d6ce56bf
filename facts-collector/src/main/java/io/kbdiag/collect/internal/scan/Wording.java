package io.kbdiag.collect.internal.scan;

import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pattern of a signature. It is compiled when a line first holds its words. */
final class Wording {
    /** No message is longer, and a bound keeps the time for one line small. */
    private static final int MAX_CAPTURE = 300;

    private final String source;
    private volatile @Nullable Regex compiled;
    private volatile @Nullable AnyDigits anyDigits;

    Wording(String source) {
        this.source = source;
    }

    /** The named groups that took part in the first match; null if there is no match. */
    @Nullable
    Map<String, String> find(String message) {
        Regex pattern = pattern();
        Search match = pattern.in(message);
        if (!match.find()) {
            return null;
        }
        Map<String, String> captures = new TreeMap<>();
        for (Map.Entry<String, Integer> group : pattern.namedGroups().entrySet()) {
            String value = match.group(group.getValue());
            if (value != null && !value.isEmpty() && value.length() <= MAX_CAPTURE) {
                captures.put(group.getKey(), value);
            }
        }
        return captures;
    }

    /** Whether the message could match if its digits were others. If so, names the parts whose digits matter. */
    boolean findsWithAnyDigits(String message, Consumer<String> telling) {
        AnyDigits blind = anyDigits;
        if (blind == null) {
            blind = new AnyDigits(this, source);
            anyDigits = blind;
        }
        return blind.finds(message, telling);
    }

    Regex pattern() {
        Regex pattern = compiled;
        if (pattern == null) {
            pattern = Regex.of("(?i)" + forgiving(source));
            compiled = pattern;
        }
        return pattern;
    }

    /** Makes optional what pasting loses: quotes, equals signs, and a space at which a line was wrapped. */
    static String forgiving(String pattern) {
        StringBuilder result = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            int end = Regex.endOfAtom(pattern, at);
            result.append(pattern, at, end);
            char c = pattern.charAt(at);
            boolean losable =
                    c == '"' || c == '=' || (c == ' ' && (isWordAt(pattern, at - 1) || isWordAt(pattern, end)));
            if (losable && endOfRepeat(pattern, end) == end) {
                result.append('?');
            }
            at = end;
        }
        return result.toString();
    }

    /** A letter or colon that stands for itself: beside it, a capture cannot grow when the space goes. */
    private static boolean isWordAt(String pattern, int at) {
        return at >= 0
                && at < pattern.length()
                && (Character.isLetter(pattern.charAt(at)) || pattern.charAt(at) == ':')
                && (at == 0 || pattern.charAt(at - 1) != '\\');
    }

    /** The end of the repetition marks that start here; the start itself if there are none. */
    static int endOfRepeat(String pattern, int start) {
        int at = start;
        while (at < pattern.length()) {
            if ("?*+".indexOf(pattern.charAt(at)) >= 0) {
                at++;
            } else if (pattern.charAt(at) == '{'
                    && at + 1 < pattern.length()
                    && Character.isDigit(pattern.charAt(at + 1))
                    && pattern.indexOf('}', at) > 0) {
                at = pattern.indexOf('}', at) + 1;
            } else {
                break;
            }
        }
        return at;
    }
}
