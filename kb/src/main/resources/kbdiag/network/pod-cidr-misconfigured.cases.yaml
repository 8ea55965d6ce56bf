- name: flannel has no lease
  cause: pod-cidr-misconfigured
  fix: allocate-node-cidrs
  input: |
    E0304 10:00:01.118311       1 main.go:289] Error registering network: failed to acquire lease: node "worker3" pod cidr not assigned

- name: flannel's range is not the cluster's
  cause: pod-cidr-misconfigured
  input: |
    E0304 10:00:01.118311       1 main.go:332] Error registering network: failed to acquire lease: subnet "10.244.0.0/16" specified in the flannel net config doesn't contain "10.50.0.0/24" PodCIDR of the "cp1" node

- name: two ranges differ with no error line
  cause: pod-cidr-misconfigured
  fix: 10.50.0.0/16
  input: |
    # kubeadm init --pod-network-cidr=10.50.0.0/16
    # cat /run/flannel/subnet.env
    FLANNEL_NETWORK=10.244.0.0/16
    # kubectl get pods -n kube-flannel
    NAME                    READY   STATUS             RESTARTS   AGE
    kube-flannel-ds-x7k2p   0/1     CrashLoopBackOff   7          14m

- name: the range covers the hosts
  cause: pod-cidr-misconfigured
  input: |
    # kubeadm init --pod-network-cidr=192.168.0.0/16 --apiserver-advertise-address=192.168.7.9
    # ip -br addr
    eth0             UP             192.168.7.9/24
    # kubectl logs -n kube-system coredns-5d78c9869d-x7k2p
    E0304 10:00:01.118311       1 reflector.go:138] Get "https://10.96.0.1:443/api": dial tcp 10.96.0.1:443: i/o timeout

- name: Cilium waits
  cause: pod-cidr-misconfigured
  input: |
    level=warning msg="Waiting for k8s node information" error="required IPv4 PodCIDR not available" subsys=k8s

- name: the ranges agree
  not: pod-cidr-misconfigured
  input: |
    # kubeadm init --pod-network-cidr=10.244.0.0/16
    # cat /run/flannel/subnet.env
    FLANNEL_NETWORK=10.244.0.0/16
    # systemctl is-active kubelet
    failed

- name: Weave's default range is routed on the host
  cause: pod-cidr-misconfigured
  fix: IPALLOC_RANGE
  never: kube-flannel
  input: |
    Network 10.32.0.0/12 overlaps with existing route 10.0.0.0/8 on host

- name: Calico has no pool
  cause: pod-cidr-misconfigured
  fix: IPPool
  input: |
    Failed to create pod sandbox: plugin type="calico" failed (add): no configured Calico pools for node wk2

- name: flannel's line is cut
  cause: pod-cidr-misconfigured
  input: |
    Error registering network: failed to acquire lease: node "wk2" po

- name: pod cidr rejected, in the words of flannel and kube-controller-manager and calico
  cause: pod-cidr-misconfigured
  input: |
    Error registering network: failed to acquire lease: node "n1" pod cidrs should be IPv4/IPv6 only or dualstack
    Controller: Must specify --cluster-cidr if --allocate-node-cidrs is set
    startup/startup.go 805: Invalid CIDR specified in CALICO_IPV4POOL_CIDR '10.244.0.0'
    Node "n1" is invalid: spec.podCIDRs: Forbidden: node updates may not change podCIDR except from "" to valid
    Could not resolve CalicoNetwork IPPool and kubeadm configuration: IPPool 192.168.0.0/16 is not within the platform's configured pod network CIDR(s) [10.244.0.0/16]
    error="kubeadm configuration is missing required podSubnet field"
    plugin type="bridge" failed (add): invalid range set 0: Network has host bits set. For a subnet mask of length 24 the network address is 10.244.1.0
    Error registering network: failed to acquire lease: missing IPv6 address on n.Spec.PodCIDRs

- name: an address lies outside the range that this server was given
  cause: pod-cidr-misconfigured
  input: |
    The Service "kube-dns" is invalid: spec.clusterIPs: Invalid value: []string{"10.96.0.10"}: failed to allocate IP 10.96.0.10: provided IP is not in the valid range. The range of valid IPs is 10.43.0.0/16
    the cluster IP 10.43.0.1 for service kubernetes/default is not within the service CIDR 10.96.0.0/12; please recreate

- name: the host's network lies inside Weave's
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ ip route
    default via 10.40.8.1 dev ens5 proto dhcp
    10.32.0.0/12 dev weave proto kernel scope link src 10.32.0.1
    10.40.8.0/24 dev ens5 proto kernel scope link src 10.40.8.21

- name: routes to other nodes' pods go through the host's interface
  silent: true
  input: |
    $ ip route
    default via 192.0.2.1 dev ens5 proto dhcp
    10.244.0.0/16 dev flannel.1
    10.244.1.0/24 via 192.0.2.12 dev ens5

- name: subnet.env contradicts itself
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ cat /run/flannel/subnet.env
    FLANNEL_NETWORK=10.244.0.0/16
    FLANNEL_SUBNET=172.20.1.1/24

- name: pods and services are given one range
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ kubeadm init --pod-network-cidr=10.20.0.0/16 --service-cidr=10.20.0.0/20

- name: the pod range is the default one of services
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ kubeadm init --pod-network-cidr=10.96.0.0/12

- name: the pod range holds the endpoint
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ kubeadm init --pod-network-cidr=192.168.0.0/16 --control-plane-endpoint=192.168.3.10:6443
    $ kubectl get pods -n kube-system
    NAME                      READY   STATUS    RESTARTS   AGE
    coredns-5d78c9869d-x2k4p  0/1     Running   0          9m

- name: flannel crashes in a cluster with a range of its own
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    The flannel pods are in CrashLoopBackOff.
    $ kubeadm init --pod-network-cidr=172.20.0.0/16

- name: flannel crashes in a cluster with the stock range
  not: pod-cidr-misconfigured
  input: |
    The flannel pods are in CrashLoopBackOff.
    $ kubeadm init --pod-network-cidr=10.244.0.0/16

- name: the host is on the very subnet that k3s gives its bridge
  cause: pod-cidr-misconfigured
  kind: indirect
  input: |
    $ ip route
    default via 10.42.0.254 dev eno1 proto dhcp
    10.42.0.0/24 dev eno1 proto kernel scope link src 10.42.0.80
    10.42.0.0/24 dev cni0 proto kernel scope link src 10.42.0.1
