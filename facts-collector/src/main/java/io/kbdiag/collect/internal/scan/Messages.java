package io.kbdiag.collect.internal.scan;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Brings a message to the one form that patterns are written for. */
public final class Messages {
    /** Kubernetes ends a generated name with a dash and five characters that spell no word. */
    public static final int ENDING_LENGTH = 5;

    /** What each ASCII character is squeezed to; 0 for nothing. */
    private static final char[] SQUEEZED = new char[128];

    static {
        for (char c = 0; c < SQUEEZED.length; c++) {
            SQUEEZED[c] = Character.isDigit(c) ? '0' : Character.isLetter(c) ? Character.toLowerCase(c) : 0;
        }
    }

    /** An escaped newline, or the space before a log header or one of kubeadm's tags. */
    private static final Pattern LOST_NEWLINE = Pattern.compile(
            "\\\\+n| (?=\\[(?:ERROR|WARNING) \\S+\\]: |\\[(?:preflight|kubelet-[a-z]+|wait-[a-z-]+)\\] "
                    + "|[IWEF]\\d{4} \\d\\d:|time=\"\\d{4}-|(?:INFO|WARN|ERRO|FATA)\\[\\d|[A-Z][a-z]{2} +\\d{1,2} \\d\\d:\\d\\d:\\d\\d \\S+ \\S+: )");

    private static final int MAX_LINES = 200;

    private Messages() {}

    /** The lines that were run together into one message, each of them {@link #plain}. */
    static List<String> linesIn(String message) {
        return Stream.of(LOST_NEWLINE.split(message, MAX_LINES))
                .map(Messages::plain)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public static boolean isEndingLetter(int c) {
        return (c >= '0' && c <= '9')
                || (c > 'a' && c <= 'z' && c != 'e' && c != 'i' && c != 'o' && c != 'u' && c != 'y');
    }

    /** Straight quotes without backslashes, plain dashes, and single spaces for all white space and its escapes. */
    public static String plain(String message) {
        if (isPlain(message)) {
            return message.strip();
        }
        StringBuilder plain = new StringBuilder(message.length());
        int i = 0;
        while (i < message.length()) {
            char c = message.charAt(i++);
            if (c == '\\') {
                int end = i;
                while (end < message.length() && message.charAt(end) == '\\') {
                    end++;
                }
                char escaped = end < message.length() ? message.charAt(end) : '\\';
                if (escaped == 'n' || escaped == 't' || escaped == 'r') {
                    c = ' ';
                    i = end + 1;
                } else if ("\"'“”".indexOf(escaped) >= 0) {
                    c = escaped;
                    i = end + 1;
                } else {
                    i = end;
                }
            }
            append(plain, c);
        }
        return plain.toString().strip();
    }

    private static boolean isPlain(String message) {
        for (int i = 0; i < message.length(); i++) {
            char c = message.charAt(i);
            if (c < ' ' || c > '~' || c == '\\') {
                return false;
            }
        }
        return !message.contains("  ");
    }

    private static void append(StringBuilder plain, char c) {
        if (c <= ' ' || c == '\u00a0' || c == '\u3000') {
            if (!plain.isEmpty() && plain.charAt(plain.length() - 1) != ' ') {
                plain.append(' ');
            }
            return;
        }
        switch (c) {
            case '“', '”', '„', '″' -> plain.append('"');
            case '：' -> plain.append(':');
            case '‘', '’' -> plain.append('\'');
            case '–', '—' -> plain.append("--");
            default -> plain.append(c);
        }
    }

    /** The text without numbers, hex ids and the endings of generated names, so that lines which differ in ids and times are one kind. */
    static String shape(String text) {
        StringBuilder shape = new StringBuilder();
        int wordStart = 0;
        boolean digit = false;
        boolean hex = true;
        boolean ending = false;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            digit |= Character.isDigit(c);
            if (!Character.isLetterOrDigit(c)) {
                shape.append(text, digit || hex || (ending && i - wordStart == ENDING_LENGTH) ? i : wordStart, i)
                        .append(c);
                wordStart = i + 1;
                digit = false;
                hex = true;
                ending = c == '-';
            } else {
                ending &= isEndingLetter(c);
                hex &= c >= 'a' && c <= 'f';
            }
        }
        return shape.toString();
    }

    /** ASCII letters in lower case, Chinese characters, and a zero for each digit: what survives any pasting. */
    static String squeeze(CharSequence text) {
        char[] squeezed = new char[text.length()];
        int length = 0;
        for (int i = 0; i < squeezed.length; i++) {
            char c = text.charAt(i);
            char kept = c < SQUEEZED.length ? SQUEEZED[c] : c >= '一' && c <= '鿿' ? c : 0;
            squeezed[length] = kept;
            length += kept == 0 ? 0 : 1;
        }
        return new String(squeezed, 0, length);
    }
}
