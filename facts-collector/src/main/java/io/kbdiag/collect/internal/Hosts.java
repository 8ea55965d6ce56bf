package io.kbdiag.collect.internal;

import io.kbdiag.facts.Origin;
import io.kbdiag.facts.Provenance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Remembers where each input names a host, to say at the end whose the facts without a name are. */
final class Hosts {
    /** A central syslog changes host on every line, and its lines need no help. */
    private static final int MAX_STRETCHES = 10_000;

    private static final Set<String> NO_NAMES =
            Set.of("localhost", "localhost4", "localhost6", "127.0.0.1", "hostname", "redacted", "(none)");
    private static final int CONTAINER_ID = 12;

    /** Consecutive lines of one host. */
    private static final class Stretch {
        final String host;
        final long from;
        long to;
        boolean logs;

        Stretch(String host, long from, long to) {
            this.host = host;
            this.from = from;
            this.to = to;
        }
    }

    private final Map<String, List<Stretch>> named = new HashMap<>();
    private final Map<String, TreeMap<Long, Long>> unnamedSections = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, String> shortNames = new HashMap<>();
    private final Set<String> prompted = new HashSet<>();
    private final Set<String> all = new HashSet<>();
    private final Roles roles = new Roles();
    private int stretches;

    /** The name without its domain, in lower case; empty for localhost, a container's id and a blanked-out name. */
    static String shortName(String name) {
        if (name.isEmpty()) {
            return name;
        }
        String lower = name.strip().toLowerCase(Locale.ROOT);
        boolean address =
                lower.chars().allMatch(c -> c == '.' || c == 'x' || Character.isDigit(c)) && lower.contains(".");
        String host = address || lower.indexOf('.') < 0 ? lower : lower.substring(0, lower.indexOf('.'));
        boolean blanked = host.chars().allMatch(c -> "x*.".indexOf(c) >= 0) || host.startsWith("<");
        boolean container = host.length() == CONTAINER_ID && host.chars().allMatch(HexFormat::isHexDigit);
        return blanked || container || NO_NAMES.contains(host) ? "" : host;
    }

    /** The {@link #shortName}, worked out once for all the facts of a host. */
    String shortened(String name) {
        return shortNames.computeIfAbsent(name, Hosts::shortName);
    }

    void see(String source, long line, String host, boolean logs) {
        if (host.isEmpty() || stretches >= MAX_STRETCHES) {
            return;
        }
        List<Stretch> inSource = named.computeIfAbsent(source, unused -> new ArrayList<>());
        if (inSource.isEmpty() || !inSource.get(inSource.size() - 1).host.equals(host)) {
            inSource.add(new Stretch(host, line, line));
            all.add(host);
            stretches += inSource.size() > 1 ? 1 : 0;
        }
        Stretch last = inSource.get(inSource.size() - 1);
        last.to = Math.max(last.to, line);
        last.logs |= logs;
    }

    /** A name in a prompt is a host of its own, whatever its logs are called elsewhere. */
    void seePrompt(String source, long line, String host) {
        if (prompted.size() < MAX_STRETCHES) {
            prompted.add(host);
        }
        see(source, line, host, false);
    }

    void seeCaption(String source, long line, String text) {
        roles.see(source, line, text);
    }

    /** Keeps the lines of one command together. */
    void seeUnnamedSection(String source, long from, long to) {
        if (stretches++ < MAX_STRETCHES) {
            unnamedSections.computeIfAbsent(source, unused -> new TreeMap<>()).put(from, to);
        }
    }

    /** The host's own journal calls it by another name. */
    void alias(String nameInLog, String host) {
        if (!nameInLog.isEmpty() && !nameInLog.equals(host) && aliases.size() < MAX_STRETCHES) {
            aliases.putIfAbsent(nameInLog, host);
        }
    }

    private String real(String host) {
        return prompted.contains(host) ? host : aliases.getOrDefault(host, host);
    }

    String of(Provenance provenance) {
        String host = shortened(provenance.host());
        if (!host.isEmpty()) {
            return real(host);
        }
        String source = provenance.origin().source();
        String role = roles.at(source, provenance.origin().line());
        List<Stretch> inSource = named.getOrDefault(source, List.of());
        List<Stretch> own = role.isEmpty()
                ? inSource
                : inSource.stream()
                        .filter(stretch -> role.equals(roles.at(source, stretch.from))
                                || role.equals(roles.at(source, stretch.to)))
                        .toList();
        if (!own.isEmpty()) {
            return real(nearest(own, provenance.origin()).host);
        }
        if (!role.isEmpty()) {
            return role;
        }
        String only = null;
        for (String name : all) {
            if (only != null && !only.equals(real(name))) {
                return "";
            }
            only = real(name);
        }
        return only == null ? "" : only;
    }

    private Stretch nearest(List<Stretch> inSource, Origin origin) {
        if (inSource.size() == 1) {
            return inSource.get(0);
        }
        Map.Entry<Long, Long> section =
                unnamedSections.getOrDefault(origin.source(), new TreeMap<>()).floorEntry(origin.line());
        boolean inSection = section != null && origin.line() <= section.getValue();
        long from = section != null && inSection ? section.getKey() : origin.line();
        long to = section != null && inSection ? section.getValue() : origin.line();
        if (to < inSource.get(0).from) {
            // What a report opens with is about the node that fails.
            return inSource.stream().filter(stretch -> stretch.logs).findFirst().orElse(inSource.get(0));
        }
        return Collections.min(
                inSource,
                Comparator.comparingLong(stretch -> Math.max(0, Math.max(stretch.from - to, from - stretch.to))));
    }
}
