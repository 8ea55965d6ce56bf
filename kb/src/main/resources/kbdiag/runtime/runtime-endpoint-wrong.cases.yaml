- name: kubeadm will not guess
  cause: runtime-endpoint-wrong
  verdict: diagnosed
  fix: --cri-socket
  input: |
    Found multiple CRI endpoints on the host. Please define which one do you wish to use by setting the 'criSocket' field in the kubeadm configuration file: unix:///var/run/containerd/containerd.sock, unix:///var/run/cri-dockerd.sock

- name: the kubelet dials CRI-O, and containerd runs
  cause: runtime-endpoint-wrong
  not: runtime-not-running
  fix: socket=/run/containerd/containerd.sock
  input: |
    May 12 09:30:10 web2 kubelet[1410]: E0512 09:30:10.100200    1410 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: dial unix /var/run/crio/crio.sock: connect: no such file or directory"
    root@web2:~# systemctl is-active containerd
    active

- name: a mistyped path
  cause: runtime-endpoint-wrong
  input: |
    failed to run Kubelet: validate CRI v1 runtime API for endpoint "unix:///run/containerd/container.sock": dial unix /run/containerd/container.sock: connect: no such file or directory

- name: Docker's socket is no CRI socket
  cause: runtime-endpoint-wrong
  input: |
    root@web2:~# cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///var/run/docker.sock"
    root@web2:~# systemctl is-active kubelet
    activating

- name: a runtime's name is no endpoint
  cause: runtime-endpoint-wrong
  input: |
    failed to run Kubelet: unsupported CRI runtime: "containerd"

- name: crictl guesses
  cause: runtime-endpoint-wrong
  fix: crictl.yaml
  input: |
    root@web2:~# crictl ps
    WARN[0000] runtime connect using default endpoints: [unix:///var/run/dockershim.sock unix:///run/containerd/containerd.sock]. As the default settings are now deprecated, you should set the endpoint instead.
    ERRO[0000] unable to determine runtime API version: rpc error: code = Unavailable desc = dial unix /var/run/dockershim.sock: connect: no such file or directory

- name: ctr on RKE2 dials the default socket
  cause: runtime-endpoint-wrong
  input: |
    [root@cp2 ~]# systemctl is-active rke2-server
    active
    [root@cp2 ~]# ctr images ls
    ctr: failed to dial "/run/containerd/containerd.sock": context deadline exceeded: dial unix /run/containerd/containerd.sock: connect: no such file or directory

- name: the right socket of a stopped runtime
  not: runtime-endpoint-wrong
  input: |
    failed to run Kubelet: validate service connection: dial unix /run/containerd/containerd.sock: connect: connection refused

- name: cri endpoint invalid, in the words of kubeadm and kubelet
  cause: runtime-endpoint-wrong
  input: |
    nodeRegistration.criSocket: Invalid value: "tcp://localhost:2375": only URL scheme "unix" is supported, got "tcp"
    "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint "unix:///var/run/docker.sock": rpc error: code = Unavailable desc = connection error: desc = "error reading server preface: http2: frame too large""
    [upgrade/config] FATAL: failed to get node registration: node n1 doesn't have kubeadm.alpha.kubernetes.io/cri-socket annotation

- name: kubeadm takes a node with containerd for one with Docker
  cause: runtime-endpoint-wrong
  kind: indirect
  input: |
    containerd://1.5.11
    error execution phase preflight: docker is required for container runtime: exec: "docker": executable file not found in $PATH
- name: the journal shows containerd at work, and the kubelet dials CRI-O
  cause: runtime-endpoint-wrong
  fix: socket=/run/containerd/containerd.sock
  input: |
    Mar 04 09:59:00 node1 containerd[340]: time="2025-03-04T09:59:00Z" level=info msg="Start streaming server"
    Mar 04 09:59:01 node1 containerd[340]: time="2025-03-04T09:59:01Z" level=info msg="containerd successfully booted in 0.03s"
    Mar 04 10:00:01 node1 kubelet[900]: E0304 10:00:01.000000 900 run.go:72] "command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint \"unix:///run/crio/crio.sock\": rpc error: code = Unavailable desc = connection error: desc = \"transport: Error while dialing: dial unix /run/crio/crio.sock: connect: no such file or directory\""

- name: MicroK8s runs containerd, and its kubelet asks for Docker
  cause: runtime-endpoint-wrong
  input: |
    Service snap.microk8s.daemon-containerd is running
    failed to get docker version: Cannot connect to the Docker daemon at unix:///var/snap/microk8s/current/docker.sock

- name: kubeadm wants Docker beside CRI-O
  cause: runtime-endpoint-wrong
  kind: indirect
  input: |
    This host uses CRI-O.
    error execution phase preflight: docker is required for container runtime: exec: "docker": executable file not found in $PATH

- name: the flags name containerd, and CRI-O runs
  cause: runtime-endpoint-wrong
  kind: indirect
  input: |
    root@edge5:~# systemctl is-active crio
    active
    root@edge5:~# cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///run/containerd/containerd.sock"
    root@edge5:~# journalctl -u kubelet -n 1
    May 12 09:30:10 edge5 systemd[1]: kubelet.service: Scheduled restart job, restart counter is at 58.

- name: the socket of a runtime that was replaced
  cause: runtime-endpoint-wrong
  kind: indirect
  input: |
    Container Runtime Version:  containerd://1.7.22
    failed to pull image: dial unix /var/run/crio/crio.sock: connect: no such file or directory

- name: no endpoint on a node of containerd
  cause: runtime-endpoint-wrong
  not: dockershim-removed
  input: |
    root@edge5:~# containerd --version
    containerd containerd.io 1.6.33 d2d58213f83a351ca8f528a95fbd145f5654e957
    root@edge5:~# kubelet
    Error: failed to validate kubelet flags: the container runtime endpoint address was not specified or empty
