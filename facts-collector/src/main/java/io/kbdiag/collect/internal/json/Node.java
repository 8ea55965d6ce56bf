package io.kbdiag.collect.internal.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.kbdiag.collect.internal.text.Controls;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value that knows where it stands. An object keeps a repeated key twice.
 *
 * @param key its name in the object around it; empty in a list
 * @param text a plain value as it was typed
 */
record Node(Kind kind, String key, String foldedKey, String text, List<Node> children, int line, int column) {

    enum Kind {
        OBJECT,
        LIST,
        PLAIN,
        NULL
    }

    /** Reads the value whose first token the parser is at. */
    static Node read(JsonParser parser) throws IOException {
        return read(parser, "", new HashMap<>());
    }

    /** A file has few keys, over and over, so each is folded once. */
    private static Node read(JsonParser parser, String key, Map<String, String> folded) throws IOException {
        JsonLocation place = parser.currentTokenLocation();
        int line = place.getLineNr();
        int column = place.getColumnNr();
        String foldedKey = folded.computeIfAbsent(key, Node::fold);
        JsonToken token = parser.currentToken();
        if (!token.isStructStart()) {
            Kind kind = token == JsonToken.VALUE_NULL ? Kind.NULL : Kind.PLAIN;
            return new Node(kind, key, foldedKey, parser.getText(), List.of(), line, column);
        }
        List<Node> children = new ArrayList<>();
        while (!parser.nextToken().isStructEnd()) {
            String name = "";
            if (token == JsonToken.START_OBJECT) {
                name = parser.currentName();
                parser.nextToken();
            }
            children.add(read(parser, name, folded));
        }
        return new Node(
                token == JsonToken.START_OBJECT ? Kind.OBJECT : Kind.LIST, key, foldedKey, "", children, line, column);
    }

    /** The form in which keys and words are compared: letters and digits in lower case. */
    static String fold(String word) {
        if (isSimple(word)) {
            return word.toLowerCase(Locale.ROOT);
        }
        StringBuilder folded = new StringBuilder();
        Normalizer.normalize(Controls.strip(word), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .forEach(folded::appendCodePoint);
        return folded.toString();
    }

    private static boolean isSimple(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if ((c < 'a' || c > 'z') && (c < 'A' || c > 'Z') && (c < '0' || c > '9')) {
                return false;
            }
        }
        return true;
    }

    /** The value under that key, unless it is missing or null. */
    @Nullable
    Node get(String name) {
        for (Node child : children) {
            if (child.foldedKey.length() == name.length()
                    && child.kind != Kind.NULL
                    && (child.key.equals(name) || child.foldedKey.equals(name.toLowerCase(Locale.ROOT)))) {
                return child;
            }
        }
        return null;
    }

    /** The items of a list, or else the value itself; nulls are left out. */
    List<Node> items() {
        List<Node> items = new ArrayList<>(kind == Kind.LIST ? children : List.of(this));
        items.removeIf(item -> item.kind == Kind.NULL);
        return items;
    }

    /** Another plain value at the same place. */
    Node saying(String other) {
        return new Node(Kind.PLAIN, key, foldedKey, other, List.of(), line, column);
    }

    /** The value as a message or an excerpt shows it. */
    String shown() {
        String shown =
                switch (kind) {
                    case PLAIN, NULL -> text;
                    case LIST ->
                        children.stream().limit(20).map(Node::shown).collect(Collectors.joining(", ", "[", "]"));
                    case OBJECT ->
                        children.stream()
                                .limit(20)
                                .map(child -> child.key + ": " + child.shown())
                                .collect(Collectors.joining(", ", "{", "}"));
                };
        return shown.length() > 120 ? shown.substring(0, 120) + "…" : shown;
    }
}
