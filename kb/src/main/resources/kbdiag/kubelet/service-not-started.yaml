cause: service-not-started
prior: usual
followsAnything: true
title:
  en: The node's service is stopped, disabled or masked
  zh: 节点的服务已停止、未设为开机启动或被屏蔽
explanation:
  en: Nothing has crashed; systemd was not asked to run the service, or is forbidden to. A service that was started but never enabled stays down after a reboot.
  zh: 并没有程序崩溃，只是 systemd 没有被要求启动该服务，或被禁止启动。只启动过而未设为开机启动的服务，重启后不会自动运行。

signatures:
  - id: node-unit-masked
    role: fatal
    program: systemd
    match:
      - 'Unit (?:file \S*/)?(?P<unit>kubelet|k3s(?:-agent)?|rke2-(?:server|agent))\.service is masked'
      - 'start (?P<unit>kubelet|k3s(?:-agent)?|rke2-(?:server|agent))\.service: Unit is masked'
    examples:
      - 'Failed to start kubelet.service: Unit kubelet.service is masked.'
      - 'Failed to start kubelet.service: Unit is masked.'
    source: systemd 257 src/core/dbus-unit.c
  - id: node-unit-stopping
    role: context
    program: systemd
    match: '^Stopping (?:\S+ - )?(?:Lightweight Kubernetes|kubelet: The Kubernetes|Rancher Kubernetes Engine|k0s - Zero)'
    examples: 'Stopping Lightweight Kubernetes...'
    source: k3s install.sh; rke2 1.36 bundle/lib/systemd/system; k0s 1.36 pkg/install/service.go; systemd 257 src/core/job.c
  - id: node-unit-starting
    role: context
    program: systemd
    match: '^Start(?:ing|ed) (?:\S+ - )?(?:Lightweight Kubernetes|kubelet: The Kubernetes|Rancher Kubernetes Engine|k0s - Zero)'
    examples: 'Starting Lightweight Kubernetes...'
    source: k3s install.sh; rke2 1.36 bundle/lib/systemd/system; k0s 1.36 pkg/install/service.go; systemd 257 src/core/job.c
  - id: installer-leaves-unstarted
    role: context
    match: 'reboot your machine to activate the changes'
    examples: '[WARN] Please reboot your machine to activate the changes and avoid data loss.'
    source: https://github.com/alexellis/k3sup/issues/384
    reported: true

checks:
  - use: unit-status

fixes:
  - id: enable
    summary:
      en: start the service, now and at every boot
      zh: 立即启动该服务，并设为开机启动
    risk: restart
    caution:
      en: Ask first whether someone stopped it on purpose.
      zh: 请先确认是否有人有意停止了它。
    commands: systemctl unmask {{failed-unit}} && systemctl enable --now {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: systemctl disable --now {{failed-unit}}

references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemctl.html
