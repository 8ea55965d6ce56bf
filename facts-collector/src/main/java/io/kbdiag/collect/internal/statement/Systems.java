package io.kbdiag.collect.internal.statement;

import io.kbdiag.collect.internal.regex.Regex;
import io.kbdiag.collect.internal.regex.Search;
import io.kbdiag.collect.internal.statement.Statements.Claim;
import io.kbdiag.facts.Fact;
import io.kbdiag.facts.OsRelease;
import io.kbdiag.facts.Provenance;
import io.kbdiag.facts.Version;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The operating system that a sentence names first. */
final class Systems {
    private record Distribution(String id, String name, List<String> spellings) {}

    /** A longer name stands before the names that it starts with. */
    private static final List<Distribution> KNOWN =
            """
            rocky; Rocky Linux; rockylinux; rocky
            almalinux; AlmaLinux; alma
            centos; CentOS Stream
            centos; CentOS
            rhcos; RHCOS
            rhel; RHEL; red hat enterprise; red hat; redhat
            ol; Oracle Linux
            amzn; Amazon Linux
            fedora; Fedora CoreOS; fedora-coreos
            fedora; Fedora
            ubuntu; Ubuntu
            debian; Debian
            raspbian; Raspberry Pi OS; raspbian; raspios
            opensuse-microos; openSUSE MicroOS; microos
            opensuse-tumbleweed; openSUSE Tumbleweed; tumbleweed
            opensuse-leap; openSUSE Leap; opensuse
            sle-micro; SLE Micro
            sles; SLES; suse linux enterprise
            kylin; Kylin; 银河麒麟; 麒麟
            uos; UOS; 统信
            openeuler; openEuler; 欧拉
            anolis; Anolis OS; anolis; 龙蜥
            alpine; Alpine Linux; alpine
            arch; Arch Linux; archlinux
            flatcar; Flatcar
            talos; Talos
            bottlerocket; Bottlerocket
            photon; Photon OS
            nixos; NixOS
            """.lines().map(Systems::distribution).toList();

    private static final Regex NAME = Regex.of(
            "(" + KNOWN.stream().flatMap(known -> known.spellings().stream()).collect(Collectors.joining("|"))
                    + ")(?:(?: |kylin|gnu/linux|linux|server|release|version|os|版本|系统)*v?(\\d{1,4}(?:\\.\\d+){0,2})(?:$|[^\\d-]))?");
    private static final Regex RASPBERRY = Regex.of("(?i)raspberry ?pi|\\brpi ?\\d?b?\\b|树莓派");

    private static final Map<String, String> DEBIAN =
            Map.of("jessie", "8", "stretch", "9", "buster", "10", "bullseye", "11", "bookworm", "12", "trixie", "13");
    private static final Map<String, String> UBUNTU = Map.of(
            "xenial", "16.04", "bionic", "18.04", "focal", "20.04", "impish", "21.10", "jammy", "22.04", "noble",
            "24.04");
    private static final Map<String, Map<String, String>> CODE_NAMES =
            Map.of("debian", DEBIAN, "raspbian", DEBIAN, "ubuntu", UBUNTU);

    private final boolean onRaspberry;
    private final boolean namesOne;
    private boolean found;

    Systems(String sentence) {
        onRaspberry = RASPBERRY.in(sentence).find();
        namesOne = onRaspberry && NAME.in(sentence.toLowerCase(Locale.ROOT)).find();
    }

    private static Distribution distribution(String line) {
        List<String> parts = List.of(line.split("; ", -1));
        return new Distribution(
                parts.get(0),
                parts.get(1),
                parts.stream()
                        .skip(1)
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .toList());
    }

    List<Claim> in(String clause) {
        if (found) {
            return List.of();
        }
        Search name = NAME.in(clause);
        while (name.find()) {
            if (isTheHosts(clause, name)) {
                found = true;
                return List.of(new Claim(name.start(), release(name.group(1), name.group(2), clause)));
            }
        }
        found = onRaspberry && !namesOne && RASPBERRY.in(clause).find();
        return found ? List.of(new Claim(0, at -> new OsRelease("raspbian", null, "Raspberry Pi", at))) : List.of();
    }

    /** Not an image, a path, a package's suffix or a host's name. */
    private static boolean isTheHosts(String clause, Search name) {
        int end = name.end(1);
        boolean tagged = clause.startsWith(":", end) && Inventory.isInsideName(clause, end + 1, "");
        boolean goesOn = name.group(2) == null
                && Inventory.isInsideName(clause, end, "/-_@")
                && !clause.startsWith("kylin", end);
        return !tagged
                && !Inventory.listsAccounts(clause)
                && !goesOn
                && !Inventory.isInsideName(clause, name.start() - 1, "/.-_=@")
                && !clause.contains("image")
                && !clause.contains("镜像");
    }

    private Function<Provenance, Fact> release(String spelling, @Nullable String number, String clause) {
        Distribution known = KNOWN.stream()
                .filter(one -> one.spellings().contains(spelling))
                .findFirst()
                .orElseThrow();
        // "Raspberry Pi OS 64 bit" names no release.
        String release = number == null || (known.id().equals("raspbian") && number.matches("32|64"))
                ? byCodeName(known.id(), clause)
                : number;
        String name = (known.name() + " " + release).strip()
                + (onRaspberry && !known.id().equals("raspbian") ? " on Raspberry Pi" : "");
        return at -> new OsRelease(known.id(), Version.parse(release), name, at);
    }

    private static String byCodeName(String id, String clause) {
        return CODE_NAMES.getOrDefault(id, Map.of()).entrySet().stream()
                .filter(entry -> clause.contains(entry.getKey()))
                .map(Map.Entry::getValue)
                .sorted()
                .findFirst()
                .orElse("");
    }
}
