# How dockerd rejects its settings. The cause is runtime-config-invalid.
signatures:
  - id: docker-config-unparsable
    role: fatal
    program: dockerd
    match:
      - 'Docker daemon with file (?P<file>/[^\s:]+): (?:inval|unexp|json:|EOF|failed to decode)'
      - 'daemon\.json: (?:invalid character|invalid JSON|unexpected end|json: cannot unmarshal|EOF)'
    examples:
      - 'unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character ''}'' looking for beginning of object key string'
      - '/etc/docker/daemon.json: unexpected end of JSON input'
    source: moby 1.13, 19.03 and 29 cmd/dockerd/daemon.go
  - id: docker-config-refused
    role: fatal
    program: dockerd
    match: 'unable to configure the Docker daemon'
    examples: 'unable to configure the Docker daemon'
    source: moby 1.13, 19.03 and 29 cmd/dockerd/daemon.go
  - id: docker-key-unknown
    role: fatal
    program: dockerd
    match:
      - 'don''t match any configuration option:? (?P<key>[\w.-]+)'
      - '"(?P<key>graph)" config file option is deprecated; use'
    examples:
      - 'the following directives don''t match any configuration option: registry-mirror'
      - 'the "graph" config file option is deprecated; use "data-root" instead'
    source: moby 19.03, 23 and 29 daemon/config/config.go
  - id: docker-setting-invalid
    role: fatal
    program: dockerd
    match:
      - 'configuration validation (?:from file )?(?:and command line flags )?failed'
      - 'invalid mirror:'
      - 'insecure registry \S+ (?:is not valid|should not contain)'
      - 'failed to set log opts'
      - 'unknown log opt ''\S+'' for'
      - 'logger: no log driver named'
      - 'native\.cgroupdriver option \S+ (?:not supported|is internally)'
      - 'invalid exec-opt \('
      - 'overlay2?: unknown option'
      - 'daemon.{0,60}Unknown option native'
      - 'Storage option overlay2\.size not supported'
      - '--live-restore daemon configuration is incompatible'
      - 'You specified (?:-b & --bip|--iptables=false with --icc=false)'
      - 'Invalid bind address format'
      - 'cgroup-parent for systemd cgroup should be a valid slice'
      - 'devmapper: Unknown option'
      - 'Invalid user/group specification in --userns-remap'
      - 'metrics-addr is only supported when experimental'
      - 'unable to parse logging level'
      - 'bridge device with non default name'
      - 'invalid proto, expected tcp'
      - 'error validating authorization plugin'
      - 'runtime name ''\w+'' is reserved'
      - 'Could not load X509 key pair'
      - 'either a runtimeType or a path must be configured'
      - 'is not compatible with userns remapping'
      - 'opening seccomp profile \('
      - 'is outside any subnet implied by addresses'
      - 'non-overlapping IPv6 address pool'
      - 'using --fixed-cidr-v6'
      - '''cluster-store-opt'' options have been removed'
      - 'cannot configure both path and runtimeType'
      - '(?:options|args) cannot be used with a (?:path|runtimeType) runtime'
      - 'must not both be specified in the config file'
      - 'firewall-backend=nftables is incompatible with swarm'
    unless: 'level=warn|specified default runtime'
    examples:
      - 'merged configuration validation from file and command line flags failed'
      - 'invalid mirror: unsupported scheme "" in "mirror.example.org"'
      - 'insecure registry example.org/library is not valid: invalid host'
      - 'failed to set log opts'
      - 'unknown log opt ''max-size'' for journald log driver'
      - 'logger: no log driver named'
      - 'native.cgroupdriver option system not supported'
      - 'invalid exec-opt (native.cgroupdriver): must be formatted ''opt=value'''
      - 'error initializing graphdriver: overlay2: unknown option overlay2.override_kernel_check'
      - 'failed to start daemon: Unknown option native.cgroupdrive'
      - 'Storage option overlay2.size not supported'
      - '--live-restore daemon configuration is incompatible'
      - 'You specified -b & --bip, mutually exclusive options'
      - 'Invalid bind address format: 0.0.0.0'
      - 'cgroup-parent for systemd cgroup should be a valid slice'
      - 'devmapper: Unknown option overlay2.override_kernel_check'
      - 'Invalid user/group specification in --userns-remap'
      - 'metrics-addr is only supported when experimental'
      - 'unable to parse logging level'
      - 'failed to start daemon: Error initializing network controller: bridge device with non default name br0 must be created manually'
      - 'dockerd: invalid proto, expected tcp: htp://0.0.0.0:2375'
      - 'Error starting daemon: error validating authorization plugin: plugin "authz" not found'
      - 'failed to start daemon: runtime name ''runc'' is reserved'
      - 'failed to create API server: Could not load X509 key pair (cert: "/etc/docker/cert.pem", key: "/etc/docker/key.pem"): open /etc/docker/cert.pem: no such file or directory'
      - 'failed to start daemon: runtime nvidia: either a runtimeType or a path must be configured'
      - 'containerd-snapshotter is explicitly enabled, but is not compatible with userns remapping. Please disable userns remapping or containerd-snapshotter'
      - 'failed to start daemon: opening seccomp profile (/etc/docker/seccomp.json) failed: open /etc/docker/seccomp.json: no such file or directory'
      - 'failed to start daemon: Error initializing network controller: fixed-cidr=172.30.0.0/24 is outside any subnet implied by addresses on the user-managed default bridge'
      - 'Error starting daemon: Error initializing network controller: Error creating default "bridge" network: could not find an available, non-overlapping IPv6 address pool among the defaults to assign to the network'
      - 'failed to start daemon: Error initializing network controller: Please specify a IPv6 subnet using --fixed-cidr-v6 when IPv6 is enabled on the default bridge'
      - 'The ''cluster-advertise'', ''cluster-store'', and ''cluster-store-opt'' options have been removed'
      - 'failed to start daemon: runtime kata: cannot configure both path and runtimeType for the same runtime'
      - 'failed to start daemon: runtime kata: options cannot be used with a path runtime'
      - 'old-name and new-name must not both be specified in the config file'
      - '--firewall-backend=nftables is incompatible with swarm mode'
    source: moby 19.03 and 29 daemon/config, daemon/logger, registry/config.go and daemon_unix.go; moby 1.10 to 19.03 daemon/daemon_unix.go and cmd/dockerd; moby daemon/libnetwork/drivers/bridge/setup_device_linux.go, daemon/command/daemon.go, daemon/pkg/opts/runtime.go, daemon/runtime_unix.go, daemon/command/daemon_linux.go, daemon/daemon_unix.go; moby 1.10.3 opts/hosts.go, pkg/tlsconfig/config.go; https://github.com/distribution/distribution/issues/2571; https://github.com/moby/moby/pull/40366; moby 23.0 cmd/dockerd/daemon.go; moby daemon/config and daemon/runtime_unix.go
    reported: true
  - id: docker-log-driver-fails
    role: fault
    match: 'failed to initialize logging driver'
    unless: 'no space left|too many open|read-only'
    examples: 'failed to initialize logging driver'
    source: moby 1.13 and 19.03 container/container.go
