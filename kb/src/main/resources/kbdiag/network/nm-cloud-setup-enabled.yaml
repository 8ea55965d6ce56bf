cause: nm-cloud-setup-enabled
prior: rare
title:
  en: nm-cloud-setup is enabled, so the service refuses to start
  zh: nm-cloud-setup 已启用，服务因此拒绝启动
explanation:
  en: On cloud images of the RHEL family, nm-cloud-setup adds routing rules that cut pods off. The units of k3s and RKE2 check for it before they start, and fail with no message of their own.
  zh: 在 RHEL 系的云镜像上，nm-cloud-setup 添加的路由规则会使 Pod 断网。k3s 和 RKE2 的 unit 在启动前会检查它，一旦发现已启用就直接失败，且不输出任何说明。
consequences: [unit-prestart-failed]

signatures:
  - id: nm-cloud-setup-guard-failed
    role: fatal
    match:
      - 'nm-cloud-setup\.service''? \(code=exited, status=1'
      - 'is-enabled --quiet nm-cloud-setup[^{}]{0,240}code=exited(?:,| ;) status=1\b'
    examples:
      - 'Process: 811 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, status=1/FAILURE)'
      - 'ExecStartPre={ path=/bin/sh ; argv[]=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service ; ignore_errors=no ; start_time=[n/a] ; stop_time=[n/a] ; pid=811 ; code=exited ; status=1 }'
    source: k3s 1.21 k3s.service, as systemctl status shows it; systemd 257 src/systemctl/systemctl-show.c
  - id: nm-cloud-setup-guard-ran
    role: context
    match:
      - '^\+ \S*systemctl is-enabled --quiet nm-cloud-setup'
      - 'is-enabled --quiet nm-cloud-setup[^(]{0,24}\(code=exited,[ a-z=]{0,8}>$'
    examples:
      - '+ /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service'
      - 'Process: 811 ExecStartPre=/bin/sh -xc ! /usr/bin/systemctl is-enabled --quiet nm-cloud-setup.service (code=exited, st>'
    source: k3s 1.21 k3s.service
  - id: nm-cloud-setup-is-enabled
    role: context
    match:
      - 'nm-cloud-setup\.service;? enabled\b'
      - 'Created symlink \S+\.wants/nm-cloud-setup\.service'
    examples:
      - 'Loaded: loaded (/usr/lib/systemd/system/nm-cloud-setup.service; enabled; preset: disabled)'
      - 'Created symlink /etc/systemd/system/NetworkManager.service.wants/nm-cloud-setup.service → /usr/lib/systemd/system/nm-cloud-setup.service.'
    source: systemd 257 src/systemctl and src/shared/install.c

checks:
  - run: systemctl status nm-cloud-setup --no-pager
    answeredBy: ServiceState:nm-cloud-setup
    why: {en: "it must be disabled or absent", zh: "该服务必须处于禁用状态或未安装"}
    sample: |
      ● nm-cloud-setup.service - Automatically configure NetworkManager in cloud
         Loaded: loaded (/usr/lib/systemd/system/nm-cloud-setup.service; enabled; vendor preset: disabled)
         Active: inactive (dead)

fixes:
  - id: disable
    summary:
      en: disable nm-cloud-setup, and reboot to drop its routing rules
      zh: 禁用 nm-cloud-setup，并重启主机以清除其路由规则
    risk: reboot
    caution:
      en: Secondary addresses of the instance are no longer configured by themselves.
      zh: 此后实例的辅助 IP 地址不会再被自动配置。
    commands:
      - systemctl disable --now nm-cloud-setup.service nm-cloud-setup.timer
      - reboot
    verify: '{{verify-node}}'
    rollback: systemctl enable --now nm-cloud-setup.service nm-cloud-setup.timer

references:
  - https://docs.rke2.io/known_issues#networkmanager
