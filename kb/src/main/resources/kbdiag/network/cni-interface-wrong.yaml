cause: cni-interface-wrong
prior: rare
title: {en: "Calico has picked the wrong interface", zh: "Calico 选错了网卡"}
explanation:
  en: By default Calico takes the first address that it finds. On a host with a NAT interface or Docker bridges, that is one which the other nodes cannot reach, or which they all share.
  zh: Calico 默认使用它找到的第一个地址。在带有 NAT 网卡或 Docker 网桥的主机上，这个地址可能是其他节点访问不到的，或是所有节点都相同的。
variants:
  - when: flannel-interface-unmatched|flannel-took-nat-address
    title: {en: "flannel is set to the wrong interface", zh: "flannel 使用的网卡不正确"}
    explanation:
      en: flannel uses the interface that --iface names, or else that of the default route. The name may not exist on this host, and in VirtualBox the default route leads through a NAT adapter whose address every guest shares.
      zh: flannel 使用 --iface 指定的网卡，未指定时使用默认路由所在的网卡。该名称在本机上可能并不存在；而在 VirtualBox 中，默认路由经过 NAT 网卡，所有虚拟机的该网卡地址都相同。
  - when: calico-interface-unmatched
    title: {en: "No interface fits Calico's autodetection method", zh: "没有网卡符合 Calico 的地址探测方式"}
    explanation:
      en: IP_AUTODETECTION_METHOD names interfaces or a range that this host does not have.
      zh: IP_AUTODETECTION_METHOD 指定的网卡或网段在本机上不存在。

signatures:
  - id: calico-address-shared
    role: fault
    match:
      - 'is already using the IPv[46] address'
      - 'IP address \S+ is already in use by host'
    examples:
      - 'Calico node ''cp1'' is already using the IPv4 address 10.0.2.15.'
      - 'ERROR: IP address 10.0.2.15 is already in use by host worker2'
    source: calico 3.31 node/pkg/lifecycle/startup/startup.go; https://github.com/projectcalico/calicoctl/issues/920
    reported: true
  - id: calico-interface-unmatched
    role: fault
    match: 'Unable to auto-detect an IPv4 address using interface (?:regexes|cidr)'
    examples: 'Unable to auto-detect an IPv4 address using interface regexes [eth.*]: no valid host interfaces found'
    source: calico 3.31 node/pkg/lifecycle/startup/autodetection/autodetection_methods.go
  - id: flannel-interface-unmatched
    role: fault
    match: 'Could not find valid interface matching'
    unless: 'IPv[46] address'
    examples: 'Could not find valid interface matching eth0: error looking up interface eth0: route ip+net: no such network interface'
    source: flannel 0.27 main.go
  - id: flannel-has-interface
    role: context
    match: 'Using interface with name \S+ and address'
    examples: 'Using interface with name ens192 and address 192.0.2.11'
    source: flannel 0.27 pkg/ipmatch/match.go
  - id: flannel-took-nat-address
    role: context
    match: 'Using interface with name (?:enp0s3|eth0) and address 10\.0\.2\.15\b'
    examples: 'Using interface with name enp0s3 and address 10.0.2.15'
    source: flannel 0.27 pkg/ipmatch/match.go
  - id: calico-took-local-address
    role: context
    match:
      - 'Using autodetected IPv4 address on interface (?:nodelocaldns|kube-ipvs|docker|br-[0-9a-f]{12}|virbr|lxdbr|cni\d|flannel)'
      - 'Using autodetected IPv4 address on interface \S+ (?:10\.0\.2\.15/|169\.254\.)'
    examples:
      - 'Using autodetected IPv4 address on interface br-0a1b2c3d4e5f: 172.18.0.1/16'
      - 'Using autodetected IPv4 address on interface enp0s3: 10.0.2.15/24'
    source: calico 3.31 node/pkg/lifecycle/startup/autodetection/autodetection_methods.go

checks:
  - use: addresses

fixes:
  - id: flannel-interface
    when: flannel-interface-unmatched|flannel-took-nat-address
    unless: k3s|rke2
    summary: {en: "name the interface by which the nodes reach each other", zh: "指定各节点之间互通所用的网卡"}
    risk: restart
    where: kubectl
    caution:
      en: flannel takes the first of its --iface options that the host has. If flanneld runs as a service, change the option in its unit instead.
      zh: flannel 会使用各 --iface 选项中本机存在的第一个。如果 flanneld 以系统服务方式运行，请改为修改其 unit 中的该选项。
    commands: '{{kubectl}} -n kube-flannel patch daemonset kube-flannel-ds --type json -p "[{\"op\":\"add\",\"path\":\"/spec/template/spec/containers/0/args/0\",\"value\":\"--iface=${INTERFACE:?the name of the interface}\"}]"'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n kube-flannel rollout undo daemonset kube-flannel-ds'
  - id: k3s-interface
    when: [k3s, flannel-interface-unmatched|flannel-took-nat-address]
    summary: {en: "tell k3s by which interface the nodes reach each other", zh: "为 k3s 指定各节点之间互通所用的网卡"}
    risk: restart
    where: every-node
    caution:
      en: The node's own address follows this interface unless node-ip is set. Do not change it on a server with embedded etcd.
      zh: 未设置 node-ip 时，节点自身的地址会随该网卡改变。请勿在使用内置 etcd 的 server 上更改。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && echo "flannel-iface: ${INTERFACE:?the name of the interface}" > {{distro-drop-ins}}/90-flannel-iface.yaml'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-flannel-iface.yaml && {{restart}}
  - id: node-address
    unless: flannel-interface-unmatched|flannel-took-nat-address
    summary: {en: "have Calico use each node's own address", zh: "让 Calico 使用各节点的 InternalIP"}
    risk: restart
    where: kubectl
    caution:
      en: Each node's InternalIP must be the right one. With Calico's operator, set nodeAddressAutodetectionV4 in the Installation instead.
      zh: 各节点的 InternalIP 必须正确。使用 Calico operator 时，请改为设置 Installation 中的 nodeAddressAutodetectionV4。
    commands: '{{kubectl}} -n kube-system set env daemonset calico-node IP_AUTODETECTION_METHOD=kubernetes-internal-ip'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n kube-system rollout undo daemonset calico-node'
  - id: kubespray-variable
    when: kubespray
    unless: flannel-interface-unmatched|flannel-took-nat-address
    where: installer
    summary:
      en: "set the method in Kubespray's inventory, so that its next run keeps it"
      zh: "在 Kubespray 的 inventory 中设置探测方式，避免下次执行时被还原"
    risk: none
    caution:
      en: "If it prints a line, the variable is set already: change it there. It takes effect with the next run of cluster.yml."
      zh: "若命令输出了一行，说明该变量已有设置，请在那里修改。下次执行 cluster.yml 时生效。"
    commands: 'grep -rn ''^calico_ip_auto_method:'' "{{kubespray-inventory}}" || echo "calico_ip_auto_method: kubernetes-internal-ip" > "{{kubespray-inventory}}/group_vars/k8s_cluster/kbdiag-calico_ip_auto_method.yml"'
    verify: 'grep -rn ''^calico_ip_auto_method:'' "{{kubespray-inventory}}"'
    rollback: 'rm -f "{{kubespray-inventory}}/group_vars/k8s_cluster/kbdiag-calico_ip_auto_method.yml"'
  - id: kubeasz-variable
    when: kubeasz
    unless: flannel-interface-unmatched|flannel-took-nat-address
    where: installer
    summary:
      en: "set the method in kubeasz's configuration, so that its next run keeps it"
      zh: "在 kubeasz 的配置中设置探测方式，避免下次执行时被还原"
    risk: none
    caution:
      en: "Set CLUSTER to the cluster's name. It takes effect with ezctl setup CLUSTER 06."
      zh: "请将 CLUSTER 设为集群名。执行 ezctl setup <集群名> 06 后生效。"
    commands: 'f="/etc/kubeasz/clusters/{{kubeasz-cluster}}/config.yml" && {{backup}} "$f" "$f.kbdiag" && sed -i ''s/^IP_AUTODETECTION_METHOD:.*/IP_AUTODETECTION_METHOD: kubernetes-internal-ip/'' "$f"'
    verify: 'grep IP_AUTODETECTION_METHOD "/etc/kubeasz/clusters/{{kubeasz-cluster}}/config.yml"'
    rollback: 'f="/etc/kubeasz/clusters/{{kubeasz-cluster}}/config.yml" && cp -a "$f.kbdiag" "$f"'

references:
  - https://docs.tigera.io/calico/latest/networking/ipam/ip-autodetection
