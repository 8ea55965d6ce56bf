cause: registry-rate-limited
prior: usual
title: {en: "The registry's pull limit has been reached", zh: "已达到镜像仓库的拉取次数限制"}
explanation:
  en: Docker Hub and other public registries count anonymous pulls by address, so nodes behind one NAT share one allowance. It comes back after some hours; a login or a mirror raises it.
  zh: Docker Hub 等公共仓库按来源地址统计匿名拉取次数，同一 NAT 之后的节点共用一份额度。额度会在数小时后恢复；登录或使用镜像加速可以提高额度。
consequences: [sandbox-image-unavailable, registry-auth-failed]

signatures:
  - id: registry-limit-reached
    role: fault
    match:
      - 'toomanyrequests:'
      - 'pull rate limit|too many requests to registry'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*429 Too Many Requests'
      - 'error parsing HTTP 429 response body'
      - '/v2/\S+ 429 Too\b'
      - 'ratelimit-remaining: 0;'
    examples:
      - 'toomanyrequests: You have reached your pull rate limit.'
      - 'You have reached your unauthenticated pull rate limit.'
      - 'failed to pull image "web:1": unexpected status code: 429 Too Many Requests'
      - 'error parsing HTTP 429 response body: invalid character ''T'' looking for beginning of value'
      - 'unexpected status code https://registry-1.docker.io/v2/library/busybox/manifests/1: 429 Too Ma>'
      - 'ratelimit-remaining: 0;w=21600'
    source: containerd 2.2 core/remotes/docker/errdesc.go; containers/image 5.36 docker/errors.go; Docker Hub's answer; kubernetes 1.20.2 pkg/kubelet/images/helpers.go; distribution registry/client/errors.go; Docker Hub's documentation of its limits

checks:
  - use: pull-again

fixes:
  - id: distro-login
    summary: {en: "pull from Docker Hub with an account", zh: "使用账号从 Docker Hub 拉取镜像"}
    risk: restart
    when: k3s|rke2
    caution:
      en: If registries.yaml already has a configs section, the command changes nothing; add the login there.
      zh: 如果 registries.yaml 中已有 configs 段，该命令不会做任何修改，请手动在其中添加凭据。
    commands:
      - mkdir -p /etc/rancher/{{distro}} && touch {{registries-file}} && chmod 600 {{registries-file}} && {{backup}} {{registries-file}} {{registries-file}}.kbdiag
      - 'grep -q ''^configs:'' {{registries-file}} || printf ''\nconfigs:\n  registry-1.docker.io:\n    auth: {username: "%s", password: "%s"}\n'' "${REGISTRY_USER:?}" "${REGISTRY_PASSWORD:?}" >> {{registries-file}}'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a {{registries-file}}.kbdiag {{registries-file}} && {{restart}}
  - id: pull-with-login
    summary: {en: "pull the image once with an account", zh: "使用账号手动拉取一次该镜像"}
    risk: none
    stopgap: true
    unless: docker
    caution:
      en: A pod with imagePullPolicy Always still asks the registry; give it a pull secret.
      zh: imagePullPolicy 为 Always 的 Pod 仍会访问仓库，请为其配置 imagePullSecret。
    commands: '{{crictl}} pull --creds "${REGISTRY_USER:?}:${REGISTRY_PASSWORD:?}" "{{failed-image}}"'
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the image}"'
    verify: '{{verify-node}}'
    rollback: '{{crictl}} rmi "{{failed-image}}"'
  - id: docker-login
    summary: {en: "pull from Docker Hub with an account", zh: "使用账号从 Docker Hub 拉取镜像"}
    risk: none
    when: docker
    commands: printf %s "${REGISTRY_PASSWORD:?}" | docker login --username "${REGISTRY_USER:?}" --password-stdin
    verify: '{{verify-node}}'
    rollback: docker logout

references:
  - https://docs.docker.com/docker-hub/usage/pulls/
