cause: port-in-use
prior: common
title: {en: "Another process holds a port that the node needs", zh: "节点所需的端口被其他进程占用"}
explanation:
  en: A component cannot listen because its port is taken, most often by another Kubernetes on the same host (k3s, MicroK8s, an agent beside a server), a load balancer, a separate etcd, or a copy of itself that was left running.
  zh: 组件因端口被占用而无法监听。最常见的占用者是同一主机上的另一套 Kubernetes（k3s、MicroK8s，或与 server 同机的 agent）、负载均衡器、独立的 etcd，或该组件残留的旧进程。

variants:
  - when: holder
    title: {en: "{{holder}} holds port {{port}}", zh: "端口 {{port}} 被 {{holder}} 占用"}
    explanation:
      en: The node needs this port. Stop {{holder}}, or move it to another port or host.
      zh: 节点需要使用该端口。请停止 {{holder}}，或把它改到其他端口或主机上。

terms:
  taken-port:
    - {is: '{{port}}'}
    - {is: '${PORT:?the port}'}

signatures:
  - id: kubeadm-port-taken
    role: fatal
    program: kubeadm
    match:
      - '\bPort (?P<port>\d+) is in use'
      - 'Port (?P<port>\d+) seems to be in use by another'
    unless: '\[WARNING'
    examples:
      - '[ERROR Port-6443]: Port 6443 is in use'
      - 'Port 16443 seems to be in use by another application.'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; microk8s scripts/inspect.sh
  - id: published-port-taken
    role: fault
    match:
      - '(?::(?P<port>\d+) failed: )?port is already allocated'
      - 'failed to bind host port (?:for )?[\d.]+:(?P<port>\d+).*in use'
    unless: 'provided port is already'
    examples:
      - 'Bind for 0.0.0.0:443 failed: port is already allocated'
      - 'failed to bind host port 0.0.0.0:80/tcp: address already in use'
    source: moby 29 daemon/libnetwork/portallocator; kubernetes 1.20 pkg/scheduler/framework/plugins/nodeports
  - id: host-port-taken
    role: symptom
    match: 'didn''t have free ports for the requested pod'
    examples: '0/1 nodes are available: 1 node(s) didn''t have free ports for the requested pod ports.'
    source: kubernetes 1.20 pkg/scheduler/framework/plugins/nodeports/node_ports.go
  - id: port-taken-in-other-words
    role: fault
    match:
      - 'bind\(\) to \S+:(?P<port>\d+) failed \(98'
      - ':(?P<port>\d+): bind: ad[a-z ]{0,18}(?:>|\.\.\.)?$'
      - 'bind: Only one usage of each socket address'
      - 'Ports are not available: .{0,60}:(?P<port>\d+) ->'
    examples:
      - 'nginx: [emerg] bind() to 0.0.0.0:80 failed (98: Address in use)'
      - 'listen tcp 0.0.0.0:6443: bind: addre>'
      - 'Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:6443 -> 127.0.0.1:0: listen tcp 0.0.0.0:6443: bind: Only one usage of each socket address (protocol/network address/port) is normally permitted.'
      - 'docker: Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:6443 -> 0.0.0.0:0: listen tcp 0.0.0.0:6443: bind: An attempt was made to access a socket in a way forbidden by its access permissions.'
    source: Go net, cut by a pager; nginx on musl, as public reports quote it; https://github.com/dataelement/bisheng/issues/1368; https://github.com/docker/for-win/issues/6613
    reported: true
  - id: sealos-port-taken
    role: fatal
    match: 'Port: (?P<port>\d+) occupied'
    examples: 'Port: 10249 occupied. Please turn off port service.'
    source: https://github.com/labring/sealos/issues/2103
    reported: true
  - id: docker-proxy-cannot-listen
    role: fault
    match: 'Error starting userland proxy: listen'
    unless: 'bind: (?:[b-z]|address not)'
    examples: 'driver failed programming external connectivity on endpoint web: Error starting userland proxy: listen tcp4 0.0.0.0:64'
    source: moby 19.03 libnetwork/portmapper/proxy.go

checks:
  - run: ss -lntp
    answeredBy: ListeningPort
    decidesFix: true
    why: {en: "names the process that holds the port", zh: "查看占用端口的进程"}
    sample: LISTEN 0      4096               *:6443             *:*    users:(("haproxy",pid=912,fd=7))

fixes:
  - id: stop-holder
    summary:
      en: stop {{holder|the process}}, which holds port {{port|the node needs}}
      zh: 停止占用端口 {{port|}} 的进程 {{holder|}}
    risk: restart
    unless: container-holds-port
    caution:
      en: Whatever it serves stops too. If it is needed, move it to another port or host instead. If it is this node's own control plane, the node is already set up.
      zh: 该进程提供的服务也会随之停止。如果仍需要它，请把它改到其他端口或主机。如果它就是本节点的控制平面，说明节点已经部署过了。
    commands:
      - pid=$(ss -lntp "sport = :{{taken-port}}" | grep -oP 'pid=\K\d+' | head -n 1); owner=$(ps -o unit= -p "$pid"); echo "$owner"
      - 'case "$owner" in init.scope) echo "a socket unit holds it: see systemctl list-sockets" ;; {{unit}}.service|containerd.service|docker.service|ssh*|cron*|user@*|*.scope|-) kill "$pid" ;; *.service) systemctl disable --now "$owner" ;; esac'
      - '{{restart}}'
    verify:
      - ss -lntp "sport = :{{taken-port}}"
      - '{{verify-node}}'
    rollback: systemctl enable --now "$owner"
  - id: stop-container
    summary: {en: "stop the container that publishes the port", zh: "停止发布该端口的容器"}
    risk: restart
    when: container-holds-port
    caution:
      en: Whatever it serves stops too. Publishing one of the two on another port keeps both.
      zh: 该容器提供的服务也会随之停止。把其中一个改用其他端口发布，即可两者并存。
    commands:
      - holder=$(docker ps -q --filter "publish={{taken-port}}") && docker stop $holder
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: docker start $holder

references:
  - https://kubernetes.io/docs/reference/networking/ports-and-protocols/
