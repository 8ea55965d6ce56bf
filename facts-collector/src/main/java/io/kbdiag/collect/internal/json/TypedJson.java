package io.kbdiag.collect.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.kbdiag.collect.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** JSON as people type and paste it: fenced or quoted, with comments, trailing commas and a forum's punctuation. */
public final class TypedJson {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(200).build())
            .build();

    private final String text;
    private @Nullable Node root;
    private int end;

    public TypedJson(String typed) {
        text = isUntouched(typed) ? withoutLastBreak(typed) : straighten(unfence(typed));
    }

    /** Whether a program wrote it, so that there is nothing to mend. */
    private static boolean isUntouched(String typed) {
        boolean lineStart = true;
        // Until the optimising compiler has run, an array is several times quicker than charAt.
        char[] chars = typed.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c > '~' || c == '\t' || c == '\r' || (lineStart && startsMarkup(typed, i))) {
                return false;
            }
            lineStart = c == '\n' || (lineStart && c == ' ');
        }
        return true;
    }

    private static boolean startsMarkup(String typed, int at) {
        char c = typed.charAt(at);
        return c == '>'
                || c == '`'
                || c == '~'
                || (c == '{' && (typed.startsWith("{code", at) || typed.startsWith("{noformat", at)));
    }

    private static String withoutLastBreak(String typed) {
        return typed.endsWith("\n") ? typed.substring(0, typed.length() - 1) : typed;
    }

    /** Blanks fences and quoting; lines and columns stay where they are. */
    private static String unfence(String typed) {
        return typed.lines()
                .map(line -> {
                    int start = 0;
                    while (start < line.length() && " \t>\ufeff".indexOf(line.charAt(start)) >= 0) {
                        start++;
                    }
                    String rest = line.substring(start);
                    boolean fence =
                            Stream.of("```", "~~~", "{code", "{noformat").anyMatch(rest::startsWith)
                                    && !rest.contains("\"");
                    return fence ? "" : " ".repeat(start) + rest;
                })
                .collect(Collectors.joining("\n"));
    }

    /** Curly quotes inside a properly quoted string are part of it, and stay. */
    private static String straighten(String text) {
        char[] chars = text.toCharArray();
        char opened = 0;
        int i = 0;
        while (i < chars.length) {
            char c = chars[i];
            boolean curly = c > '~' && "“”„".indexOf(c) >= 0;
            if (c == '\n') {
                opened = 0;
            } else if (opened == 0) {
                opened = curly || c == '"' ? c : 0;
                chars[i] = punctuation(c);
            } else if (c == '\\' && i + 1 < chars.length) {
                i++;
                chars[i] = punctuation(chars[i]);
            } else if (c == '"' || (curly && opened != '"')) {
                opened = 0;
                chars[i] = '"';
            } else if (c == '\t') {
                chars[i] = ' ';
            }
            i++;
        }
        return new String(chars);
    }

    private static char punctuation(char c) {
        int at = c <= '~' ? -1 : "“”„‘’：，\u00a0\u3000\u200b".indexOf(c);
        return at < 0 ? c : "\"\"\"'':,   ".charAt(at);
    }

    /** The keys of the object that the text starts with, as far as it can be read. */
    List<String> keys() {
        try {
            Node whole = parse("");
            return whole.kind() == Node.Kind.OBJECT
                    ? whole.children().stream().map(Node::key).toList()
                    : List.of();
        } catch (InputException cutOrMalformed) {
            return keysBeforeFault();
        }
    }

    private List<String> keysBeforeFault() {
        List<String> keys = new ArrayList<>();
        try (JsonParser parser = JSON.createParser(text)) {
            boolean object = parser.nextToken() == JsonToken.START_OBJECT;
            JsonStreamContext top = parser.getParsingContext();
            try {
                while (object && parser.nextToken() == JsonToken.FIELD_NAME) {
                    keys.add(parser.currentName());
                    parser.nextToken();
                    parser.skipChildren();
                }
            } finally {
                // Jackson reads a value along with its key, so a bad value would hide that key.
                if (top.hasCurrentName() && !keys.contains(top.getCurrentName())) {
                    keys.add(top.getCurrentName());
                }
            }
            return keys;
        } catch (IOException e) {
            return keys;
        }
    }

    /** The first value of the text. */
    Node parse(String name) throws InputException {
        if (root != null) {
            return root;
        }
        try (JsonParser parser = JSON.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new InputException(name + ": is empty but for comments");
            }
            root = Node.read(parser);
            end = (int) parser.currentLocation().getCharOffset();
            return root;
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : ":" + at.getLineNr() + ":" + at.getColumnNr();
            throw new InputException(name + place + ": malformed JSON: " + cause(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String cause(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
            return "the text ends before every quote and bracket is closed";
        } else if (message.contains("CTRL-CHAR, code 10")) {
            return "a quote is not closed on this line";
        } else if (message.startsWith("Unrecognized token") || message.startsWith("Non-standard token")) {
            return "text needs quotes: " + message.split("'", 3)[1];
        }
        return message.replaceAll(" \\((code \\d+[^)]{0,20}|for \\w+ starting at .*|\\d+, from .*)\\)", "")
                .replaceAll(", from `.*`", "");
    }

    /** What follows the parsed value, at its own line numbers; empty if that is only comments. */
    String rest() {
        try (JsonParser parser = JSON.createParser(text.substring(end))) {
            return parser.nextToken() == null ? "" : placedRest();
        } catch (IOException e) {
            return placedRest();
        }
    }

    private String placedRest() {
        return "\n".repeat((int)
                        text.substring(0, end).chars().filter(c -> c == '\n').count())
                + text.substring(end);
    }
}
