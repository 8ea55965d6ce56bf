cause: bpf-jit-limit
prior: rare
title: {en: "The kernel's memory for compiled BPF programs is used up", zh: "内核用于 BPF JIT 的内存已耗尽"}
explanation:
  en: "Every container's seccomp filter is compiled into memory that net.core.bpf_jit_limit caps. Some kernels leak it with each exec or probe, until no container starts and the error is errno 524."
  zh: "每个容器的 seccomp 过滤器都要编译到受 net.core.bpf_jit_limit 限制的内存中。部分内核在每次 exec 或探针执行时都会泄漏这部分内存，最终导致容器无法启动，报错为 errno 524。"
consequences: [seccomp-incompatible]

signatures:
  - id: seccomp-filter-no-room
    role: fault
    match:
      - 'seccomp.{0,80}errno 524'
      - 'seccomp.{0,120}Unknown error 524'
    examples:
      - 'error loading seccomp filter into kernel: error loading seccomp filter: errno 524'
      - 'container create failed: seccomp (SECCOMP_SET_MODE_FILTER): Unknown error 524'
    source: 'the kernel''s commit "bpf: Adjust insufficient default bpf_jit_limit"; crun src/libcrun/seccomp.c, with glibc''s words for that number'
    reported: true

checks:
  - run: sysctl net.core.bpf_jit_limit
    answeredBy: "Sysctl:net.core.bpf_jit_limit"
    why: {en: "the present limit, in bytes", zh: "查看当前的上限（字节）"}
    sample: net.core.bpf_jit_limit = 264241152

fixes:
  - id: double-limit
    stopgap: true
    summary:
      en: "double the limit until the next boot; a kernel update ends the leak"
      zh: "将上限加倍（重启后失效）；升级内核才能消除泄漏"
    risk: none
    commands:
      - sysctl -w net.core.bpf_jit_limit=$(( $(sysctl -n net.core.bpf_jit_limit) * 2 ))
    verify: "{{verify-node}}"
    rollback: sysctl -w net.core.bpf_jit_limit=$(( $(sysctl -n net.core.bpf_jit_limit) / 2 ))

references:
  - https://docs.kernel.org/admin-guide/sysctl/net.html#bpf-jit-limit
