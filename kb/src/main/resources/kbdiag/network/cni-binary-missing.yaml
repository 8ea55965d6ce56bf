cause: cni-binary-missing
prior: usual
title: {en: "A CNI plugin is missing from the plugin directory", zh: "插件目录中缺少 CNI 插件程序"}
explanation:
  en: The network configuration names a program that is not in the directory where the runtime looks. The standard plugins are a package of their own, flannel's left it at 1.0, and Debian's containerd looks in /usr/lib/cni rather than /opt/cni/bin.
  zh: 网络配置引用的程序不在容器运行时查找的目录中。标准插件是单独的软件包，flannel 插件自 1.0 起已不在其中；Debian 的 containerd 查找的是 /usr/lib/cni 而不是 /opt/cni/bin。
consequences: [cni-config-invalid]

signatures:
  - id: cni-plugin-not-found
    role: fault
    match:
      - 'failed to find plugin "(?P<plugin>[\w.-]+)" in path(?: \[(?P<pluginPath>[\w./-]+))?'
      - 'could not locate kubenet required CNI plugins'
      - 'failed to find plugin "(?P<plugin>[\w.-]+)"(?: in?| in p\w{0,2})? ?>?$'
      - 'NOT_FOUND_CNI_PLUGINS'
      - 'requires containernetworking-plugins'
    examples:
      - 'failed to find plugin "portmap" in path [/opt/cni/bin]'
      - 'could not locate kubenet required CNI plugins [bridge host-local loopback] at "/opt/cni/bin"'
      - 'failed to find plugin "flannel" in pa>'
      - 'X Exiting due to NOT_FOUND_CNI_PLUGINS: The none driver with Kubernetes v1.24+ requires containernetworking-plugins.'
      - 'The none driver with Kubernetes v1.24+ requires containernetworking-plugins.'
    source: libcni pkg/invoke/find.go, in kubelet 1.23 and containerd 2.2; kubernetes 1.5 pkg/kubelet/network/kubenet; minikube pkg/minikube/reason/reason.go
  - id: calico-cannot-install-plugins
    role: fault
    match:
      - '/host/opt/cni/bin is not writeable'
    examples:
      - 'time="2025-03-04T10:00:01Z" level=info msg="/host/opt/cni/bin is not writeable, skipping"'
    source: calico 3.31 cni-plugin/pkg/install/install.go

checks:
  - run: ls -l {{pluginPath|/opt/cni/bin}} /opt/cni/bin
    why: {en: "which plugins are there", zh: "查看已有哪些插件"}
    sample: |
      /opt/cni/bin:
      total 4096
      -rwxr-xr-x 1 root root 4016001 Mar  4 10:00 bridge

fixes:
  - id: link-plugins
    summary:
      en: link the plugins that are in /opt/cni/bin into the directory that the runtime searches
      zh: 把 /opt/cni/bin 中的插件链接到容器运行时查找的目录
    risk: none
    when: other-plugin-directory
    commands: mkdir -p {{pluginPath}} && cp -sn /opt/cni/bin/* {{pluginPath}}/
    verify: '{{verify-node}}'
    rollback: find {{pluginPath}} -maxdepth 1 -lname '/opt/cni/bin/*' -delete
  - id: install-plugins
    summary: {en: "add the standard plugins, keeping those that are there", zh: "补齐标准插件，保留已有的文件"}
    risk: none
    caution:
      en: flannel, calico, cilium-cni and multus are not among them. Their own pods install them, so restart that pod, or move aside a configuration left by a plugin that is gone.
      zh: 其中不含 flannel、calico、cilium-cni 和 multus。它们由各自的 Pod 安装，请重启相应的 Pod；如果该插件已卸载，请移走它遗留的配置。
    commands:
      - mkdir -p {{pluginPath|/opt/cni/bin}}
      - curl -fL "https://github.com/containernetworking/plugins/releases/download/v1.5.1/cni-plugins-linux-$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/; s/armv.*/arm/')-v1.5.1.tgz" | tar -xzv --skip-old-files -C {{pluginPath|/opt/cni/bin}}
    offline: mkdir -p {{pluginPath|/opt/cni/bin}} && tar -xzv --skip-old-files -C {{pluginPath|/opt/cni/bin}} -f "${ARCHIVE:?the cni-plugins archive}"
    verify: '{{verify-node}}'
    rollback: rm {{pluginPath|/opt/cni/bin}}/{{plugin|portmap}}

references:
  - https://github.com/containernetworking/plugins/releases
