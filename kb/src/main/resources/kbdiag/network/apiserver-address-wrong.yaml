cause: apiserver-address-wrong
prior: usual
title:
  en: The node is pointed at an address where no API server answers
  zh: 节点所指向的地址上没有可用的 API server
explanation:
  en: The server address, its port or the load balancer in front of it is wrong or dead. A control plane endpoint must work before kubeadm init needs it. RKE2 nodes join on port 9345, and k3s nodes on 6443.
  zh: server 地址、端口或其前面的负载均衡器有误或已失效。control-plane endpoint 必须在 kubeadm init 用到它之前就可用。RKE2 节点通过 9345 端口加入，k3s 节点通过 6443 端口加入。

terms:
  join-port:
    - {when: rke2, is: '9345'}
    - {is: '6443'}

signatures:
  - id: server-url-malformed
    role: fatal
    match:
      - 'only https:// URLs are supported'
      - 'Invalid server url, failed to parse|Initial server URL host is not defined'
      - 'has got the wrong API Server URL'
      - '(?:cacerts|cluster-info|apiServerEndpoint).*(?:too many colons|missing port) in address'
      - 'host must be a URL or a host:port pair'
    examples:
      - 'only https:// URLs are supported, invalid scheme: 10.4.0.9:6443'
      - 'Invalid server url, failed to parse: 10.4.0.9:6443'
      - 'a kubeconfig file "/etc/kubernetes/admin.conf" exists already but has got the wrong API Server URL'
      - 'apiServerEndpoint: Invalid value: "10.4.0.9": address 10.4.0.9: missing port in address'
      - 'failed to run Kubelet: host must be a URL or a host:port pair: "https://:6443 "'
    source: k3s 1.21 pkg/clientaccess/token.go and install.sh; k3s 1.31 pkg/agent/loadbalancer; kubeadm 1.18; Go net; kubernetes 1.20.2 staging/src/k8s.io/client-go/rest/url_utils.go
  - id: server-is-something-else
    role: fault
    match:
      - '/cacerts"?: (?:401|403|404|502|503)'
      - '(?:/cacerts|:6443|cluster-info).*(?:gave HTTP response to HTTPS|first record does not look like)'
      - 'http://\S+:(?:6443|9345)/.*malformed HTTP response'
      - 'Client sent an HTTP request to an HTTPS server'
      - '/cacerts"?: 400'
      - ':8080/api.*gave HTTP response to HTTPS'
    unless: 'proxyconnect'
    examples:
      - 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized'
      - 'Get "https://10.4.0.9:6443/cacerts": http: server gave HTTP response to HTTPS client'
      - 'Get http://10.4.0.9:6443/api/v1/nodes: malformed HTTP response'
      - 'Failed to list *v1.Node: Get "http://10.0.0.5:6443/api/v1/nodes": Client sent an HTTP request to an HTTPS server.'
      - 'failed to get CA certs: https://127.0.0.1:6444/cacerts: 400 Bad Request'
      - 'Failed to list *v1.Node: Get https://192.0.2.10:8080/api/v1/nodes: http: server gave HTTP response to HTTPS client'
    source: k3s 1.21 pkg/clientaccess/token.go; Go net/http; kube-apiserver 1.18; https://github.com/rancher/rke2/issues/3033; | apiserver-address-wrong
    reported: true
  - id: server-name-unknown
    role: fault
    match: ':(?:6443|9345|8443|16443)\b.*lookup \S+(?: on \S+)? no such host'
    examples: 'Get "https://api.corp.example:6443/api": dial tcp: lookup api.corp.example on 10.4.0.2:53: no such host'
    source: Go net, in kubelet 1.34
  - id: rancher-address-wrong
    role: fault
    program: rancher
    match:
      - 'https://(?:localhost|127\.0\.0\.1)(?::\d+)?/ping is not accessible'
      - '/ping is not accessible \(The requested URL returned error: 40[34]'
      - '/ping is not accessible \(Failed to connect to .{0,80}Connection refused'
    examples:
      - 'ERROR: https://localhost/ping is not accessible (Failed to connect to localhost port 443: Connection refused)'
      - 'ERROR: https://rancher.example.com/ping is not accessible (The requested URL returned error: 404)'
      - 'ERROR: https://10.0.0.9:30443/ping is not accessible (Failed to connect to 10.0.0.9 port 30443: Connection refused)'
    source: rancher package/run.sh (the reason is curl's); https://github.com/rancher/rancher/issues/19411
    reported: true
  - id: server-name-is-multicast
    role: context
    match: '(?:server to load balancer \S+ |K3S_URL=https://)[\w-]+\.local:(?:6443|9345)'
    examples: 'Adding server to load balancer k3s-agent-load-balancer: cp1.local:6443'
    source: k3s 1.31 pkg/agent/loadbalancer/servers.go; https://github.com/geerlingguy/pi-cluster/issues/11
    reported: true

checks:
  - use: server-answers
  - use: addresses
    when: first-control-plane

fixes:
  - id: advertise
    summary:
      en: have the server advertise an address that the agents can reach
      zh: 让 server 通告一个 agent 能访问到的地址
    risk: restart
    when: [k3s|rke2, tunnel-address-fails]
    where: every-server
    caution:
      en: After its first contact an agent uses the address that the server advertises, not the one that it was given.
      zh: agent 在首次连接之后会改用 server 通告的地址，而不是最初配置的地址。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && echo "advertise-address: ${SERVER:?the address at which agents reach this server}" > {{distro-drop-ins}}/90-advertise.yaml'
      - systemctl restart {{server-unit}}
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-advertise.yaml && systemctl restart {{server-unit}}
  - id: distro-server
    summary: {en: "point the node at a server that answers", zh: "让节点指向可用的 server"}
    risk: restart
    when: k3s|rke2
    unless: rancher-in-docker
    caution:
      en: A --server flag in the unit overrides the file. The first server of a cluster takes no server address.
      zh: unit 中的 --server 参数会覆盖配置文件。集群的第一台 server 不应配置 server 地址。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && echo "server: https://${SERVER:?the right address}:{{join-port}}" > {{distro-drop-ins}}/90-server.yaml'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-server.yaml && {{restart}}
  - id: hold-endpoint
    summary:
      en: let this host answer for the endpoint until its load balancer is up
      zh: 在负载均衡器就绪之前，先由本机承接该地址
    risk: none
    when: first-control-plane
    stopgap: true
    caution:
      en: No other machine may hold the address. Run kubeadm init again afterwards, and remove the address once the load balancer or kube-vip holds it.
      zh: 该地址不能已被其他机器占用。之后请重新执行 kubeadm init；负载均衡器或 kube-vip 接管该地址后再将其删除。
    commands: ip addr add "{{server-address}}/32" dev lo
    verify: '{{verify-node}}'
    rollback: ip addr del "{{server-address}}/32" dev lo
  - id: kubelet-server
    summary: {en: "point the kubelet at an API server that answers", zh: "让 kubelet 指向可用的 API server"}
    risk: restart
    unless: k3s|rke2|k0s|microk8s|first-control-plane
    caution:
      en: The server's certificate must cover the address. A node that has not joined yet needs only the right address in kubeadm join.
      zh: 服务端证书必须包含该地址。尚未加入集群的节点只需在 kubeadm join 中使用正确的地址。
    commands:
      - '{{backup}} /etc/kubernetes/kubelet.conf /etc/kubernetes/kubelet.conf.kbdiag'
      - 'sed -i -E "s#(server: ).*#\1https://${SERVER:?the right address and port}#" /etc/kubernetes/kubelet.conf'
      - systemctl restart kubelet
    verify: '{{verify-node}}'
    rollback: cp -a /etc/kubernetes/kubelet.conf.kbdiag /etc/kubernetes/kubelet.conf && systemctl restart kubelet

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/high-availability/
  - https://docs.rke2.io/install/quickstart
