cause: cgroup-kmem-leak
prior: usual
title: {en: "The kernel leaks memory cgroups", zh: "内核泄漏 memory cgroup"}
explanation:
  en: "With kernel memory accounting, old kernels (above all the 3.10 of RHEL 7) never free the cgroups of deleted containers. After enough containers no new one can be made, although memory and disk are free."
  zh: "开启内核内存记账后，旧内核（尤其是 RHEL 7 的 3.10）不会释放已删除容器的 cgroup。累积到一定数量后，即使内存和磁盘都有空余，也无法再创建容器。"
consequences: [kernel-memory-fragmented]

terms:
  boot-without-kmem:
    - when: debian-family|suse-family
      is: '{{save-boot-options}} && echo ''GRUB_CMDLINE_LINUX="$GRUB_CMDLINE_LINUX cgroup.memory=nokmem"'' >> /etc/default/grub && {{update-grub}}'
    - is: grubby --update-kernel=ALL --args=cgroup.memory=nokmem
  undo-boot-without-kmem:
    - when: debian-family|suse-family
      is: '{{restore-boot-options}}'
    - is: grubby --update-kernel=ALL --remove-args=cgroup.memory=nokmem

signatures:
  - id: memory-cgroup-not-created
    role: fault
    match:
      - 'mkdir /sys/fs/cgroup/memory/.{0,300}: (?:cannot alloc|no space)'
      - 'kmem\.limit_in_bytes, because either tasks have already joined'
      - 'Failed to create cgroup /\S+ (?:cannot alloc|no space)'
      - 'creating cgroup directory.{0,400}: (?:cannot alloc|no space)'
      - 'cannot create directory \W?/sys/fs/cgroup/memory/\S+ (?:cannot alloc|no space)'
    examples:
      - 'mkdir /sys/fs/cgroup/memory/kubepods/burstable/pod1: cannot allocate memory'
      - 'OCI runtime create failed: applying cgroup configuration for process caused "failed to set memory.kmem.limit_in_bytes, because either tasks have already joined this cgroup or it has children"'
      - 'Failed to create cgroup /kubepods.slice/kubepods-pod31.slice: Cannot allocate memory'
      - 'crun: creating cgroup directory `/sys/fs/cgroup/memory/libpod-77`: No space left on device'
      - 'mkdir: cannot create directory ''/sys/fs/cgroup/memory/probe'': No space left on device'
    source: https://github.com/kubernetes/kubernetes/issues/96701; runc 1.0.0-rc10 libcontainer/cgroups/fs/kmem.go; systemd src/core/cgroup.c; crun src/libcrun/cgroup-setup.c; coreutils mkdir
    reported: true
  - id: slub-allocation-failed
    role: fault
    program: kernel
    match: 'SLUB: Unable to allocate memory on node'
    examples: 'SLUB: Unable to allocate memory on node -1 (gfp=0x20)'
    source: https://github.com/moby/moby/issues/35545
    reported: true
  - id: memory-cgroup-ids-used
    role: context
    match: '^memory \d+ 6[0-5]\d{3} 1$'
    examples: 'memory 9 65012 1'
    source: the memory row of /proc/cgroups, whose ids are 16 bits wide
  - id: cgroup-memory-at-kill
    role: context
    program: kernel
    match: '\bmemory: usage \d+kB, limit (?P<limit>\d{1,12})kB'
    examples: 'memory: usage 102400kB, limit 102400kB, failcnt 311'
    source: https://github.com/easzlab/kubeasz/issues/556
    reported: true
  - id: kernel-memory-at-kill
    role: context
    program: kernel
    match: '\bkmem: usage (?P<used>[1-9]\d{3,11})kB'
    examples: 'kmem: usage 101870kB, limit 9007199254740988kB, failcnt 0'
    source: https://github.com/easzlab/kubeasz/issues/556
    reported: true

checks:
  - use: kernel
  - run: cat /proc/cmdline
    answeredBy: BootOptions
    why:
      en: "cgroup.memory=nokmem means that the leak is already stopped"
      zh: "若已有 cgroup.memory=nokmem，说明泄漏已被规避"
    sample: "BOOT_IMAGE=/vmlinuz-3.10.0-957.el7.x86_64 root=/dev/sda2 ro"

fixes:
  - id: accounting-off
    summary:
      en: "boot with kernel memory accounting off, which also frees what has leaked"
      zh: "关闭内核内存记账并重启，同时释放已泄漏的 cgroup"
    risk: reboot
    caution:
      en: "Drain the node first. On RHEL 7 the option needs kernel 3.10.0-1062.4.1 or later."
      zh: "请先 drain 节点。在 RHEL 7 上，该参数要求内核不低于 3.10.0-1062.4.1。"
    commands:
      - '{{boot-without-kmem}} && reboot'
    verify: "{{verify-node}}"
    rollback: '{{undo-boot-without-kmem}} && reboot'

references:
  - https://github.com/kubernetes/kubernetes/issues/61937
