cause: kubectl-not-configured
prior: usual
followsAnything: true
title:
  en: kubectl has no kubeconfig
  zh: kubectl 没有可用的 kubeconfig
explanation:
  en: Without a kubeconfig, kubectl tries localhost:8080, where nothing listens. That says nothing about the node. A worker has no administrator's kubeconfig, and sudo does not keep KUBECONFIG.
  zh: 没有 kubeconfig 时，kubectl 会去连接无人监听的 localhost:8080，这并不代表节点有问题。工作节点上没有管理员 kubeconfig，sudo 也不会保留 KUBECONFIG 变量。

signatures:
  - id: kubectl-default-address
    role: symptom
    program: kubectl
    match:
      - 'connection to the server (?:localhost|127\.0\.0\.1):8080 was refused'
      - 'API group list: Get "http://localhost:8080/'
      - '"http://localhost:8080/version": dial tcp'
      - '"http://localhost:8080/openapi/'
      - 'Missing or incomplete configuration info'
      - '^error: no configuration has been provided'
    examples:
      - 'The connection to the server localhost:8080 was refused - did you specify the right host or port?'
      - 'couldn''t get current server API group list: Get "http://localhost:8080/api?timeout=32s"'
      - 'Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused'
      - 'Get "http://localhost:8080/openapi/v2?timeout=32s": dial tcp [::1]:8080: connect: connection refused'
      - 'error: Missing or incomplete configuration info. Please point to an existing, complete config file:'
      - 'error: no configuration has been provided, try setting KUBERNETES_MASTER environment variable'
    source: kubernetes 1.20 client-go tools/clientcmd/client_config.go and kubectl pkg/cmd/util/helpers.go; kubernetes 1.20.2 client-go's default server http://localhost:8080; kubernetes 1.20 client-go/tools/clientcmd and cli-runtime/pkg/genericclioptions/client_config.go

checks:
  - use: unit-status

fixes:
  - id: name-kubeconfig
    summary:
      en: on a server, tell kubectl where the administrator's kubeconfig is
      zh: 在 server 节点上，为 kubectl 指定管理员 kubeconfig
    risk: none
    where: server
    caution:
      en: Only root can read this file, and it gives full control of the cluster.
      zh: 该文件只有 root 可读，且拥有集群的全部权限。
    commands: export KUBECONFIG=$(ls /etc/rancher/rke2/rke2.yaml /etc/rancher/k3s/k3s.yaml /etc/kubernetes/admin.conf /var/lib/k0s/pki/admin.conf 2>/dev/null | head -n 1)
    verify: '{{verify-node}}'
    rollback: unset KUBECONFIG

references:
  - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
