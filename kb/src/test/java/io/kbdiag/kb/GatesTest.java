package io.kbdiag.kb;

import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.facts.Fact;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rule whose gates open late must find what it would have found had they always been open. */
class GatesTest {
    private static final String RULES = """
            package kbdiag;

            rule "early: no conclusion yet" salience -200
            when
                $swap : Swap()
                not Suspect( cause == "", host == "late" )
            then
                insertLogical( new Reading("passing", "", 0, 0, java.util.List.of($swap)) );
                insertLogical( new Reading("passing", "twice", 0, 0, java.util.List.of($swap)) );
            end

            rule "early: the conclusion" salience -210
            when
                Swap()
            then
                insertLogical( new Suspect("", "late") );
            end

            rule "early: the last fact" salience -220
            when
                $swap : Swap()
                not Reading( aspect == "passing" )
            then
                insertLogical( new Reading("last", "", 0, 0, java.util.List.of($swap)) );
            end

            rule "late: sees what was withdrawn" salience -230
            when
                Reading( aspect == "last" )
                Reading( value == "twice" )
            then
            end

            rule "late: overlooks an earlier fact" salience -230
            when
                Reading( aspect == "last" )
                not Swap( origin.line >= 0 )
            then
            end

            rule "late: sees each fact once" salience -230
            when
                Reading( aspect == "last" )
                accumulate( Reading( least == 0 ); $count : count(); $count == 1 )
            then
            end
            """;

    @Test
    void aLateRuleSeesTheFactsThatStandAndNoOthers(@TempDir Path pack) throws IOException, InputException {
        List<String> fired = new ArrayList<>();
        Files.writeString(pack.resolve("gates.drl"), RULES);
        Knowledge knowledge = Knowledge.load(List.of(pack));
        List<Fact> facts = knowledge.collector().scan("facts.json", "{\"swap\": true}");
        knowledge.reason(facts, match -> fired.add(match.getRule().getName()), session -> true);
        assertThat(fired).filteredOn(rule -> rule.startsWith("early")).hasSize(3);
        assertThat(fired).filteredOn(rule -> rule.startsWith("late")).containsExactly("late: sees each fact once");
    }
}
