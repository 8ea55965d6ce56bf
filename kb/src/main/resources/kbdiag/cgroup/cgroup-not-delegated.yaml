cause: cgroup-not-delegated
prior: usual
title: {en: "The node has no cgroup subtree of its own", zh: "节点没有获得可写的 cgroup 子树"}
explanation:
  en: "A rootless node, or one inside LXC or Docker, can use only the cgroups that its host hands over. They must be writable and include cpu, cpuset, memory and pids."
  zh: "以非 root 方式运行，或运行在 LXC、Docker 中的节点，只能使用宿主机委派给它的 cgroup。这些 cgroup 必须可写，并包含 cpu、cpuset、memory 和 pids。"
variants:
  - when: kubepods-cgroup-incomplete
    unless: rootless|in-container
    title: {en: "systemd takes a controller away from the pods' cgroup", zh: "systemd 收回了 Pod 根 cgroup 的控制器"}
    explanation:
      en: "systemd switches off controllers that no unit asks for, so the kubelet finds kubepods without cpuset. Delegate=yes on its unit keeps them on."
      zh: "systemd 会关闭没有任何单元使用的控制器，导致 kubelet 发现 kubepods 缺少 cpuset。在其单元中设置 Delegate=yes 即可保留。"

signatures:
  - id: cgroup-delegation-required
    role: fatal
    match:
      - 'requires setting systemd property "Delegate'
      - 'rootless provider requires cgroup v2'
      - 'controller needs to be delegated'
      - 'rootless needs no limits'
      - 'delegated cgroup v2 controllers are required'
      - 'rootless provider requires setting'
    examples:
      - 'running kind with rootless provider requires setting systemd property "Delegate=yes"'
      - 'rootless provider requires cgroup v2'
      - 'ERROR: UserNS: cpu controller needs to be delegated'
      - 'rootless needs no limits'
      - 'delegated cgroup v2 controllers are required'
      - 'rootless provider requires setting systemd property'
    source: kind pkg/cluster/internal/create/create.go and images/base entrypoint; runc 1.1 libcontainer/cgroups/fs2/fs2.go; k3s pkg/daemons/agent/agent_linux.go
  - id: cgroup-root-unwritable
    role: fatal
    match:
      - 'failed to evacuate root cgroup'
      - 'Failed to create \S*init\.scope control group'
      - 'Failed to create root cgroup hierarchy'
      - 'unable to start unit.{0,160}Interactive authentication required'
    examples:
      - 'failed to evacuate root cgroup: mkdir /sys/fs/cgroup/init: read-only file system'
      - 'Failed to create /init.scope control group: Read-only file system'
      - 'Failed to create root cgroup hierarchy'
      - 'runc create failed: unable to start container process: unable to apply cgroup configuration: unable to start unit "cri-containerd-4f1.scope" (properties [{Name:Description}]): Interactive authentication required.'
    source: https://github.com/k3s-io/k3s/issues/4873; https://github.com/kubernetes-sigs/kind/issues/3277; https://github.com/containers/crun/issues/696; systemd-stable src/shared/bus-polkit.c
    reported: true
  - id: rootless-seen
    role: context
    match:
      - 'rootlesskit'
      - 'k3s-rootless'
      - '/user\.slice/user-\d+\.slice/user@\d+\.service'
      - 'Running in rootless mode'
      - 'Using rootless (?:Docker|Podman) driver'
    examples:
      - 'rootlesskit'
      - 'k3s-rootless'
      - 'mkdir /sys/fs/cgroup/user.slice/user-1000.slice/user@1000.service/kubepods'
      - 'Running in rootless mode'
      - '* Using rootless Podman driver'
    source: rootlesskit; k3s 1.21 k3s-rootless.service; moby cmd/dockerd/daemon.go; minikube cmd/minikube/cmd/start_flags.go

checks:
  - run: cat /sys/fs/cgroup/user.slice/user-$(id -u).slice/user@$(id -u).service/cgroup.controllers
    when: rootless
    answeredBy: "CgroupController:delegated-cpuset"
    why:
      en: "as the node's user, this must list cpu, cpuset, memory and pids"
      zh: "以运行节点的用户执行，其中必须包含 cpu、cpuset、memory 和 pids"
    sample: memory pids
  - use: virtualization
  - run: grep cgroup /proc/mounts
    why: {en: "ro on a cgroup2 line means that it cannot be written", zh: "cgroup2 一行带有 ro 表示不可写"}
    sample: cgroup2 /sys/fs/cgroup cgroup2 ro,nosuid,nodev,noexec,relatime 0 0

fixes:
  - id: delegate-to-unit
    when: kubepods-cgroup-incomplete
    unless: rootless|rancher-in-docker
    summary: {en: "delegate the controllers to the kubelet's unit", zh: "将控制器委派给 kubelet 所在的单元"}
    risk: restart
    commands:
      - 'mkdir -p /etc/systemd/system/{{unit}}.service.d && printf ''[Service]\nDelegate=yes\n'' > /etc/systemd/system/{{unit}}.service.d/90-kbdiag-delegate.conf'
      - 'systemctl daemon-reload && {{restart}}'
    verify: "{{verify-node}}"
    rollback: 'rm /etc/systemd/system/{{unit}}.service.d/90-kbdiag-delegate.conf && systemctl daemon-reload'
  - id: delegate-to-users
    unless: in-lxc
    summary:
      en: "for a rootless node, delegate the controllers to user sessions"
      zh: "非 root 节点：将控制器委派给用户会话"
    risk: reboot
    caution:
      en: "It needs cgroup v2 and systemd 244. Run it on the host, and start the node with systemctl --user or systemd-run --user --scope -p Delegate=yes."
      zh: "要求 cgroup v2 和 systemd 244。请在宿主机上执行，并通过 systemctl --user 或 systemd-run --user --scope -p Delegate=yes 启动节点。"
    commands:
      - mkdir -p /etc/systemd/system/user@.service.d && printf '[Service]\nDelegate=cpu cpuset io memory pids\n' > /etc/systemd/system/user@.service.d/90-kbdiag-delegate.conf
      - systemctl daemon-reload && reboot
    verify: "{{verify-node}}"
    rollback: rm /etc/systemd/system/user@.service.d/90-kbdiag-delegate.conf && systemctl daemon-reload
  - id: writable-cgroups
    unless: rootless
    summary: {en: "for a node in a container, mount its cgroups writable", zh: "容器中的节点：以可写方式挂载 cgroup"}
    risk: restart
    caution:
      en: "Make it last on the host, with cgroup:rw in lxc.mount.auto and nesting on, or with docker run --privileged --cgroupns=private and no bind mount of /sys/fs/cgroup."
      zh: "需在宿主机上持久化：LXC 在 lxc.mount.auto 中加入 cgroup:rw 并开启 nesting；Docker 使用 --privileged --cgroupns=private，且不要绑定挂载 /sys/fs/cgroup。"
    commands:
      - 'mount -o remount,rw /sys/fs/cgroup && {{restart}}'
    verify: "{{verify-node}}"
    rollback: mount -o remount,ro /sys/fs/cgroup

references:
  - https://rootlesscontaine.rs/getting-started/common/cgroup2/
