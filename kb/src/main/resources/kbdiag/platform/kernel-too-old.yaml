cause: kernel-too-old
prior: usual
title: {en: "The kernel is too old", zh: "内核版本过低"}
explanation:
  en: "The component needs system calls or features that this kernel lacks. Docker needs 3.10, current runc more than RHEL 7.2 offers, and current kubeadm and Cilium 4.19 or later."
  zh: "组件需要的系统调用或功能在当前内核中不存在。Docker 要求 3.10，当前的 runc 无法在 RHEL 7.2 的内核上运行，当前的 kubeadm 和 Cilium 要求 4.19 及以上。"
consequences: [runtime-not-running, kernel-module-missing]

variants:
  - when: in-wsl
    explanation:
      en: "The component needs features that this kernel lacks. In WSL the kernel comes from Windows: WSL 1 only imitates one and runs no containers, so move the distribution to WSL 2 and update WSL."
      zh: "该组件需要当前内核不具备的功能。WSL 的内核由 Windows 提供：WSL 1 只是模拟内核，无法运行容器，请将发行版转换为 WSL 2 并更新 WSL。"

terms:
  newer-kernel:
    - when: os-ubuntu
      is: apt-get install -y linux-generic-hwe-$(lsb_release -rs)
    - when: debian-family
      is: apt-get install -y linux-image-$(dpkg --print-architecture)
    - when: suse-family
      is: zypper update -y kernel-default
    - when: rhel-family
      is: yum update -y kernel

signatures:
  - id: kernel-refused
    role: fatal
    match:
      - 'unsupported kernel release'
      - 'kernel release \S+ is unsupported'
      - 'kernel version \S+ is not supported for running docker'
      - 'FATAL: kernel too old'
      - 'minimal supported kernel version is'
      - '(?:needs|requires) (?:Linux|kernel) [3-6]\.[\d.]+ or newer'
      - 'assertion"?: ?"?ansible_\S*kernel'
      - 'Your Linux kernel version \S+ can be unstable'
      - 'kube-proxy in nftables mode requires kernel'
      - 'unprivileged_icmp and unprivileged_port require kernel version'
      - 'is too old\. Minimum required version'
      - 'is too old for cilium'
    unless: '\[WARNING SystemVerification|level=(?:info|warn)'
    examples:
      - '[ERROR SystemVerification]: unsupported kernel release: 2.6.32-754.el6.x86_64'
      - '[ERROR SystemVerification]: kernel release 3.10.0-1160.el7.x86_64 is unsupported.'
      - 'Your Linux kernel version 2.6.32 is not supported for running docker.'
      - 'FATAL: kernel too old'
      - 'kernel version: NOT OK: minimal supported kernel version is >= 4.8.0'
      - 'BPF NodePort services needs kernel 4.17.0 or newer'
      - '"assertion": "ansible_facts[''kernel''].split(''-'')[0] is version(''4.9.17'', ''>='')",'
      - 'Your Linux kernel version 2.6.32-431.el6.x86_64 can be unstable running docker. Please upgrade your kernel to 3.10.0.'
      - '"Error running ProxyServer" err="kube-proxy in nftables mode requires kernel 5.13 or later"'
      - 'invalid plugin config: unprivileged_icmp and unprivileged_port require kernel version greater than or equal to 4.11'
      - 'The kernel version "3.10.0-1160.el7.x86_64" is too old. Minimum required version: 4.9.17.'
      - 'fatal: [192.0.2.11]: FAILED! => {"changed": false, "msg": "kernel 3.10.0-1160.el7.x86_64 is too old for cilium installing"}'
    source: system-validators validators/kernel_validator.go; moby 19.03 daemon/daemon_unix.go; glibc csu/libc-start.c; Cilium's troubleshooting guide; kubespray roles/kubernetes/preinstall; moby 1.10.3 daemon/daemon_unix.go; kube-proxy 1.34; containerd internal/cri/config/config_kernel_linux.go; kubekey builtin/core/roles/precheck/os/tasks/main.yaml; kubeasz roles/cilium
  - id: kernel-feature-absent
    role: fault
    match:
      - 'cgroup namespaces aren.?t enabled in the kernel'
      - 'cannot open /(?:host)?proc/1/ns/cgroup: no such file'
      - 'ip_unprivileged_port_start: no such file'
      - 'unshare (?:remaining |cgroup )?namespace.{0,30}: Invalid argument'
      - 'apply caps: invalid argument'
      - 'parseIP Error ip=\['
      - '/sys/fs/bpf is not a directory'
      - 'epollwait on fd \d+ failed with 38\b'
    examples:
      - 'cgroup namespaces aren''t enabled in the kernel'
      - 'nsenter: cannot open /hostproc/1/ns/cgroup: No such file or directory'
      - 'open /proc/sys/net/ipv4/ip_unprivileged_port_start: no such file or directory'
      - 'failed to unshare remaining namespaces: Invalid argument'
      - 'unable to apply caps: invalid argument'
      - 'Failed to list IPVS destinations, error: parseIP Error ip=[10 0 0 5 0 0 0 0 0 0 0 0 0 0 0 0]'
      - 'MountVolume.SetUp failed for volume "bpffs" : hostPath type check failed: /sys/fs/bpf is not a directory'
      - 'runtime: epollwait on fd 4 failed with 38'
    source: runc 1.1 libcontainer (configs/validate/validator.go, nsenter/nsexec.c, init_linux.go); util-linux nsenter; https://github.com/easzlab/kubeasz/issues/911; https://github.com/projectcalico/calico/issues/7340; the Go runtime, in kube-proxy 1.18
    reported: true
  - id: bpf-helper-absent
    role: fatal
    match: 'Require support for .{0,60}\(Linux [\d.]+ or newer'
    examples: 'requirements failed: Require support for bpf_get_socket_cookie() (Linux 4.12 or newer)'
    source: Cilium's check of its requirements

checks:
  - use: kernel
  - use: os
    decidesFix: true

fixes:
  - id: update-kernel
    summary: {en: "install the distribution's newest kernel", zh: "安装发行版提供的最新内核"}
    risk: reboot
    caution:
      en: "Drain the node first. RHEL and CentOS 7 stay on 3.10, so what needs 4.19 needs a newer distribution."
      zh: "请先 drain 节点。RHEL 和 CentOS 7 的内核始终是 3.10，需要 4.19 的组件只能通过升级发行版来满足。"
    commands:
      - '{{newer-kernel}} && reboot'
    offline:
      - '{{install}} ./kernel-packages/* && reboot'
    verify: 'uname -r && {{verify-node}}'
    rollback: "# choose the earlier kernel in the boot menu; it stays installed"
  - id: update-any-kernel
    unless: rhel-family|debian-family|suse-family
    summary: {en: "install the distribution's newest kernel", zh: "安装发行版提供的最新内核"}
    risk: reboot
    caution:
      en: "Drain the node first. A board's or hosting provider's own kernel comes from that vendor."
      zh: "请先 drain 节点。开发板或云厂商的定制内核需向厂商获取。"
    commands:
      - '{ yum update -y kernel || apt-get install -y linux-image-generic; } && reboot'
    offline:
      - '{{install}} ./kernel-packages/* && reboot'
    verify: 'uname -r && {{verify-node}}'
    rollback: "# choose the earlier kernel in the boot menu; it stays installed"

references:
  - https://kubernetes.io/docs/reference/node/kernel-version-requirements/
