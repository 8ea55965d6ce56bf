package io.kbdiag.engine.internal.drl;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeedsTest {
    private static Needs of(String when, String then) {
        return Needs.of(DrlRule.in("a.drl", "rule \"r\"\nwhen\n" + when + "\nthen\n" + then + "\nend\n")
                .get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            $s : Swap( on ) ; [[Swap]]
            $l : LogSignature( count > 1, id == "a" ) not Swap() ; [[#a]]
            LogSignature( id in ("a", "b") ) exists Arch() ; [[#a, #b], [Arch]]
            LogSignature( id == "a" || role == Role.FATAL ) ; [[LogSignature]]
            LogSignature( id not in ("a") ) ; [[LogSignature]]
            exists ( Swap() or LogSignature( id == "a" ) ) ; [[Swap, #a]]
            exists ( Swap() or Holding() )                       ; []
            Uses( component == Component.K3S )                   ; [[Uses#K3S, Uses#*]]
            Option( value == "1", name in ("a", "b") )           ; [[Option#a, Option#b, Option#*]]
            Sysctl( name == "a" + $b )                           ; [[Sysctl]]
            Sysctl( name in ("a") || value == "1" )              ; [[Sysctl]]
            Sysctl( name in ("a", $b) )                          ; [[Sysctl]]
            Sysctl( name == "a b" )                              ; [[Sysctl]]
            Swap() or not Arch() ; []
            Swap() from $x.swaps ; []
            """)
    void needsOnlyWhatTheConditionsCannotHoldWithout(String when, String needs) {
        assertThat(of(when, "").oneOfEach()).hasToString(needs);
    }

    @Test
    void aConclusionThatCannotBeReadMayBeAnything() {
        assertThat(of("Swap()", "insertLogical( new Arch($a) ); insertLogical( trait(\"x\", $a) );")
                        .makes())
                .containsExactly("Arch", "Arch#*", "Detail", "Detail#x");
        assertThat(of("Swap()", "insert( new Uses(Component.K3S, $p) ); insert( detail(\"c\", $name, 1, $a) );")
                        .makes())
                .containsExactly("Uses", "Uses#K3S", "Detail", "Detail#*");
        assertThat(of("Swap()", "insert( $made );").makes()).containsExactly(Needs.ANYTHING);
        assertThat(of("$swap : Swap()", "delete( $swap );").makes()).containsExactly(Needs.ANYTHING);
    }
}
