cause: cri-version-unsupported
prior: usual
title:
  en: The runtime does not serve the API version that the kubelet needs
  zh: 运行时不提供 kubelet 所需的 API 版本
explanation:
  en: From 1.26 the kubelet speaks only CRI v1, which needs containerd 1.6 or a cri-dockerd of 2023 or later. containerd 2 in turn dropped v1alpha2, which older kubelets speak.
  zh: kubelet 从 1.26 起只支持 CRI v1，这要求 containerd 1.6 及以上，或 2023 年之后的 cri-dockerd。反过来，containerd 2 移除了旧版 kubelet 使用的 v1alpha2。
consequences: [runtime-not-running]
variants:
  - when: docker-api-too-new|image-size-not-set
    title:
      en: Docker is too new for cri-dockerd or the kubelet
      zh: Docker 版本过新，cri-dockerd 或 kubelet 无法适配
    explanation:
      en: Docker 25 and Docker 29 dropped parts of their API that older clients use. The client is cri-dockerd, the copy inside k3s, an old kubelet or an installer.
      zh: Docker 25 和 29 移除了旧客户端仍在使用的部分 API。这里的客户端可能是 cri-dockerd、k3s 内置的 cri-dockerd、旧版 kubelet 或安装工具。
  - when: docker-api-too-old
    title:
      en: Docker is too old for its client
      zh: Docker 版本过旧，客户端无法使用
    explanation:
      en: The kubelet, cri-dockerd or the installer needs a newer Docker API than this daemon has.
      zh: kubelet、cri-dockerd 或安装工具所需的 Docker API 版本高于当前守护进程。

signatures:
  - id: cri-version-refused
    role: fault
    program: kubelet
    match:
      - 'runtime api version is not supported'
      - 'runtime version is older than'
      - 'The detected containerd version \S+ is below'
    examples:
      - 'runtime api version is not supported'
      - 'failed to run Kubelet: container runtime version is older than 1.21'
      - 'The detected containerd version (v1.5.9) is below the minimum required version: v1.6.0.'
    source: kubernetes 1.20 pkg/kubelet/kuberuntime/kuberuntime_manager.go; kubernetes 1.5 pkg/kubelet/dockertools/docker_manager.go; kubekey builtin/core/roles/precheck/cri/tasks/main.yaml
  - id: docker-api-too-new
    role: fault
    match:
      - 'Unsupported Docker version found \[(?:1[7-9]|2\d)\.'
      - 'client version (?P<api>[\d.]+) is too old'
    examples:
      - 'Unsupported Docker version found [24.0.5] on host [10.4.0.9]'
      - 'Error response from daemon: client version 1.43 is too old. Minimum supported API version is 1.44'
    source: moby 29 daemon/server/middleware/version.go; rke 1.8 hosts/tunnel.go
  - id: docker-api-too-old
    role: fault
    match:
      - 'is too new\. Maximum supported API version'
      - 'docker API version is older than'
      - 'client is newer than server'
      - 'docker info.{0,120}flag provided but not defined: --format'
    examples:
      - 'is too new. Maximum supported API version'
      - 'docker API version is older than'
      - 'client is newer than server'
      - 'failed executing "docker info --format ''{{json .}}''" output: flag provided but not defined: --format'
    source: moby 1.12 and 29 middleware/version.go; cri-dockerd 0.4 core/docker_service.go; https://github.com/davidkbainbridge/k8s-playground/issues/22
    reported: true
  - id: image-size-not-set
    role: fault
    program: kubelet
    match: 'Id or size of image \S+ is not set'
    examples: 'Id or size of image "example.org/pause:3.9" is not set'
    source: kubernetes 1.20 pkg/kubelet/kuberuntime/kuberuntime_image.go and cri/remote/remote_image.go; https://github.com/k3s-io/k3s/issues/9279
    reported: true
  - id: docker-version-not-validated
    role: fault
    match:
      - 'unsupported docker version: \d'
      - 'failed to parse docker version'
    unless: '\[WARNING|^WARNING'
    examples:
      - '[ERROR SystemVerification]: unsupported docker version: 18.09.0'
      - 'Failed to check docker api version: docker: failed to parse docker version "17.03.0-ce": illegal zero-prefixed version component'
    source: kubeadm 1.20 system-validators docker_validator.go; https://github.com/openshift/origin/issues/13281
    reported: true

checks:
  - use: containerd-version
    unless: k3s|rke2|k0s|microk8s|rancher-in-docker|crio|cri-dockerd|docker-api-too-new|docker-api-too-old|image-size-not-set
  - run: docker version
    when: docker|cri-dockerd
    answeredBy: "ComponentVersion:docker"
    why:
      en: the version of Docker and of its API
      zh: 查看 Docker 及其 API 的版本
    sample: |
      Server: Docker Engine - Community
       Engine:
        Version:          29.1.2
        API version:      1.52 (minimum version 1.44)
  - use: kubelet-version

fixes:
  - id: upgrade-cri-dockerd
    when: cri-dockerd|image-size-not-set
    unless: k3s|docker-api-too-old
    summary:
      en: install a current cri-dockerd
      zh: 安装较新的 cri-dockerd
    risk: restart
    commands:
      - '{{fetch-cri-dockerd}}'
      - c=$(command -v cri-dockerd) && {{backup}} "$c" "$c.kbdiag" && install -m 755 cri-dockerd/cri-dockerd "$c"
      - systemctl restart cri-docker && {{restart}}
    offline: c=$(command -v cri-dockerd) && {{backup}} "$c" "$c.kbdiag" && install -m 755 ./cri-dockerd/cri-dockerd "$c" && systemctl restart cri-docker && {{restart}}
    verify: '{{verify-node}}'
    rollback: c=$(command -v cri-dockerd) && install -m 755 "$c.kbdiag" "$c" && systemctl restart cri-docker
  - id: accept-old-clients
    when: [docker-api-too-new, api]
    stopgap: true
    summary:
      en: let Docker accept old clients until they are upgraded
      zh: 在客户端升级之前，让 Docker 继续接受旧版 API
    risk: restart
    commands:
      - mkdir -p /etc/systemd/system/docker.service.d
      - printf '[Service]\nEnvironment=DOCKER_MIN_API_VERSION=1.24\n' >> /etc/systemd/system/docker.service.d/90-min-api.conf
      - systemctl daemon-reload && systemctl restart docker && {{restart}}
    verify: '{{verify-node}}'
    rollback: rm /etc/systemd/system/docker.service.d/90-min-api.conf && systemctl daemon-reload && systemctl restart docker
  - id: rke-ignores-version
    when: docker-api-too-new
    unless: api
    stopgap: true
    summary:
      en: tell RKE to go on with this Docker until RKE is upgraded
      zh: 在升级 RKE 之前，让它忽略 Docker 版本继续执行
    where: installer
    risk: restart
    caution:
      en: Rancher has not tested this pair of versions.
      zh: Rancher 未测试过这一版本组合。
    commands: rke up --ignore-docker-version
    verify: '{{verify-node}}'
    rollback: rke up
  - id: containerd-1-7
    when: runtime-too-new
    summary:
      en: go back to containerd 1.7 until Kubernetes has been upgraded
      zh: 在升级 Kubernetes 之前，先回退到 containerd 1.7
    risk: restart
    caution:
      en: containerd 1.7 cannot read a config.toml of version 3; restore the earlier file with it.
      zh: containerd 1.7 无法读取 version 3 的 config.toml，请一并恢复旧的配置文件。
    commands:
      - '{{runtime-packages}} > /root/packages.kbdiag'
      - if command -v apt-get; then apt-get install -y --allow-downgrades 'containerd.io=1.7.*'; else yum downgrade -y 'containerd.io-1.7.*'; fi
      - systemctl restart containerd && {{restart}}
    offline: dpkg -i --force-confold ./containerd.io_1.7*.deb || rpm -Uvh --oldpackage ./containerd.io-1.7*.rpm
    verify: '{{verify-node}}'
    rollback: '{{upgrade-runtime}}'
  - id: upgrade-runtime
    unless: runtime-too-new|docker-api-too-new|image-size-not-set
    summary:
      en: upgrade the runtime, keeping its configuration
      zh: 升级运行时，保留现有配置
    risk: restart
    caution:
      en: If the distribution has nothing newer, as Debian 11, use containerd.io from Docker's repository and enable its CRI plugin.
      zh: 如果发行版没有更新的版本（如 Debian 11），请改用 Docker 软件源中的 containerd.io，并启用其 CRI 插件。
    commands:
      - '{{runtime-packages}} > /root/packages.kbdiag'
      - '{{upgrade-runtime}}'
      - '{{restart-runtime}} && {{restart}}'
    offline: '{{install-local-packages}} && {{restart-runtime}} && {{restart}}'
    verify: '{{verify-node}}'
    rollback: '{{restore-packages}}'

references:
  - https://github.com/containerd/containerd/blob/main/RELEASES.md
