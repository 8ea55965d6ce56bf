cause: node-name-conflict
prior: common
title: {en: "The cluster already knows another node by this name", zh: "集群中已存在同名节点"}
explanation:
  en: Each node needs a name of its own. k3s and RKE2 tie a name to the password in /etc/rancher/node/password, so a cloned machine, or one installed again under its old name, is turned away.
  zh: 每个节点的名称必须唯一。k3s 和 RKE2 会把节点名与 /etc/rancher/node/password 中的密码绑定，因此克隆出来的机器，或沿用旧名称重装的机器都会被拒绝。
consequences: [etcd-member-mismatch]

terms:
  taken-name:
    - {is: '{{knownNode}}'}
    - {is: '${NODE:?the name of the node}'}
  forget-node-password:
    - {when: k3s|rke2, is: '{{kubectl}} -n kube-system delete secret "{{taken-name}}.node-password.{{distro}}" --ignore-not-found'}
    - {is: 'kubeadm token create --print-join-command'}

signatures:
  - id: node-password-rejected
    role: fault
    match:
      - 'Node password rejected|may not match server node-passwd entry'
      - 'unable to verify (?:hash|password) for node ''?(?P<knownNode>[\w.-]+)''?: hash does not match'
      - 'Node password validation failed(?: for [''\[]?(?P<knownNode>[\w.-]+))?'
      - 'duplicate hostname or contents of'
    examples:
      - 'Node password rejected, duplicate hostname or contents of ''/etc/rancher/node/password'' may not match server node-passwd entry'
      - 'unable to verify hash for node ''worker3'': hash does not match'
      - 'Node password validation failed for [worker3]'
      - 'duplicate hostname or contents of /etc/rancher/node/password'
    source: k3s 1.21 pkg/agent/config/config.go and pkg/nodepassword; k3s 0.5 pkg/server/router.go
  - id: node-name-taken
    role: fatal
    match:
      - 'Cluster can''t have duplicate node'
      - 'a Node with name "(?P<knownNode>[\w.-]+)" and status "\w+" already exists'
      - 'duplicate node name found'
      - 'hostname cannot be repeated, please'
    examples:
      - 'Cluster can''t have duplicate node: worker3'
      - 'a Node with name "worker3" and status "Ready" already exists in the cluster.'
      - 'etcd cluster join failed: duplicate node name found, please use a unique name for this node'
      - 'Error: hostname cannot be repeated, please set different hostname'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd/phases/join/kubelet.go; k3s 1.31 pkg/etcd/etcd.go; rke 1.6 cluster/validation.go; sealos's host checker
  - id: node-certificate-forbidden
    role: fault
    match: '/v1-(?:k3s|rke2)/(?:node|serving-kubelet|client-kubelet)\.crt"?: 403'
    examples: 'https://10.4.0.9:6443/v1-k3s/serving-kubelet.crt: 403 Forbidden'
    source: k3s 1.21 pkg/server/router.go
  - id: etcd-name-taken
    role: fatal
    match: 'Failed to join etcd cluster due to duplica'
    examples: 'joining etcd cluster: Failed to join etcd cluster due to duplicate node names'
    source: https://github.com/k3s-io/k3s/issues/2769
    reported: true

checks:
  - use: host-name
  - run: '{{kubectl}} get nodes -o wide'
    answeredBy: NodeState
    why:
      en: on a server; shows whether a live node holds the name
      zh: 在 server 上执行，查看该名称是否被仍在运行的节点占用
    sample: |
      NAME      STATUS     ROLES    AGE   VERSION
      worker3   NotReady   <none>   91d   v1.30.4+k3s1

fixes:
  - id: forget-old-node
    summary:
      en: if this machine replaces the old one, remove the old node's record
      zh: 如果本机是替换旧机器，请删除旧节点的记录
    risk: restart
    where: kubectl
    caution:
      en: Only if no running machine has this name, because its pods are deleted with it. For a server, this also removes its etcd member.
      zh: 仅当没有其他运行中的机器使用该名称时才可执行，因为其上的 Pod 会一并删除。若是 server 节点，还会移除其 etcd 成员。
    commands:
      - '{{kubectl}} get node "{{taken-name}}" -o yaml > old-node.kbdiag.yaml'
      - '{{kubectl}} delete node "{{taken-name}}" --ignore-not-found'
      - '{{forget-node-password}}'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} create -f old-node.kbdiag.yaml'
  - id: own-name
    summary: {en: "if this machine is a clone, give it a name of its own", zh: "如果本机是克隆出来的，请给它设置独立的主机名"}
    risk: restart
    commands:
      - hostname > /etc/hostname.kbdiag
      - hostnamectl set-hostname "${NAME:?a name that no other node has}"
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: hostnamectl set-hostname "$(cat /etc/hostname.kbdiag)"

references:
  - https://docs.k3s.io/architecture#how-agent-node-registration-works
