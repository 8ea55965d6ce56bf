- name: Debian's containerd looks elsewhere
  cause: cni-binary-missing
  fix: cp -sn
  input: |
    Failed to create pod sandbox: plugin type="flannel" failed (add): failed to find plugin "flannel" in path [/usr/lib/cni]

- name: the file vanishes
  cause: cni-binary-missing
  input: |
    Failed to create pod sandbox: fork/exec /opt/cni/bin/loopback: no such file or directory

- name: only the listings show it
  not: cni-not-installed
  cause: cni-binary-missing
  input: |
    E0304 10:00:02.118311     952 kubelet.go:2855] Container runtime network not ready: cni config uninitialized
    # cat /etc/cni/net.d/10-flannel.conflist
    {"name": "cbr0", "cniVersion": "0.3.1", "plugins": [{"type": "flannel"}, {"type": "portmap"}]}
    # ls /opt/cni/bin
    flannel

- name: a volume plugin is no network plugin
  not: cni-binary-missing
  input: |
    E0304 10:00:02.118311     952 plugins.go:748] failed to find plugin for volume "data"

- name: cni plugin not found, in the words of minikube
  cause: cni-binary-missing
  input: |
    X Exiting due to NOT_FOUND_CNI_PLUGINS: The none driver with Kubernetes v1.24+ requires containernetworking-plugins.

- name: minikube asks for the plugins
  cause: cni-binary-missing
  input: |
    The none driver with Kubernetes v1.24+ requires containernetworking-plugins.

- name: Calico cannot write its plugins to the node
  cause: cni-binary-missing
  input: |
    time="2025-03-04T10:00:01Z" level=info msg="/host/opt/cni/bin is not writeable, skipping"

- name: Calico's second directory is never writeable
  silent: true
  input: |
    time="2025-03-04T10:00:01Z" level=info msg="/host/secondary-bin-dir is not writeable, skipping"

- name: no plugin has been installed
  cause: cni-binary-missing
  kind: indirect
  input: |
    CoreDNS stays in ContainerCreating
    $ ls -l /opt/cni/bin
    total 0

- name: Debian's containerd looks in its own directory
  cause: cni-binary-missing
  kind: indirect
  input: |
    CoreDNS stays in ContainerCreating
    $ cat /etc/containerd/config.toml
    version = 2
    [plugins."io.containerd.grpc.v1.cri".cni]
      bin_dir = "/usr/lib/cni"
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
      SystemdCgroup = true
    $ ls /opt/cni/bin
    bridge  flannel  host-local  loopback
