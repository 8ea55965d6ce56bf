- name: the VPN is not up yet
  cause: node-interface-no-address
  fix: wg0
  input: |
    time="2025-03-04T10:00:01Z" level=fatal msg="interface wg0 does not have a correct global unicast ip: can't find ip for interface wg0"

- name: dual stack with no IPv6 address
  cause: node-interface-no-address
  input: |
    time="2025-03-04T10:00:01Z" level=fatal msg="unable to initialize network policy controller: IPv6 was enabled but no IPv6 address was found on node"

- name: only the listing shows it
  cause: node-interface-no-address
  input: |
    # systemctl is-active k3s
    failed
    # cat /etc/rancher/k3s/config.yaml
    flannel-iface: eth1
    # ip addr
    3: eth1: <BROADCAST,MULTICAST> mtu 1500 qdisc noop state DOWN group default qlen 1000
        link/ether 52:54:00:12:34:57 brd ff:ff:ff:ff:ff:ff

- name: no default route is another cause
  not: node-interface-no-address
  input: |
    E0304 10:00:01.118311       1 main.go:204] Failed to find any valid interface to use: failed to get default interface: Unable to find default route

- name: interface without address, in the words of flannel and Calico and kube-vip
  cause: node-interface-no-address
  input: |
    Could not find valid interface matching eth1: failed to find IPv4 address for interface eth1
    [WARNING][9] startup/startup.go 572: no IPv4 or IPv6 addresses configured or detected, required for Calico networking
    level=fatal msg="eth0 is not valid interface, reason: get eth0 failed, error: Link not found"

- name: the loopback interface is down
  cause: node-interface-no-address
  kind: indirect
  input: |
    FATA[0001] apiserver exited: listen tcp 127.0.0.1:6444: bind: cannot assign requested address

- name: the tunnel has only its link-local address
  cause: node-interface-no-address
  kind: indirect
  input: |
    # systemctl is-active k3s
    failed
    # cat /etc/rancher/k3s/config.yaml
    flannel-iface: tun0
    # ip -br addr
    tun0   UNKNOWN   fe80::5054:ff:fe12:3457/64
