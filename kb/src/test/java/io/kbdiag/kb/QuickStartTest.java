package io.kbdiag.kb;

import static org.assertj.core.api.Assertions.assertThat;

import io.kbdiag.collect.InputException;
import io.kbdiag.engine.internal.Knowledge;
import io.kbdiag.engine.internal.QuickStart;
import io.kbdiag.engine.internal.cases.CaseRunner;
import io.kbdiag.engine.internal.drl.DrlRule;
import io.kbdiag.engine.internal.drl.Needs;
import io.kbdiag.engine.internal.drl.Things;
import io.kbdiag.engine.internal.pack.PackCompiler;
import io.kbdiag.engine.internal.pack.PackReader;
import io.kbdiag.engine.internal.pack.Packs;
import io.kbdiag.facts.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class QuickStartTest {
    private static final Knowledge ALL_RULES = Knowledge.load(Packs.open(List.of()), new PackCompiler());

    @Test
    void thePrecompiledDataIsWhatThePagesSay() {
        assertThat(ALL_RULES.catalogue().packs()).containsExactly(PackReader.read(BuiltIn.PACK));
    }

    @Test
    void noRuleFiresWithoutWhatItIsThoughtToNeed() throws InputException {
        Map<String, Needs> needs = BuiltIn.PACK.rules().stream().collect(Collectors.toMap(DrlRule::name, Needs::of));
        Set<String> made =
                needs.values().stream().flatMap(need -> need.makes().stream()).collect(Collectors.toSet());
        assertThat(made).doesNotContain(Needs.ANYTHING);
        for (CaseRunner.Filed filed : BuiltIn.CASES) {
            List<Fact> facts =
                    ALL_RULES.collector().scan("input", filed.expected().input());
            Set<String> there = new HashSet<>(made);
            there.addAll(Things.among(facts));
            ALL_RULES.reason(
                    facts,
                    match -> assertThat(needs.get(match.getRule().getName()).oneOfEach())
                            .as(match.getRule().getName())
                            .noneMatch(things -> Collections.disjoint(there, things)),
                    session -> true);
        }
    }

    @Test
    void gatesChangeNoDiagnosis() throws InputException {
        for (CaseRunner.Filed filed : BuiltIn.SOME_CASES) {
            List<Fact> facts =
                    ALL_RULES.collector().scan("input", filed.expected().input());
            assertThat(BuiltIn.DIAGNOSER.diagnose(facts)).as(filed.title()).isEqualTo(ALL_RULES.diagnose(facts));
        }
    }

    @Test
    void theNeededRulesGiveTheSameDiagnosisAsAll() throws InputException {
        List<CaseRunner.Filed> cases = new ArrayList<>(BuiltIn.CASES);
        Collections.shuffle(cases, new Random(3));
        for (CaseRunner.Filed filed : cases.subList(0, 25)) {
            List<Fact> facts =
                    ALL_RULES.collector().scan("input", filed.expected().input());
            assertThat(QuickStart.load(List.of()).diagnose(facts))
                    .as(filed.title())
                    .isEqualTo(ALL_RULES.diagnose(facts));
        }
    }
}
