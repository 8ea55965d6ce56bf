cause: selinux-denial
prior: usual
title:
  en: SELinux blocks the runtime or the kubelet
  zh: SELinux 拦截了容器运行时或 kubelet
explanation:
  en: Enforcing SELinux allows only what its policy describes. Without a current container-selinux, and k3s-selinux or rke2-selinux where they apply, it denies what containers need. setenforce 0 proves this, but lasts only until the next boot.
  zh: 强制模式下，SELinux 只放行策略中写明的操作。缺少较新的 container-selinux（k3s、RKE2 还需要 k3s-selinux、rke2-selinux）时，容器所需的操作就会被拒绝。setenforce 0 可用于验证，但重启后即失效。
consequences: [runtime-not-running, directory-permissions]
variants:
  - when: selinux-label-undefined
    title:
      en: The SELinux policy does not define the container's label
      zh: SELinux 策略未定义容器所用的标签
    explanation:
      en: The kernel rejects a label that the loaded policy does not know, in Permissive mode too. container-selinux is missing or did not load, or the pod's seLinuxOptions name an unknown type.
      zh: 内核会拒绝当前策略中不存在的标签，宽容模式下也一样。原因是 container-selinux 未安装或未加载成功，或 Pod 的 seLinuxOptions 指定了不存在的类型。
  - when: selinux-unsupported
    title:
      en: The runtime is told to use SELinux where it cannot
      zh: 运行时启用了 SELinux，但当前环境不支持
    explanation:
      en: SELinux support is switched on in the runtime, but the kernel, the storage driver or runc cannot provide it.
      zh: 运行时开启了 SELinux 支持，但内核、存储驱动或 runc 无法提供该功能。

signatures:
  - id: containerd-labels-containers
    role: context
    program: containerd
    match: 'EnableSelinux:true'
    examples: 'Start cri plugin with config {PluginConfig:{StreamIdleTimeout:4h0m0s EnableSelinux:true SelinuxCategoryRange:1024}}'
    source: containerd 1.6 pkg/cri/cri.go
  - id: selinux-denied-runtime
    role: fault
    program: audit
    match:
      - 'avc: denied .{0,120}comm="\(?(?:runc|crun|conmon|containerd|docker|crio|k3s|rke2|k0s|kubelet)'
      - 'avc: denied .{0,400}scontext=\w+:\w+:(?:container_runtime|docker|kubelet|rke2_service\w*)_t'
    examples:
      - 'avc: denied { create } for pid=790 comm="runc:[2:INIT]" scontext=system_u:system_r:container_runtime_t:s0 tclass=key permissive=0'
      - 'avc: denied { write } for pid=790 comm="exe" scontext=system_u:system_r:container_runtime_t:s0 tclass=file permissive=0'
    source: https://github.com/moby/moby/issues/39109; selinux-notebook src/auditing.md
    reported: true
  - id: selinux-denied-container
    role: fault
    program: audit
    match:
      - 'avc: denied .{0,400}scontext=\w+:\w+:(?:container|spc|svirt_lxc_net)_t'
      - '^allow container(?:_runtime)?_t \w+:\w+ [{a-z]'
    examples:
      - 'avc: denied { read } for pid=790 comm="coredns" scontext=system_u:system_r:container_t:s0:c1,c2 tclass=lnk_file permissive=0'
      - 'allow container_t cert_t:file { open read };'
    source: https://github.com/restic/rest-server/issues/71; selinux-notebook src/auditing.md; selinux python/sepolgen, as audit2allow prints it
    reported: true
  - id: selinux-is-preventing
    role: fault
    match:
      - 'SELinux is preventing \S*(?:runc|crun|containerd|docker|crio|k3s|rke2|kube|etcd|coredns|calico|flannel|cilium|pause|metrics-server|traefik|local-path|cluster-prop)'
      - 'Source Context \w+:\w+:(?:container|container_runtime|rke2_service\w*)_t'
    examples:
      - 'SELinux is preventing /usr/bin/runc from create access on the key labeled unlabeled_t.'
      - 'Source Context system_u:system_r:container_t:s0:c1,c2'
    source: https://github.com/rancher/rke2/issues/9507
    reported: true
  - id: selinux-label-refused
    role: fault
    match:
      - '/attr/(?:keycreate|exec|fscreate|sockcreate)\W{0,3} permission denied'
      - '(?:set process label|relabel failed|error setting label on mount source|failed to set file label on).{0,300}permission denied'
    unless: 'apparmor'
    examples:
      - 'write /proc/self/attr/keycreate: permission denied'
      - 'relabel failed /var/lib/kubelet/pods/7c1e: permission denied'
    source: https://github.com/moby/moby/issues/39109; runc 1.1 libcontainer/standard_init_linux.go; cri-o 1.36 server/label_linux.go; moby 19.03 volume/mounts/mounts.go
    reported: true
  - id: selinux-label-undefined
    role: fault
    match:
      - '/attr/(?:keycreate|exec|fscreate|sockcreate)\W{0,3} invalid argument'
      - 'set process label.{0,120}invalid argument'
      - 'Could not set context for /\S*(?:rancher|k3s|rke2|kube|container)\S* Invalid argument'
    unless: 'apparmor'
    examples:
      - 'write /proc/self/attr/keycreate: invalid argument'
      - 'can''t set process label: invalid argument'
      - 'restorecon: Could not set context for /var/lib/rancher/k3s/data: Invalid argument'
    source: https://github.com/containerd/containerd/issues/5864; runc 1.1 libcontainer/standard_init_linux.go; libselinux src/selinux_restorecon.c
    reported: true
  - id: selinux-unsupported
    role: fault
    match:
      - 'selinux label is specified in config'
      - 'SELinux is not support'
      - '(?:error setting label on mount source|failed to set file label on).{0,300}operation not supported'
    examples:
      - 'selinux label is specified in config, but selinux is disabled or not supported'
      - 'Error starting daemon: SELinux is not supported with the overlay2 graph driver on this kernel'
      - 'Error response from daemon: error setting label on mount source ''/srv/docker'': operation not supported'
    source: runc 1.1 libcontainer/configs/validate/validator.go; moby 19.03 daemon/daemon_unix.go; https://github.com/rancher-archives/rke/issues/1966
    reported: true
  - id: selinux-policy-not-installed
    role: fatal
    match:
      - 'Failed to find the k3s-selinux policy'
      - 'Failed to apply container_runtime_exec_t'
      - 'does not recognize SELinux label'
    unless: '\[WARN\]'
    examples:
      - '[ERROR] Failed to find the k3s-selinux policy, please install:'
      - '[ERROR] Failed to apply container_runtime_exec_t to /usr/local/bin/k3s, please install:'
      - 'Failed running cluster err:[[selinux] Host [10.0.0.5] does not recognize SELinux label [label=type:rke_container_t]. This is required for Kubernetes version [>=1.22.0-rancher0]. Please install rancher-selinux RPM package and try again]'
    source: k3s 1.21 install.sh; rke cluster/selinux.go
  - id: selinux-wrong-domain
    role: context
    match: 'but process is not running in context'
    examples: 'SELinux is enabled for k3s but process is not running in context ''container_runtime_t'', k3s-selinux policy may need to be applied'
    source: k3s 1.21 pkg/agent/containerd/config_linux.go
  - id: selinux-policy-too-old
    role: fault
    match:
      - 'Failed to resolve typeattributeset statement at \S+/(?:k3s|rke2|container)/'
      - 'nothing provides container-selinux'
      - 'Requires: container-selinux'
    examples:
      - 'Failed to resolve typeattributeset statement at /etc/selinux/targeted/tmp/modules/200/k3s/cil:21'
      - 'nothing provides container-selinux >= 3:2.191.0-1 needed by k3s-selinux-1.3-1.el9.noarch'
      - 'Requires: container-selinux >= 2.107-3'
    source: https://github.com/k3s-io/k3s/issues/5258; https://github.com/k3s-io/k3s-selinux/issues/50; k3s-selinux policy/slemicro/k3s-selinux.spec (the dependency); yum's wording reported https://github.com/kubernetes/website/issues/23713
    reported: true

checks:
  - use: retry
    when: selinux-not-retried
    decidesFix: true
    why:
      en: SELinux is permissive now, so if the failure is gone, SELinux was the cause
      zh: SELinux 现已是宽容模式，若重试后故障消失，即可确认是 SELinux 所致
  # No log of the runtime names this denial, and the mode alone would not decide it.
  - use: selinux-denials
    when: sandbox-task-missing
  - use: selinux-mode
  - use: selinux-denials
    unless: sandbox-task-missing
  - run: rpm -qa | grep -E '(container|k3s|rke2)-selinux'
    answeredBy: InstalledPackage
    why:
      en: whether the policy for containers is installed
      zh: 查看是否已安装容器所需的策略包
    sample: container-selinux-2.229.0-1.el9.noarch

fixes:
  - id: docker-without-selinux
    when: [selinux-unsupported, docker]
    summary:
      en: start Docker without its own SELinux support; the host stays enforcing
      zh: 关闭 Docker 自身的 SELinux 支持，主机仍保持强制模式
    risk: restart
    caution:
      en: Containers are no longer confined by SELinux, and those that were created with a label must be created again.
      zh: 容器将不再受 SELinux 约束；已带标签的旧容器需要重新创建。
    commands:
      - 'for f in /etc/sysconfig/docker /etc/docker/daemon.json; do [ ! -f $f ] || { {{backup}} $f $f.kbdiag && sed -i -E ''s/--selinux-enabled(=true)?([^=]|$)/--selinux-enabled=false\2/; s/("selinux-enabled" *: *)true/\1false/'' $f; }; done'
      - systemctl restart docker
    verify: '{{verify-node}}'
    rollback: for f in /etc/sysconfig/docker /etc/docker/daemon.json; do [ ! -f $f.kbdiag ] || cp -a $f.kbdiag $f; done; systemctl restart docker
  - id: rancher-policy
    when: k3s|rke2
    unless: [rancher-in-docker, suse-family]
    summary:
      en: install container-selinux and {{distro}}-selinux, and enforce again
      zh: 安装 container-selinux 和 {{distro}}-selinux，然后恢复强制模式
    risk: restart
    caution:
      en: The policy covers only the default data directory, /var/lib/rancher/{{distro}}.
      zh: 该策略只覆盖默认数据目录 /var/lib/rancher/{{distro}}。
    commands:
      - '[ -e /etc/yum.repos.d/rancher-{{distro}}-common.repo ] || printf ''%s\n'' ''[rancher-{{distro}}-selinux]'' ''name=Rancher {{distro}} common'' ''baseurl=https://rpm.rancher.io/{{distro}}/stable/common/centos/{{el-major|8}}/noarch'' ''gpgcheck=1'' ''gpgkey=https://rpm.rancher.io/public.key'' > /etc/yum.repos.d/rancher-{{distro}}-selinux.repo'
      - yum install -y container-selinux {{distro}}-selinux && yum update -y container-selinux {{distro}}-selinux
      - restorecon -v "$(command -v {{distro}})" && setenforce 1
      - '{{restart}}'
    offline:
      - yum install -y ./container-selinux-*.rpm ./{{distro}}-selinux-*.rpm
      - restorecon -v "$(command -v {{distro}})" && setenforce 1
      - '{{restart}}'
    verify:
      - getenforce; ausearch -m avc -ts recent
      - '{{verify-node}}'
    rollback: setenforce 0 && {{restart}}
  - id: suse-policy
    when: [suse-family, k3s|rke2]
    summary:
      en: install {{distro}}-selinux from Rancher's repository, which the install script sets up
      zh: 从安装脚本配置好的 Rancher 软件源安装 {{distro}}-selinux
    risk: reboot
    commands:
      - if command -v transactional-update; then transactional-update -n pkg install container-selinux {{distro}}-selinux; else zypper install -y container-selinux {{distro}}-selinux; fi
      - reboot
    offline: transactional-update -n pkg install ./container-selinux-*.rpm ./{{distro}}-selinux-*.rpm && reboot
    verify: '{{verify-node}}'
    rollback: transactional-update rollback last && reboot
  - id: containerd-without-selinux
    when: [debian-family, containerd-labels-containers]
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: stop containerd from labelling containers, since this distribution has no container-selinux; the host enforces again
      zh: 该发行版没有 container-selinux，因此让 containerd 不再给容器打标签；主机恢复强制模式
    risk: restart
    caution:
      en: Containers are no longer confined by SELinux. Drain the node first, because its containers are killed, and made again without a label.
      zh: 此后容器不再受 SELinux 限制。请先排空节点，因为其上的容器会被强制终止，并以不带标签的方式重建。
    commands:
      - '{{backup}} /etc/containerd/config.toml /etc/containerd/config.toml.kbdiag'
      - sed -i -E 's/^(\s*enable_selinux\s*=\s*)true/\1false/' /etc/containerd/config.toml
      - systemctl stop kubelet && systemctl restart containerd && ctr -n k8s.io tasks ls -q | xargs -rn1 ctr -n k8s.io tasks kill -s KILL
      - setenforce 1; systemctl start kubelet
    verify:
      - getenforce; ausearch -m avc -ts recent
      - '{{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: container-policy
    unless: k3s|rke2|rancher-in-docker|debian-family
    summary:
      en: install or update container-selinux, relabel the runtime's programs, and enforce again
      zh: 安装或升级 container-selinux，恢复运行时程序的标签，然后恢复强制模式
    risk: restart
    commands:
      - '{{install}} container-selinux && { ! command -v yum || yum update -y container-selinux; }'
      - restorecon -iv /usr/{,local/}{,s}bin/{runc,crun,containerd*,docker*,crio,conmon,kubelet} && setenforce 1
      - '{{restart-runtime}} && {{restart}}'
    offline:
      - rpm -Uvh --replacepkgs ./container-selinux-*.rpm
      - restorecon -iv /usr/{,local/}{,s}bin/{runc,crun,containerd*,docker*,crio,conmon,kubelet} && setenforce 1
      - '{{restart-runtime}} && {{restart}}'
    verify:
      - getenforce; ausearch -m avc -ts recent
      - '{{verify-node}}'
    rollback: setenforce 0 && {{restart}}
  - id: rancher-host-policy
    when: rancher-in-docker
    summary:
      en: update container-selinux on the Docker host, and enforce again
      zh: 升级 Docker 主机上的 container-selinux，然后恢复强制模式
    risk: restart
    commands:
      - yum install -y container-selinux && yum update -y container-selinux && setenforce 1
      - systemctl restart docker
    offline: rpm -Uvh --replacepkgs ./container-selinux-*.rpm && setenforce 1 && systemctl restart docker
    verify: '{{verify-node}}'
    rollback: setenforce 0 && {{restart}}
  - id: permissive
    unless: [selinux-label-undefined, selinux-unsupported, selinux-permissive]
    stopgap: true
    summary:
      en: make SELinux permissive until the next boot
      zh: 将 SELinux 临时切到宽容模式，重启后失效
    risk: restart
    caution:
      en: SELinux protects nothing on this host meanwhile.
      zh: 在此期间，该主机不再受 SELinux 保护。
    commands:
      - setenforce 0
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: setenforce 1

references:
  - https://docs.k3s.io/advanced#selinux-support
  - https://docs.rke2.io/security/selinux
