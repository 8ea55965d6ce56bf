package io.kbdiag.cli;

import io.kbdiag.collect.Incident;
import io.kbdiag.collect.InputException;
import io.kbdiag.collect.LiveHost;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The hosts that a command collects from itself. */
final class HostOptions {
    @Option(names = "--live", description = "Collect from this host; every probe only reads.")
    private boolean live;

    @Option(names = "--ssh", paramLabel = "HOST", description = "Collect from that host, through your own ssh.")
    private @Nullable String destination;

    @Option(names = "--root", paramLabel = "DIR", description = "Collect from a host's mounted file system.")
    private @Nullable Path root;

    @Mixin
    private AccessOptions access;

    @Option(names = "--cluster", description = "Also ask the API server, with the node's credentials.")
    private boolean cluster;

    boolean given() {
        return !names().isEmpty();
    }

    void useThisHost() {
        live = true;
    }

    /** What a report calls them. */
    List<String> names() {
        return Stream.concat(
                        Stream.ofNullable(root).map(Path::toString), running().map(LiveHost::name))
                .toList();
    }

    void addTo(Incident incident) throws InputException {
        if (root != null) {
            incident.addRoot(root);
        }
        for (LiveHost host : running().toList()) {
            incident.addHost(access.withRights(host).withCluster(cluster));
        }
    }

    /** Beside --ssh or --root, --live only says that the facts are fresh. */
    private Stream<LiveHost> running() {
        if (destination != null) {
            return Stream.of(LiveHost.overSsh(destination, access.sshOptions()));
        }
        return live && root == null ? Stream.of(LiveHost.local()) : Stream.empty();
    }
}
