cause: registry-unreachable
prior: common
title: {en: "The image registry cannot be reached", zh: "无法访问镜像仓库"}
explanation:
  en: The runtime gets no answer from the registry. The node is offline or behind a proxy that the runtime does not know, the registry is down, or the network blocks it, as is usual for registry.k8s.io and Docker Hub in mainland China.
  zh: 容器运行时得不到镜像仓库的响应。可能是节点处于离线环境、运行时没有配置所需的代理、仓库已停止服务，或网络不通（在中国大陆访问 registry.k8s.io 和 Docker Hub 时很常见）。

signatures:
  - id: registry-no-answer
    role: fault
    match:
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:i/o timeout|connection timed out|connection refused|connection reset by peer|no route to host|network is unreachable)'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:request canceled while waiting|Client\.Timeout exceeded|TLS handshake timeout)'
      - 'https?://[^\s/]+/v2/\S* (?:context deadline exceeded|unexpected EOF|EOF|dial tcp \[?\d)'
      - 'DeadlineExceeded desc = failed to (?:pull|resolve)'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:502 Bad Gateway|503 Service Unavailable|504 Gateway Time)'
      - 'Network timed out while trying to connect to http'
    unless: 'sandbox image|/[\w-]*pause[\w-]*[:/@]|/v2/(?:keys|members|machines)\b|dial unix|Error while dialing|proxyconnect|lookup \S+ on'
    examples:
      - 'failed to do request: Head "https://hub.corp.example/v2/web/manifests/1": dial tcp 10.4.0.50:443: i/o timeout'
      - 'Get "https://registry-1.docker.io/v2/": net/http: request canceled while waiting for connection'
      - 'Get "https://registry-1.docker.io/v2/": context deadline exceeded'
      - 'rpc error: code = DeadlineExceeded desc = failed to pull and unpack image'
      - 'failed to pull image "hub.corp.example/web:1": unexpected status: 503 Service Unavailable'
      - 'Network timed out while trying to connect to https://index.docker.io/v1/repositories/library/busybox/images.'
    source: Go net and net/http, in kubelet 1.34; containerd 2.2 core/remotes/docker/resolver.go; moby 1.13 registry/session.go
  - id: pause-registry-no-answer
    role: fault
    match: '/[\w-]*pause[\w-]*[:/@].*(?:i/o timeout|connection timed out|connect: connection refused|connection reset by peer|no route to host|network is unreachable|request canceled while waiting|Client\.Timeout exceeded|TLS handshake timeout)'
    unless: 'dial unix|proxyconnect|lookup \S+ on|ImagePullPolicy'
    examples: 'failed to pull image "registry.k8s.io/pause:3.8": dial tcp 192.0.2.8:443: i/o timeout'
    source: Go net and net/http, in kubelet 1.34; containerd 2.2 core/remotes/docker/resolver.go
  - id: registry-name-unknown
    role: fault
    match: '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*lookup \S+(?: on \S+)? (?:no such host|read udp|dial udp|server misbehaving|Try again|Temporary failure)'
    examples: 'Get "https://hub.corp.example/v2/": dial tcp: lookup hub.corp.example on 10.4.0.2:53: no such host'
    source: Go net, in kubelet 1.34
  - id: registry-request-failed
    role: symptom
    match:
      - 'failed to do request|pinging (?:container|docker) registry'
      - '\[ERROR ImagePull\]: failed to pull image \[?"?(?:k8s\.gcr\.io|registry\.k8s\.io)'
      - 'unable to ping registry endpoint'
      - 'download failed after attempts'
      - 'cancel pulling image \S+ because of no progress'
      - 'short read: expected \d+ bytes'
      - '(?:pull|from daemon).*received unexpected HTTP status: 5\d\d'
      - 'error pulling image configuration'
      - 'Can''t pull Docker image'
    unless: 'x509|tls:|HTTP response to|proxyconnect|lookup |not found|manifest unknown|denied|: 40\d|dial unix|unknown service|Error while dialing'
    examples:
      - 'failed to resolve reference "registry.k8s.io/etcd:3.5.9-0": failed to do request: Head "https://eu>'
      - '[ERROR ImagePull]: failed to pull image k8s.gcr.io/kube-proxy:v1.18.0'
      - 'unable to ping registry endpoint https://gcr.io/v0/'
      - 'download failed after attempts=6: unexpected EOF'
      - 'cancel pulling image registry.k8s.io/etcd:3.5.9-0 because of no progress in 5m0s'
      - 'failed to copy: short read: expected 900 bytes but got 0: unexpected EOF'
      - 'Error response from daemon: received unexpected HTTP status: 500 Internal Server Error'
      - 'Error response from daemon: error pulling image configuration: Get "https://production.cloudflare.docker.com/registry-v2/docker/blobs/x": EOF'
      - 'FATA[0061] [etcd] Failed to bring up Etcd Plane: Can''t pull Docker image [rancher/coreos-etcd:v3.4.3] for host [10.0.0.5]: context canceled'
    source: containerd 2.2 core/remotes/docker/resolver.go; containers/image 5.36 docker/docker_client.go; moby 1.10 registry/endpoint.go and 29 pull_v2.go; containerd 2.2 image_pull.go and content/helpers.go; docker/distribution registry/client/errors.go; moby daemon/internal/distribution/pull_v2.go; rke docker/docker.go
  - id: registry-answer-is-a-page
    role: fault
    match:
      - 'unexpected media type text/html'
      - 'error parsing HTTP \d+ response body: invalid character ''<'''
    examples:
      - 'unexpected media type text/html for sha256:7c1e: not found'
      - 'error parsing HTTP 403 response body: invalid character ''<'' looking for beginning of value'
    source: containerd 2.2 core/images/image.go; containers/image docker/distribution_error.go
  - id: registry-probe-failed
    role: context
    match: 'Failing to connect to https://\S+ from (?:both )?inside the minikube'
    examples: 'Failing to connect to https://registry.k8s.io/ from inside the minikube container'
    source: minikube pkg/minikube/node/start.go

checks:
  - use: registry-answers
  - use: pull-again
  - use: runtime-proxy

fixes:
  - id: kubespray-mirror
    when: kubespray
    where: installer
    summary:
      en: set kube_image_repo in Kubespray's inventory
      zh: 在 Kubespray 的 inventory 中设置 kube_image_repo
    risk: restart
    caution:
      en: Run it in Kubespray's folder. It restarts the runtime on the nodes that change. A value under group_vars/k8s_cluster wins over this one. For other registries, set docker_image_repo and quay_image_repo.
      zh: 请在 Kubespray 目录中执行。配置有变化的节点会重启运行时。group_vars/k8s_cluster 中的同名变量优先于此处的设置。其他仓库请设置 docker_image_repo 和 quay_image_repo。
    commands:
      - 'echo "kube_image_repo: ${MIRROR:?a mirror of registry.k8s.io}" >> "${INVENTORY:?the folder of the inventory}/group_vars/all/zz-mirror.yml"'
      - 'ansible-playbook -b -i "$INVENTORY" cluster.yml'
    verify: '{{verify-node}}'
    rollback: 'rm "${INVENTORY:?}/group_vars/all/zz-mirror.yml" && ansible-playbook -b -i "$INVENTORY" cluster.yml'
  - id: kubeadm-mirror
    unless: kubespray
    summary:
      en: pull the control plane's images from a mirror, and pass the same option to kubeadm init
      zh: 从镜像站拉取控制平面镜像，并在 kubeadm init 时使用相同的参数
    risk: none
    when: kubeadm
    caution:
      en: Set MIRROR to a registry that you trust, such as registry.aliyuncs.com/google_containers in China. The runtime's pause image must be changed too.
      zh: 请把 MIRROR 设为可信的镜像仓库，例如国内的 registry.aliyuncs.com/google_containers。容器运行时的 pause 镜像也需要一并修改。
    commands: kubeadm config images pull --kubernetes-version "$(kubeadm version -o short)" --image-repository "${MIRROR:?a registry that this node can reach}"
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the images}"'
    verify: '{{verify-node}}'
    rollback: '{{crictl}} images -o json | grep -oP "\"\K$MIRROR/[^\"@]+:[^\"]+" | xargs -r {{crictl}} rmi'
  - id: distro-mirror
    summary: {en: "fetch Docker Hub's images through a mirror", zh: "通过镜像加速地址拉取 Docker Hub 的镜像"}
    risk: restart
    when: k3s|rke2
    unless: rancher-in-docker
    caution:
      en: If registries.yaml already has a mirrors section, the command changes nothing; add the endpoint there.
      zh: 如果 registries.yaml 中已有 mirrors 段，该命令不会做任何修改，请手动在其中添加 endpoint。
    commands:
      - mkdir -p /etc/rancher/{{distro}} && touch {{registries-file}} && {{backup}} {{registries-file}} {{registries-file}}.kbdiag
      - 'grep -q ''^mirrors:'' {{registries-file}} || printf ''\nmirrors:\n  docker.io:\n    endpoint: ["%s"]\n'' "${MIRROR:?the URL of a mirror}" >> {{registries-file}}'
      - '{{restart}}'
    offline: mkdir -p /var/lib/rancher/{{distro}}/agent/images && cp -n "${ARCHIVE:?the air-gap image archive}" /var/lib/rancher/{{distro}}/agent/images/ && {{restart}}
    verify: '{{verify-node}}'
    rollback: cp -a {{registries-file}}.kbdiag {{registries-file}} && {{restart}}
  - id: docker-mirror
    summary: {en: "fetch Docker Hub's images through a mirror", zh: "通过镜像加速地址拉取 Docker Hub 的镜像"}
    risk: none
    when: docker
    commands:
      - test -s /etc/docker/daemon.json || echo '{}' > /etc/docker/daemon.json; {{backup}} /etc/docker/daemon.json /etc/docker/daemon.json.kbdiag
      - python3 -c 'import json,sys; p="/etc/docker/daemon.json"; c=json.load(open(p)); c.setdefault("registry-mirrors",[]).insert(0,sys.argv[1]); json.dump(c,open(p,"w"),indent=2)' "${MIRROR:?the URL of a mirror}"
      - systemctl reload docker
    offline: docker load -i "${ARCHIVE:?an archive with the images}"
    verify: '{{verify-node}}'
    rollback: cp -a /etc/docker/daemon.json.kbdiag /etc/docker/daemon.json && systemctl restart docker
  - id: import
    summary: {en: "load the image from an archive made on a connected machine", zh: "导入在可联网机器上导出的镜像包"}
    risk: none
    unless: docker|crio
    stopgap: true
    commands: '{{ctr}} images import "${ARCHIVE:?an archive with the image}"'
    verify: '{{verify-node}}'
    rollback: '{{ctr}} images rm "{{failed-image}}"'

references:
  - https://docs.k3s.io/installation/private-registry
  - https://docs.docker.com/docker-hub/image-library/mirror/
