package io.kbdiag.collect.internal.text;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a command from output and from a sentence about a program, when no prompt does. */
final class Commands {
    /** Commands that are typed with nothing after them. */
    private static final Set<String> ALONE = words("""
            getenforce sestatus lsmod free df mount findmnt uname hostname hostnamectl timedatectl dmesg reboot lscpu lsblk
            nproc swapon aa-status apparmor_status journalctl systemd-detect-virt iptables-save uptime ifconfig
            """);

    /** Commands whose first argument is an option or a path. */
    private static final Set<String> WITH_OPTIONS = words("""
            cat ls ll tail head less more grep egrep stat file du find sed tee vi vim nano rm mv cp mkdir chmod chown chcon
            restorecon ln touch tar curl wget ss netstat lsof ps swapoff umount sysctl iptables ip6tables iptables-legacy
            iptables-nft firewall-cmd ausearch semodule rpm dpkg lsb_release ulimit grubby update-alternatives alternatives
            kubelet dockerd runc crun crio etcd date ldd nc route ifconfig id env source bash sh
            """);

    /** Commands that take any word. */
    private static final Set<String> WITH_WORDS = words("""
            setenforce modprobe modinfo echo export cd ping nslookup dig telnet which getconf sysctl ssh ansible-playbook
            ezctl getsebool setsebool grep bash sh vi vim
            """);

    private static final Set<String> WITH_VERBS = words("""
            systemctl service kubectl k kc oc kubeadm docker podman nerdctl crictl ctr k3s rke2 rke k0s k3d kind minikube
            microk8s helm containerd etcdctl yum dnf apt apt-get apt-mark zypper apk snap ip ufw nft openssl chronyc semanage
            hostnamectl timedatectl sealos kk talosctl cilium calicoctl
            """);

    private static final Set<String> VERBS = words("""
            status start stop restart reload enable disable mask unmask cat show is-active is-enabled is-failed daemon-reload
            list-units get describe logs apply create delete edit exec run top drain cordon uncordon label taint cluster-info
            init join reset upgrade config certs token alpha version info ps pods images image pull push load inspect inspecti
            inspectp manifest build rm rmi system compose network volume stats server agent kubectl crictl ctr check-config
            certificate up cluster install remove update add list hold plugins plugin a addr address r route link allow x509
            s_client tracking sources fcontext member endpoint set-hostname set-ntp controller worker sysinfo node runtime-info
            """);

    /** No command line has these, outside quotes. */
    private static final Set<String> SENTENCE_WORDS = words("""
            the is are was were does did has have and but with after when that this it not fails failed failing fail hangs
            works worked shows says gives returns prints outputs reports error errors command output cannot can't doesn't
            won't still stuck times succeeded successfully for from of in
            """);

    private Commands() {}

    private static Set<String> words(String text) {
        return Set.copyOf(List.of(text.strip().split("\\s+", -1)));
    }

    /** Whether it shows a file other than a log. */
    static boolean showsFile(String command) {
        String text = command.startsWith("sudo ") ? command.substring("sudo ".length()) : command;
        return Stream.of("cat ", "less ", "more ", "head ", "tail ", "vi ", "vim ", "nano ", "systemctl cat ")
                        .anyMatch(text::startsWith)
                && !text.contains("log");
    }

    /** Whether it starts as a command does. */
    static boolean mayBeOne(String text) {
        return !text.isEmpty()
                && text.charAt(0) < 0x80
                && (Character.isLetter(text.charAt(0)) || "./~($\\".indexOf(text.charAt(0)) >= 0);
    }

    /** Whether the line is plainly a command that operators type. */
    static boolean isPlain(String line) {
        String text = line.strip();
        int at = 0;
        boolean sudo = false;
        String word = wordAt(text, at);
        while (word.equals("sudo") || (sudo && word.startsWith("-")) || isAssignment(word)) {
            sudo |= word.equals("sudo");
            at = nextWord(text, at);
            word = wordAt(text, at);
        }
        String program = (word.contains("bin/") && !word.contains("=")) || word.startsWith("./")
                ? word.substring(word.lastIndexOf('/') + 1)
                : word;
        boolean script = word.startsWith("./") && word.endsWith(".sh");
        boolean known = script || takes(program.replace("microk8s.", ""), wordAt(text, nextWord(text, at)));
        return (known || (sudo && mayBeOne(word))) && !readsAsSentence(text, at);
    }

    private static boolean takes(String program, String argument) {
        if (argument.isEmpty() || argument.equals("|")) {
            return ALONE.contains(program);
        }
        boolean option = argument.length() > 1 && argument.startsWith("-");
        if (WITH_VERBS.contains(program)) {
            return option || VERBS.contains(argument) || (program.equals("service") && !argument.contains("/"));
        }
        boolean path = "/~.<>$".indexOf(argument.charAt(0)) >= 0
                || argument.endsWith(".log")
                || argument.endsWith(".yaml")
                || argument.endsWith(".json")
                || argument.endsWith(".toml");
        if (WITH_WORDS.contains(program)) {
            return !argument.equals("=") && !argument.startsWith("(");
        }
        return (option || (path && !program.equals("mount")))
                && (ALONE.contains(program) || WITH_OPTIONS.contains(program));
    }

    private static boolean readsAsSentence(String text, int from) {
        String previous = "";
        for (int at = from; at < text.length() && text.charAt(at) > ' '; at = nextWord(text, at)) {
            String word = wordAt(text, at);
            if (word.equals("|") || word.equals("#") || word.equals("grep") || word.equals("echo")) {
                break;
            }
            boolean printedVersion = previous.equals("version")
                    && !word.startsWith("-")
                    && word.chars().anyMatch(Character::isDigit);
            boolean punctuated = ":,?".indexOf(word.charAt(word.length() - 1)) >= 0
                    || (word.endsWith(".") && Character.isLetter(word.charAt(0)));
            if (printedVersion || punctuated || (SENTENCE_WORDS.contains(word) && !previous.startsWith("-"))) {
                return true;
            }
            previous = word;
        }
        int comment = text.indexOf(" #");
        return Prose.hasChinese(comment < 0 ? text : text.substring(0, comment))
                || (text.startsWith("service ") && text.split(" ", 5).length != 3);
    }

    private static boolean isAssignment(String word) {
        int equals = word.indexOf('=');
        return equals > 0
                && word.substring(0, equals)
                        .chars()
                        .allMatch(c -> c == '_' || Character.isUpperCase(c) || Character.isDigit(c));
    }

    /** A word runs to the next space outside quotes. */
    private static String wordAt(String text, int start) {
        int at = start;
        while (at < text.length() && text.charAt(at) > ' ') {
            char c = text.charAt(at);
            boolean opens = c == '"' || (c == '\'' && (at == start || !Character.isLetter(text.charAt(at - 1))));
            int close = opens ? text.indexOf(c, at + 1) : -1;
            at = Math.max(at, close) + 1;
        }
        return text.substring(start, at);
    }

    private static int nextWord(String text, int start) {
        int at = start + wordAt(text, start).length();
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }
}
