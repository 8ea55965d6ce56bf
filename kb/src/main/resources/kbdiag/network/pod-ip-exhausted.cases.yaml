- name: host-local is full
  cause: pod-ip-exhausted
  fix: leaked
  input: |
    Failed to create pod sandbox: plugin type="flannel" failed (add): failed to allocate for range 0: no IP addresses available in range set: 10.244.3.1-10.244.3.254

- name: the cloud's subnet is full
  cause: pod-ip-exhausted
  input: |
    Failed to create pod sandbox: plugin type="aws-cni" name="aws-cni" failed (add): add cmd: failed to assign an IP address to container

- name: no subnet is not a full one
  not: pod-ip-exhausted
  input: |
    E0304 10:00:01.118311       1 main.go:289] Error registering network: failed to acquire lease: node "worker3" pod cidr not assigned

- name: cloud gives no pod address, in the words of vpc-cni
  cause: pod-ip-exhausted
  input: |
    ipamd: DataStore has no available IP/Prefix addresses
    Failed to increase pool size due to not able to allocate ENI: InsufficientCidrBlocks: There are not enough free cidr blocks in the specified subnet to satisfy the request.

- name: no pod address left, in the words of calico
  cause: pod-ip-exhausted
  input: |
    plugin type="calico" failed (add): cannot allocate new block due to per host block limit

- name: Docker's bridge has no address left
  cause: pod-ip-exhausted
  input: |
    Error response from daemon: no available IPv4 addresses on this network's address pools: bridge

- name: no address left, in the words of Azure CNI, whereabouts and Cilium
  cause: pod-ip-exhausted
  input: |
    network: Failed to allocate address: No available addresses
    error at storage engine: Could not allocate IP in range: ip: 10.9.0.1 / - 10.9.0.6 / range: 10.9.0.0/29
    unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure range is full

- name: the cloud's pool is empty, for Cilium, Azure and AWS
  cause: pod-ip-exhausted
  input: |
    plugin type="cilium-cni" failed (add): unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure
    not enough IPs available, waiting on Azure CNS to allocate more
    failed to allocate a private IP address: InsufficientFreeAddressesInSubnet

- name: Kube-OVN's subnet is used up
  cause: pod-ip-exhausted
  input: |
    Warning  AcquireAddressFailed  3s  kube-ovn-controller  NoAvailableAddress
