cause: cgroup-not-mounted
prior: rare
title: {en: "The cgroup filesystem is not mounted", zh: "cgroup 文件系统未挂载"}
explanation:
  en: "systemd mounts the cgroups at boot. OpenRC needs its cgroups service for that, and WSL or a minimal init may mount none or only some."
  zh: "systemd 会在启动时挂载 cgroup。OpenRC 需要启用 cgroups 服务，而 WSL 或精简的 init 可能完全不挂载，或只挂载一部分。"
consequences: [runtime-not-running, cgroup-controller-missing]

signatures:
  - id: cgroup-destination-missing
    role: fault
    match:
      - 'cannot f(?:ind|ound) cgroup mount destination'
      - 'failed to get mounted cgroup subsystems'
      - 'invalid file system type on `/sys/fs/cgroup'
      - 'cannot statfs cgroup root'
      - 'Stop if cgroups are not enabled on nodes'
      - 'cannot get a cgroupfs mount point from'
      - 'unhandled cgroup mode'
    examples:
      - 'cgroups: cannot find cgroup mount destination: unknown'
      - '"command failed" err="failed to run Kubelet: failed to get mounted cgroup subsystems: open /proc/cgroups: no such file or directory"'
      - 'Error: OCI runtime error: crun: invalid file system type on `/sys/fs/cgroup`'
      - 'panic: cannot statfs cgroup root: no such file or directory'
      - 'TASK [kubernetes/preinstall : Stop if cgroups are not enabled on nodes] ****'
      - '[ERROR SystemVerification]: cannot get a cgroupfs mount point from "/proc/mounts"'
      - 'time="2025-06-02T08:10:11Z" level=fatal msg="unhandled cgroup mode"'
    source: containerd/cgroups errors.go; kubernetes 1.20.2 pkg/kubelet/cm/container_manager_linux.go; crun src/libcrun/cgroup-utils.c; containerd internal/cri/opts/spec_linux.go; kubespray roles/kubernetes/preinstall/tasks/0040-verify-settings.yml; system-validators validators/cgroup_validator_linux.go; k3s, as quoted in LatticeVE's script that builds an Alpine root filesystem
    reported: true

checks:
  - run: grep cgroup /proc/mounts
    why: {en: "no line means that none is mounted", zh: "没有输出即表示未挂载"}
    sample: cgroup2 /sys/fs/cgroup cgroup2 rw,nosuid,nodev,noexec,relatime 0 0
  - use: os
    decidesFix: true

fixes:
  - id: openrc-service
    when: os-alpine|os-gentoo
    summary: {en: "start OpenRC's cgroups service, now and at boot", zh: "立即启动 OpenRC 的 cgroups 服务，并设为开机启动"}
    risk: restart
    commands:
      - rc-update add cgroups boot && rc-service cgroups start
      - '{{restart}}'
    verify: "{{verify-node}}"
    rollback: rc-update del cgroups boot
  - id: mount-systemd-hierarchy
    when: cgroup-destination-missing|cgroup-mountpoint-missing
    unless: cgroup-none
    stopgap: true
    summary: {en: "mount the name=systemd hierarchy, until the next boot", zh: "挂载 name=systemd 层级（重启后失效）"}
    risk: none
    caution:
      en: "Only if /proc/self/cgroup has a name=systemd line that /proc/mounts lacks."
      zh: "仅适用于 /proc/self/cgroup 中有 name=systemd 而 /proc/mounts 中没有的情况。"
    commands:
      - mkdir -p /sys/fs/cgroup/systemd && mount -t cgroup -o none,name=systemd cgroup /sys/fs/cgroup/systemd
    verify: "{{verify-node}}"
    rollback: umount /sys/fs/cgroup/systemd
  - id: mount-cgroup2
    unless: os-alpine|os-gentoo|cgroup-destination-missing
    summary: {en: "mount cgroup v2, now and at boot", zh: "立即挂载 cgroup v2，并设为开机挂载"}
    risk: restart
    caution:
      en: "Docker before 20.10 and k3s before 1.20.4 need the v1 mounts instead (Debian's cgroupfs-mount)."
      zh: "Docker 低于 20.10、k3s 低于 1.20.4 时需改用 v1 挂载（Debian 的 cgroupfs-mount）。"
    commands:
      - '{{backup}} /etc/fstab /etc/fstab.kbdiag'
      - 'mountpoint -q /sys/fs/cgroup || { echo ''cgroup2 /sys/fs/cgroup cgroup2 nosuid,nodev,noexec,nofail 0 0'' >> /etc/fstab && mount /sys/fs/cgroup; }'
      - '{{restart}}'
    verify: "{{verify-node}}"
    rollback: cp -a /etc/fstab.kbdiag /etc/fstab

references:
  - https://wiki.gentoo.org/wiki/OpenRC/CGroups
