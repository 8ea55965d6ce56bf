cause: runtime-version-mixed
prior: usual
title:
  en: containerd and its shim come from different releases
  zh: containerd 与其 shim 的版本不一致
explanation:
  en: An upgrade replaced the shim while the old containerd kept running, or a second installation under /usr/local hides part of the first.
  zh: 升级时 shim 已被替换，而旧的 containerd 仍在运行；或者 /usr/local 下的另一套安装遮蔽了其中一部分程序。
consequences: [runtime-not-running]

variants:
  - when: conmon-too-old
    title:
      en: conmon is older than CRI-O expects
      zh: conmon 的版本低于 CRI-O 的要求
    explanation:
      en: CRI-O starts each container through conmon, which was left behind when CRI-O was upgraded.
      zh: CRI-O 通过 conmon 启动每个容器，而升级 CRI-O 时没有同时升级 conmon。

signatures:
  - id: shim-of-another-release
    role: fault
    match:
      - 'unsupported shim version'
      - 'failed to create TTRPC connection: unsupported protocol'
    examples:
      - 'unsupported shim version'
      - 'failed to create TTRPC connection: unsupported protocol'
    source: containerd 1.7 runtime/v2/shim.go; https://github.com/containerd/containerd/issues/13763
    reported: true
  - id: shim-call-mismatch
    role: fault
    match:
      - '(?:start shim|containerd-shim).{0,120}flag provided but not defined'
      - 'service containerd\.task\.v\d\.Task'
      - 'failed to create (?:containerd|shim) task.{0,120}(?:type with url|ttrpc: cannot marshal)'
      - 'dial unix \\x00(?:unix://)?/run/containerd/s/'
      - 'Unimplemented.{0,80}failed to start shim'
      - 'flag provided but not defined: -shim\b'
    examples:
      - 'failed to start shim: start failed: flag provided but not defined: -publish-binary'
      - 'rpc error: code = Unimplemented desc = service containerd.task.v3.Task'
      - 'failed to create shim task: type with url containerd.linux.runc.CreateOptions: not found'
      - 'dial unix \x00/run/containerd/s/5d1c: connect: connection refused: unknown'
      - 'failed to create task for container: Unimplemented: failed to start shim'
      - 'flag provided but not defined: -shim'
    source: containerd 1.7 runtime/v2/binary.go and vendor/github.com/containerd/ttrpc; https://github.com/containerd/containerd/pull/11793; https://github.com/moby/buildkit/issues/2001; https://github.com/containerd/containerd/issues/10984; https://github.com/moby/moby/issues/24995
    reported: true
  - id: conmon-too-old
    role: fault
    match: '(?:conmon|container create failed).{0,40}option parsing failed: Unknown option'
    examples: 'conmon: option parsing failed: Unknown option -n'
    source: https://github.com/containers/conmon/issues/53
    reported: true
  - id: containerd-service-missing
    role: fault
    match: 'unknown service containerd\.services\.'
    examples: 'failed to dial "/run/containerd/containerd.sock": unknown service containerd.services.namespaces.v1.Namespaces'
    source: https://github.com/containerd/containerd/issues/12247
    reported: true
  - id: containerd-answer-empty
    role: fault
    match: 'no status provided on response'
    examples: 'no status provided on response'
    source: https://github.com/docker/for-linux/issues/813
    reported: true
  - id: ctr-version-mismatch
    role: context
    program: ctr
    match: '^(?:WARNING: )?version mismatch$'
    examples: 'WARNING: version mismatch'
    source: containerd cmd/ctr/commands/version/version.go

checks:
  - run: type -a containerd containerd-shim-runc-v2
    decidesFix: true
    answeredBy: "HostTool:containerd"
    why:
      en: copies in two directories mean two installations
      zh: 如果两个目录下都有，说明装了两套
    sample: |
      containerd is /usr/local/bin/containerd
      containerd is /usr/bin/containerd

fixes:
  - id: upgrade-conmon
    when: conmon-too-old
    offline: '{{install-local-packages}} && systemctl restart crio'
    summary:
      en: upgrade conmon
      zh: 升级 conmon
    risk: restart
    commands:
      - '{{backup}} "$(command -v conmon)" /root/conmon.kbdiag'
      - 'if command -v apt-get; then apt-get install -y conmon; else $(command -v yum || command -v zypper) update -y conmon; fi'
      - 'systemctl restart crio'
    verify: '{{verify-node}}'
    rollback: 'install -m 755 /root/conmon.kbdiag "$(command -v conmon)"'
  - id: restart
    unless: conmon-too-old
    summary:
      en: restart containerd, so that the installed release runs
      zh: 重启 containerd，使已安装的版本生效
    risk: restart
    caution:
      en: If it comes back, there are two installations. Keep one, with its own shim.
      zh: 如果问题依旧，说明装了两套，请只保留其中一套及其 shim。
    commands: systemctl daemon-reload && systemctl try-restart containerd && {{restart-runtime}}
    verify:
      - ctr version; containerd-shim-runc-v2 -v
      - '{{verify-node}}'
    rollback: '{{restart-runtime}}'

references:
  - https://github.com/containerd/containerd/issues/10984
