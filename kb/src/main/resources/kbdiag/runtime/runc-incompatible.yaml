cause: runc-incompatible
prior: usual
title:
  en: The runc in use is broken or does not fit the runtime
  zh: 当前使用的 runc 已损坏或与运行时不兼容
explanation:
  en: containerd and Docker run the first runc on their PATH. It may be a vendor's old build that hides the right one, a bad release, or a damaged file. k3s and RKE2 bring their own.
  zh: containerd 和 Docker 会使用 PATH 中的第一个 runc。它可能是遮蔽了正确版本的厂商旧版、有已知缺陷的版本，或是已损坏的文件。k3s 和 RKE2 使用自带的 runc。
consequences: [runtime-not-running]

signatures:
  - id: runc-rejects-runtime
    role: fault
    match:
      - '(?:OCI runtime|runc|crun) .{0,200}flag provided but not defined'
      - '(?:OCI runtime|container init|container process).{0,200}unknown capability'
      - '(?:OCI runtime|runc) .{0,200}json: cannot unmarshal'
      - '(?:runc|crun) did not terminate succ?ess?fully: (?:exit status 2\b|signal: (?:segmentation|illegal|aborted|bus))'
      - '(?:runc|crun): (?:symbol lookup error|relocation error)'
      - 'OCI runtime.{0,60}invalid mount .{0,300}not absolute'
      - '(?:crun|OCI runtime \w+|container create failed).{0,20}unknown version specified'
      - 'Container creation error:.{0,60}flag provided but not defined'
    unless:
      - 'seccomp'
      - 'start shim.{0,40}flag provided'
    examples:
      - 'OCI runtime create failed: flag provided but not defined: -console-socket'
      - 'OCI runtime create failed: container init caused: unknown capability "CAP_PERFMON"'
      - 'OCI runtime create failed: json: cannot unmarshal object into Go value of type []string'
      - 'runc did not terminate successfully: signal: aborted (core dumped)'
      - 'runc: symbol lookup error: runc: undefined symbol: pthread_create'
      - 'OCI runtime create failed: invalid mount {Destination:data}: mount destination data not absolute'
      - 'container create failed: unknown version specified'
      - 'May 12 09:30:10 web2 crio[700]: Container creation error: Incorrect Usage: flag provided but not defined: -no-pivot'
    source: runc 1.0 and 1.1 libcontainer and main.go; crun 1.8 src/libcrun/container.c; containerd 1.7 pkg/process/init.go; https://github.com/containerd/containerd/issues/5547; cri-o internal/oci/runtime_oci.go
    reported: true
  - id: runc-cannot-clone-itself
    role: fault
    match: 'could not ensure we are a cloned binary'
    examples: 'could not ensure we are a cloned binary'
    source: runc 1.0 libcontainer/nsenter/nsexec.c
  - id: runc-does-not-load
    role: fault
    match:
      - 'runc did not terminate succ?ess?fully: exit status 127'
      - 'failed to retrieve \S*runc version.{0,20}exit status 127'
    examples:
      - 'runc did not terminate successfully: exit status 127'
      - 'failed to retrieve docker-runc version: exit status 127'
    source: containerd 1.7 pkg/process/init.go; https://github.com/moby/moby/issues/35906
    reported: true
  - id: runc-left-no-error
    role: fault
    match: 'unable to retrieve OCI runtime error.{0,400}runc did not terminate'
    examples: 'OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/log.json: no such file or directory): runc did not terminate sucessfully'
    source: containerd 1.3 and 1.7 pkg/process/init.go
  - id: runc-init-vanished
    role: fault
    match:
      - 'cannot start a (?:container that has stopped|stopped process)'
      - 'container process is already dead'
      - 'procReady not received'
      - 'container init caused:? "*$'
      - 'sending config to init process caused'
    examples:
      - 'cannot start a container that has stopped'
      - 'container process is already dead'
      - 'procReady not received'
      - 'process_linux.go:472: container init caused: "'
      - 'sending config to init process caused'
    source: runc 1.0, 1.1 and 1.4 start.go and libcontainer; https://github.com/dell/csi-baremetal/issues/417
    reported: true
  - id: runc-sets-kernel-memory
    role: fault
    match: 'kmem\.limit_in_bytes"?: operation not supported'
    examples: 'write /sys/fs/cgroup/memory/kubepods/pod1/memory.kmem.limit_in_bytes: operation not supported'
    source: https://github.com/canonical/microk8s/issues/3777; runc 1.0.0-rc10 libcontainer/cgroups/fs/kmem.go
    reported: true
  - id: runc-loses-terminals
    role: fault
    match: 'open /dev/pts/\d+: operation not permitted'
    examples: 'unable to start container process: open /dev/pts/0: operation not permitted: unknown'
    source: runc CHANGELOG.md, 1.1.4
  - id: runc-built-without-apparmor
    role: fault
    program: runc
    match: 'config provided but apparmor not support'
    examples: 'OCI runtime create failed: container init caused "apply apparmor profile: apparmor: config provided but apparmor not supported": unknown'
    source: runc v1.0.0-rc10 libcontainer/apparmor/apparmor_disabled.go

checks:
  - use: runc-copies
  - run: runc --version
    unless: k3s|rke2|k0s|microk8s|rancher-in-docker
    answeredBy: "ComponentVersion:runc"
    why:
      en: shows whether runc runs at all, and its version
      zh: 查看 runc 能否运行及其版本
    sample: |
      runc version 1.1.14
      spec: 1.0.2-dev
  - run: /var/lib/rancher/k3s/data/current/bin/runc --version
    when: k3s
    unless: rke2|rancher-in-docker
    answeredBy: "ComponentVersion:runc"
    why:
      en: shows whether the runc of k3s runs on this host
      zh: 查看 k3s 自带的 runc 能否在本机运行
    sample: |
      runc version 1.1.14
      spec: 1.0.2-dev

fixes:
  - id: static-runc
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: replace the runc in use with a current static release
      zh: 用官方最新的静态编译版本替换当前的 runc
    risk: restart
    caution:
      en: If type -a runc lists a newer copy further down, moving the first aside is enough.
      zh: 如果 type -a runc 显示后面还有更新的版本，只需移走排在最前面的那个。
    commands:
      - '{{fetch-runc}}'
      - '{{replace-runc}}'
      - '{{restart-runtime}}'
    offline: '{{replace-runc}} && {{restart-runtime}}'
    verify: runc --version && {{verify-node}}
    rollback: '{{restore-runc}}'
  - id: unpack-again
    when: k3s|rke2
    unless: rancher-in-docker
    summary:
      en: let {{distro}} unpack its own runc again; if that release's runc is at fault, move to the newest patch release
      zh: 让 {{distro}} 重新解压自带的 runc；若是该版本的 runc 有缺陷，请升级到最新的补丁版本
    risk: restart
    caution:
      en: RKE2 unpacks from its runtime image, so it needs the registry or the air-gap archive.
      zh: RKE2 要从其 runtime 镜像解压，因此需要能访问镜像仓库或备有离线包。
    commands: '{{unpack-programs-again}}'
    verify: '{{verify-node}}'
    rollback: '{{restore-unpacked-programs}}'
  - id: previous-package
    when: bad-release
    unless: k3s|rke2|k0s|microk8s
    stopgap: true
    offline: 'if command -v dpkg; then dpkg -i --force-confold ./*.deb; else rpm -Uvh --oldpackage ./*.rpm; fi; {{restart-runtime}}'
    summary:
      en: go back to the last package that worked, until a corrected one is out
      zh: 回退到上一个可用的软件包，等待修正版发布
    risk: restart
    caution:
      en: The older runc lacks the security fixes of the newer one.
      zh: 旧版 runc 不含新版的安全修复。
    commands:
      - '{{runtime-packages}} > /root/packages.kbdiag'
      - 'if command -v apt-get; then apt-get install -y --allow-downgrades "${PACKAGE:?name=version of the last build that worked}"; else yum downgrade -y "${PACKAGE:?name-version of the last build that worked}"; fi'
      - '{{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: '$(command -v apt-get || command -v yum) install -y $(cut -d'' '' -f2 /root/packages.kbdiag)'

references:
  - https://github.com/containerd/containerd/issues/5274
  - https://github.com/containerd/containerd/issues/3027
  - https://github.com/opencontainers/runc/releases
  - https://github.com/opencontainers/runc/issues/2865
