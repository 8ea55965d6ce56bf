package io.kbdiag.engine.internal.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.kbdiag.engine.Diagnosis;
import io.kbdiag.engine.ReportStyle;
import io.kbdiag.engine.Text;
import io.kbdiag.engine.catalogue.Fix;
import io.kbdiag.facts.Origin;
import java.util.List;
import java.util.function.BiConsumer;

/** The report for programs. Its fields are a public contract: add to them, and never rename one. */
public final class JsonReport {
    private static final int SCHEMA_VERSION = 1;

    private final ReportStyle style;

    public JsonReport(ReportStyle style) {
        this.style = style;
    }

    /** The line that stands for an input which cannot be read. */
    public static String error(String input, String error) {
        return JsonNodeFactory.instance.objectNode().put("input", input).put("error", error) + "\n";
    }

    public String render(Diagnosis diagnosis) {
        ObjectNode report = JsonNodeFactory.instance
                .objectNode()
                .put("schemaVersion", SCHEMA_VERSION)
                .put("input", style.input())
                .put("verdict", Words.id(diagnosis.verdict()));
        each(
                report,
                "hosts",
                diagnosis.hosts(),
                (node, host) -> strings(node.put("name", host.name()), "description", host.description()));
        each(report, "causes", diagnosis.causes(), this::cause);
        each(
                report,
                "ruledOut",
                diagnosis.ruledOut(),
                (node, excluded) -> each(
                        node.put("id", excluded.id())
                                .put("title", in(excluded.title()))
                                .put("host", excluded.host()),
                        "evidence",
                        excluded.evidence(),
                        this::reason));
        each(
                report,
                "conflicts",
                diagnosis.conflicts(),
                (node, conflict) -> each(
                        node.put("summary", in(conflict.summary())),
                        "origins",
                        conflict.origins(),
                        JsonReport::origin));
        each(
                report,
                "nextChecks",
                diagnosis.nextChecks(),
                (node, check) -> node.put("command", check.command())
                        .put("why", in(check.why()))
                        .put("host", check.host())
                        .put("retry", check.retry()));
        each(report, "failures", diagnosis.failures(), this::remark);
        each(report, "unexplained", diagnosis.unexplained(), this::remark);
        each(report, "harmless", diagnosis.harmless(), this::remark);
        each(
                report,
                "unseen",
                diagnosis.unseen(),
                (node, unseen) ->
                        node.put("what", unseen.what()).put("why", unseen.why()).put("host", unseen.host()));
        each(
                report,
                "packs",
                diagnosis.packs(),
                (node, pack) -> node.put("name", pack.name()).put("version", pack.version()));
        return report + "\n";
    }

    void cause(ObjectNode node, Diagnosis.Finding cause) {
        node.put("id", cause.id())
                .put("title", in(cause.title()))
                .put("confidence", cause.confidence())
                .put("explanation", in(cause.explanation()));
        strings(node, "hosts", cause.hosts());
        if (cause.explainedBy() != null) {
            node.put("explainedBy", cause.explainedBy());
        }
        if (cause.byWordsAlone()) {
            node.put("byWordsAlone", true);
        }
        each(node, "evidence", cause.evidence(), this::reason);
        each(node, "fixes", cause.fixes(), this::fix);
        strings(node, "references", cause.references());
    }

    private void reason(ObjectNode node, Diagnosis.Reason reason) {
        node.put("effect", Words.id(reason.effect()))
                .put("strength", Words.id(reason.strength()))
                .put("weight", reason.weight())
                .put("rule", reason.rule())
                .put("summary", in(reason.summary()));
        each(node, "origins", reason.origins(), JsonReport::origin);
    }

    void fix(ObjectNode node, Fix fix) {
        node.put("id", fix.id())
                .put("summary", in(fix.summary()))
                .put("stopgap", fix.stopgap())
                .put("where", Words.id(fix.where()))
                .put("risk", Words.id(fix.risk()))
                .put("caution", in(fix.caution()))
                .put("provedWith", fix.provedWith());
        strings(node, "commands", fix.commands());
        strings(node, "offline", fix.offline());
        strings(node, "verify", fix.verify());
        strings(node, "rollback", fix.rollback());
    }

    private void remark(ObjectNode node, Diagnosis.Remark remark) {
        node.put("program", remark.program()).put("line", remark.line()).put("note", in(remark.note()));
        origin(node.putObject("origin"), remark.origin());
    }

    static void origin(ObjectNode node, Origin origin) {
        node.put("source", origin.source()).put("line", origin.line()).put("excerpt", origin.excerpt());
    }

    private String in(Text text) {
        return text.in(style.language());
    }

    static <T> void each(ObjectNode parent, String key, List<T> items, BiConsumer<ObjectNode, T> writer) {
        ArrayNode array = parent.putArray(key);
        items.forEach(item -> writer.accept(array.addObject(), item));
    }

    static void strings(ObjectNode parent, String key, List<String> items) {
        items.forEach(parent.putArray(key)::add);
    }
}
