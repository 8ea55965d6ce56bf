# What the causes of this area share: lines about certificates and logins that several of them can produce.
terms:
  distro-drop-ins:
    - {is: '/etc/rancher/{{distro}}/config.yaml.d'}
  node-address:
    - {is: '$(ip -4 route get 192.0.2.1 | grep -oP ''src \K\S+'')'}

signatures:
  - id: certificate-dates-rejected
    role: fault
    match:
      - 'certificate has expired or is not yet'
      - 'x509: certificate has e'
    unless:
      - 'is (?:before|after) \d'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/v2/|resolve (?:reference|image)|container registry)'
    examples:
      - 'x509: certificate has expired or is not yet valid'
      - 'x509: certificate has expired'
    source: Go crypto/x509, in kubelet 1.18, which names no dates; curl
  - id: install-under-way
    role: context
    match:
      - '\[discovery\] |couldn''t validate the identity of the API Server|execution phase (?:preflight|wait-control-plane|kubelet-start)'
      - '\[init\] Using Kubernetes|\[preflight\] Running pre-flight'
      - 'systemd: Starting k3s|Building Kubernetes cluster'
      - '^TASK \['
      - '\[logterm: 1, index: \d\] sent Msg'
      - 'failed to check server version: Get'
    examples:
      - '[discovery] Trying to connect to API Server "10.4.0.9:6443"'
      - '[init] Using Kubernetes version: v1.30.2'
      - '[INFO] systemd: Starting k3s-agent'
      - 'TASK [kube-node : start the kubelet]'
      - '91ac [logterm: 1, index: 3] sent MsgVote request to 77b0 at term 9'
      - 'failed to check server version: Get https://10.3.0.2:6443/version: x509: certificate has expired or is not yet valid'
    source: kubernetes 1.20 cmd/kubeadm; k3s 1.21 install.sh and pkg/clientaccess/token.go; rke 1.6 cmd/up.go; Ansible's task headings; etcd 3.3 raft/raft.go; kubeadm 1.6 node/validate.go
  - id: kubelet-unauthorized
    role: symptom
    match:
      - '(?:register node|ensure (?:node )?lease|failed to list \*|error getting node|CSINode publishing).*(?:: |err=")Unauth'
      - '(?:register node|failed to list \*|error getting node).*the server has asked for the client to provide cred'
    examples:
      - '"Unable to register node with API server" err="Unauthorized" node="worker3"'
      - 'Unable to register node "worker3" with API server: the server has asked for the client to provide credentials (post nodes)'
    source: kubernetes 1.20 pkg/kubelet/kubelet_node_status.go and client-go tools/cache/reflector.go
  - id: kubelet-anonymous
    role: symptom
    match:
      - 'User "system:anonymous" cannot (?:list|get|create|watch) (?:resource )?"(?:nodes|services|pods|leases|csi|runtimeclasses|events)'
      - 'User "system:anonymous" cannot create (?:resource )?"certificatesigningrequests'
    examples:
      - 'nodes is forbidden: User "system:anonymous" cannot create resource "nodes" in API group ""'
      - 'User "system:anonymous" cannot create resource "certificatesigningrequests"'
    source: kubernetes 1.20 staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
  - id: kubectl-unauthorized
    role: symptom
    program: kubectl
    match: 'You must be logged in to the server'
    examples: 'error: You must be logged in to the server (Unauthorized)'
    source: kubernetes 1.20 staging/src/k8s.io/kubectl/pkg/cmd/util/helpers.go

sharedChecks:
  - id: clock
    run: date -u; timedatectl
    answeredBy: Clock
    why:
      en: compare the date with a clock you trust, and with the server's
      zh: 将日期与可信的时钟以及 server 节点的时间对比
    sample: |
      Tue Mar  4 10:00:01 UTC 2025
      System clock synchronized: no
  - id: addresses
    run: ip addr
    answeredBy: NetworkInterface
    why: {en: "which addresses this host has now", zh: "查看本机当前拥有的地址"}
    sample: |
      2: eth0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc fq_codel state UP group default qlen 1000
          inet 10.4.0.21/24 brd 10.4.0.255 scope global eth0
  - id: host-name
    run: hostname
    answeredBy: Hostname
    why: {en: "the name under which this node registers", zh: "查看本节点注册时使用的名称"}
    sample: worker3
