package io.kbdiag.collect.internal.scan;

import io.kbdiag.collect.internal.regex.Lookout;
import io.kbdiag.facts.Role;
import io.kbdiag.facts.Severity;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What one message says, apart from where and when.
 *
 * @param unmatched whether it is an error that no signature knows
 */
public record Meaning(
        List<SignatureIndex.Hit> hits, @Nullable ErrorChain chain, boolean unmatched) {
    private static final int MAX_TEXT = 2000;
    private static final int OPENING = 80;
    private static final Set<Role> WORDINGS = EnumSet.complementOf(EnumSet.of(Role.TOPIC));

    /** How programs without log levels report an error. */
    private static final Pattern ERROR_WORDS = Pattern.compile(
            "(?i)^\\W{0,3}(?:[\\w./-]+: )?(?:error|fatal|panic|failed to|unable to|cannot|could not)\\b");

    private static final Lookout COMPLAINT = new Lookout(
            "(?i)\\b(?:error|fatal|fail(?:ed|s|ure|ing)?|unable|cannot|can't|could(?: not|n't)|invalid|missing|unsupported"
                    + "|(?:not|n't) (?:found|match|exist|support|supported|installed|running|(?:a )?valid))\\b(?![\\w-]*=)|失败|错误|无法");

    /** Words that healthy programs also use in passing, so they count only in a line that is not marked as a notice. */
    private static final Lookout MILD_COMPLAINT = new Lookout(
            "(?i)\\b(?:refus(?:ed|es|ing)|denied|rejected|forbidden|unauthorized|unreachable|unavailable|unhealthy|unrecogni[sz]ed"
                    + "|incompatible|incorrect|illegal|malformed|mismatch(?:ed)?|conflicts?|corrupt(?:ed|ion)?|expired|exceeded"
                    + "|exhausted|insufficient|crash(?:es|ed|ing|loop\\w*)?|keeps? restarting|panic(?:s|ked)?|broken?|stuck|hangs?|wrong|won't|timed out"
                    + "|no (?:longer|such|leader)|exiting due|exit (?:status|code) [1-9]\\d*|is preventing|should not|too (?:many|old|low|small)|is required|must be|already in use"
                    + "|(?:running|active): (?:no|false)|not ?ready"
                    + "|(?:not|never|\\w+n't) (?:start|work|join|come|defined|allowed|permitted|available|a dir)\\w*)\\b(?![\\w-]*=)"
                    + "|报错|异常|超时|拒绝|不能|不支持|不存在|找不到|起不来|卡住|过期");

    /** A command line in systemctl's list of processes. Its flags are no fault, and no topic of one that exited. */
    private static final Pattern PROCESS_TREE = Pattern.compile("(?:[└├]─|[`|]-) ?\\d+ ");

    /**
     * The message must be {@link Messages#plain}. Advice and harmless lines report no fault, and only a complaint has a topic.
     *
     * @param telling is given the parts of the message in which other digits could give other hits
     */
    public static Meaning of(
            String message, Severity severity, SignatureIndex signatures, @Nullable Consumer<String> telling) {
        ErrorChain chain = ErrorChain.in(message);
        boolean error = isError(message, severity);
        boolean complaint =
                !message.startsWith("Process: ") && (error || chain != null || complains(message, severity));
        List<SignatureIndex.Hit> hits = signatures.find(message, complaint, telling);
        if (hits.isEmpty()) {
            return new Meaning(hits, chain, error);
        }
        Set<Role> excusing = rolesIfExcused(message, hits);
        if (!excusing.isEmpty()) {
            return new Meaning(only(hits, excusing), null, false);
        }
        boolean known = has(hits, Role.FATAL) || has(hits, Role.FAULT) || has(hits, Role.SUCCESS);
        return new Meaning(known ? only(hits, WORDINGS) : hits, chain, error && !known && !has(hits, Role.SYMPTOM));
    }

    /** The signatures and errors that a text spells out. Topics are left aside, since their words can meet by chance. */
    public static Set<String> knownIn(String text, SignatureIndex signatures) {
        String message = Messages.plain(text);
        List<SignatureIndex.Hit> hits = signatures.find(message, false, null);
        Set<Role> excusing = hits.isEmpty() ? Set.of() : rolesIfExcused(message, hits);
        Set<String> known = new HashSet<>(ErrorChain.wordsIn(text));
        for (SignatureIndex.Hit hit : hits) {
            if (excusing.isEmpty() || excusing.contains(hit.signature().role())) {
                known.add(hit.signature().id());
            }
        }
        return known;
    }

    /** The roles that still count in a line that reports no fault; empty for any other line. */
    private static Set<Role> rolesIfExcused(String message, List<SignatureIndex.Hit> hits) {
        if (has(hits, Role.ADVICE)) {
            return Set.of(Role.ADVICE);
        }
        if (has(hits, Role.HARMLESS)) {
            return Set.of(Role.HARMLESS, Role.CONTEXT);
        }
        return PROCESS_TREE.matcher(message).lookingAt() ? Set.of(Role.CONTEXT) : Set.of();
    }

    boolean isExcused() {
        return has(hits, Role.ADVICE) || has(hits, Role.HARMLESS);
    }

    static boolean complains(String message, Severity severity) {
        return COMPLAINT.isIn(message) || (severity != Severity.INFO && MILD_COMPLAINT.isIn(message));
    }

    private static boolean has(List<SignatureIndex.Hit> hits, Role role) {
        for (SignatureIndex.Hit hit : hits) {
            if (hit.signature().role() == role) {
                return true;
            }
        }
        return false;
    }

    private static List<SignatureIndex.Hit> only(List<SignatureIndex.Hit> hits, Set<Role> roles) {
        return hits.stream()
                .filter(hit -> roles.contains(hit.signature().role()))
                .toList();
    }

    private static boolean isError(String message, Severity severity) {
        return severity == Severity.UNKNOWN
                ? ERROR_WORDS
                        .matcher(message)
                        .region(0, Math.min(OPENING, message.length()))
                        .lookingAt()
                : severity.atLeast(Severity.ERROR);
    }

    /** Equal for two messages that add to the same facts; empty for one that adds to none. */
    public String kind(String message, Severity severity) {
        StringBuilder kind = new StringBuilder();
        hits.forEach(hit -> kind.append(hit.signature().id()).append(hit.captures()));
        if (chain != null) {
            kind.append(chain.errno()).append(chain.kind());
        }
        if (unmatched) {
            kind.append(severity).append(Messages.shape(text(message)));
        }
        return kind.toString();
    }

    /** The address and port that the error is about, as far as they tell one kind from another. */
    public List<String> endpoint() {
        return chain == null || chain.port() == 0 ? List.of() : List.of(chain.address() + ":" + chain.port());
    }

    /** The end of a long error chain holds its cause. */
    static String text(String message) {
        return message.length() <= MAX_TEXT
                ? message
                : message.substring(0, MAX_TEXT / 2) + " … " + message.substring(message.length() - MAX_TEXT / 2);
    }
}
