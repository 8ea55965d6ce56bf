- name: the plugin says so
  cause: cni-bridge-conflict
  fix: link delete cni0
  input: |
    Failed to create pod sandbox: failed to delegate add: failed to set bridge addr: "cni0" already has an IP address different from 10.244.1.1/24

- name: only the addresses differ
  cause: cni-bridge-conflict
  input: |
    Warning  FailedCreatePodSandBox  kubelet  Failed to create pod sandbox: rpc error: code = Unkn>
    # cat /run/flannel/subnet.env
    FLANNEL_NETWORK=10.244.0.0/16
    FLANNEL_SUBNET=10.244.1.1/24
    # ip -br addr
    cni0             UP             10.85.0.1/16

- name: Cilium's device is left under flannel
  not: port-in-use
  cause: cni-bridge-conflict
  input: |
    E0304 10:00:01.118311       1 main.go:280] Error registering network: failed to configure interface flannel.1: failed to set interface flannel.1 to UP state: address already in use

- name: the bridge is in its subnet
  not: cni-bridge-conflict
  input: |
    Warning  FailedCreatePodSandBox  kubelet  Failed to create pod sandbox: rpc error: code = Unkn>
    # cat /run/flannel/subnet.env
    FLANNEL_NETWORK=10.244.0.0/16
    FLANNEL_SUBNET=10.244.1.1/24
    # ip -br addr
    cni0             UP             10.244.1.1/24

- name: flannel's device has moved on without the bridge
  cause: cni-bridge-conflict
  kind: indirect
  input: |
    Warning  FailedCreatePodSandBox  kubelet  Failed to create pod sandbox: rpc error: code = Unkn>
    # ip -br addr
    flannel.1        UNKNOWN        10.244.6.0/32
    cni0             UP             10.244.2.1/24

- name: an old flannel's device carries the whole range
  not: cni-bridge-conflict
  input: |
    Warning  FailedCreatePodSandBox  kubelet  Failed to create pod sandbox: rpc error: code = Unkn>
    # ip -br addr
    flannel.1        UNKNOWN        10.244.2.0/16
    cni0             UP             10.244.2.1/24

- name: Weave's devices are half there
  cause: cni-bridge-conflict
  fix: reboot
  never: link delete
  input: |
    FATA: 2019/03/04 10:00:01.118311 Inconsistent bridge state detected. Please do 'weave reset' and try again

- name: the bridge keeps the subnet from before the node joined again
  cause: cni-bridge-conflict
  kind: indirect
  input: |
    New pods do not start on this node.
    $ cat /run/flannel/subnet.env
    FLANNEL_SUBNET=10.244.7.1/24
    $ ip -br addr
    cni0   UP   10.244.2.1/24

- name: the bridge is in flannel's subnet
  not: cni-bridge-conflict
  input: |
    New pods do not start on this node.
    $ cat /run/flannel/subnet.env
    FLANNEL_SUBNET=10.244.7.1/24
    $ ip -br addr
    cni0   UP   10.244.7.1/24
