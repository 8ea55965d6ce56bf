cause: firewall-blocking
prior: common
title: {en: "A firewall blocks the cluster's traffic", zh: "防火墙拦截了集群流量"}
explanation:
  en: firewalld rejects with "no route to host"; ufw and cloud security groups drop, which shows as a timeout. The rule is usually on the server, not on the node that complains. Traffic from the pod and service networks must be let through too.
  zh: firewalld 拒绝连接时表现为 “no route to host”；ufw 和云安全组会直接丢包，表现为超时。拦截规则通常在 server 上，而不在报错的节点上。Pod 网段和 Service 网段的流量也必须放行。
consequences: [etcd-quorum-lost, runtime-not-running]

variants:
  - when: docker-zone-conflict
    title: {en: "firewalld has docker0 in another zone", zh: "firewalld 已把 docker0 划入其他区域"}
    explanation:
      en: From 20.10 Docker puts its bridge in the zone named docker, and exits if an older rule has bound it elsewhere.
      zh: 从 20.10 起，Docker 会把网桥加入名为 docker 的区域；如果旧规则已把它绑定到其他区域，dockerd 就会退出。
  - when: docker-chains-flushed
    title: {en: "A firewall reload has removed Docker's chains", zh: "防火墙重载清除了 Docker 的链"}
    explanation:
      en: Starting, stopping or reloading the firewall empties iptables, and Docker makes its chains only when it starts.
      zh: 启动、停止或重载防火墙都会清空 iptables，而 Docker 只在启动时创建自己的链。

terms:
  cluster-networks:
    - {when: k3s|rke2|rke, is: '10.42.0.0/16 10.43.0.0/16'}
    - {is: '{{pod-cidr|10.244.0.0/16}} 10.96.0.0/12'}
  node-network:
    - {is: '${NODES:-$(ip -4 route show scope link dev "$(ip route show default | grep -oP ''dev \K\S+'' | head -n 1)" | grep -oP ''^\S+/\d+'' | head -n 1)}'}

signatures:
  - id: docker-chains-flushed
    role: fault
    match:
      - 'iptables failed: .*-[AI] DOCKER .*No chain/target/match by that name'
      - 'iptables failed: .*Chain ''DOCKER'' does not exist'
    unless: 'failed to start daemon|Error starting daemon'
    examples:
      - 'iptables failed: iptables --wait -t nat -A DOCKER -p tcp -d 0/0 --dport 443 -j DNAT: iptables: No chain/target/match by that name.'
      - 'iptables failed: iptables --wait -t nat -A PREROUTING -j DOCKER: iptables v1.8.2 (nf_tables): Chain ''DOCKER'' does not exist'
    source: https://github.com/moby/moby/issues/16816 and https://github.com/firewalld/firewalld/issues/503
    reported: true
  - id: kubeadm-firewalld-warning
    role: context
    program: kubeadm
    match: 'firewalld is active, please ensure ports'
    examples: '[WARNING Firewalld]: firewalld is active, please ensure ports [6443 10250] are open'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go
  - id: rke-port-check-failed
    role: fatal
    match:
      - 'is not able to connect to the following ports|Can''t access KubeAPI port'
      - 'Stop if access_ip is not pingable'
      - 'Port check for ports: .{0,200}failed'
    examples:
      - '[network] Host [10.4.0.21] is not able to connect to the following ports: [10.4.0.9:2379].'
      - 'TASK [kubernetes/preinstall : Stop if access_ip is not pingable] ****'
      - '[network] Port check for ports: [10.0.0.5:2380, 10.0.0.6:2380] failed on host: [10.0.0.7]'
    source: rke 1.6 cluster/network.go; kubespray roles/kubernetes/preinstall/tasks/0040-verify-settings.yml; https://github.com/rancher-archives/rke/issues/658
    reported: true
  - id: docker-zone-conflict
    role: fatal
    program: dockerd
    match: 'ZONE_CONFLICT: ''docker0'''
    examples: 'Failed to program NAT chain: ZONE_CONFLICT: ''docker0'' already bound to a zone'
    source: https://github.com/docker/for-linux/issues/1163
    reported: true
  - id: packet-filtered
    role: context
    match:
      - '(?:UFW BLOCK|_REJECT).* DPT=(?:6443|9345|10250|2379|2380|8472|4789|179|51820)\b'
      - '(?:DROP|REJECT|DENIED|BLOCK)\S{0,20} ?IN=.* DPT=(?:6443|9345|10250|2379|2380|8472|4789|179|51820)\b'
    examples:
      - '[UFW BLOCK] IN=eth0 OUT= SRC=10.4.0.21 DST=10.4.0.9 PROTO=TCP SPT=40112 DPT=6443'
      - 'Mar 04 10:00:01 cp1 kernel: INPUT-DROP: IN=ens192 OUT= SRC=192.0.2.12 DST=192.0.2.11 LEN=60 PROTO=TCP SPT=40112 DPT=9345'
    source: the log prefixes of ufw and firewalld, as public reports quote them; https://github.com/rancher/rke2-docs/pull/390
    reported: true
  - id: docker-zone-absent
    role: fatal
    match: 'INVALID_ZONE: docker\b'
    examples: 'Failed to program NAT chain: INVALID_ZONE: docker'
    source: moby libnetwork/drivers/bridge, with firewalld's error as public reports quote it
    reported: true
  - id: forwarding-dropped
    role: context
    match: 'IPtables FORWARD policy is DROP'
    examples: 'WARNING: IPtables FORWARD policy is DROP.'
    source: microk8s scripts/inspect.sh
  - id: input-closed
    role: context
    match:
      - '-A (?:INPUT|FORWARD) -j REJECT --reject-with icmp-host-prohibited'
      - 'Chain INPUT \(policy DROP|^-P INPUT DROP|^:INPUT DROP'
    examples:
      - '-A INPUT -j REJECT --reject-with icmp-host-prohibited'
      - 'Chain INPUT (policy DROP)'
    source: https://github.com/kubernetes/kubeadm/issues/139; https://github.com/flannel-io/flannel/issues/947
    reported: true

checks:
  - use: server-answers
    unless: docker-zone-conflict|docker-chains-flushed
  - run: firewall-cmd --list-all
    unless: debian-family
    answeredBy: Firewall
    why:
      en: on the server; which ports firewalld lets in
      zh: 在 server 上执行，查看 firewalld 放行了哪些端口
    sample: |
      public (active)
        target: default
        services: dhcpv6-client ssh
        ports: 
  - run: ufw status
    unless: rhel-family|suse-family
    answeredBy: Firewall
    why: {en: "on the server; which ports ufw lets in", zh: "在 server 上执行，查看 ufw 放行了哪些端口"}
    sample: 'Status: active'

fixes:
  - id: make-docker-zone
    when: docker-zone-absent
    summary:
      en: "create Docker's zone in firewalld"
      zh: "在 firewalld 中创建 Docker 的区域"
    risk: restart
    caution:
      en: "The reload drops firewalld rules that were not made permanent."
      zh: "重新加载会丢弃未永久保存的 firewalld 规则。"
    commands:
      - 'firewall-cmd --permanent --get-zones | grep -qw docker || { firewall-cmd --permanent --new-zone=docker && firewall-cmd --permanent --zone=docker --set-target=ACCEPT; }'
      - 'firewall-cmd --reload && systemctl restart docker'
    verify: '{{verify-node}}'
    rollback: 'firewall-cmd --permanent --delete-zone=docker && firewall-cmd --reload'
  - id: free-docker0
    summary: {en: "take docker0 out of its zone", zh: "把 docker0 移出当前区域"}
    risk: restart
    when: docker-zone-conflict
    commands:
      - zone=$(firewall-cmd --get-zone-of-interface=docker0) && firewall-cmd --permanent --zone="$zone" --remove-interface=docker0
      - firewall-cmd --reload && systemctl restart docker
    verify: '{{verify-node}}'
    rollback: firewall-cmd --permanent --zone="$zone" --add-interface=docker0 && firewall-cmd --reload
  - id: remake-chains
    summary: {en: "restart Docker, which makes its chains again", zh: "重启 Docker，让它重新创建链"}
    risk: restart
    when: docker-chains-flushed
    caution: {en: "Containers stop unless live-restore is on.", zh: "未开启 live-restore 时，容器会随之停止。"}
    commands: iptables-save > /var/tmp/iptables.kbdiag && systemctl restart docker
    verify: '{{verify-node}}'
    rollback: iptables-restore < /var/tmp/iptables.kbdiag
  - id: open-firewalld
    summary:
      en: let the nodes reach the cluster's ports in firewalld, and trust the pod and service networks
      zh: 在 firewalld 中对各节点放行集群端口，并信任 Pod 和 Service 网段
    risk: none
    unless: docker-zone-conflict|docker-chains-flushed|debian-family|ufw-active|docker-zone-absent
    where: every-node
    caution:
      en: The ports are opened to this host's own subnet, or to NODES if you set it. Use your own pod and service networks if they differ, and open the same ports in any cloud security group.
      zh: 端口只对本机所在子网开放；设置了 NODES 时则对该网段开放。Pod 和 Service 网段如与此不同请自行替换，云安全组中也要放行相同的端口。
    commands:
      - cp -a --backup=numbered -T /etc/firewalld /etc/firewalld.kbdiag
      - for p in 6443/tcp 9345/tcp 10250/tcp 2379-2380/tcp 179/tcp 8472/udp 4789/udp; do firewall-cmd --permanent --add-rich-rule="rule family=ipv4 source address={{node-network}} port port=${p%/*} protocol=${p#*/} accept"; done
      - for n in {{cluster-networks}}; do firewall-cmd --permanent --zone=trusted --add-source=$n; done
      - firewall-cmd --reload
    verify: '{{verify-node}}'
    rollback: mv --backup=numbered -T /etc/firewalld /etc/firewalld.opened && cp -a /etc/firewalld.kbdiag /etc/firewalld && firewall-cmd --reload
  - id: open-ufw
    summary:
      en: let the nodes reach the cluster's ports in ufw, and trust the pod and service networks
      zh: 在 ufw 中对各节点放行集群端口，并信任 Pod 和 Service 网段
    risk: none
    unless: docker-zone-conflict|docker-chains-flushed|rhel-family|suse-family|firewalld-active|docker-zone-absent
    where: every-node
    caution:
      en: The ports are opened to this host's own subnet, or to NODES if you set it. Open the same ports in any cloud security group.
      zh: 端口只对本机所在子网开放；设置了 NODES 时则对该网段开放。云安全组中也要放行相同的端口。
    commands:
      - '{{backup}} /etc/ufw/user.rules /etc/ufw/user.rules.kbdiag'
      - ufw allow proto tcp from "{{node-network}}" to any port 179,2379,2380,6443,9345,10250
      - ufw allow proto udp from "{{node-network}}" to any port 4789,8472
      - for n in {{cluster-networks}}; do ufw allow from $n; done
    verify: '{{verify-node}}'
    rollback: cp -a /etc/ufw/user.rules.kbdiag /etc/ufw/user.rules && ufw reload

references:
  - https://docs.k3s.io/installation/requirements#networking
  - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
