- name: kubeadm says so
  cause: sysctl-forwarding-disabled
  fix: br_netfilter
  input: |
    [ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables contents are not set to 1

- name: pods time out, and the setting is off
  cause: sysctl-forwarding-disabled
  input: |
    E0304 10:00:01.118311       1 main.go:228] Get "https://10.96.0.1:443/api": dial tcp 10.96.0.1:443: i/o timeout
    # sysctl net.ipv4.ip_forward
    net.ipv4.ip_forward = 0

- name: Docker warns
  cause: sysctl-forwarding-disabled
  input: |
    WARNING: IPv4 forwarding is disabled. Networking will not work.
    WARNING: bridge-nf-call-iptables is disabled

- name: both are on
  ruledOut: sysctl-forwarding-disabled
  input: |
    # sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables
    net.ipv4.ip_forward = 1
    net.bridge.bridge-nf-call-iptables = 1

- name: kubeadm forwarding off, in the words of k3s
  cause: sysctl-forwarding-disabled
  input: |
    level=fatal msg="expected sysctl value "net.ipv4.ip_forward" to be "1", got "0"; try adding "net.ipv4.ip_forward=1" to /etc/sysctl.conf and running `sudo sysctl --system`"

- name: a pod's DNS reply crosses the bridge without passing iptables
  cause: sysctl-forwarding-disabled
  input: |
    ;; reply from unexpected source: 10.244.0.4#53, expected 10.96.0.10#53
