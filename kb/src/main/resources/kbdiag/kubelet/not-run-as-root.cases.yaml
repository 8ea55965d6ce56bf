- name: kubeadm without sudo
  cause: not-run-as-root
  input: |
    [ERROR IsPrivilegedUser]: user is not running as root

- name: k3s without sudo
  cause: not-run-as-root
  input: |
    FATA[0000] must run as root unless --disable-agent is specified

- name: a pod's own rule about root
  not: not-run-as-root
  input: |
    Error: container has runAsNonRoot and image will run as root

- name: kubeadm 1.6 without sudo
  cause: not-run-as-root
  input: |
    [preflight] Some fatal errors occurred:
    	user is not running as root

- name: needs root, in the words of installer and dockerd and minikube
  cause: not-run-as-root
  input: |
    [ERROR] You need to be root to perform this install
    dockerd needs to be started with root privileges. To run dockerd in rootless mode as an unprivileged user, see https://docs.docker.com/go/rootless/
    X Exiting due to DRV_NEEDS_ROOT: The "none" driver requires root privileges.
    [FATAL] This script must be run as root.

- name: an ordinary user starts the runtime
  cause: not-run-as-root
  kind: indirect
  input: |
    containerd: mkdir /var/lib/containerd: permission denied
