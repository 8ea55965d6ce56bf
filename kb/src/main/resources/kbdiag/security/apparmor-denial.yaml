cause: apparmor-denial
prior: usual
title:
  en: An AppArmor profile blocks the runtime
  zh: AppArmor 配置拦截了容器运行时
explanation:
  en: A profile that is loaded in the kernel refuses something that the runtime or a container needs. The kernel's log names the profile and the operation.
  zh: 内核中已加载的 AppArmor 配置拒绝了运行时或容器所需的操作。内核日志会给出配置名和被拒绝的操作。
consequences: [runtime-not-running, directory-permissions]
variants:
  - when: container-signal-denied|apparmor-denied-signal
    title:
      en: AppArmor keeps runc from signalling containers
      zh: AppArmor 阻止 runc 向容器发送信号
    explanation:
      en: The containers' profile accepts signals only from unconfined programs, but runc now runs under a profile of its own, as on Ubuntu 23.10 and later or in a snap. Pods cannot be stopped. Newer runtimes allow it.
      zh: 容器的 AppArmor 配置只接受来自不受限程序的信号，而 runc 现在有了自己的配置（Ubuntu 23.10 起，或 snap 环境），导致 Pod 无法停止。较新的运行时已放行该操作。
  - when: sysctl-reopen-denied
    title:
      en: The AppArmor profile of LXC blocks a newer runc
      zh: LXC 的 AppArmor 配置拦截了新版 runc
    explanation:
      en: Since its security fixes of November 2025, runc reopens files under /proc in a way that the profile of an LXC guest mistakes for a write to /sys. The profile belongs to the LXC host and is mended there. Downgrading runc brings back container escapes.
      zh: runc 在 2025 年 11 月的安全修复之后会重新打开 /proc 下的文件，LXC 容器的 AppArmor 配置会将其误判为写 /sys。该配置属于 LXC 宿主机，应在宿主机上修复；降级 runc 会重新引入容器逃逸漏洞。

signatures:
  - id: apparmor-denied-runtime
    role: fault
    program: audit
    match: 'apparmor="DENIED".{0,300}comm="(?:runc|crun|conmon|containerd|dockerd|crio|k3s|rke2|kubelet|kubelite)'
    unless: 'operation="(?:ptrace|signal)"'
    examples: 'apparmor="DENIED" operation="mount" profile="lxc-container-default-cgns" name="/run/" pid=911 comm="containerd"'
    source: https://github.com/canonical/microk8s/issues/1773
    reported: true
  - id: apparmor-denied-signal
    role: fault
    program: audit
    match: 'apparmor="DENIED" operation="signal".{0,120}profile="(?P<profile>cri-containerd[\w.]*|docker-default|crio-default[\w.-]*|containers-default[\w.-]*)'
    examples: 'apparmor="DENIED" operation="signal" class="signal" profile="cri-containerd.apparmor.d" pid=911 comm="runc" signal=kill peer="runc"'
    source: https://github.com/canonical/microk8s/issues/1773
    reported: true
  - id: container-signal-denied
    role: fault
    match:
      - 'unable to signal init: permission denied'
      - 'signaling init process caused:? "permission denied'
      - 'cannot (?:stop|kill) container: \S+ .{0,120}permission denied'
    examples:
      - 'unable to signal init: permission denied'
      - 'container_linux.go:392: signaling init process caused "permission denied"'
      - 'Error response from daemon: cannot stop container: 7c1e: permission denied'
    source: runc 1.1 libcontainer/container_linux.go; https://github.com/opencontainers/runc/issues/4281; https://github.com/canonical/docker-snap/issues/272
    reported: true
  - id: sysctl-reopen-denied
    role: fault
    match: 'open sysctl \S+ file: reopen fd \d+: permission denied'
    examples: 'open sysctl net.ipv4.ip_unprivileged_port_start file: reopen fd 8: permission denied'
    source: https://github.com/moby/moby/issues/51405
    reported: true
  - id: apparmor-profile-refused
    role: fault
    match:
      - 'apparmor failed to apply profile.{0,80}(?:permission denied|operation not permitted|invalid argument)'
      - 'apparmor profile not found'
      - 'Cannot enforce AppArmor'
      - 'apparmor_parser.{0,300}(?:permission denied|access denied|exit status)'
      - 'AppArmor parser error'
      - 'apparmor_parser.{0,120}failed with output: Warning from'
      - 'AppArmor profile "\S+" (?:specified but )?not loaded'
    examples:
      - 'apparmor failed to apply profile: write /proc/self/attr/apparmor/exec: permission denied'
      - 'apparmor profile not found'
      - 'Cannot enforce AppArmor'
      - 'running `apparmor_parser -Kr /var/lib/docker/tmp/docker-default1` failed with output: Permission denied'
      - 'load apparmor profile /tmp/cri-containerd.apparmor.d12: parser error("AppArmor parser error for /tmp/cri-containerd.apparmor.d12 at line 14: syntax error")'
      - 'Error response from daemon: AppArmor enabled on system but the docker-default profile could not be loaded: running ''/usr/sbin/apparmor_parser -Kr'' failed with output: Warning from stdin (line 1)'
      - 'config provided AppArmor profile "site-default" not loaded'
    source: runc 1.1 libcontainer/apparmor/apparmor_linux.go; containerd 1.7 pkg/cri/server; kubernetes 1.20 pkg/kubelet/lifecycle/handlers.go; moby 19.03 daemon/apparmor_default.go; containerd contrib/apparmor/template.go; https://github.com/telnetdoogie/synology-docker/issues/73; cri-o internal/config/apparmor/apparmor_linux.go
    reported: true
  - id: docker-from-snap
    role: context
    match: 'snap\.docker\.dockerd|/var/snap/docker/|/snap/docker/'
    examples: 'Docker Root Dir: /var/snap/docker/common/var-lib-docker'
    source: https://github.com/alpinelinux/docker-alpine/issues/126
    reported: true
  - id: snap-not-confined
    role: fatal
    match:
      - 'snap-confine has elevated permissions and is not confined'
      - 'cannot change profile for the next exec call'
    examples:
      - 'snap-confine has elevated permissions and is not confined but should be. Refusing to continue to avoid permission escalation attacks'
      - 'microk8s.daemon-kubelite[812]: cannot change profile for the next exec call: No such file or directory'
    source: snapd cmd/snap-confine/snap-confine.c; reported https://github.com/canonical/microk8s/issues/249, cmd/libsnap-confine-private/apparmor-support.c
  - id: user-namespaces-restricted
    role: fault
    match: 'because /proc/sys/kernel/apparmor_restrict_unprivileged_userns is set'
    examples: '[rootlesskit:parent] This error might have happened because /proc/sys/kernel/apparmor_restrict_unprivileged_userns is set to 1'
    source: rootlesskit pkg/parent/warn.go

checks:
  - run: journalctl -k -b --no-pager | grep 'apparmor="DENIED"' | tail -n 20
    answeredBy: [apparmor-denied-runtime, apparmor-denied-signal]
    why:
      en: a denial names the profile and the operation; inside LXC, run it on the host
      zh: 拒绝记录会给出配置名和操作；若节点是 LXC 容器，请在宿主机上执行
    sample: 'Mar 04 10:00:01 node1 kernel: audit: type=1400 audit(1741082401.169:59): apparmor="DENIED" operation="signal" profile="cri-containerd.apparmor.d" pid=4447 comm="runc" signal=term peer="runc"'
  - use: virtualization

fixes:
  - id: upgrade-lxc
    when: sysctl-reopen-denied
    summary:
      en: upgrade LXC or Incus on the host, then restart this guest
      zh: 升级宿主机上的 LXC 或 Incus，然后重启该容器
    where: hypervisor
    risk: reboot
    commands: apt-get update && apt-get install -y --only-upgrade $(dpkg-query -W -f '${Package}\n' | grep -E '^(lxc-pve|lxc|liblxc-common|incus|incus-base)$')
    offline: dpkg -i ./lxc*.deb
    verify: dpkg -l | grep -E 'lxc|incus'
    rollback: apt-get install -y --allow-downgrades $(grep '^Upgrade' /var/log/apt/history.log | tail -n 1 | grep -oE '\S+ \([^,]+' | sed 's/ (/=/')
  - id: upgrade-runtime
    when: container-signal-denied|apparmor-denied-signal
    unless: k3s|rke2|k0s|microk8s|crio
    summary:
      en: upgrade the runtime, and reboot so that its new profile is loaded
      zh: 升级运行时并重启主机，以加载新的 AppArmor 配置
    risk: reboot
    caution:
      en: Drain the node first.
      zh: 请先排空（drain）该节点。
    commands:
      - apt-get update && apt-get install -y --only-upgrade $(dpkg-query -W -f '${Package}\n' | grep -E '^(containerd|containerd.io|docker.io|docker-ce)$')
      - reboot
    offline: dpkg -i ./containerd*.deb && reboot
    verify: '{{verify-node}}'
    rollback: apt-get install -y --allow-downgrades $(grep '^Upgrade' /var/log/apt/history.log | tail -n 1 | grep -oE '\S+ \([^,]+' | sed 's/ (/=/')
  - id: unload-runc-profile
    when: container-signal-denied|apparmor-denied-signal
    unless: microk8s
    stopgap: true
    summary:
      en: unload runc's own profile, so that containers accept its signals
      zh: 卸载 runc 自身的 AppArmor 配置，使容器接受其信号
    risk: none
    caution:
      en: Rootless containers need that profile to create user namespaces.
      zh: rootless 容器要靠该配置才能创建用户命名空间。
    commands: ln -s /etc/apparmor.d/runc /etc/apparmor.d/disable/ && apparmor_parser -R /etc/apparmor.d/runc
    verify: '{{verify-node}}'
    rollback: rm /etc/apparmor.d/disable/runc && apparmor_parser -r /etc/apparmor.d/runc
  - id: update-profile
    unless: sysctl-reopen-denied
    summary:
      en: add what was denied to the profile, deciding on each entry
      zh: 逐条确认，把被拒绝的操作加入 AppArmor 配置
    risk: restart
    caution:
      en: aa-logprof, from apparmor-utils, asks before each change. The profile of an LXC guest is changed on its host.
      zh: aa-logprof（属于 apparmor-utils）每次修改前都会询问。LXC 容器的配置需在宿主机上修改。
    commands:
      - '{{backup}} -T /etc/apparmor.d /root/apparmor.d.kbdiag'
      - journalctl -k -b --no-pager > /root/denials.kbdiag && aa-logprof -f /root/denials.kbdiag
      - '{{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: cp -aT /root/apparmor.d.kbdiag /etc/apparmor.d && systemctl reload apparmor

references:
  - https://github.com/containerd/containerd/pull/10123
  - https://github.com/opencontainers/runc/issues/4968
