cause: proxy-misconfigured
prior: usual
title:
  en: An HTTP proxy is in the way, or the runtime lacks the one it needs
  zh: HTTP 代理拦截了集群流量，或容器运行时缺少所需的代理
explanation:
  en: With HTTP_PROXY set, the cluster's own traffic goes to the proxy unless NO_PROXY lists the nodes and the pod and service networks. Services do not inherit the shell's proxy, and kubeadm copies it into the control plane's manifests.
  zh: 设置 HTTP_PROXY 后，如果 NO_PROXY 中没有节点地址、Pod 网段和 Service 网段，集群内部流量也会发往代理。系统服务不会继承 shell 中的代理设置，而 kubeadm 会把它写入控制平面的清单。
consequences: [registry-unreachable, sandbox-image-unavailable, firewall-blocking, apiserver-address-wrong, dns-misconfigured]

terms:
  direct-networks:
    - {is: 'localhost,127.0.0.0/8,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,.svc,.cluster.local,$(hostname)'}
  proxy-file:
    - {when: rke2, is: '/etc/default/{{unit}}'}
    - {is: '/etc/systemd/system/{{unit}}.service.env'}

signatures:
  - id: proxy-connect-failed
    role: fault
    match:
      - 'proxyconnect tcp'
      - 'socks connect tcp'
      - 'Proxy Authentication Required'
      - 'proxy: unknown scheme'
      - 'Could not resolve proxy'
      - 'invalid proxy address'
      - 'unsupported proxy scheme'
      - 'CONNECT tunnel failed, response'
    examples:
      - 'Get "https://10.4.0.9:6443/api": proxyconnect tcp: dial tcp 10.4.0.3:3128: connect: connection refused'
      - 'socks connect tcp 127.0.0.1:1080->10.4.0.9:6443: EOF'
      - 'Proxy Authentication Required'
      - 'level=error msg="Failed to connect to proxy. Empty dialer response" error="proxy: unknown scheme: https"'
      - 'curl: (5) Could not resolve proxy: proxy.example.com'
      - 'failed to pull image: Get "https://registry.k8s.io/v2/": invalid proxy address "http://proxy ex:3128": parse error'
      - 'level=fatal msg="failed to create proxy dialer: unsupported proxy scheme: htp"'
      - 'curl: (56) CONNECT tunnel failed, response 403'
    source: Go net/http, in kubelet 1.34; containerd vendor/golang.org/x/net/proxy/proxy.go; curl lib/strerror.c, lib/cf-h1-proxy.c; rancher pkg/dialer/factory.go; k8e (a fork of k3s) pkg/agent/loadbalancer/servers.go
  - id: proxy-answers-for-server
    role: fault
    match:
      - 'https://[^\s/]+:(?:6443|6444|9345|10250|443)(?:/\S*)?"?: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)(?:$|["\]])'
      - 'https://[^\s/]+/v2/\S*: (?:Forbidden|Service Unavailable|Bad Gateway)(?:$|["\]])'
      - 'Unable to connect to the server: (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Time)'
      - 'health of member \S+ on http://\S+ invalid character ''<'''
      - '\b(?:Get|Post|Put|Patch) "?https://[^\s/]+:(?:6443|8443|9345)/\S*: (?:Not Found|Bad Request|Method Not Allowed|Internal Server Error)(?:$|["\]])'
    examples:
      - 'Get "https://10.4.0.9:6443/api/v1/nodes": Forbidden'
      - 'Get "https://registry-1.docker.io/v2/": Forbidden'
      - 'Unable to connect to the server: Forbidden'
      - 'failed to check the health of member 0a1b on http://10.0.0.5:2379: invalid character ''<'' looking for beginning of value'
      - 'E0304 10:00:01.118311 811 controller.go:136] failed to ensure lease exists: Get "https://cp1.example.com:6443/api/v1/nodes/cp1": Not Found'
    source: Go net/http, which reports a refused CONNECT by its status text alone; https://github.com/etcd-io/etcd/issues/9639; https://github.com/docker/for-win/issues/7728
    reported: true
  - id: kubeadm-proxy-warning
    role: context
    program: kubeadm
    match: 'Connection to "https\S+" uses proxy'
    examples: '[WARNING HTTPProxy]: Connection to "https://10.4.0.9" uses proxy "http://proxy.corp.example:3128".'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go
  - id: proxy-refuses-tunnel
    role: fault
    match:
      - 'Tunnel or SSL Forbidden'
      - 'failed to do connect handshake'
    examples:
      - 'Get https://10.4.0.9:6443/version: Tunnel or SSL Forbidden'
      - 'grpc: addrConn.createTransport failed to connect to {10.0.0.5:2379}. Err: connection error: desc = "transport: Error while dialing failed to do connect handshake, response: "HTTP/1.1 403 Forbidden""'
    source: a proxy's status text, as public reports of Docker and OpenShift quote it; containerd vendor/google.golang.org/grpc/internal/transport/proxy.go
    reported: true
  - id: minikube-proxy-warning
    role: context
    match: 'NO_PROXY environment does not include the minikube IP'
    examples: 'your NO_PROXY environment does not include the minikube IP (192.168.49.2).'
    source: minikube pkg/minikube/node/start.go

checks:
  - run: env | grep -i _proxy
    answeredBy: Proxy:shell
    why:
      en: the shell's proxy, which installers pass on, and what goes round it
      zh: 查看 shell 中的代理（安装程序会沿用它）及其排除列表
    sample: https_proxy=http://proxy.corp.example:3128
  - use: runtime-proxy

fixes:
  - id: give-runtime-proxy
    summary: {en: "give the runtime the shell's proxy", zh: "把 shell 中的代理配置给容器运行时"}
    risk: restart
    when: runtime-lacks-proxy
    commands:
      - mkdir -p /etc/systemd/system/{{runtime-unit}}.service.d && (umask 077; proxy=${https_proxy:-${HTTPS_PROXY:?}}; printf '[Service]\nEnvironment="HTTP_PROXY=%s" "HTTPS_PROXY=%s" "NO_PROXY=%s"\n' "$proxy" "$proxy" "{{direct-networks}}" > /etc/systemd/system/{{runtime-unit}}.service.d/90-proxy.conf)
      - systemctl daemon-reload && {{restart-runtime}}
    verify: '{{verify-node}}'
    rollback: rm /etc/systemd/system/{{runtime-unit}}.service.d/90-proxy.conf && systemctl daemon-reload && {{restart-runtime}}
  - id: distro-no-proxy
    summary: {en: "send the cluster's own traffic round the proxy", zh: "让集群内部流量绕过代理"}
    risk: restart
    when: k3s|rke2
    unless: runtime-lacks-proxy|rancher-in-docker
    caution:
      en: Add the server's name, and any node address outside the private ranges. If the proxy itself is dead, correct or remove it in the same file.
      zh: 请补充 server 的域名以及不属于私有网段的节点地址。如果是代理本身不可用，请在同一文件中改正或删除它。
    commands:
      - touch {{proxy-file}} && {{backup}} {{proxy-file}} {{proxy-file}}.kbdiag
      - echo "NO_PROXY=$(sed -n 's/^no_proxy=//Ip' {{proxy-file}} | tr -d "\"'" | tr '\n' ,){{direct-networks}}" >> {{proxy-file}}
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a {{proxy-file}}.kbdiag {{proxy-file}} && {{restart}}
  - id: no-proxy
    summary: {en: "send the cluster's own traffic round the proxy", zh: "让集群内部流量绕过代理"}
    risk: restart
    unless: k3s|rke2|runtime-lacks-proxy|rancher-in-docker|docker-alone
    caution:
      en: Add any node address outside the private ranges, and the server's name if the node has not joined yet. If the proxy itself is dead, correct it where "systemctl cat" shows it. Manifests that kubeadm has already written keep the old values.
      zh: 请补充不属于私有网段的节点地址；节点尚未加入集群时，还要补充 server 的域名。如果是代理本身不可用，请在 “systemctl cat” 显示的位置改正。kubeadm 已生成的清单中仍保留着旧值。
    commands:
      - server=$(grep -shoP 'server:\s*https://\K[\w.-]+' /etc/kubernetes/kubelet.conf /etc/kubernetes/bootstrap-kubelet.conf | head -n 1)
      - export NO_PROXY="${NO_PROXY:+$NO_PROXY,}{{direct-networks}}${server:+,$server}"; export no_proxy=$NO_PROXY
      - for u in {{unit}} {{runtime-unit}}; do mkdir -p /etc/systemd/system/$u.service.d && printf '[Service]\nEnvironment="NO_PROXY=%s"\n' "$NO_PROXY" > /etc/systemd/system/$u.service.d/zz-no-proxy.conf; done
      - systemctl daemon-reload && systemctl restart {{runtime-unit}} {{unit}}
    verify: '{{verify-node}}'
    rollback: for u in {{unit}} {{runtime-unit}}; do rm /etc/systemd/system/$u.service.d/zz-no-proxy.conf; done; systemctl daemon-reload
  - id: docker-without-proxy
    summary: {en: "run Docker without the proxy", zh: "让 Docker 不再使用代理"}
    risk: restart
    when: docker-alone
    unless: runtime-lacks-proxy
    caution:
      en: Only if the host can reach its registries directly; otherwise correct the proxy's address in "systemctl cat docker".
      zh: 仅适用于主机可以直连镜像仓库的情况；否则请改正 “systemctl cat docker” 中的代理地址。
    commands:
      - mkdir -p /etc/systemd/system/docker.service.d && printf '[Service]\nEnvironment="NO_PROXY=*"\n' > /etc/systemd/system/docker.service.d/zz-no-proxy.conf
      - systemctl daemon-reload && systemctl restart docker
    verify: '{{verify-node}}'
    rollback: rm /etc/systemd/system/docker.service.d/zz-no-proxy.conf && systemctl daemon-reload && systemctl restart docker
  - id: kubespray-variable
    when: kubespray
    unless: runtime-lacks-proxy
    where: installer
    summary:
      en: "add the exceptions to Kubespray's inventory, so that its next run keeps them"
      zh: "把例外地址写入 Kubespray 的 inventory，避免下次执行时被还原"
    risk: none
    caution:
      en: "If it prints a line, the variable is set already: change it there. It takes effect with the next run of cluster.yml."
      zh: "若命令输出了一行，说明该变量已有设置，请在那里修改。下次执行 cluster.yml 时生效。"
    commands: 'grep -rn ''^additional_no_proxy:'' "{{kubespray-inventory}}" || echo "additional_no_proxy: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16" > "{{kubespray-inventory}}/group_vars/all/kbdiag-additional_no_proxy.yml"'
    verify: 'grep -rn ''^additional_no_proxy:'' "{{kubespray-inventory}}"'
    rollback: 'rm -f "{{kubespray-inventory}}/group_vars/all/kbdiag-additional_no_proxy.yml"'

references:
  - https://docs.k3s.io/advanced#configuring-an-http-proxy
