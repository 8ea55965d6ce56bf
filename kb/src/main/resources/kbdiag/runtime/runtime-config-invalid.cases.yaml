- name: one quiet line ranks above its loud symptoms
  cause: runtime-config-invalid
  verdict: diagnosed
  not: runtime-not-running
  fix: \+9 /etc/containerd/config.toml
  input: |
    May 12 09:30:10 web2 containerd[640]: containerd: failed to load TOML: /etc/containerd/config.toml: (9, 22): unescaped control character U+000A
    May 12 09:30:12 web2 kubelet[1410]: E0512 09:30:12.100200    1410 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: dial unix /run/containerd/containerd.sock: connect: no such file or directory"
    May 12 09:30:22 web2 kubelet[1420]: E0512 09:30:22.100200    1420 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: dial unix /run/containerd/containerd.sock: connect: no such file or directory"

- name: daemon.json has a stray comma
  cause: runtime-config-invalid
  verdict: diagnosed
  input: |
    root@app7:~# vi /etc/docker/daemon.json
    root@app7:~# systemctl restart docker
    Job for docker.service failed because the control process exited with error code.
    root@app7:~# cat /etc/docker/daemon.json
    {
      "exec-opts": ["native.cgroupdriver=systemd"],
    }

- name: dockerd does not know a key
  cause: runtime-config-invalid
  fix: d.pop\("registry-mirror"\)
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: the following directives don't match any configuration option: registry-mirror

- name: dockerd rejects a value
  cause: runtime-config-invalid
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to start daemon: invalid mirror: unsupported scheme "" in "mirror.example.org"

- name: the obsolete cgroup key
  cause: runtime-config-invalid
  not: cri-plugin-disabled
  fix: SystemdCgroup
  input: |
    root@cp2:~# sed -i 's/systemd_cgroup = false/systemd_cgroup = true/' /etc/containerd/config.toml
    root@cp2:~# grep -E 'disabled_plugins|systemd_cgroup' /etc/containerd/config.toml
    disabled_plugins = []
        systemd_cgroup = true
    root@cp2:~# kubeadm init
    [ERROR CRI]: container runtime is not running: output: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService

- name: the steps of a guide switch it on
  cause: runtime-config-invalid
  input: |
    sed -i 's#systemd_cgroup = false#systemd_cgroup = true#' /etc/containerd/config.toml
    [ERROR CRI]: container runtime is not running: output: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService

- name: containerd names the obsolete key
  cause: runtime-config-invalid
  input: |
    May 12 09:30:10 cp2 containerd[640]: time="2025-05-12T09:30:10Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `systemd_cgroup` only works for runtime io.containerd.runtime.v1.linux"

- name: mirrors beside config_path
  cause: runtime-config-invalid
  fix: config_path
  input: |
    May 12 09:30:10 cp2 containerd[640]: time="2025-05-12T09:30:10Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: `mirrors` cannot be set when `config_path` is provided"
    May 12 09:30:20 cp2 containerd[640]: time="2025-05-12T09:30:20Z" level=error msg="failed to decode hosts.toml" error="invalid `host` tree"

- name: CRI-O cannot read a drop-in
  cause: runtime-config-invalid
  input: |
    May 12 09:30:10 cp2 crio[640]: time="2025-05-12T09:30:10Z" level=fatal msg="unable to decode configuration /etc/crio/crio.conf.d/20-local.conf: toml: line 4: expected value"

- name: registries.yaml has the wrong shape
  cause: runtime-config-invalid
  fix: /etc/rancher/k3s/registries.yaml
  input: |
    May 12 09:30:10 edge4 k3s[640]: time="2025-05-12T09:30:10Z" level=fatal msg="yaml: unmarshal errors:\n  line 2: cannot unmarshal !!seq into map[string]registries.Mirror"

- name: registries.yaml does not parse
  cause: runtime-config-invalid
  fix: /etc/rancher/k3s/registries.yaml
  input: |
    May 12 09:30:10 edge4 k3s[640]: time="2025-05-12T09:30:10Z" level=info msg="Using private registry config file at /etc/rancher/k3s/registries.yaml"
    May 12 09:30:10 edge4 k3s[640]: time="2025-05-12T09:30:10Z" level=fatal msg="yaml: line 5: did not find expected key"

- name: the pager cut the reason
  cause: runtime-config-invalid
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/dock>

- name: dockerd names the character
  cause: runtime-config-invalid
  verdict: diagnosed
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: invalid character 'â' looking for beginning of value

- name: an option set twice is another cause
  not: runtime-config-invalid
  input: |
    May 12 09:30:10 app7 dockerd[640]: unable to configure the Docker daemon with file /etc/docker/daemon.json: the following directives are specified both as a flag and in the configuration file: hosts: (from flag: [fd://], from file: [tcp://127.0.0.1:2375])

- name: only systemd's last line
  open: runtime-config-invalid
  kind: indirect
  input: |
    May 12 09:30:10 w1 systemd[1]: Failed to start Docker Application Container Engine.

- name: the log collector that daemon.json names is down
  cause: runtime-config-invalid
  fix: daemon.json
  input: |
    Error response from daemon: failed to initialize logging driver: dial tcp 10.4.0.7:24224: connect: connection refused

- name: the signature policy refuses an image
  cause: runtime-config-invalid
  fix: policy.json
  input: |
    Failed to pull image "hub.corp.example/web:2": Source image rejected: A signature was required, but no signature exists

- name: containerd setting invalid, in the words of containerd
  cause: runtime-config-invalid
  input: |
    containerd: failed to load config: drop-in config version 3 higher than root config version 2
    Failed to create pod sandbox: failed to pull and unpack image "registry.k8s.io/pause:3.10": unable to initialize unpacker: no unpack platforms defined: invalid argument
    containerd: required plugin io.containerd.grpc.v1.cri not included

- name: hosts toml unparsable, in the words of containerd
  cause: runtime-config-invalid
  input: |
    failed to pull image "reg.example.com/app:1": failed to resolve reference: invalid `host` tree

- name: docker setting invalid, in the words of dockerd
  cause: runtime-config-invalid
  input: |
    failed to start daemon: Error initializing network controller: bridge device with non default name br0 must be created manually
    dockerd: invalid proto, expected tcp: htp://0.0.0.0:2375
    Error starting daemon: error validating authorization plugin: plugin "authz" not found
    failed to start daemon: runtime name 'runc' is reserved
    failed to create API server: Could not load X509 key pair (cert: "/etc/docker/cert.pem", key: "/etc/docker/key.pem"): open /etc/docker/cert.pem: no such file or directory
    failed to start daemon: runtime nvidia: either a runtimeType or a path must be configured
    containerd-snapshotter is explicitly enabled, but is not compatible with userns remapping. Please disable userns remapping or containerd-snapshotter
    failed to start daemon: opening seccomp profile (/etc/docker/seccomp.json) failed: open /etc/docker/seccomp.json: no such file or directory
    failed to start daemon: Error initializing network controller: fixed-cidr=172.30.0.0/24 is outside any subnet implied by addresses on the user-managed default bridge
    Error starting daemon: Error initializing network controller: Error creating default "bridge" network: could not find an available, non-overlapping IPv6 address pool among the defaults to assign to the network
    failed to start daemon: Error initializing network controller: Please specify a IPv6 subnet using --fixed-cidr-v6 when IPv6 is enabled on the default bridge

- name: image policy refuses, in the words of cri-o
  cause: runtime-config-invalid
  input: |
    Failed to create pod sandbox: invalid policy in "/etc/containers/policy.json": Unknown key "keyPaths"

- name: Docker finds the data of several storage drivers, and is not told which to use
  cause: runtime-config-invalid
  input: |
    error initializing graphdriver: /var/lib/docker contains several valid graphdrivers: devicemapper, overlay2

- name: a snippet was appended to daemon.json as a second object
  cause: runtime-config-invalid
  kind: indirect
  input: |
    root@worker1:~# cat /etc/docker/daemon.json
    {"log-driver": "json-file"}
    {"dns": ["10.0.0.2"]}
    root@worker1:~# systemctl is-active docker
    failed

- name: registries.yaml is shown from its own directory
  cause: runtime-config-invalid
  kind: indirect
  input: |
    root@cp1:/etc/rancher/k3s# cat registries.yaml
    mirrors:
      docker.io
        endpoint:
          - "https://mirror.example.com"
    root@cp1:/etc/rancher/k3s# systemctl is-active k3s
    failed

- name: the obsolete key, and the plugin is listed with an error
  cause: runtime-config-invalid
  kind: indirect
  input: |
    [plugins."io.containerd.grpc.v1.cri"]
      systemd_cgroup = true
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
      runtime_type = "io.containerd.runc.v2"
    root@app7:~# ctr plugins ls | grep cri
    io.containerd.grpc.v1    cri    linux/amd64    error

- name: a file of version 3 under containerd 1.7
  cause: runtime-config-invalid
  kind: indirect
  input: |
    root@app7:~# containerd --version
    containerd containerd.io 1.7.22 7f7fdf5fed64eb6a7caf99b3e12efcf9d60e311c
    root@app7:~# cat /etc/containerd/config.toml
    version = 3
    root@app7:~# journalctl -u containerd -n 1
    May 12 09:30:10 app7 systemd[1]: containerd.service: Start request repeated too quickly.

- name: more settings that dockerd refuses
  cause: runtime-config-invalid
  input: |
    The 'cluster-advertise', 'cluster-store', and 'cluster-store-opt' options have been removed
    failed to start daemon: runtime kata: cannot configure both path and runtimeType for the same runtime
    failed to start daemon: runtime kata: options cannot be used with a path runtime
    old-name and new-name must not both be specified in the config file
    --firewall-backend=nftables is incompatible with swarm mode
