cause: runtime-binary-missing
prior: usual
title:
  en: runc, a shim or another program of the runtime is missing
  zh: 缺少 runc、shim 或运行时的其他程序
explanation:
  en: The runtime starts each container through helper programs that it looks up on its PATH. containerd's release archive does not include runc, and containerd 2 no longer has the old shims.
  zh: 运行时通过 PATH 中的辅助程序来启动容器。containerd 的发行压缩包不含 runc，containerd 2 也不再提供旧版 shim。
consequences: [runtime-not-running, runc-incompatible, host-tool-missing]

signatures:
  - id: runtime-program-missing
    role: fault
    match:
      - 'exec: "(?:\S*/)?(?P<binary>runc|crun|runsc|conmon|pinns|docker-(?:runc|proxy|init|containerd)[\w-]*|containerd-shim[\w-]*|nvidia-container-[\w-]+|kata-runtime)": (?:executable file not found|stat )'
      - 'binary not installed "(?P<binary>[\w.-]+)'
      - 'fork/exec \S*/(?P<binary>runc|crun|runsc|containerd-shim[\w-]*|nvidia-container-[\w-]+): no such file'
      - 'Failed to start (?P<binary>containerd): exec:'
      - 'invalid (?:custom binary path|runtime_path for runtime)'
      - '"(?P<binary>runc|crun)" not found in \$PATH'
      - 'userland-proxy is enabled, but userland-proxy-path is not set'
      - '(?P<binary>docker-runc|runc|docker-containerd-shim) not installed on system'
      - 'default OCI runtime "(?P<binary>[\w.-]+)" not found'
    unless: 'due to: "|is being ignored'
    examples:
      - 'exec: "runc": executable file not found in $PATH'
      - 'runtime "io.containerd.runc.v1" binary not installed "containerd-shim-runc-v1": file does not exist'
      - 'fork/exec /usr/bin/nvidia-container-runtime: no such file or directory'
      - 'Failed to start containerd: exec: "containerd": executable file not found in $PATH'
      - 'invalid runtime_path for runtime ''runc'': stat /usr/lib/cri-o-runc/sbin/runc: no such file or directory'
      - 'validating runtime config: "runc" not found in $PATH'
      - 'userland-proxy is enabled, but userland-proxy-path is not set'
      - 'shim error: docker-runc not installed on system'
      - 'Error: default OCI runtime "runc" not found: invalid argument'
    source: containerd 1.7 runtime/v2/manager.go; cri-o 1.36 pkg/config/config.go; moby 1.13 and 29; Go os/exec; https://github.com/moby/moby/issues/26022; podman libpod/runtime.go
    reported: true
  - id: k3s-half-unpacked
    role: fatal
    program: k3s
    match: 'exec: "k3s-(?:server|agent)": executable file not found'
    examples: 'exec: "k3s-server": executable file not found in $PATH'
    source: https://github.com/k3s-io/k3s/issues/2854
    reported: true

terms:
  unpack-programs-again:
    - is: systemctl stop {{unit}} && mv --backup=numbered -T /var/lib/rancher/{{distro}}/data /var/lib/rancher/{{distro}}/data.kbdiag && systemctl start {{unit}}
  restore-unpacked-programs:
    - is: systemctl stop {{unit}} && mv --backup=numbered -T /var/lib/rancher/{{distro}}/data.kbdiag /var/lib/rancher/{{distro}}/data && systemctl start {{unit}}

checks:
  - run: which {{binary|runc}}
    answeredBy: "HostTool:{{binary|runc}}"
    why:
      en: whether the program is on the PATH
      zh: 查看该程序是否在 PATH 中
    sample: /usr/sbin/runc

fixes:
  - id: install-runc
    when: runc-missing
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: install runc again, from the package that owns it
      zh: 通过所属软件包重新安装 runc
    risk: restart
    commands:
      - if command -v apt-get; then apt-get install -y --reinstall $(dpkg -s containerd.io 2>/dev/null | grep -q 'ok installed' && echo containerd.io || echo runc); elif rpm -q containerd.io; then yum reinstall -y containerd.io; else yum reinstall -y runc || {{install}} runc; fi
      - '{{restart-runtime}}'
    offline: '{{replace-runc}} && {{restart-runtime}}'
    verify: runc --version && {{verify-node}}
    rollback: systemctl stop {{runtime-unit}}
  - id: current-shim
    when: old-shim
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: have containerd use the current shim, io.containerd.runc.v2
      zh: 让 containerd 改用当前的 shim：io.containerd.runc.v2
    risk: restart
    commands:
      - '{{backup}} /etc/containerd/config.toml /etc/containerd/config.toml.kbdiag'
      - sed -i -E 's/^(\s*runtime_type\s*=\s*.)io\.containerd\.(runc\.v1|runtime\.v1\.linux)/\1io.containerd.runc.v2/' /etc/containerd/config.toml
      - systemctl restart containerd
    verify: '{{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: install-nvidia
    when: nvidia-missing
    summary:
      en: install the NVIDIA Container Toolkit, from NVIDIA's repository
      zh: 从 NVIDIA 软件源安装 NVIDIA Container Toolkit
    risk: restart
    caution:
      en: On a node with no GPU, take the nvidia runtime out of the runtime's configuration instead.
      zh: 如果节点没有 GPU，应改为从运行时配置中去掉 nvidia 运行时。
    commands: '{{install}} nvidia-container-toolkit && {{restart-runtime}}'
    offline: '{{install-local-packages}} && {{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: '$(command -v apt-get || command -v yum) remove -y nvidia-container-toolkit'
  - id: unpack-again
    when: k3s|rke2
    unless: rancher-in-docker|nvidia-missing
    summary:
      en: let {{distro}} unpack its own programs again
      zh: 让 {{distro}} 重新解压自带的程序
    risk: restart
    caution:
      en: This brings back runc and its shim. Another runtime, such as Kata or gVisor, must be installed by itself. RKE2 needs its registry or air-gap archive.
      zh: 此操作可恢复 runc 及其 shim；Kata、gVisor 等其他运行时需单独安装。RKE2 需要能访问镜像仓库或备有离线包。
    commands: '{{unpack-programs-again}}'
    verify: '{{verify-node}}'
    rollback: '{{restore-unpacked-programs}}'
  - id: reinstall
    unless: k3s|rke2|k0s|microk8s|runc-missing|old-shim|nvidia-missing
    summary:
      en: install the runtime's packages again
      zh: 重新安装运行时的软件包
    risk: restart
    caution:
      en: A runtime that was unpacked from an archive needs every program of that archive on its service's PATH. Kata and gVisor are installed by themselves.
      zh: 用压缩包安装的运行时，需要把包内所有程序都放进服务的 PATH；Kata 和 gVisor 需单独安装。
    commands:
      - '{{runtime-packages}} > /root/packages.kbdiag'
      - if command -v apt-get; then apt-get install -y --reinstall $(cut -d' ' -f2 /root/packages.kbdiag); else yum reinstall -y $(cut -d' ' -f2 /root/packages.kbdiag); fi
      - '{{restart-runtime}}'
    offline: '{{install-local-packages}} && {{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: '{{restore-packages}}'

references:
  - https://github.com/containerd/containerd/blob/main/docs/getting-started.md
