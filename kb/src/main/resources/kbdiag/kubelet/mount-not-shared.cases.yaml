- name: a network plugin on Alpine
  cause: mount-not-shared
  fix: local.d
  input: |
    edge2:~# cat /etc/os-release
    ID=alpine
    VERSION_ID=3.20.3
    edge2:~# kubectl describe pod -n kube-system cilium-x7k2p
      Warning  Failed  4s (x3 over 20s)  kubelet  Error: failed to generate spec: path "/sys/fs/bpf" is mounted on "/sys" but it is not a shared mount

- name: Docker's wording
  cause: mount-not-shared
  input: |
    Error response from daemon: linux mounts: path /var/lib/kubelet is mounted on / but it is not a shared mount

- name: the kubelet shares its own directory
  not: mount-not-shared
  input: |
    I0609 08:00:09.410023     840 mount_linux.go:693] Bind-mounting "/var/lib/kubelet" with shared mount propagation

- name: the root is private, and the network's pod does not start
  cause: mount-not-shared
  kind: indirect
  input: |
    The cilium pod does not start.
    root@a3:~# findmnt -o TARGET,PROPAGATION /
    TARGET PROPAGATION
    /      private

- name: the root is private, and nothing fails
  silent: true
  input: |
    root@a3:~# findmnt -o TARGET,PROPAGATION /
    TARGET PROPAGATION
    /      private
