# Refusals that SELinux, AppArmor, noexec, file modes and security agents all word alike.
signatures:
  - id: container-start-denied
    role: fault
    match:
      - '(?:container init|start(?:ing)? container process|OCI runtime (?:create failed|start failed|error)).{0,300}permission denied'
      - 'exec user process caused:? "permission denied'
      - '^exec /\S+: permission denied'
    unless: 'seccomp|sysctl|/sys/fs/cgroup|oom_score_adj|apparmor|fork/exec|running (?:\w+ )?hook|exec: "|chdir to cwd'
    examples:
      - 'runc create failed: unable to start container process: error during container init: permission denied'
      - 'standard_init_linux.go:178: exec user process caused "permission denied"'
      - 'exec /pause: permission denied'
    source: runc 1.0 and 1.1 libcontainer/process_linux.go; https://github.com/moby/moby/issues/30097
    reported: true
  - id: host-exec-denied
    role: fault
    match:
      - '(?:fork/exec|spawning|Failed to execute|to locate executable) ''?(?P<path>/\S*(?:kube|k3s|rke2|k0s|containerd|docker|runc|crun|crio|conmon|etcd|cni|rancher)[^\s:'']*)''?: permission denied'
      - 'exec (?P<path>/\S+) failed: permission denied'
      - '(?:sh|sudo): (?:line \d+: |\d+: |unable to execute )?(?P<path>/\S*bin/(?:kube|k3s|rke2|k0s|containerd|docker|runc|crio|etcd)[\w-]*): permission denied'
      - 'exec: "(?P<path>/\S*bin/(?:kubelet|containerd|runc|crun|docker)[\w-]*)": permission denied'
      - '(?P<path>/[^\s:]*(?:kube|k3s|rke2|rancher)[^\s:]*): \S+ bad interpreter: Permission denied'
      - '(?:sh|sudo): (?:line \d+: |\d+: |unable to execute )?(?P<path>/\S*/binaries/\S*kube\w+): permission denied'
      - 'bash: (?P<path>/\S*bin/(?:kube|k3s|rke2|k0s|containerd|docker|runc|crio|etcd)[\w-]*): 权限不够'
    examples:
      - 'kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: Permission denied'
      - 'exec /var/lib/rancher/k3s/data/3a5a/bin/k3s-server failed: permission denied'
      - 'bash: /usr/local/bin/k3s: Permission denied'
      - 'exec: "/usr/local/sbin/runc": permission denied'
      - 'bash: /tmp/kubekey/setup.sh: /bin/sh: bad interpreter: Permission denied'
      - 'sudo: unable to execute /var/lib/minikube/binaries/v1.30.0/kubelet: Permission denied'
      - '-bash: /var/lib/rancher/rke2/bin/kubectl: 权限不够'
    source: systemd 257 src/core/exec-invoke.c; Go os/exec; https://github.com/k3s-io/k3s/issues/7501; bash execute_cmd.c; glibc po/zh_CN.po
    reported: true
  - id: host-exec-not-permitted
    role: fault
    match:
      - '(?:fork/exec|spawning|Failed to execute) ''?(?P<path>/\S*(?:kube|k3s|rke2|k0s|containerd|docker|runc|crun|crio|conmon|etcd|cni|rancher)[^\s:'']*)''?: operation not permitted'
      - 'exec (?P<path>/\S+) failed: operation not permitted'
      - '(?:sh|sudo): (?:line \d+: |\d+: |unable to execute )?(?P<path>/\S*bin/(?:kube|k3s|rke2|k0s|containerd|docker|runc|crio|etcd)[\w-]*): operation not permitted'
    examples:
      - 'containerd: fork/exec /var/lib/rancher/rke2/data/v1.30/bin/containerd: operation not permitted'
      - 'exec /var/lib/rancher/k3s/data/3a5a/bin/k3s-server failed: operation not permitted'
      - 'bash: /usr/local/bin/k3s: Operation not permitted'
    source: systemd 257 src/core/exec-invoke.c; https://github.com/rancher/rke2/issues/3454
    reported: true
  - id: bare-permission-denied
    role: fatal
    program: k3s
    match: '^(?:FATA ?\[\d+\] )?(?:level=fatal )?(?:msg=)?"permission denied"$'
    examples: 'permission denied'
    source: k3s 1.21 cmd/k3s/main.go
  - id: bare-not-permitted
    role: fatal
    program: k3s
    match: '^(?:FATA ?\[\d+\] )?(?:level=fatal )?(?:msg=)?"operation not permitted"$'
    examples: 'operation not permitted'
    source: k3s 1.21 cmd/k3s/main.go
  - id: container-exec-not-permitted
    role: fault
    match:
      - 'exec user process caused:? "operation not permitted'
      - '^exec /\S+: operation not permitted'
      - 'exec container process \S+ Operation not permitted'
    examples:
      - 'standard_init_linux.go:211: exec user process caused "operation not permitted"'
      - 'exec /pause: operation not permitted'
      - 'exec container process `/coredns`: Operation not permitted'
    source: runc 1.0 and 1.1 libcontainer/standard_init_linux.go; https://github.com/alpinelinux/docker-alpine/issues/126
    reported: true

sharedChecks:
  - id: denied-program
    run: ls -l {{path}}; findmnt -T {{path}}
    why:
      en: a missing execute bit and a noexec mount give the same error
      zh: 缺少可执行权限和 noexec 挂载会报同样的错误
    sample: |
      -rw-r--r-- 1 root root 65646945 Mar  4 10:00 /var/lib/example
      TARGET SOURCE             FSTYPE OPTIONS
      /var   /dev/mapper/vg-var xfs    rw,nosuid,nodev,noexec,relatime
  - id: selinux-denials
    run: ausearch -m avc,user_avc -ts today | tail -n 40
    answeredBy: [selinux-denied-runtime, selinux-denied-container, selinux-denied-label]
    why:
      en: a denial with permissive=0 names what SELinux blocked
      zh: 带 permissive=0 的拒绝记录会指明 SELinux 拦截了什么
    sample: 'type=AVC msg=audit(1741082401.114:412): avc:  denied  { create } for  pid=2210 comm="runc:[2:INIT]" scontext=system_u:system_r:container_runtime_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=key permissive=0'
