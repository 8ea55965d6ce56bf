cause: oci-runtime-switched
prior: usual
title:
  en: The default OCI runtime changed under existing containers
  zh: 默认 OCI 运行时在容器仍存在时被更换
explanation:
  en: Each container stays with the OCI runtime that created it. After a change from runc to crun, or from a distribution's docker-runc to Docker's own, the old containers cannot be started, stopped or removed, and may keep their ports.
  zh: 每个容器都绑定创建它的 OCI 运行时。从 runc 换到 crun，或从发行版的 docker-runc 换到 Docker 官方版本后，旧容器将无法启动、停止或删除，还可能继续占用端口。
consequences: [port-in-use, runtime-handler-missing, runtime-binary-missing]

signatures:
  - id: runtime-of-old-containers-gone
    role: fault
    match:
      - '(?:Unknown runtime specified|unknown or invalid runtime name:) (?P<old>docker-runc|oci)\b'
      - 'OCI Runtime \S+ is in use by a container, but is not available'
    examples:
      - 'Error response from daemon: Unknown runtime specified docker-runc'
      - 'OCI Runtime runc is in use by a container, but is not available'
    source: moby 19.03 daemon/daemon_unix.go; https://github.com/moby/moby/pull/30106; https://github.com/containers/podman/issues/10978
    reported: true
  - id: oci-state-not-found
    role: fault
    match:
      - '/run/crun/\w+/status\W{0,3} No such file'
      - '/(?:runc|crun) --root \S+ .{0,160}failed.{0,120}does not exist'
      - 'error opening file `/run/\S+/status`'
    examples:
      - 'error opening file `/run/crun/91ac/status`: No such file or directory'
      - '`/usr/bin/runc --root /run/runc kill 91ac 9` failed: container does not exist'
      - 'error opening file `/run/containerd/runc/k8s.io/5d1c/status`'
    source: crun 1.8 src/libcrun/utils.c; cri-o 1.36 internal/oci/runtime_oci.go; crun src/libcrun/status.c

checks:
  - run: cat /etc/crio/crio.conf.d/*.conf
    unless: docker
    answeredBy: "Option:crio default-runtime"
    why:
      en: which OCI runtime is the default now
      zh: 查看当前的默认 OCI 运行时
    sample: |
      [crio.runtime]
      default_runtime = "crun"
  - run: docker info
    when: docker
    answeredBy: "Option:docker default-runtime"
    why:
      en: which OCI runtimes Docker has now
      zh: 查看 Docker 当前有哪些 OCI 运行时
    sample: |
      Server Version: 26.1.4
      Cgroup Driver: systemd
      Default Runtime: runc

fixes:
  - id: alias
    when: old
    summary:
      en: let Docker know its runc under the old name too
      zh: 让 Docker 也能通过旧名称找到 runc
    risk: restart
    commands:
      - '{{keep-daemon-json}}'
      - '{{edit-daemon-json}} ''d.setdefault("runtimes", dict())["{{old}}"] = dict(path="runc")'''
      - systemctl restart docker
    verify: '{{verify-node}}'
    rollback: '{{restore-daemon-json}}'
  - id: reboot
    unless: old
    summary:
      en: reboot, so that the new runtime creates every container afresh
      zh: 重启主机，让新的运行时重新创建所有容器
    risk: reboot
    caution:
      en: Drain the node first, and uncordon it afterwards.
      zh: 请先排空（drain）该节点，完成后再恢复调度（uncordon）。
    commands: reboot
    verify: '{{verify-node}}'
    rollback: journalctl -b -1 -u {{runtime-unit}} --no-pager | tail -n 40

references:
  - https://github.com/cri-o/cri-o/issues/8705
