cause: container-memory-limit-too-low
prior: usual
title:
  en: The container's memory limit is too small to start it
  zh: 容器的内存限制过小，无法启动
explanation:
  en: runc runs inside the container's limit, and needs some megabytes before the program starts. The usual slip is a unit. 128m is a fraction of one byte, and 128Mi is what was meant.
  zh: runc 自身也受容器内存限制的约束，在程序启动前就需要若干 MB。最常见的是写错单位：128m 表示不到一个字节，本意应是 128Mi。

signatures:
  - id: memory-limit-too-low
    role: fault
    match:
      - 'memory limit too low'
      - 'container init was OOM-killed'
      - 'the memory limit could be too low'
      - 'Minimum memory limit allowed is'
      - 'set memory limit \d+ too low'
      - 'unable to set memory limit to \d+ \(current usage'
    examples:
      - 'memory limit too low'
      - 'container init was OOM-killed'
      - 'the memory limit could be too low'
      - 'Minimum memory limit allowed is'
      - 'pod set memory limit 1048576 too low; should be at least 12582912 bytes'
      - 'unable to set memory limit to 4096 (current usage: 1351680, peak usage: 1486848)'
    source: runc 1.1 libcontainer; crun 1.29 src/libcrun/container.c; moby 29 daemon/daemon_unix.go; cri-o 1.36 internal/config/cgmgr
  - id: runc-init-oom-killed
    role: fault
    program: kernel
    match:
      - 'Memory cgroup out of memory: Kill(?:ed)? process \d+ \(runc'
      - 'CONSTRAINT_MEMCG.{0,600}task=runc'
      - 'runc:\[\d:\w+\] invoked oom-killer'
      - '\bexe invoked oom-killer.{0,80}oom_score_adj=-99[89]'
    examples:
      - 'Memory cgroup out of memory: Killed process 4410 (runc:[2:INIT]) total-vm:1084396kB'
      - 'oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),task=runc:[2:INIT],pid=4410,uid=0'
      - 'runc:[2:INIT] invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=-998'
      - 'exe invoked oom-killer: gfp_mask=0xd0, order=0, oom_score_adj=-998'
    source: the process names of runc 1.1 libcontainer/nsenter/nsexec.c; https://github.com/hashicorp/nomad/issues/5576; https://github.com/kubernetes/kubernetes/issues/49442
    reported: true
  - id: memory-limit-fractional
    role: context
    match: 'limits\[memory\]: fractional byte value'
    examples: 'Warning: spec.containers[0].resources.limits[memory]: fractional byte value "300m" is invalid, must be an integer'
    source: kube-apiserver 1.23, in its strings

checks:
  - run: '{{kubectl}} describe pods -A | grep -E ''^Name:|Restart Count:|Limits:|Requests:|memory:'''
    unless: docker-alone
    answeredBy: MemoryLimit
    why:
      en: a limit of a few Mi, or one that ends in a small m, decides it
      zh: 限制只有几 Mi，或以小写 m 结尾，即可确认
    sample: |
      Name:             web-0
          Restart Count:  0
          Limits:
            memory:  128m
  - use: kernel-log

fixes:
  - id: raise-limit
    summary:
      en: raise the limit in the workload, in Mi
      zh: 调高工作负载的内存限制，并以 Mi 为单位
    where: kubectl
    risk: restart
    caution:
      en: Set NAMESPACE and WORKLOAD first, as in WORKLOAD=deployment/web. Change the chart or manifest too, or the old limit returns.
      zh: 请先设置 NAMESPACE 和 WORKLOAD（如 WORKLOAD=deployment/web）。同时修改 chart 或清单，否则旧的限制会被改回来。
    commands: '{{kubectl}} -n "${NAMESPACE:?}" set resources "${WORKLOAD:?}" --limits=memory=256Mi --requests=memory=128Mi'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n "${NAMESPACE:?}" rollout undo "${WORKLOAD:?}"'

references:
  - https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/#meaning-of-memory
