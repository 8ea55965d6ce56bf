cause: container-not-privileged
prior: usual
title:
  en: The node runs in a container that lacks privileges
  zh: 节点运行在权限不足的容器中
explanation:
  en: The kubelet and the runtime mount filesystems, set kernel parameters and read /dev/kmsg. Inside Docker or LXC they can do so only if the container is privileged and is given that device.
  zh: kubelet 和运行时需要挂载文件系统、设置内核参数并读取 /dev/kmsg。在 Docker 或 LXC 中，只有特权容器并映射了该设备才能做到。
consequences: [runtime-not-running, filesystem-read-only, directory-permissions]

signatures:
  - id: rancher-needs-privileged
    role: fatal
    program: rancher
    match: 'must be r[au]n with the --privileged'
    examples: 'ERROR: Rancher must be ran with the --privileged flag when running outside of Kubernetes'
    source: https://github.com/rancher/rancher/issues/42727
    reported: true
  - id: kmsg-unavailable
    role: fatal
    program: kubelet
    match: 'open /dev/kmsg: (?:no such file|operation not permitted|permission denied)'
    unless: 'ignoring|Could not configure a source for OOM'
    examples: 'failed to create kubelet: open /dev/kmsg: no such file or directory'
    source: kubernetes 1.20 pkg/kubelet/oom/oom_watcher_linux.go; https://github.com/testcontainers/testcontainers-java/issues/10125
    reported: true
  - id: kernel-tunable-locked
    role: fatal
    program: kubelet
    match: 'open /proc/sys/(?:vm/(?:overcommit_memory|panic_on_oom)|kernel/(?:panic\w*|keys/root_max\w+)): (?:read-only|permission denied)'
    unless: 'ignoring'
    examples: '"Failed to start ContainerManager" err="open /proc/sys/vm/overcommit_memory: read-only file system"'
    source: kubernetes 1.20 pkg/kubelet/cm/container_manager_linux.go; https://github.com/k3s-io/k3s/issues/10958
    reported: true
  - id: privileged-operation-refused
    role: fault
    match:
      - 'mounting "(?:proc|sysfs|devpts|mqueue)" to rootfs.{0,300}(?:operation not permitted|permission denied)'
      - 'unable to apply caps: operation not permitted'
      - 'failed to update /proc/self/oom_score_adj: permission denied'
      - '(?:NAT chain|network controller|DOCKER:).{0,300}Permission denied \(you must be root'
      - 'container init.{0,160}open /proc/sys/\S+: (?:permission denied|read-only)'
      - 'fork/exec /proc/self/exe: operation not permitted'
      - 'Hint: enable KubeletInUserNamespace feature flag'
      - 'Could not mount /sys/kernel/security'
      - 'error preparing rootfs:.{0,160}permission denied'
      - 'bpf_prog_query\(BPF_CGROUP_DEVICE\) failed: operation not permitted'
      - 'apparmor detected but insufficient permissions'
      - 'cannot mount squashfs image'
      - 'resulting devices cgroup doesn''t match target mode'
      - 'initialize iptables table \W?\w+\W{0,2} Permission denied \(you must be root'
      - '^mount: /sys\S*: permission denied'
    examples:
      - 'error mounting "proc" to rootfs at "/proc": mount proc:/proc (via /proc/self/fd/6), flags: 0xe: permission denied'
      - 'unable to apply caps: operation not permitted'
      - 'failed to update /proc/self/oom_score_adj: permission denied'
      - 'failed to create NAT chain DOCKER: iptables failed: can''t initialize iptables table `nat'': Permission denied (you must be root)'
      - 'error during container init: open /proc/sys/net/ipv4/ping_group_range: read-only file system'
      - 'fork/exec /proc/self/exe: operation not permitted'
      - '"Failed to create an oomWatcher (running in UserNS, Hint: enable KubeletInUserNamespace feature flag to ignore the error)"'
      - 'Could not mount /sys/kernel/security.'
      - 'failed to create containerd task: OCI runtime create failed: unable to start container process: error during container init: error preparing rootfs: mount /:/, flags: 0x44000: permission denied'
      - 'OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:508: setting cgroup config for procHooks process caused: failed to call bpf_prog_query(BPF_CGROUP_DEVICE) failed: operation not permitted'
      - 'error: system does not fully support snapd: apparmor detected but insufficient permissions to use it'
      - 'error: system does not fully support snapd: cannot mount squashfs image using "squashfs": mount: /tmp/sanity-mountpoint-1: mount failed: Operation not permitted.'
      - 'error setting cgroup config for procHooks process: resulting devices cgroup doesn''t match target mode: unknown'
      - 'can''t initialize iptables table `nat'': Permission denied (you must be root)'
      - 'mount: /sys: permission denied.'
    source: runc 1.1 libcontainer/rootfs_linux.go, init_linux.go and nsenter; iptables; https://github.com/k3s-io/k3s/issues/1234; kubelet 1.23; moby hack/dind; runc libcontainer/rootfs_linux.go; runc 1.1.12 libcontainer/cgroups/ebpf/ebpf_linux.go; snapd syscheck/apparmor_lxd.go, syscheck/squashfs.go; https://github.com/amnezia-vpn/amnezia-client/issues/836; https://github.com/kubernetes/kubernetes/issues/17090; util-linux libmount, from the remount in kind's images/base entrypoint
    reported: true

checks:
  - run: docker inspect {{rancher-id}} | grep -E '"(Image|Privileged)"'
    when: rancher-in-docker
    answeredBy: "Option:rancher privileged"
    why:
      en: whether Rancher's container is privileged
      zh: 查看 Rancher 容器是否为特权容器
    sample: |
      "Privileged": false,
      "Image": "rancher/rancher:v2.8.5",
  - use: virtualization
    unless: rancher-in-docker
    decidesFix: true

fixes:
  - id: rancher-privileged
    when: rancher-in-docker|rancher-needs-privileged
    summary:
      en: start Rancher again with --privileged, on the same data
      zh: 加上 --privileged，用原有数据重新启动 Rancher
    risk: restart
    caution:
      en: Add any other ports and options of your first docker run. The old container is kept, stopped.
      zh: 请补上最初 docker run 的其他端口和参数。旧容器会保留，但处于停止状态。
    commands:
      - old={{rancher-id}}; docker update --restart=no "$old" && docker stop "$old"
      - docker run -d --name rancher-privileged --privileged --restart=unless-stopped -p 80:80 -p 443:443 --volumes-from "$old" "$(docker inspect "$old" | grep -m1 -oE 'sha256:[0-9a-f]{64}')"
    verify: docker exec rancher-privileged kubectl get nodes,pods -A
    rollback: docker rm -f rancher-privileged && docker start {{rancher-id}}
  - id: lxc-guest
    unless: rancher-in-docker|rancher-needs-privileged|in-docker|in-podman|kind|k3d
    summary:
      en: on a Proxmox host, give the guest nesting, /dev/kmsg and a writable /proc/sys
      zh: 在 Proxmox 宿主机上为该容器开启嵌套，映射 /dev/kmsg 并使 /proc/sys 可写
    where: hypervisor
    risk: reboot
    caution:
      en: Set CTID to the guest's number first. It must be a privileged guest, and can then take over its host; a virtual machine is safer.
      zh: 请先把 CTID 设为该容器的编号。它必须是特权容器，且此后能够控制宿主机；改用虚拟机更安全。
    commands:
      - cp "/etc/pve/lxc/${CTID:?}.conf" "/root/$CTID.conf.kbdiag"
      - 'printf ''%s\n'' ''lxc.apparmor.profile: unconfined'' ''lxc.cap.drop:'' ''lxc.cgroup2.devices.allow: a'' ''lxc.mount.auto: proc:rw sys:rw'' ''lxc.mount.entry: /dev/kmsg dev/kmsg none bind,create=file'' >> "/etc/pve/lxc/${CTID:?}.conf"'
      - pct reboot "$CTID"
    verify: pct exec "$CTID" -- sh -c '{{verify-node}}'
    rollback: cp "/root/${CTID:?}.conf.kbdiag" "/etc/pve/lxc/$CTID.conf" && pct reboot "$CTID"
  - id: user-namespace-gate
    when: [k3s|rke2, kmsg-unavailable|kernel-tunable-locked]
    summary:
      en: in an unprivileged container, tell the kubelet to do without them
      zh: 在非特权容器中，让 kubelet 忽略这些限制
    risk: restart
    caution:
      en: This works only inside a user namespace, with Kubernetes 1.22 or later and a delegated cgroup v2.
      zh: 仅适用于用户命名空间内、Kubernetes 1.22 及以上且已委派 cgroup v2 的情况。
    commands:
      - mkdir -p /etc/rancher/{{distro}}/config.yaml.d
      - printf 'kubelet-arg+:\n  - feature-gates=KubeletInUserNamespace=true\n' >> /etc/rancher/{{distro}}/config.yaml.d/90-user-namespace.yaml
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm /etc/rancher/{{distro}}/config.yaml.d/90-user-namespace.yaml && {{restart}}
  - id: link-kmsg
    when: kmsg-unavailable
    unless: rancher-in-docker
    stopgap: true
    summary:
      en: let the console stand in for a missing /dev/kmsg; a Docker container needs --privileged instead
      zh: 用控制台设备代替缺失的 /dev/kmsg；若是 Docker 容器，则应加 --privileged
    risk: restart
    caution:
      en: The kubelet then sees no out-of-memory events from the kernel.
      zh: 此后 kubelet 将收不到内核的 OOM 事件。
    commands:
      - echo 'L /dev/kmsg - - - - /dev/console' >> /etc/tmpfiles.d/kmsg.conf && systemd-tmpfiles --create /etc/tmpfiles.d/kmsg.conf
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm /etc/tmpfiles.d/kmsg.conf && find /dev/kmsg -type l -delete

references:
  - https://kubernetes.io/docs/tasks/administer-cluster/kubelet-in-userns/
