cause: unit-prestart-failed
prior: usual
consequences: [runtime-not-running]
title:
  en: A preparatory step of the service fails
  zh: 服务的启动前步骤执行失败
explanation:
  en: systemd runs each ExecStartPre command first, and gives up if one fails, so the daemon itself never runs and logs nothing. A step whose command begins with a dash may fail without harm.
  zh: systemd 会先执行各条 ExecStartPre 命令，任何一条失败就放弃启动，因此守护进程本身从未运行，也不会有日志。命令以减号开头的步骤允许失败。

signatures:
  - id: unit-prestart-step-failed
    role: context
    match: 'ExecStartPre=(?P<step>[^\s;]+).{0,600}\(code=(?:exited, status=[1-9]|killed|dumped)'
    unless: 'nm-cloud-setup'
    examples: 'Process: 950 ExecStartPre=/opt/bin/prepare.sh (code=exited, status=1/FAILURE)'
    source: systemd 257 src/systemctl/systemctl-show.c
  - id: unit-main-process-ran
    role: context
    match: 'Process: \d+ ExecStart=/'
    examples: 'Process: 952 ExecStart=/usr/local/bin/k3s server (code=exited, status=1/FAILURE)'
    source: systemd 257 src/systemctl/systemctl-show.c
  - id: unit-prestart-timed-out
    role: fatal
    program: systemd
    match: '(?P<unit>[\w.-]*(?:kube|k3s|rke2|k0s|containerd|docker|crio|etcd)[\w.-]*)\.service:? (?:start-pre operation timed out|Failed to (?:run|spawn) ''start-pre'' task)'
    examples: 'k3s.service: start-pre operation timed out. Terminating.'
    source: systemd 257 src/core/service.c
  - id: unit-stays-in-prestart
    role: context
    match: 'Active: activating \(start-pre\) since [^;]*; (?:\d\dmin|\d+h|\d+ days?)\b'
    examples: 'Active: activating (start-pre) since Tue 2021-03-02 10:00:01 UTC; 25min ago'
    source: systemd 257 src/basic/unit-def.c and src/systemctl/systemctl-show.c

checks:
  - use: unit-status
  - use: unit-log

fixes:
  - id: mend-step
    summary:
      en: read what the step printed, and supply what it lacks
      zh: 查看该步骤的输出，补上它缺少的东西
    risk: restart
    commands:
      - systemctl cat {{failed-unit}} | grep -E '^(# /|ExecStartPre)'; journalctl -u {{failed-unit}} -b -n 40 --no-pager
      - 'systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}   # once the step works by hand'
    verify: '{{verify-node}}'
    rollback: systemctl stop {{failed-unit}}
  - id: allow-failure
    stopgap: true
    summary:
      en: let the step {{step}} fail without stopping the service
      zh: 允许步骤 {{step}} 失败而不影响服务启动
    risk: restart
    caution:
      en: Only if the service can do without the step, as with modprobe of a module that is built in.
      zh: 仅当服务不依赖该步骤时才可使用，例如 modprobe 的模块已编入内核。
    commands:
      - D=/etc/systemd/system/{{failed-unit}}.service.d; STEPS=$(systemctl cat {{failed-unit}} | grep '^ExecStartPre=' | sed 's#^ExecStartPre={{step}}#ExecStartPre=-{{step}}#')
      - mkdir -p "$D" && printf '[Service]\nExecStartPre=\n%s\n' "$STEPS" >> "$D/zz-optional-step.conf"
      - systemctl daemon-reload; systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: mv /etc/systemd/system/{{failed-unit}}.service.d/zz-optional-step.conf /root/ && systemctl daemon-reload

references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemd.service.html#ExecStartPre=
