cause: registry-auth-failed
prior: usual
title: {en: "The registry refuses the credentials", zh: "镜像仓库拒绝了登录凭据"}
explanation:
  en: The registry wants a login that the runtime does not have, or has wrong. docker login does not reach containerd, and a pull secret counts only in its own namespace and for the registry's exact name.
  zh: 镜像仓库要求登录，而容器运行时没有凭据或凭据有误。docker login 对 containerd 不生效；imagePullSecret 只在所在命名空间内、且仓库名称完全一致时才有效。

signatures:
  - id: registry-refuses-login
    role: fault
    match:
      - 'no basic auth credentials'
      - 'unauthorized: (?:authentication required|unauthorized to access|The client does not have)'
      - 'unable to retrieve auth token'
      - 'failed to fetch (?:anonymous|oauth) token.*(?:401|403)'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:401 Unauthorized|: unauthorized|authentication required)'
    unless: 'sandbox image|/[\w-]*pause[\w-]*[:/@]'
    examples:
      - 'no basic auth credentials'
      - 'unauthorized: authentication required'
      - 'unable to retrieve auth token: invalid username/password'
      - 'failed to authorize: failed to fetch oauth token: unexpected status: 401 Unauthorized'
      - 'pulling from host hub.corp.example failed with status code [manifests 1]: 401 Unauthorized'
    source: containerd 2.2 core/remotes/docker; containers/image 5.36 docker/errors.go; Harbor's and Artifactory's answers, from public reports
  - id: registry-forbids
    role: fault
    match:
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:403 Forbidden|: denied: )'
      - 'error getting credentials - err'
      - 'Failed getting credential from external registry credential provider'
    unless: 'sandbox image|/[\w-]*pause[\w-]*[:/@]|pull access denied|requested access to the resource is denied'
    examples:
      - 'failed to resolve reference "hub.corp.example/web:1": unexpected status from HEAD request: 403 Forbidden'
      - 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``'
      - 'Failed getting credential from external registry credential provider: error execing credential provider plugin ecr-credential-provider for image x: exit status 1'
    source: containerd 2.2 core/remotes/errors/errors.go; the error codes of the distribution specification; cri-o vendor/github.com/docker/docker-credential-helpers/client/client.go; kubernetes 1.20.2 pkg/credentialprovider/plugin/plugin.go
  - id: registry-denies-or-lacks
    role: fault
    match:
      - 'pull access denied|requested access to the resource is denied|insufficient_scope'
      - 'does not exist or no pull access'
    unless: 'sandbox image|/[\w-]*pause[\w-]*[:/@]|no basic auth credentials'
    examples:
      - 'pull access denied for corp/web, repository does not exist or may require ''docker login'''
      - 'repository corp/web not found: does not exist or no pull access'
    source: containerd 2.2 core/remotes/docker/resolver.go; moby 29 daemon/containerd/image_pull.go; moby 1.13 distribution/errors.go
  - id: private-registry-denies
    role: context
    match:
      - 'reference "[\w-]+[.:][\w.:-]+/\S+: pull access denied'
      - 'pull access denied for [\w-]+[.:][\w.:-]+/'
    unless: 'docker\.io/|sandbox image|/[\w-]*pause[\w-]*[:/@]'
    examples:
      - 'failed to resolve reference "hub.corp.example/web:1": pull access denied'
      - 'pull access denied for hub.corp.example/web'
    source: containerd 2.2 core/remotes/docker/resolver.go; moby 29 daemon/containerd/image_pull.go
  - id: pull-succeeded
    role: context
    program: kubeadm
    match: '\[config/images\] Pulled'
    examples: '[config/images] Pulled hub.corp.example/k8s/kube-proxy:v1.30.2'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd/config.go
  - id: pull-secret-absent
    role: context
    program: kubelet
    match: 'Unable to retrieve some image pull secrets'
    examples: 'Unable to retrieve some image pull secrets (mirror-login); attempting to pull the image may not succeed.'
    source: kubelet pkg/kubelet/kubelet_pods.go

checks:
  - use: pull-again

fixes:
  - id: pull-secret
    summary: {en: "give the namespace's pods a login for the registry", zh: "为该命名空间的 Pod 配置仓库登录凭据"}
    risk: none
    where: kubectl
    unless: docker-alone
    caution:
      en: Only pods made afterwards get it. For the node's own images, k3s and RKE2 take the login under configs in registries.yaml.
      zh: 只对之后创建的 Pod 生效。节点自身使用的镜像，在 k3s 和 RKE2 中应把凭据写在 registries.yaml 的 configs 下。
    commands:
      - '{{kubectl}} -n "${NAMESPACE:?the namespace of the pod}" create secret docker-registry registry-login --docker-server="{{registry-host}}" --docker-username="${REGISTRY_USER:?}" --docker-password="${REGISTRY_PASSWORD:?}"'
      - '{{kubectl}} -n "$NAMESPACE" patch serviceaccount default --type json -p ''[{"op":"add","path":"/imagePullSecrets/-","value":{"name":"registry-login"}}]'' || {{kubectl}} -n "$NAMESPACE" patch serviceaccount default -p ''{"imagePullSecrets":[{"name":"registry-login"}]}'''
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n "$NAMESPACE" delete secret registry-login'
  - id: docker-login
    summary: {en: "log Docker in to the registry", zh: "让 Docker 登录该镜像仓库"}
    risk: none
    when: docker
    commands: printf %s "${REGISTRY_PASSWORD:?}" | docker login --username "${REGISTRY_USER:?}" --password-stdin "{{registry-host}}"
    verify: '{{verify-node}}'
    rollback: docker logout "{{registry-host}}"

references:
  - https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/
