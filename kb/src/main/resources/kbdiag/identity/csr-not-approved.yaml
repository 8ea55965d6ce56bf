cause: csr-not-approved
prior: rare
title: {en: "The kubelet's request for a certificate is not approved", zh: "kubelet 的证书申请未获批准"}
explanation:
  en: A joining kubelet asks the cluster for a certificate and waits. kube-controller-manager approves and signs the request only if it is running, has the CA's key, and a role binding allows it. A request for a serving certificate is never approved by itself.
  zh: 加入集群的 kubelet 会向集群申请证书并等待。只有 kube-controller-manager 正在运行、持有 CA 私钥且存在相应的角色绑定时，申请才会被批准和签发。服务端证书的申请不会被自动批准。
consequences: [kubelet-not-bootstrapped, kubelet-config-missing]

signatures:
  - id: certificate-request-unsigned
    role: fault
    program: kubelet
    match:
      - 'certificate request was not signed'
      - 'certificate signing request is (?:denied|not approved)'
      - 'rotation is enabled, but CSR is not approved'
    examples:
      - 'Certificate request was not signed: timed out waiting for the condition'
      - 'certificate signing request is denied, reason: KubectlDeny'
      - 'new diagnostic {"id": "kubelet-csr", "message": "kubelet server certificate rotation is enabled, but CSR is not approved"}'
    source: client-go 1.20 util/certificate; kubelet 1.5 pkg/kubelet/util/csr; Talos's kubelet-csr diagnostic
  - id: certificate-request-pending
    role: symptom
    match:
      - 'csr-\S+ .*(?:system:bootstrap:\w+|kubelet-bootstrap)\s(?:\S+\s)?Pending'
      - 'csr-\S+ .*kube-apiserver-client-kubelet\s.*Pending'
    examples:
      - 'csr-7kq2m 9m system:bootstrap:q1w2e3 Pending'
      - 'csr-k2m9d   14m   kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:machines:bootstrapper   Pending'
    source: https://github.com/kubernetes/kubeadm/issues/747
    reported: true
  - id: serving-certificate-awaited
    role: symptom
    program: kubelet
    match:
      - 'no serving certificate available for the kubelet'
      - ':10250/\S* remote error: tls: internal error'
    examples:
      - 'no serving certificate available for the kubelet'
      - 'Error from server: Get "https://10.0.0.6:10250/containerLogs/kube-system/web/web": remote error: tls: internal error'
    source: kubernetes 1.20 pkg/kubelet/kubelet.go; https://github.com/siderolabs/talos/issues/7317
    reported: true
  - id: certificate-request-reused
    role: context
    program: kubelet
    match: 'csr for this node is still valid'
    examples: 'I0412 08:00:01.100000    2210 csr.go:77] csr for this node is still valid'
    source: client-go util/certificate/csr/csr.go

checks:
  - run: '{{kubectl}} get csr'
    why:
      en: a request of this node that stays Pending is what it waits for
      zh: 如果本节点的申请一直处于 Pending，它等待的就是这个申请
    sample: |
      NAME        AGE   SIGNERNAME                                    REQUESTOR                 CONDITION
      csr-7kq2m   9m    kubernetes.io/kube-apiserver-client-kubelet   system:bootstrap:q1w2e3   Pending
  - use: unit-log

fixes:
  - id: approve
    where: kubectl
    summary:
      en: approve the node's request
      zh: 批准该节点的申请
    risk: none
    caution:
      en: An issued certificate cannot be revoked, so approve only a request whose subject is this node. If it is then Approved but not Issued, read the log of kube-controller-manager.
      zh: 证书一经签发无法吊销，请只批准主体确为本节点的申请。如果之后状态是 Approved 而没有 Issued，请查看 kube-controller-manager 的日志。
    commands:
      - '{{kubectl}} describe csr "${CSR:?the name of the request}"'
      - '{{kubectl}} certificate approve "$CSR"'
    verify: '{{verify-node}}'

references:
  - https://kubernetes.io/docs/reference/access-authn-authz/kubelet-tls-bootstrapping/
