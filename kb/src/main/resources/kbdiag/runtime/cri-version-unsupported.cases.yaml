- name: containerd 1.4 under a new kubelet
  cause: cri-version-unsupported
  verdict: diagnosed
  input: |
    May 12 09:30:10 web2 kubelet[1410]: E0512 09:30:10.100200    1410 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"
    root@web2:~# containerd --version
    containerd github.com/containerd/containerd 1.4.13~ds1 1.4.13~ds1-1~deb11u4
    root@web2:~# kubelet --version
    Kubernetes v1.27.3

- name: Debian 11 makes it a rival
  open: cri-version-unsupported
  input: |
    OS: Debian 11
    failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService

- name: an old CRI-O
  cause: cri-version-unsupported
  not: cri-plugin-disabled
  input: |
    failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///var/run/crio/crio.sock"

- name: containerd 2 under an old kubelet
  cause: cri-version-unsupported
  fix: containerd.io=1.7
  input: |
    failed to run Kubelet: get remote runtime typed version failed: rpc error: code = Unimplemented desc = unknown service runtime.v1alpha2.RuntimeService
    root@web2:~# containerd --version
    containerd containerd.io v2.1.5 fcd43222d6b07379a4be9786bda52438f0dd16a1

- name: Docker 29 refuses cri-dockerd
  cause: cri-version-unsupported
  fix: DOCKER_MIN_API_VERSION
  input: |
    May 12 09:30:10 web2 cri-dockerd[1410]: time="2026-05-12T09:30:10Z" level=fatal msg="failed to get docker version from dockerd: Error response from daemon: client version 1.43 is too old. Minimum supported API version is 1.44, please upgrade your client to a newer version"

- name: Docker 25 drops a field
  cause: cri-version-unsupported
  input: |
    Failed to inspect image "example.org/web:1": Id or size of image "example.org/web:1" is not set

- name: Docker is too old
  cause: cri-version-unsupported
  input: |
    failed to run Kubelet: failed to create kubelet: docker API version is older than 1.26.0
    failed to run Kubelet: failed to create kubelet: runtime api version is not supported

- name: containerd 1.7 is new enough
  ruledOut: cri-version-unsupported
  input: |
    failed to run Kubelet: validate service connection: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
    root@web2:~# containerd --version
    containerd containerd.io 1.7.22 7f7fdf5fed64eb6a7caf99b3e12efcf9d60e311c

- name: old kubeadm refuses a newer Docker
  cause: cri-version-unsupported
  input: |
    [preflight] Some fatal errors occurred:
    [ERROR SystemVerification]: unsupported docker version: 18.09.1

- name: cri version refused, in the words of kubelet and KubeKey
  cause: cri-version-unsupported
  input: |
    failed to run Kubelet: container runtime version is older than 1.21
    The detected containerd version (v1.5.9) is below the minimum required version: v1.6.0.

- name: the same containerd stops serving with the upgrade to 1.26
  cause: cri-version-unsupported
  kind: indirect
  input: |
    We upgraded the kubelet to v1.26.1.
    Mar 04 10:00:01 worker3 kubelet[952]: E0304 10:00:01.100000 952 run.go:74] "command failed" err="failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint \"unix:///run/containerd/containerd.sock\": rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"

- name: Docker is too old to format its info
  cause: cri-version-unsupported
  input: |
    failed executing "docker info --format '{{json .}}'" output: flag provided but not defined: --format

- name: the kubelet cannot read a dated version of Docker
  cause: cri-version-unsupported
  input: |
    Failed to check docker api version: docker: failed to parse docker version "17.03.0-ce": illegal zero-prefixed version component

- name: an Ubuntu that never got containerd 1.6
  cause: cri-version-unsupported
  kind: indirect
  input: |
    OS: Ubuntu 16.04
    failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"

- name: the wording of kubelet 1.26
  cause: cri-version-unsupported
  verdict: inconclusive
  input: |
    failed to run Kubelet: validate service connection: CRI v1 runtime API is not implemented for endpoint "unix:///run/containerd/containerd.sock"

- name: the plugin is loaded
  cause: cri-version-unsupported
  not: cri-plugin-disabled
  input: |
    rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
    root@web2:~# ctr plugins ls | grep cri
    io.containerd.grpc.v1    cri    linux/amd64    ok

- name: systemd's three dots do not cut a line
  not: cri-version-unsupported
  input: |
    May 12 09:30:10 web2 systemd[1]: Stopping containerd container runtime...
    May 12 09:31:10 web2 kubelet[1410]: E0512 09:31:10.100200    1410 kubelet.go:2327] "Skipping pod synchronization" err="container runtime is down"
