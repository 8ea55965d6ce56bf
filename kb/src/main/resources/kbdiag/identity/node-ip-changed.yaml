cause: node-ip-changed
prior: usual
title: {en: "The node no longer has the address that it was set up with", zh: "节点的 IP 地址已不是部署时的地址"}
explanation:
  en: The address is written into etcd's membership, the certificates and the components' flags. After DHCP or a move to another network they still name the old one. The same happens when a public address that is only NATed to the host was configured.
  zh: 节点地址被写入了 etcd 成员信息、证书和各组件的参数。DHCP 重新分配地址或更换网络后，这些地方仍是旧地址。如果配置的是仅通过 NAT 映射到本机的公网地址，也会出现同样的问题。
consequences: [apiserver-address-wrong, firewall-blocking, certificate-san-mismatch, etcd-member-mismatch, etcd-quorum-lost, datastore-unreachable]

terms:
  old-address:
    - {is: '{{oldAddress}}'}
    - {is: '${OLD:?the address that the node was set up with}'}

signatures:
  - id: own-address-gone
    role: fault
    match:
      - '(?:node IP: "(?P<oldAddress>[\d.]+)" )?not found in the host''s network interfaces'
      - 'no interface with given IP found'
      - 'failed to get node address from cloud provider that matches ip'
      - 'refuse to update dqlite bind address'
      - 'Stop if ip var does not match local ips'
      - 'kubeconfig endpoint: got: (?:10|172|192)\.\S+ want: (?:10|172|192)\.'
    examples:
      - 'failed to validate nodeIP: node IP: "10.4.0.9" not found in the host''s network interfaces'
      - 'no interface with given IP found'
      - '"Failed to set some node status fields" err="failed to get node address from cloud provider that matches ip: 10.0.0.5"'
      - 'Connection failed. address 203.0.113.5 was not found in any host interface. refuse to update dqlite bind address to 203.0.113.5 as it would break the cluster (500).'
      - 'TASK [kubernetes/preinstall : Stop if ip var does not match local ips] ****'
      - 'E0611 10:00:00.000000    4410 status.go:457] kubeconfig endpoint: got: 192.168.64.3:8443, want: 192.168.64.7:8443'
    source: kubernetes 1.20 pkg/kubelet/kubelet_node_status.go; flannel 0.27 pkg/ip/iface.go; kubernetes 1.20.2 pkg/kubelet/nodestatus/setters.go; microk8s-cluster-agent pkg/api/v2/api_util.go; kubespray roles/kubernetes/preinstall/tasks/0040-verify-settings.yml; minikube pkg/minikube/cluster/status.go
  - id: node-record-has-old-address
    role: fatal
    program: k3s
    match:
      - 'failed to find interface with specified node ip'
      - 'error getting node subnet'
    examples:
      - 'unable to initialize network policy controller: error getting node subnet: failed to find interface with specified node ip'
      - 'level=fatal msg="failed to start networking: unable to initialize network policy controller: error getting node subnet: failed to find interface"'
    source: https://github.com/k3s-io/k3s/issues/12639; kube-router pkg/utils/node.go
    reported: true
  - id: etcd-member-at-other-address
    role: fault
    match: 'not a member of the etcd cluster\. Found \[[^\]]*\], expect: (?P<ownMember>[\w.-]+)=(?:https://)?(?P<ownAddress>[\d.]+)'
    examples: 'this server is a not a member of the etcd cluster. Found [cp1-91ac5f0e=https://10.4.0.9:2380], expect: cp1-91ac5f0e=https://10.4.0.21:2380'
    source: k3s 1.21 and 1.31 pkg/etcd/etcd.go
  - id: calico-address-not-local
    role: context
    program: calico-node
    match: 'Unable to confirm IPv[46] address \S+ is assigned to this host'
    examples: '2022-04-01 08:00:00.100 [WARNING][8] startup.go 796: Unable to confirm IPv4 address 10.3.0.9 is assigned to this host'
    source: Calico node/pkg/lifecycle/startup/startup.go
  - id: address-change-noticed
    role: context
    match:
      - 'address has changed\. This could happen if there are multiple nodes'
      - 'change detected\. Reconfiguring the kube-apiserver'
    examples:
      - 'IPv4 address has changed. This could happen if there are multiple nodes with the same name.'
      - 'cert change detected. Reconfiguring the kube-apiserver'
    source: Calico node/pkg/lifecycle/startup/startup.go; MicroK8s apiservice-kicker
  - id: kind-node-address
    role: context
    match: 'detected (?P<former>old )?IPv4 address: (?P<address>[\d.]+)'
    examples: 'INFO: detected old IPv4 address: 172.18.0.4'
    source: kind images/base/files/usr/local/bin/entrypoint
  - id: advertised-address
    role: context
    match: '--advertise-address=(?P<address>[1-9]\d*\.\d+\.\d+\.\d+)'
    examples: '- --advertise-address=10.3.0.2'
    source: kubeadm's manifest of kube-apiserver

checks:
  - use: addresses

fixes:
  - id: old-address-back
    summary:
      en: give the host its old address back, and then make it static or reserve it in DHCP
      zh: 把旧地址重新配置到本机，然后改为静态地址或在 DHCP 中保留
    risk: none
    caution:
      en: No other machine may have the address now. ip addr lasts only until the next boot, so put it in the host's network configuration too.
      zh: 该地址不能已被其他机器占用。ip addr 的设置重启后即失效，请同时写入主机的网络配置。
    commands:
      - ip addr add "{{old-address}}/32" dev "$(ip route show default | grep -oP 'dev \K\S+' | head -n 1)"
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: ip addr del "{{old-address}}/32" dev "$(ip route show default | grep -oP 'dev \K\S+' | head -n 1)"
  - id: adopt-new-address
    unless: other-members
    summary:
      en: keep the new address, and reset etcd's membership to this server
      zh: 保留新地址，并把 etcd 成员重置为仅本 server
    risk: data-loss
    when: [k3s|rke2, etcd-member-at-other-address]
    caution:
      en: Only for a cluster with one server; any other is thrown out. First correct node-ip and advertise-address if they are set.
      zh: 仅适用于只有一台 server 的集群，其他 server 会被移出。如果设置了 node-ip 和 advertise-address，请先改正。
    commands:
      - systemctl stop {{server-unit}}
      - cp -a --backup=numbered -T /var/lib/rancher/{{distro}}/server/db /var/lib/rancher/{{distro}}/server/db.kbdiag && {{distro}} server --cluster-reset
      - systemctl start {{server-unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{server-unit}} && cd /var/lib/rancher/{{distro}}/server && mv db db.reset && cp -a db.kbdiag db

references:
  - https://docs.k3s.io/cli/server
