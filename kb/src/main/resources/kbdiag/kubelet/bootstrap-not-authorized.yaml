cause: bootstrap-not-authorized
prior: rare
title:
  en: The kubelet's bootstrap user may not request a certificate
  zh: kubelet 的引导用户无权申请证书
explanation:
  en: The API server accepts the token, but no role lets its user create a certificate signing request. kubeadm makes that binding itself; a cluster built by hand needs it made once.
  zh: API server 接受了该 token，但其用户没有创建证书签名请求的权限。kubeadm 会自动创建所需的绑定，手工搭建的集群则需要自行创建一次。

variants:
  - when: cluster-info-closed
    title:
      en: The cluster is not set up for nodes to join with a token
      zh: 集群尚未配置为允许节点通过 token 加入
    explanation:
      en: kubeadm init publishes cluster-info and makes the role bindings for joining in one of its last phases. They are missing if it stopped earlier, or if kubeadm did not make this cluster.
      zh: kubeadm init 在最后几个阶段才发布 cluster-info 并创建加入所需的角色绑定。如果它提前中止，或集群并非由 kubeadm 创建，这些内容就不存在。
  - when: registration-forbidden
    title:
      en: The kubelet's user may not register a node
      zh: kubelet 所用的用户无权注册节点
    explanation:
      en: The API server lets a kubelet in as the user system:node:NAME of the group system:nodes. This kubelet's certificate or token names another user.
      zh: API server 只允许 system:nodes 组中名为 system:node:<节点名> 的用户作为 kubelet 访问，而该 kubelet 的证书或 token 对应的是其他用户。

signatures:
  - id: certificate-request-forbidden
    role: fault
    program: kubelet
    match: 'User "(?P<user>[\w:.-]+)" cannot create (?:resource )?"certificatesigningrequests'
    unless: 'system:anonymous'
    examples: 'cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create resource "certificatesigningrequests"'
    source: apiserver pkg/endpoints/handlers/responsewriters/errors.go; kubernetes 1.20 client-go util/certificate/csr/csr.go
  - id: certificate-request-refused
    role: fault
    program: kubelet
    match: 'cannot create certificate signing request: (?:User "|certificatesigningrequests)'
    unless: 'system:anon'
    examples: 'failed to run Kubelet: cannot create certificate signing request: User "kubelet-boo'
    source: https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/140
    reported: true
  - id: cluster-info-closed
    role: fault
    program: kubeadm
    match: 'configmaps "cluster-info" is forbidden'
    examples: '[discovery] Failed to request cluster info, will try again: [configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get configmaps'
    source: https://github.com/infraly/k8s-on-openstack/issues/25
    reported: true
  - id: registration-forbidden
    role: fault
    match: 'register node.{0,160}User "[\w:.-]+" cannot create (?:resource )?"nodes'
    unless: 'system:(?:anonymous|node:)'
    examples: 'Unable to register node "worker3" with API server: nodes is forbidden: User "kubelet" cannot create resource "nodes"'
    source: apiserver pkg/endpoints/handlers/responsewriters/errors.go
  - id: node-granted-nothing
    role: fault
    program: kubelet
    match: '\b(?:nodes|services) is forbidden: User "system:node:[\w.-]+" cannot list'
    unless: 'its own Node|RBAC: clusterrole'
    examples: 'Failed to list *v1.Service: services is forbidden: User "system:node:w7" cannot list resource "services" in API group "" at the cluster scope'
    source: apiserver pkg/endpoints/handlers/responsewriters/errors.go; kubernetes 1.20 plugin/pkg/auth/authorizer/node

checks:
  - use: unit-log

fixes:
  - id: node-certificate
    when: registration-forbidden
    summary:
      en: see whom the certificate names, and issue one for system:node:NAME in system:nodes
      zh: 查看证书的主体，并为 system:nodes 组的 system:node:<节点名> 重新签发
    risk: none
    commands: 'openssl x509 -noout -subject -in "${CERT:?the client certificate that the kubeconfig of the kubelet names}"'
    verify: '{{verify-node}}'
  - id: finish-init
    when: cluster-info-closed
    where: server
    summary:
      en: run the phase of kubeadm init that prepares joining
      zh: 执行 kubeadm init 中为节点加入做准备的阶段
    risk: none
    caution:
      en: Only on a cluster that kubeadm made. If its init failed, mend that failure first.
      zh: 仅适用于由 kubeadm 创建的集群。如果当时 init 失败，请先解决该故障。
    commands: 'kubeadm init phase bootstrap-token'
    verify: '{{verify-node}}'
  - id: bind-role
    summary:
      en: give {{user}} the role system:node-bootstrapper
      zh: 为 {{user}} 绑定 system:node-bootstrapper 角色
    risk: none
    where: kubectl
    caution:
      en: Whoever holds that token can then ask for a node's certificate. Approve the request that follows only after seeing that it is this node's.
      zh: 此后持有该 token 的任何人都能申请节点证书。随后出现的请求，请确认确实来自本节点再批准。
    commands:
      - '{{kubectl}} create clusterrolebinding node-bootstrapper-{{user}} --clusterrole=system:node-bootstrapper --user={{user}}'
      - sleep 30; {{kubectl}} get csr
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} delete clusterrolebinding node-bootstrapper-{{user}}'

references:
  - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
