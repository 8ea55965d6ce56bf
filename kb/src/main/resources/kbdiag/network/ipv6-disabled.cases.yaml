- name: the bridge cannot take its IPv6 address
  cause: ipv6-disabled
  fix: disable_ipv6
  input: |
    Failed to create pod sandbox: plugin type="bridge" failed (add): failed to set bridge addr: could not add IP address to "cni0": permission denied
    # sysctl net.ipv6.conf.all.disable_ipv6
    net.ipv6.conf.all.disable_ipv6 = 1

- name: the kernel has no IPv6 at all
  cause: ipv6-disabled
  input: |
    Failed to create pod sandbox: failed to set up pod network: open /proc/sys/net/ipv6/conf/eth0/accept_dad: no such file or directory

- name: IPv6 off alone is no fault
  silent: true
  not: ipv6-disabled
  input: |
    # sysctl net.ipv6.conf.all.disable_ipv6
    net.ipv6.conf.all.disable_ipv6 = 1

- name: localhost is ::1, which the host lacks
  cause: ipv6-disabled
  input: |
    F0304 10:00:01.118311     812 docker_service.go:401] Streaming server stopped unexpectedly: listen tcp [::1]:0: bind: cannot assign requested address

- name: the kernel was booted without IPv6
  cause: ipv6-disabled
  input: |
    level=fatal msg="listen tcp [::]:6443: socket: address family not supported by protocol"

- name: ipv6 sysctl absent, in the words of dockerd
  cause: ipv6-disabled
  input: |
    Error response from daemon: Cannot read IPv6 setup for bridge br-1: open /proc/sys/net/ipv6/conf/br-1/disable_ipv6: no such file or directory

- name: ip6tables and an IPv6 route are refused
  cause: ipv6-disabled
  input: |
    ip6tables v1.8.4 (legacy): can't initialize ip6tables table `nat': Address family not supported by protocol
    failed to add route '{:: 00000000000000000000000000000000} via <nil> dev eth0': operation not supported

- name: dual stack on a kernel booted without IPv6
  cause: ipv6-disabled
  kind: indirect
  input: |
    # systemctl is-active k3s
    failed
    # cat /etc/rancher/k3s/config.yaml
    cluster-cidr: 10.42.0.0/16,2001:db8:42::/56
    # cat /proc/cmdline
    BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro ipv6.disable=1

- name: IPv4 alone needs no IPv6
  not: ipv6-disabled
  input: |
    # systemctl is-active k3s
    failed
    # cat /etc/rancher/k3s/config.yaml
    cluster-cidr: 10.42.0.0/16
    # cat /proc/cmdline
    BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro ipv6.disable=1

- name: an agent exits for want of an IPv6 setting
  cause: ipv6-disabled
  kind: indirect
  input: |
    level=fatal msg="cannot start: open /proc/sys/net/ipv6/conf/all/forwarding: no such file or directory"
