cause: cgroup-systemd-stuck
prior: usual
title: {en: "systemd does not create the cgroups that it is asked for", zh: "systemd 无法创建所请求的 cgroup"}
explanation:
  en: "With the systemd driver, every pod's cgroup is a unit. systemd has stopped answering on D-Bus, often under thousands of leaked units, or still holds a slice from an earlier run."
  zh: "使用 systemd 驱动时，每个 Pod 的 cgroup 都是一个单元。systemd 在 D-Bus 上已无响应（常因泄漏了成千上万个单元），或仍残留着上次运行的 slice。"

signatures:
  - id: kubepods-slice-exists
    role: fatal
    program: kubelet
    match: 'Unit kubepods[a-z-]*\.slice already exists'
    examples: 'Failed to start ContainerManager Unit kubepods-burstable.slice already exists.'
    source: https://github.com/kubernetes/kubernetes/issues/43856
    reported: true
  - id: systemd-does-not-answer
    role: fault
    match:
      - 'Timeout waiting for systemd to create'
      - 'activate service .org\.freedesktop\.systemd1.: timed out'
      - 'Activation of org\.freedesktop\.systemd1 timed out'
      - 'maximum number of active connections for UID 0'
      - 'error creating systemd unit'
      - 'sd-bus call: Connection timed out'
      - '(?:cgroup|kubepods|start unit).{0,200}maximum number of pending replies'
      - 'of service org\.freedesktop\.systemd1: Connection timed out'
      - 'Caught <\w+>, dumped core as pid'
    examples:
      - 'Timeout waiting for systemd to create kubepods-burstable-pod1.slice'
      - 'Failed to activate service ''org.freedesktop.systemd1'': timed out'
      - 'Activation of org.freedesktop.systemd1 timed out'
      - 'maximum number of active connections for UID 0'
      - 'runc create failed: unable to start container process: unable to apply cgroup configuration: error creating systemd unit `cri-containerd-4f1.scope`: got `failed`'
      - 'container create failed: sd-bus call: Connection timed out'
      - 'Caught <ABRT>, dumped core as pid 7741.'
      - 'unable to apply cgroup configuration: The maximum number of pending replies per connection has been reached'
      - 'Failed to introspect object / of service org.freedesktop.systemd1: Connection timed out'
    source: runc 1.1 libcontainer/cgroups/systemd/common.go; dbus 1.14 dbus-daemon; runc 1.1.12 libcontainer/cgroups/systemd/common.go; crun src/libcrun/cgroup-systemd.c; dbus 1.14 bus/connection.c; systemd src/busctl/busctl.c and src/core/crash-handler.c; https://github.com/opencontainers/runc/issues/1959
    reported: true
  - id: systemd-bus-lost
    role: fault
    match:
      - '(?:kubepods|start unit|cgroup).*dbus: connection closed by user'
      - '(?:transient scope|create container for \[kubepods).*(?:Argument list too long|Connection timed out)'
    examples:
      - 'failed to create container for [kubepods burstable pod7] : dbus: connection closed by user'
      - 'Failed to start transient scope unit: Argument list too long'
    source: https://github.com/kubernetes/kubernetes/issues/100328 and https://github.com/kubediag/kubediag/issues/91
    reported: true

checks:
  - use: unit-log

fixes:
  - id: stop-stale-slices
    when: kubepods-slice-exists
    summary:
      en: "stop the old slices, so that the kubelet makes them again"
      zh: "停止残留的 slice，让 kubelet 重新创建"
    risk: restart
    caution:
      en: "Every pod on this node is restarted. If the error stays, reboot."
      zh: "本节点上的所有 Pod 都会重启。若仍报错，请重启主机。"
    commands:
      - 'systemctl stop {{unit}} && systemctl stop ''kubepods*.slice'' && systemctl daemon-reload'
      - '{{restart}}'
    verify: "{{verify-node}}"
    rollback: "# nothing is changed for good"
  - id: reexecute-systemd
    summary: {en: "have systemd execute itself again", zh: "让 systemd 重新执行自身"}
    risk: restart
    caution: {en: "If this times out too, drain the node and reboot it.", zh: "若此命令同样超时，请 drain 节点后重启主机。"}
    commands:
      - 'systemctl daemon-reexec && systemctl reset-failed && {{restart}}'
    verify: "{{verify-node}}"
    rollback: "# nothing is changed for good"

references:
  - https://github.com/kubernetes/kubernetes/issues/43856
