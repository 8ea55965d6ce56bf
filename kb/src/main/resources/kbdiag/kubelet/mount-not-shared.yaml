cause: mount-not-shared
prior: rare
consequences: [cni-not-installed]
title:
  en: A host mount is not shared
  zh: 主机的挂载点不是 shared 模式
explanation:
  en: Network and storage plugins ask for mount propagation, which needs the host's mount to be shared. systemd makes it so at boot; OpenRC, WSL and containers do not.
  zh: 网络和存储插件需要挂载传播，这要求主机上的挂载点为 shared 模式。systemd 会在开机时自动设置，而 OpenRC、WSL 和容器不会。

signatures:
  - id: mount-is-private
    role: fault
    match: 'but it is not a shared (?:or slave )?mount'
    examples: 'path "/sys/fs" is mounted on "/sys" but it is not a shared mount'
    source: containerd internal/cri/opts/spec_linux_opts.go; moby daemon/oci_linux.go; cri-o server/container_create.go
  - id: mount-listed-as-private
    role: context
    match: '(?:^|PROPAGATION ?)/(?:sys|run)? private\b'
    examples: '/ private'
    source: https://github.com/kubesphere/kubekey/issues/1362
    reported: true

checks:
  - use: os

fixes:
  - id: share-at-boot
    when: os-alpine
    summary:
      en: share the mounts, now and at boot
      zh: 立即把挂载点设为 shared，并使其开机生效
    risk: none
    commands:
      - mount --make-rshared /
      - printf '#!/bin/sh\nmount --make-rshared /\n' >> /etc/local.d/shared-mounts.start && chmod +x /etc/local.d/shared-mounts.start && rc-update add local
    verify: '{{verify-node}}'
    rollback: 'mv /etc/local.d/shared-mounts.start /root/   # it ends at the next boot'
  - id: share
    unless: os-alpine
    summary:
      en: share the mounts, and add the same command to the host's start-up
      zh: 把挂载点设为 shared，并把同一命令加入主机的开机脚本
    risk: none
    caution:
      en: If the node is a container, run it inside that container. Also take any MountFlags= out of the runtime's unit.
      zh: 如果节点是容器，请在该容器内执行。另请去掉容器运行时 unit 中的 MountFlags= 设置。
    commands: mount --make-rshared /
    verify: findmnt -o TARGET,PROPAGATION / && {{verify-node}}
    rollback: mount --make-rprivate /

references:
  - https://kubernetes.io/docs/concepts/storage/volumes/#mount-propagation
