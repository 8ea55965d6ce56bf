cause: unit-file-invalid
prior: rare
consequences: [service-not-started, unit-prestart-failed, kubelet-not-bootstrapped]
title:
  en: systemd cannot start the service as its unit describes it
  zh: systemd 无法按 unit 文件的描述启动服务
explanation:
  en: The unit does not parse, or names a working directory, environment file or user that does not exist. The program never runs, so it logs nothing.
  zh: unit 文件无法解析，或其中指定的工作目录、环境变量文件、用户不存在。程序从未运行，因此没有任何日志。

signatures:
  - id: unit-refused
    role: fatal
    program: systemd
    match:
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service:? (?:Service )?(?:has more than one ExecStart|has no ExecStart|lacks both ExecStart|has a bad unit file setting|(?:Unit )?is not loaded properly)'
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service:? Failed to (?:load environment files|(?:run|spawn) ''start'' task: No such file)'
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service: (?:Failed at step (?:CHDIR|USER|GROUP|NAMESPACE|STDOUT|LIMITS)|Changing to the requested working directory failed)'
      - 'Failed at step (?:CHDIR|USER|GROUP) spawning /\S*/(?P<unit>kubelet|kube-[a-z-]+|etcd):'
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service:\d+\]?:? (?:Executable path is not absolute|Neither a valid executable name)'
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service: Failed to determine (?:user|group) credentials'
      - 'Invalid respawn-max value'
    examples:
      - 'kubelet.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.'
      - 'kubelet.service: Failed to load environment files: No such file or directory'
      - 'kubelet.service: Failed at step CHDIR spawning /opt/k8s/bin/kubelet: No such file or directory'
      - 'Failed at step CHDIR spawning /usr/local/bin/kubelet: No such file or directory'
      - '/etc/systemd/system/kubelet.service:9: Executable path is not absolute: bin/kubelet'
      - 'etcd.service: Failed to determine user credentials: No such process'
      - 'Invalid respawn-max value ''0'''
    source: systemd 219 and 257 src/core/service.c, execute.c and dbus-unit.c; https://github.com/gardener/gardener/issues/2799; systemd 257 src/core/exec-invoke.c; https://github.com/k3s-io/k3s/issues/1972
    reported: true
  - id: unit-lacks-resources
    role: fault
    program: systemd
    match:
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service failed because of unavailable resources'
      - '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service: Failed with result ''resources'''
    examples:
      - 'Job for kubelet.service failed because of unavailable resources or another system error.'
      - 'kubelet.service: Failed with result ''resources''.'
    source: systemd 257 src/shared/bus-wait-for-jobs.c and src/core/unit.c
  - id: old-unit-lacks-resources
    role: fault
    program: systemd
    match: '(?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd)\.service failed because a configured resource limit'
    examples: 'Job for kubelet.service failed because a configured resource limit was exceeded.'
    source: https://github.com/luxas/kubernetes-on-arm/issues/21
    reported: true
  - id: required-unit-absent
    role: fault
    program: systemd
    match: 'Failed to (?:re)?start (?P<unit>kubelet|kube-[a-z-]+|k3s(?:-agent)?|rke2-(?:server|agent)|etcd|containerd|crio|cri-docker|docker)\.service: Unit (?P<needed>[\w@-]+)\.(?:service|mount|target) not found'
    examples: 'Failed to start kubelet.service: Unit data.mount not found.'
    source: systemd 257 src/core/dbus-unit.c; https://github.com/cri-o/cri-o/issues/2696
    reported: true
  - id: unit-line-for-a-shell
    role: context
    match: 'ExecStart=/\S*/(?:kubelet|k3s|rke2|k0s|dockerd|etcd|kube-[a-z-]+) .*[= ]\$\('
    examples: 'ExecStart=/usr/local/bin/k3s agent --node-ip=$(hostname -i)'
    source: https://github.com/arsfeld/nixos/issues/313
    reported: true

checks:
  - use: unit-file
  - use: unit-log

fixes:
  - id: working-directory
    when: no-working-directory
    summary:
      en: make the unit's working directory
      zh: 创建 unit 指定的工作目录
    risk: restart
    caution:
      en: If the directory should hold data, such as etcd's, first see whether its disk is merely not mounted.
      zh: 如果该目录本应存有数据（例如 etcd 的数据），请先确认是不是磁盘没有挂载。
    commands:
      - mkdir -p "$(systemctl show -p WorkingDirectory {{failed-unit}} | cut -d= -f2)"
      - systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: rmdir "$(systemctl show -p WorkingDirectory {{failed-unit}} | cut -d= -f2)"
  - id: correct-unit
    summary:
      en: correct the unit; a drop-in must empty ExecStart before it sets a new one
      zh: 修正 unit 文件；drop-in 必须先清空 ExecStart 才能设置新值
    risk: restart
    commands:
      - systemd-analyze verify {{failed-unit}}.service
      - for f in $(systemctl cat {{failed-unit}} | sed -n 's|^# \(/\S*\)$|\1|p'); do {{backup}} "$f" "$f.kbdiag" && ${EDITOR:-vi} "$f"; done
      - systemctl daemon-reload; systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: for f in $(systemctl cat {{failed-unit}} | sed -n 's|^# \(/\S*\)$|\1|p'); do cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload

references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemd.exec.html#Process%20Exit%20Codes
