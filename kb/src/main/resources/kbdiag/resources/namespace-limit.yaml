cause: namespace-limit
prior: usual
title: {en: "A limit on namespaces is reached", zh: "命名空间数量达到上限"}
explanation:
  en: "Every pod needs new namespaces, and the user.max_*_namespaces sysctls cap them; the error is \"no space left on device\". The limit on user namespaces, zero on RHEL 7 and hardened hosts, matters only to rootless or remapped containers."
  zh: "每个 Pod 都需要新的命名空间，其数量受 user.max_*_namespaces 限制，超限时报 “no space left on device”。用户命名空间的上限在 RHEL 7 和加固过的主机上为 0，它只影响非 root 或启用了用户重映射的容器。"

terms:
  namespace-kinds:
    - when: user-namespaces-off|rootless|user-namespace-needed
      is: user net mnt pid ipc uts cgroup
    - is: net mnt pid ipc uts cgroup

signatures:
  - id: namespace-refused
    role: fault
    match:
      - '(?:unshare|clone).{0,80}No space left'
      - '(?:create|creating) (?:a |new )?(?:network )?(?:namespace|netns).{0,160}no space left'
      - 'fork/exec /proc/self/exe: no space left'
      - 'create a new network namespace.{0,80}no space left'
    unless: 'mkdir |open /|write /'
    examples:
      - 'failed to unshare remaining namespaces (except cgroupns): No space left on device'
      - 'failed to create network namespace for sandbox "91ac": no space left on device'
      - 'fork/exec /proc/self/exe: no space left'
      - 'Failed to create a new network namespace "probe": No space left on device'
    source: runc 1.1 libcontainer/nsenter/nsexec.c; containerd 1.7 pkg/cri/server/sandbox_run.go; rootlesskit pkg/parent/parent.go; iproute2 ip/ipnetns.c
  - id: users-remapped
    role: context
    match:
      - 'userns-remap"? ?[:=] ?"?\w'
      - 'User namespaces: ID ranges will be mapped'
    examples:
      - '"userns-remap": "default"'
      - 'User namespaces: ID ranges will be mapped'
    source: moby 19.03 cmd/dockerd/config_unix.go and daemon/daemon_unix.go
  - id: user-namespaces-off
    role: fault
    match:
      - 'user namespaces (?:are not|aren.?t) enabled'
      - '(?:max_user_namespaces|unprivileged_userns_clone) needs to be set'
      - 'expected sysctl value "\S*(?:userns|user_namespaces)'
    examples:
      - 'user namespaces are not enabled in /proc/sys/user/max_user_namespaces'
      - '/proc/sys/user/max_user_namespaces needs to be set to non-zero.'
      - 'level=fatal msg="expected sysctl value "kernel.unprivileged_userns_clone" to be "1", got "0""'
    source: containers/storage pkg/unshare/unshare.c; runc 1.1 libcontainer/configs/validate/validator.go; rootlesskit pkg/parent/warn.go; k3s 1.21 pkg/rootless/rootless.go

checks:
  - run: sysctl -a -r '^user.max_.*_namespaces'
    answeredBy: "Sysctl:user.max_net_namespaces"
    why: {en: "a zero or a small number is the limit that was hit", zh: "为 0 或很小的那一项即是触及的上限"}
    sample: "user.max_mnt_namespaces = 15000\nuser.max_net_namespaces = 0"

fixes:
  - id: raise-limits
    summary: {en: "raise the limits that are low, now and at boot", zh: "立即调高偏低的上限，并永久生效"}
    risk: none
    caution:
      en: "A hardening policy may have set them on purpose, so ask its owner."
      zh: "这些值可能是安全加固策略有意设置的，请先与其负责人确认。"
    commands:
      - 'for n in {{namespace-kinds}}; do [ $(cat /proc/sys/user/max_${n}_namespaces) -ge 15000 ] || echo user.max_${n}_namespaces=15000; done >> /etc/sysctl.d/99-zz-kbdiag-namespaces.conf'
      - sysctl -p /etc/sysctl.d/99-zz-kbdiag-namespaces.conf
    verify: "{{verify-node}}"
    rollback: rm /etc/sysctl.d/99-zz-kbdiag-namespaces.conf && sysctl --system

references:
  - https://docs.kernel.org/admin-guide/sysctl/user.html
