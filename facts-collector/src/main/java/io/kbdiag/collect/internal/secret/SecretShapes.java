package io.kbdiag.collect.internal.secret;

import io.kbdiag.collect.internal.regex.Clues;
import io.kbdiag.collect.internal.regex.Lookout;
import io.kbdiag.collect.internal.regex.Sketch;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Secrets that their own form, or their place in a URL or command, gives away. Every repetition that can fail is
 * bounded, so the time is linear.
 */
final class SecretShapes {
    /** The first group is the secret. The pattern is only tried on text that holds a clue. */
    private record Form(Clues clues, Lookout pattern) {
        Form(String clues, String pattern) {
            this(new Clues(clues), new Lookout(pattern));
        }
    }

    private static final String ARGUMENT =
            "(?:[ =]|\",\\s?\"|' ')['\"]?((?<=')[^'\\n]++|(?<=\")[^\"\\n]++|[^\\s'\"$<-]\\S*+)";
    private static final String SAME_COMMAND = "\\b[^\\n|;]{0,400}?[ '\"]";

    private static final List<Form> FORMS = List.of(
            // Join tokens of k3s and RKE2; of kubeadm, whose first half is public; of Rancher; of MicroK8s and k0s.
            new Form("k10", "\\b(K10[0-9a-f]{8,64}+::[^\\s\"'\\\\]++)"),
            new Form("::server:", "::server:([^\\s\"'\\\\]++)"),
            new Form(".", "(?<![\\w.-])[a-z0-9]{6}\\.([a-z0-9]{16})(?![\\w-]|\\.\\w)"),
            new Form("token-|kubeconfig-", "\\b(?:token|kubeconfig)-[\\w-]{5,30}+:([a-z0-9]{20,}+)"),
            new Form("/v3/import/", "/v3/import/(\\w{20,}+)"),
            new Form(":25000/", ":25000/([\\w/]{16,}+)"),
            new Form("h4si", "\\b(H4sI[\\w+/=]{40,}+)"),
            // JSON and PEM in base64: service account tokens and kubeconfig data.
            new Form("eyj", "\\b(eyJ[\\w+/=.-]{16,}+)"),
            new Form("ls0tls1", "(LS0tLS1[\\w+/=]{8,}+)"),
            new Form(
                    "akia|asia|ltai|ghp_|gho_|ghu_|ghs_|ghr_|_pat_|glpat-|xox",
                    "\\b((?:AKIA|ASIA|LTAI)[A-Za-z0-9]{16,20}\\b|(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_|xox[abp]-)[\\w-]{16,}+)"),
            new Form(
                    "authorization",
                    "(?i)authorization\\\\?[\"']?[:=] ?[\\[\\\\\"']{0,3}(?:bearer|basic|token) ([^\\s\"'\\\\\\]$<]++)"),
            new Form("bearer ", "(?i)\\bbearer (?=[a-z._~+/-]{0,64}\\d|[\\w.~+/=-]{20})([\\w.~+/=-]{8,}+)"),
            // Credentials in a URL or a data source name, where a password may hold @ or /.
            new Form("@", "://([^\\s/\"']{1,512})@"),
            new Form("@", "://([^\\s/:@\"'\\[]{1,128}+:(?!\\d{1,5}[/,])[^\\s@\"']{1,256}+)@(?!sha\\d)"),
            new Form("@", "(?<![^\\s=\"'])([\\w.-]{1,64}+:[^\\s/\"']{1,256})@(?!sha\\d)(?:tcp\\(|[\\w.-]{1,253}+:\\d)"),
            new Form("sig", "(?i)[?&](?:[\\w-]{0,20}signature|sig)=([^\\s&\"'\\\\]++)"),
            // Short flags mean a secret only to some programs.
            new Form(
                    "-t",
                    "\\b(?:k3s|rke2)(?:['\" ]{1,3}(?:server|agent)| \\| |\\.io)(?:" + SAME_COMMAND + "|[ '\"]{1,3})-t"
                            + ARGUMENT),
            new Form("-p", "\\b(?:login|sshpass)" + SAME_COMMAND + "-p" + ARGUMENT),
            new Form("mysql", "\\bmysql" + SAME_COMMAND + "-p(\\S++)"),
            new Form(
                    " -",
                    " (?:-[uU]|--(?:proxy-)?user|--(?:src-|dest-)?creds)[ =]['\"]?(?!\\d++:\\d++\\s)[^\\s:'\"]{1,128}+:([^\\s'\"]++)"),
            new Form(
                    "echo ",
                    "\\becho (?:-n )?['\"]?([^\\s'\"$]{1,512}+)['\"]? ?[|>][^\\n]{0,200}?(?:passw|token|secret|sudo -S)"),
            // What stands on the line below its name.
            new Form("certificate key:", "(?i)certificate key:\\s{1,8}+([0-9a-f]{32,}+)"),
            new Form("token", "(?m)cat \\S{0,200}token\\r?\\n([^\\s:]{6,}+)\\r?$"));

    private static final Pattern KEY_START = Pattern.compile("-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----");
    private static final String KEY_END = "-----END";

    private SecretShapes() {}

    static void find(String text, Consumer<Span> secrets) {
        Sketch sketch = new Sketch(text);
        for (Form form : FORMS) {
            Matcher hit = form.clues().anyIn(sketch) ? form.pattern().first(text) : null;
            if (hit != null) {
                do {
                    secrets.accept(new Span(hit.start(1), hit.end(1)));
                } while (hit.find());
            }
        }
        if (sketch.holds("-----begin ")) {
            findKeys(text, secrets);
        }
    }

    private static void findKeys(String text, Consumer<Span> secrets) {
        Matcher key = KEY_START.matcher(text);
        int from = 0;
        while (key.find(from)) {
            from = endOfKey(text, key.end());
            secrets.accept(new Span(key.end(), from));
        }
    }

    /** At its closing line or, if that was cut off, at the first blank line. */
    private static int endOfKey(String text, int start) {
        int at = start;
        while (at < text.length()
                && !text.startsWith(KEY_END, at)
                && !(at > start + 100 && text.startsWith("\n\n", at))) {
            at++;
        }
        return at;
    }
}
