cause: cis-prerequisite-missing
prior: usual
title:
  en: The CIS profile needs an etcd user and group
  zh: CIS 配置需要 etcd 用户和用户组
explanation:
  en: With a CIS profile, an RKE2 server runs etcd under an account of its own. It does not create the account, and exits without it.
  zh: 启用 CIS 配置后，RKE2 server 会以专用账号运行 etcd。它不会自动创建该账号，缺少时直接退出。

signatures:
  - id: etcd-account-missing
    role: fatal
    program: rke2
    match:
      - 'unknown (?:user|group) etcd'
      - 'missing required: (?:user|group): unk'
    examples:
      - 'missing required: user: unknown user etcd'
      - 'missing required: group: unknown group etcd'
      - 'level=fatal msg="missing required: group: unknown gr'
    source: rke2 1.35 pkg/cli/cmds/profile_linux.go; Go os/user; rke2 pkg/cli/cmds/profile_linux.go

checks:
  - run: id etcd
    answeredBy: "UserAccount:etcd"
    why:
      en: whether the account exists
      zh: 查看该账号是否存在
    sample: 'id: ''etcd'': no such user'

fixes:
  - id: create-account
    summary:
      en: create the etcd user and group
      zh: 创建 etcd 用户和用户组
    where: every-server
    risk: restart
    commands:
      - getent group etcd || groupadd --system etcd
      - id etcd || useradd --system --no-create-home --shell /sbin/nologin --gid etcd etcd
      - systemctl restart rke2-server
    verify: '{{verify-node}}'
    rollback: userdel etcd

references:
  - https://docs.rke2.io/security/hardening_guide
