cause: unit-override-stale
prior: usual
title:
  en: An old systemd override no longer fits the runtime
  zh: 旧的 systemd 覆盖配置已不适用于当前运行时
explanation:
  en: A drop-in, or a copy of the unit under /etc/systemd/system, outlives upgrades. It still starts the runtime with a path, command or flag that is gone, or adds a second ExecStart without clearing the first.
  zh: drop-in 或 /etc/systemd/system 下的 unit 副本不会随升级而更新。它仍在使用已不存在的路径、命令或参数启动运行时，或者没有先清空 ExecStart 就又加了一条。
consequences: [runtime-not-running, service-binary-missing, docker-socket-activation]

signatures:
  - id: docker-daemon-command-gone
    role: fault
    program: dockerd
    match:
      - '`?docker daemon`? is not supported on'
      - 'Command "daemon" is deprecated'
      - '"dockerd" accepts no argument'
    examples:
      - '`docker daemon` is not supported on Linux. Please run `dockerd` directly'
      - 'Command "daemon" is deprecated'
      - '"dockerd" accepts no argument'
    source: moby 1.13 cmd/docker/daemon_none.go; https://github.com/moby/moby/issues/32032
    reported: true
  - id: runtime-flag-unknown
    role: context
    match: '(?:unknown (?:shorthand )?flag|flag provided but not defined):'
    examples:
      - 'Status: unknown flag: --graph'
      - 'flag provided but not defined: -listen'
    source: pflag and Go's flag, in moby 29 and containerd 1.7
  - id: runtime-unit-refused
    role: fatal
    program: systemd
    match:
      - '(?P<service>docker|containerd|crio|cri-docker)\.service:? (?:Service )?has (?:more than one ExecStart|a bad unit file setting)'
      - '(?P<service>docker|containerd|crio|cri-docker)\.service: Failed to load environment files'
      - '(?P<service>docker|containerd|crio|cri-docker)\.service:? failed to (?:run|spawn) ''start'' task: No such file'
    examples:
      - 'docker.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.'
      - 'docker.service: Failed to load environment files: No such file or directory'
      - 'docker.service failed to run ''start'' task: No such file or directory'
    source: systemd 257 src/core/service.c and dbus-unit.c; https://github.com/docker/for-linux/issues/1247
    reported: true
  - id: unit-runs-docker-daemon
    role: context
    match: 'ExecStart=\S*/docker daemon'
    examples: 'ExecStart=/usr/bin/docker daemon -H fd://'
    source: moby 1.10 contrib/init/systemd/docker.service

terms:
  overridden-unit:
    - is: '{{service}}'
    - is: '{{runtime-unit}}'

checks:
  - run: systemctl cat {{overridden-unit}}
    decidesFix: true
    why:
      en: shows every file that makes up the unit
      zh: 查看构成该 unit 的所有文件
    sample: |
      # /lib/systemd/system/docker.service
      [Service]
      ExecStart=/usr/bin/dockerd -H fd://

      # /etc/systemd/system/docker.service.d/override.conf
      [Service]
      ExecStart=
      ExecStart=/usr/bin/docker daemon -H fd://

fixes:
  - id: set-aside
    summary:
      en: move aside the drop-ins that replace ExecStart, so that the packaged command applies
      zh: 移走改写了 ExecStart 的 drop-in，恢复软件包自带的启动命令
    risk: restart
    caution:
      en: First carry the flags that you still need into the runtime's own file. Above all, --graph becomes data-root in daemon.json, or Docker starts with no images.
      zh: 请先把仍需要的参数写入运行时自己的配置文件。尤其是 --graph 要改为 daemon.json 中的 data-root，否则 Docker 启动后将看不到原有镜像。
    commands:
      - for f in $(grep -ls '^ExecStart=' /etc/systemd/system/{{overridden-unit}}.service.d/*.conf); do mv --backup=numbered "$f" "$f.kbdiag"; done
      - systemctl daemon-reload && systemctl reset-failed {{overridden-unit}}; systemctl restart {{overridden-unit}}
    verify: '{{verify-node}}'
    rollback: for f in /etc/systemd/system/{{overridden-unit}}.service.d/*.conf.kbdiag; do mv "$f" "${f%.kbdiag}"; done; systemctl daemon-reload

references:
  - https://github.com/moby/moby/issues/30354
