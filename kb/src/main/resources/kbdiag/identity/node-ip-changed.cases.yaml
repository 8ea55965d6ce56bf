- name: etcd cannot bind its old address
  cause: node-ip-changed
  fix: 10.4.0.9/32
  input: |
    Mar 04 10:00:01 cp1 etcd[745]: listen tcp 10.4.0.9:2380: bind: cannot assign requested address

- name: the member list has the old address
  cause: node-ip-changed
  input: |
    time="2025-03-04T10:00:01Z" level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [cp1-91ac5f0e=https://10.4.0.9:2380], expect: cp1-91ac5f0e=https://10.4.0.21:2380"

- name: the kubelet and the policy controller miss the address
  cause: node-ip-changed
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:520] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"10.4.0.9\" not found in the host's network interfaces"
    time="2025-03-04T10:00:02Z" level=fatal msg="unable to initialize network policy controller: error getting node subnet: failed to find interface with specified node ip"

- name: only the addresses differ
  cause: node-ip-changed
  input: |
    root@cp1:~# kubectl get nodes -o wide
    NAME   STATUS     ROLES           AGE   VERSION        INTERNAL-IP   EXTERNAL-IP   OS-IMAGE             KERNEL-VERSION      CONTAINER-RUNTIME
    cp1    NotReady   control-plane   91d   v1.30.4+k3s1   10.4.0.9      <none>        Ubuntu 22.04.4 LTS   5.15.0-112-generic  containerd://1.7.20-k3s1
    root@cp1:~# cat /etc/rancher/k3s/config.yaml
    node-ip: 10.4.0.9
    root@cp1:~# ip -br addr
    lo               UNKNOWN        127.0.0.1/8
    eth0             UP             10.4.0.21/24

- name: the address came up late
  not: node-ip-changed
  input: |
    Mar 04 10:00:01 cp1 etcd[745]: listen tcp 10.4.0.9:2380: bind: cannot assign requested address
    root@cp1:~# ip -br addr
    eth0             UP             10.4.0.9/24

- name: one of three members has moved
  cause: node-ip-changed
  kind: indirect
  fix: 'addr add "10\.4\.0\.12/'
  never: cluster-reset
  input: |
    Mar 04 10:00:01 cp2 k3s[952]: time="2020-03-04T10:00:01Z" level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [cp1-91ac=https://10.4.0.11:2380 cp2-5f0e=https://10.4.0.12:2380 cp3-77b1=https://10.4.0.13:2380], expect: cp2-5f0e=10.4.0.40"

- name: own address gone, in the words of kubelet and MicroK8s and kubespray
  cause: node-ip-changed
  input: |
    "Failed to set some node status fields" err="failed to get node address from cloud provider that matches ip: 10.0.0.5"
    Connection failed. address 203.0.113.5 was not found in any host interface. refuse to update dqlite bind address to 203.0.113.5 as it would break the cluster (500).
    TASK [kubernetes/preinstall : Stop if ip var does not match local ips] ****

- name: node record has old address, in the words of k3s
  cause: node-ip-changed
  input: |
    level=fatal msg="failed to start networking: unable to initialize network policy controller: error getting node subnet: failed to find interface"

- name: minikube's machine has another address than its kubeconfig
  cause: node-ip-changed
  input: |
    E0611 10:00:00.000000    4410 status.go:457] kubeconfig endpoint: got: 192.168.64.3:8443, want: 192.168.64.7:8443

- name: Calico holds an address for the node that is on none of its interfaces
  cause: node-ip-changed
  input: |
    2022-04-01 08:00:00.100 [WARNING][8] startup.go 796: Unable to confirm IPv4 address 10.3.0.9 is assigned to this host

- name: MicroK8s notices a new address
  cause: node-ip-changed
  kind: indirect
  input: |
    The node is NotReady
    microk8s.daemon-apiserver-kicker[900]: cert change detected. Reconfiguring the kube-apiserver

- name: a kind node has swapped its address
  cause: node-ip-changed
  all: node-ip-changed
  kind: indirect
  input: |
    The cluster does not come back
    INFO: detected IPv4 address: 172.18.0.2
    INFO: detected old IPv4 address: 172.18.0.4

- name: a kind node has kept its address
  not: node-ip-changed
  input: |
    The cluster does not come back
    INFO: detected IPv4 address: 172.18.0.4
    INFO: detected old IPv4 address: 172.18.0.4

- name: a control plane has no route to itself
  cause: node-ip-changed
  kind: indirect
  input: |
    NAME   STATUS     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE       KERNEL-VERSION   CONTAINER-RUNTIME
    oak    NotReady   control-plane   9d    v1.30.1   10.3.0.2      <none>        Ubuntu 22.04   5.15.0-91        containerd://1.7.12
    E0301 10:00:00.000000     801 controller.go:145] "Failed to ensure lease exists, will retry" err="Get \"https://10.3.0.2:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/oak?timeout=10s\": dial tcp 10.3.0.2:6443: connect: no route to host"

- name: a worker has no route to the control plane
  not: node-ip-changed
  input: |
    NAME   STATUS     ROLES           AGE   VERSION   INTERNAL-IP   EXTERNAL-IP   OS-IMAGE       KERNEL-VERSION   CONTAINER-RUNTIME
    oak    Ready      control-plane   9d    v1.30.1   10.3.0.2      <none>        Ubuntu 22.04   5.15.0-91        containerd://1.7.12
    E0301 10:00:00.000000     801 controller.go:145] "Failed to ensure lease exists, will retry" err="Get \"https://10.3.0.2:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/elm?timeout=10s\": dial tcp 10.3.0.2:6443: connect: no route to host"

- name: the manifest advertises a neighbour of the host's address
  cause: node-ip-changed
  all: node-ip-changed
  kind: indirect
  input: |
    $ ip -br addr show eth0
    eth0   UP   10.3.0.41/24
    $ grep advertise /etc/kubernetes/manifests/kube-apiserver.yaml
        - --advertise-address=10.3.0.2
    $ kubectl get nodes
    Unable to connect to the server: dial tcp 10.3.0.2:6443: connect: no route to host
