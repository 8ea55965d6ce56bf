package io.kbdiag.collect.internal.state.cluster;

import io.kbdiag.collect.internal.state.read.Hit;
import io.kbdiag.collect.internal.state.read.Printed;
import io.kbdiag.collect.internal.state.read.Row;
import io.kbdiag.collect.internal.state.read.Shape;
import io.kbdiag.collect.internal.state.read.Values;
import io.kbdiag.collect.internal.state.shell.ShellCommand;
import io.kbdiag.facts.MemoryLimit;
import io.kbdiag.facts.PodState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Pods in kubectl get, kubectl describe and crictl. */
public final class Pods {
    private static final Shape LISTED = new Shape(
            "0/|1/|2/|3/|4/|5/|6/",
            "^(?:([a-z0-9-]+)\\s+)?(?:pod/)?([a-z0-9][a-z0-9.-]*)\\s+(\\d+)/(\\d+)\\s+([A-Z][\\w:/]+)(?:\\s+(\\d+)\\b|$)");
    private static final Shape SANDBOX =
            new Shape(" ago ", "^[0-9a-f]{13}\\s.* ago\\s+(Ready|NotReady)\\s+(\\S+)\\s+(\\S+)\\s+(\\d+)");
    private static final Shape CONTAINER = new Shape(
            " ago ",
            "^[0-9a-f]{13}\\s.* ago\\s+(Running|Exited|Created|Unknown)\\s+(\\S+)\\s+(\\d+)\\s+[0-9a-f]{13}(?:\\s+(\\S+))?(?:\\s+(\\S+))?");
    private static final Shape DESCRIBED = new Shape("restart count:", "^Restart Count:");
    private static final Shape FIELD = new Shape(":", "^([A-Za-z][\\w -]{0,62}):\\s*(\\S*)");
    private static final Shape LIMITS = new Shape("limits:", "\\b[Ll]imits:\\s*(?:$|\\{)");
    private static final Shape MEMORY = new Shape("memory:", "^memory:\\s*[\"']?(\\d+[A-Za-z]{0,2})[\"']?$");
    private static final Shape INLINE_LIMIT =
            new Shape("limits:", "\\blimits: *\\{[^}]*memory: *[\"']?(\\d+[A-Za-z]{0,2})[\"' ,}]");

    /** A manifest may be any pod's, so an ample limit in it says nothing of the one that fails. */
    private static final long AMPLE_BYTES = 64L << 20;

    private Pods() {}

    public static void read(Printed out) {
        String namespace = namespace(out.command());
        for (Hit hit : out.find(LISTED)) {
            boolean ready = hit.get(3).equals(hit.get(4)) && hit.get(5).equals("Running");
            out.add(new PodState(
                    hit.get(1).isEmpty() ? namespace : hit.get(1),
                    hit.get(2),
                    hit.get(5),
                    ready,
                    Math.max(0, Values.integer(hit.get(6))),
                    hit.running()));
        }
        // crictl lists the newest first, and keeps the dead ones of earlier attempts.
        Set<String> seen = new HashSet<>();
        for (Hit hit : out.find(SANDBOX)) {
            if (seen.add(hit.get(2))) {
                out.add(new PodState(
                        hit.get(3),
                        hit.get(2),
                        hit.get(1),
                        hit.get(1).equals("Ready"),
                        Values.integer(hit.get(4)),
                        hit.running()));
            }
        }
        List<Hit> containers = out.find(CONTAINER);
        for (Hit hit : containers) {
            String pod = hit.get(4).isEmpty() ? hit.get(2) : hit.get(4);
            if (seen.add(pod)) {
                // A container that ended on its first attempt may have been a job.
                boolean done = hit.get(1).equals("Exited")
                        && hit.get(3).equals("0")
                        && !pod.startsWith("kube-")
                        && !pod.startsWith("etcd");
                out.add(new PodState(
                        hit.get(5),
                        pod,
                        done ? "Completed" : hit.get(1),
                        hit.get(1).equals("Running"),
                        Values.integer(hit.get(3)),
                        hit.running()));
            }
        }
        if (out.has(DESCRIBED)) {
            readDescriptions(out);
        } else if (out.has(LIMITS)) {
            readLimits(out);
        }
    }

    /** Memory limits in a manifest, or in a piece of a description. Only the smallest can keep a pod from starting. */
    private static void readLimits(Printed out) {
        List<Hit> limits = new ArrayList<>(out.find(INLINE_LIMIT));
        int depth = Integer.MAX_VALUE;
        for (Row row : out.rows()) {
            Hit memory = row.indent() > depth ? MEMORY.match(row) : null;
            if (memory != null) {
                limits.add(memory);
            } else if (row.indent() <= depth) {
                depth = LIMITS.fits(row) ? row.indent() : Integer.MAX_VALUE;
            }
        }
        limits.stream()
                .filter(hit -> quantity(hit.get(1)) > 0)
                .min(Comparator.comparingLong(hit -> quantity(hit.get(1))))
                .filter(hit -> quantity(hit.get(1)) < AMPLE_BYTES)
                .ifPresent(hit -> out.add(new MemoryLimit("", quantity(hit.get(1)), hit.configured())));
    }

    private static String namespace(ShellCommand command) {
        return command.args().stream()
                .filter(arg ->
                        command.is("kubectl") && arg.startsWith("-n") && arg.length() > 3 && arg.charAt(2) != '=')
                .map(arg -> arg.substring(2))
                .findFirst()
                .orElse(command.is("kubectl") ? command.valueOf("-n", "--namespace") : "");
    }

    private static void readDescriptions(Printed out) {
        List<Hit> fields = out.find(FIELD);
        int start = 0;
        for (int i = 1; i <= fields.size(); i++) {
            if (i == fields.size()
                    || (i + 1 < fields.size()
                            && fields.get(i).get(1).equals("Name")
                            && fields.get(i + 1).get(1).equals("Namespace"))) {
                describe(out, fields.subList(start, i));
                start = i;
            }
        }
    }

    private static void describe(Printed out, List<Hit> fields) {
        String container = "";
        String status = "";
        boolean ready = true;
        int restarts = 0;
        Hit previous = fields.get(0);
        boolean limits = false;
        for (Hit field : fields) {
            String value = field.get(2);
            switch (field.get(1)) {
                case "Container ID" -> container = previous.get(1);
                case "Image" -> Containers.image(out, value, field.running());
                case "Status" -> status = status.isEmpty() ? value : status;
                case "Reason" ->
                    status =
                            previous.get(2).equals("Waiting") || previous.get(1).equals("Status") ? value : status;
                case "Ready" -> ready &= value.equals("True");
                case "Restart Count" -> restarts += Math.max(0, Values.integer(value));
                case "memory" -> {
                    if (limits && quantity(value) >= 0) {
                        out.add(new MemoryLimit(container, quantity(value), field.running()));
                    }
                }
                default ->
                    limits = field.get(1).equals("Limits")
                            || (limits && Character.isLowerCase(field.get(1).charAt(0)));
            }
            previous = field;
        }
        // A copy often starts below the name, or in the middle of it.
        boolean titled = fields.size() > 1 && fields.get(1).get(1).equals("Namespace");
        if (!status.isEmpty()) {
            out.add(new PodState(
                    titled ? fields.get(1).get(2) : "",
                    titled || fields.get(0).get(1).equals("Name")
                            ? fields.get(0).get(2)
                            : container,
                    status,
                    ready && status.equals("Running"),
                    restarts,
                    fields.get(0).running()));
        }
    }

    /** In Kubernetes a small m means thousandths, which is how a limit comes to be a few bytes. */
    private static long quantity(String text) {
        if (text.endsWith("m")) {
            long thousandths = Values.number(Values.withoutSuffix(text, "m"));
            return thousandths < 0 ? -1 : (thousandths + 999) / 1000;
        }
        int power = text.isEmpty() ? 0 : "kMGT".indexOf(text.charAt(text.length() - 1)) + 1;
        long bytes = Values.bytes(text, 1);
        return bytes < 0 ? -1 : Math.round(bytes * Math.pow(1000.0 / 1024, power));
    }
}
