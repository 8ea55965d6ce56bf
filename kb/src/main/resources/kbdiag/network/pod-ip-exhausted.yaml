cause: pod-ip-exhausted
prior: usual
title: {en: "The node has no pod address left", zh: "节点已没有可分配的 Pod 地址"}
explanation:
  en: Every address of the node's subnet is reserved. Usually most belong to pods that are long gone, after unclean restarts, or because each failed attempt to start a pod leaks one. If they run out again, look for the error that came first.
  zh: 节点子网中的地址已全部被占用。其中大多数通常属于早已不存在的 Pod，原因是非正常重启，或每次启动 Pod 失败都会泄漏一个地址。如果清理后再次耗尽，请查找最早出现的那个错误。

signatures:
  - id: no-pod-address-left
    role: fault
    match:
      - 'no IP addresses available in (?:range|network)'
      - 'Assigned 0 out of \d+ requested IPv|No more free affine blocks'
      - 'cannot allocate new block due to per host block limit'
      - 'no available IPv4 addresses on this network''s address pools'
      - 'Failed to allocate address: No available'
      - 'Could not allocate IP in range'
      - 'postIpamFailure.{0,80}range is full'
      - '\bNoAvailableAddress\b'
    examples:
      - 'failed to allocate for range 0: no IP addresses available in range set: 10.42.2.1-10.42.2.254'
      - 'failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses'
      - 'plugin type="calico" failed (add): cannot allocate new block due to per host block limit'
      - 'Error response from daemon: no available IPv4 addresses on this network''s address pools: bridge'
      - 'network: Failed to allocate address: No available addresses'
      - 'error at storage engine: Could not allocate IP in range: ip: 10.9.0.1 / - 10.9.0.6 / range: 10.9.0.0/29'
      - 'unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure range is full'
      - 'Warning  AcquireAddressFailed  3s  kube-ovn-controller  NoAvailableAddress'
    source: containernetworking plugins 1.9 plugins/ipam/host-local; calico 3.31 libcalico-go/lib/ipam/ipam.go; calico libcalico-go/lib/ipam/ipam.go; https://github.com/kubernetes/kubernetes/issues/62504; azure-container-networking ipam/api.go; whereabouts pkg/allocate; cilium pkg/ipam/service/ipallocator; kube-ovn pkg/ipam/ipam.go
    reported: true
  - id: cloud-gives-no-pod-address
    role: fault
    match:
      - 'failed to assign an IP address to container'
      - 'DataStore has no available IP/Prefix addresses'
      - 'InsufficientCidrBlocks'
      - '\[502\] postIpamFailure'
      - 'not enough IPs available.{0,120}waiting on Azure CNS'
      - 'InsufficientFreeAddressesInSubnet'
    examples:
      - 'plugin type="aws-cni" failed (add): add cmd: failed to assign an IP address to container'
      - 'ipamd: DataStore has no available IP/Prefix addresses'
      - 'Failed to increase pool size due to not able to allocate ENI: InsufficientCidrBlocks: There are not enough free cidr blocks in the specified subnet to satisfy the request.'
      - 'plugin type="cilium-cni" failed (add): unable to allocate IP via local cilium agent: [POST /ipam][502] postIpamFailure'
      - 'not enough IPs available, waiting on Azure CNS to allocate more'
      - 'failed to allocate a private IP address: InsufficientFreeAddressesInSubnet'
    source: the VPC plugin of AWS, as the runtime quotes it; amazon-vpc-cni-k8s pkg/ipamd/datastore/data_store.go, pkg/ipamd/ipamd.go; azure-container-networking cns/restserver/ipam.go; amazon-vpc-cni-k8s pkg/ipamd/ipamd.go; https://github.com/kubernetes/kops/issues/16064
    reported: true

terms:
  # kubeadm no longer needs crictl, so a node with containerd may have only ctr.
  sandbox-ids:
    - when: containerd
      unless: k3s|rke2|docker|crio
      is: '{{crictl}} pods -q --no-trunc || {{ctr}} containers ls -q'
    - is: '{{crictl}} pods -q --no-trunc'
checks:
  - run: journalctl -u {{unit}} -b --no-pager | grep -i 'network for sandbox' | head -n 3
    why:
      en: the first failure shows whether another fault leaks the addresses
      zh: 最早的失败记录可以说明是否有其他故障在泄漏地址
    sample: 'E0304 10:00:01.118311     952 remote_runtime.go:193] failed to setup network for sandbox "91ac": no IP addresses available in range set: 10.42.2.1-10.42.2.254'

fixes:
  - id: release-leaked
    summary: {en: "release the addresses whose pods no longer exist", zh: "释放已不存在的 Pod 所占用的地址"}
    risk: none
    unless: cloud-gives-no-pod-address
    caution:
      en: For the host-local allocator, which flannel and Canal use. With Calico's own, use "calicoctl ipam check".
      zh: 适用于 flannel 和 Canal 使用的 host-local 分配器。使用 Calico 自带的 IPAM 时请执行 “calicoctl ipam check”。
    commands: pods=$({{sandbox-ids}}) && test -n "$pods" && mkdir -p /var/lib/cni/leaked.kbdiag && for f in /var/lib/cni/networks/*/[0-9]*; do echo "$pods" | grep -qxF "$(head -n 1 "$f" | tr -d '\r')" || { cp -a --parents "$f" /var/lib/cni/leaked.kbdiag && rm "$f"; }; done
    verify: '{{verify-node}}'
    rollback: cp -an /var/lib/cni/leaked.kbdiag/var/lib/cni/networks/. /var/lib/cni/networks/
  - id: smaller-warm-pool
    summary: {en: "keep fewer spare addresses on each node", zh: "减少每个节点预留的空闲地址"}
    risk: restart
    when: cloud-gives-no-pod-address
    where: kubectl
    stopgap: true
    caution: {en: "A subnet that is really full needs another subnet.", zh: "如果子网确实已满，则需要增加子网。"}
    commands: kubectl -n kube-system set env daemonset aws-node WARM_IP_TARGET=2
    verify: '{{verify-node}}'
    rollback: kubectl -n kube-system rollout undo daemonset aws-node

references:
  - https://docs.rke2.io/known_issues#canal-and-ip-exhaustion
