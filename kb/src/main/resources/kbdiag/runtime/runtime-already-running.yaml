cause: runtime-already-running
prior: usual
title:
  en: Another copy of the runtime is running, or left its PID file
  zh: 已有另一个运行时实例在运行，或遗留了 PID 文件
explanation:
  en: Only one daemon can use a data directory. One was started by hand or from a snap beside the service, or a crash left a PID file whose number another process now has.
  zh: 同一个数据目录只能由一个守护进程使用。可能是在服务之外又手动或通过 snap 启动了一个，也可能是崩溃后遗留的 PID 文件中的进程号已被别的进程占用。
consequences: [runtime-not-running]

signatures:
  - id: docker-pid-file-in-use
    role: fatal
    program: dockerd
    match:
      - 'ensure docker is not running or delete'
      - 'pid file found, ensure'
      - 'process with PID \d+ is still running'
      - 'already existing connection on'
    examples:
      - 'ensure docker is not running or delete'
      - 'pid file found, ensure'
      - 'failed to start daemon: process with PID 812 is still running'
      - 'level=fatal msg="validating api config: already existing connection on /var/run/crio/crio.sock"'
    source: moby 19.03 and 29 pkg/pidfile/pidfile.go; moby pkg/pidfile/pidfile.go; cri-o pkg/config/config.go
  - id: runtime-database-locked
    role: fault
    match:
      - 'volume store metadata database.{0,120}: timeout'
      - 'waiting for response from boltdb open'
      - 'Error starting daemon: timeout$'
    examples:
      - 'error while opening volume store metadata database: timeout'
      - 'waiting for response from boltdb open'
      - 'Error starting daemon: timeout'
    source: moby 19.03 volume/service/store.go; containerd 1.7 services/server/server.go; moby 1.12.5 volume/store/store.go
  - id: containerd-pid-alive
    role: context
    program: dockerd
    match: 'containerd is still running'
    examples: 'libcontainerd: containerd is still running'
    source: moby 19.03 libcontainerd/supervisor/remote_daemon.go

checks:
  - run: ps -ef | grep -E '[d]ockerd|[c]ontainerd( |$)'
    decidesFix: true
    why:
      en: shows every daemon that runs, and how it was started
      zh: 列出所有正在运行的守护进程及其启动方式
    sample: |
      root         640       1  0 10:00 ?        00:00:02 /usr/bin/dockerd -H fd:// --containerd=/run/containerd/containerd.sock

fixes:
  - id: one-daemon
    summary:
      en: stop the service, set a stale PID file aside, and start the service alone
      zh: 停止服务，移走过期的 PID 文件，再单独启动服务
    risk: restart
    caution:
      en: If pgrep lists a daemon, it was started some other way. Stop it there first, with snap stop docker for a snap.
      zh: 如果 pgrep 仍列出守护进程，说明它是以别的方式启动的，请先用相应方式停止（snap 版用 snap stop docker）。
    commands:
      - systemctl stop {{runtime-unit}}
      - pgrep -ax dockerd || [ ! -e /var/run/docker.pid ] || mv /var/run/docker.pid /var/run/docker.pid.kbdiag
      - systemctl reset-failed {{runtime-unit}}; systemctl start {{runtime-unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{runtime-unit}}

references:
  - https://docs.docker.com/engine/daemon/troubleshoot/
