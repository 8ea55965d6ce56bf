package io.kbdiag.cli;

import io.kbdiag.collect.LiveHost;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a host is reached, and with what rights. */
final class AccessOptions {
    @Option(names = "--ssh-config", paramLabel = "FILE", description = "Use this in place of ~/.ssh/config.")
    private @Nullable Path sshConfig;

    @Option(names = "--sudo", description = "Collect through sudo, which must not ask for a password.")
    private boolean sudo;

    List<String> sshOptions() {
        return sshConfig == null ? List.of() : List.of("-F", sshConfig.toString());
    }

    LiveHost withRights(LiveHost host) {
        return host.withSudo(sudo);
    }
}
