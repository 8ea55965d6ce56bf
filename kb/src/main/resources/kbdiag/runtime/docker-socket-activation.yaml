cause: docker-socket-activation
prior: usual
title:
  en: dockerd expects its socket from systemd and gets none
  zh: dockerd 等待 systemd 传入套接字，却没有收到
explanation:
  en: With -H fd://, dockerd and cri-dockerd take their listener from a socket unit. That unit is missing, masked or lacks the docker group, or the daemon was started by hand.
  zh: 使用 -H fd:// 时，dockerd 和 cri-dockerd 要从 socket unit 获得监听套接字。该 unit 不存在、被屏蔽或缺少 docker 用户组，也可能是守护进程被手动启动了。
consequences: [runtime-not-running]

signatures:
  - id: no-activation-socket
    role: fatal
    program: dockerd
    match:
      - 'no sockets found via socket activation'
      - 'too few socket activated files'
      - 'failed to load listeners: no sockets'
      - 'ServeAPI error: No sockets found'
      - 'failed to parse systemd fd address'
      - 'failed to listen on systemd activated file'
      - '^No sockets found$'
    examples:
      - 'no sockets found via socket activation'
      - 'too few socket activated files'
      - 'failed to load listeners: no sockets'
      - 'failed to load listeners: failed to parse systemd fd address: should be a number: /run/docker.sock'
      - 'failed to load listeners: failed to listen on systemd activated file: fd 3'
      - 'No sockets found'
    source: moby 1.10 api/server/server_unix.go; moby 1.13 and 29 daemon/listeners; cri-dockerd 0.4 backend/daemon_unix.go; moby daemon/listeners/listeners_linux.go; moby 1.10 api/server/server_unix.go
  - id: docker-socket-unit-absent
    role: context
    match: 'Unit docker\.socket could not be found'
    examples: 'Unit docker.socket could not be found'
    source: systemd 257 src/systemctl/systemctl-show.c
  - id: docker-socket-unit-failed
    role: fault
    program: systemd
    match:
      - 'docker\.socket: (?:Failed to resolve group|Control process exited, code=exited,? status=216)'
      - 'Failed to listen on (?:\S+ - )?(?:CRI )?Docker Socket'
      - 'Unit docker\.socket (?:failed to load|not found|is masked)'
    examples:
      - 'docker.socket: Failed to resolve group docker: No such process'
      - 'Failed to listen on Docker Socket for the API.'
      - 'Failed to start docker.service: Unit docker.socket is masked.'
    source: systemd 257 src/core/socket.c and job.c; https://github.com/moby/moby/issues/25098
    reported: true

terms:
  activated-unit:
    - {when: cri-dockerd, is: cri-docker}
    - {is: docker}

checks:
  - run: systemctl status {{activated-unit}}.socket --no-pager -l
    decidesFix: true
    why:
      en: whether the socket unit exists and listens
      zh: 查看 socket unit 是否存在并处于监听状态
    sample: Unit docker.socket could not be found.

fixes:
  - id: start-socket
    summary:
      en: start the socket unit, and the daemon through it
      zh: 先启动 socket unit，再通过它启动守护进程
    risk: restart
    commands:
      - getent group docker || groupadd --system docker
      - systemctl unmask {{activated-unit}}.socket && systemctl daemon-reload && systemctl stop {{activated-unit}}
      - systemctl reset-failed; systemctl enable --now {{activated-unit}}.socket && systemctl start {{activated-unit}}
    verify: '{{verify-node}}'
    rollback: systemctl disable {{activated-unit}}.socket
  - id: own-socket
    unless: cri-dockerd
    summary:
      en: if there is no socket unit, let dockerd open its socket itself
      zh: 如果没有 socket unit，让 dockerd 自己创建套接字
    risk: restart
    commands:
      - for f in $(grep -ls 'fd://' $(systemctl show -p FragmentPath -p DropInPaths docker | cut -d= -f2)); do {{backup}} "$f" "$f.kbdiag" && sed -i 's#fd://#unix:///var/run/docker.sock#; s/ *docker\.socket//' "$f"; done
      - systemctl daemon-reload && systemctl reset-failed docker; systemctl restart docker
    verify: '{{verify-node}}'
    rollback: for f in $(systemctl show -p FragmentPath -p DropInPaths docker | cut -d= -f2); do [ ! -f "$f.kbdiag" ] || cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload

references:
  - https://github.com/docker/for-linux/issues/476
