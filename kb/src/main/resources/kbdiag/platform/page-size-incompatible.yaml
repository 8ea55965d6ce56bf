cause: page-size-incompatible
prior: usual
title: {en: "A program does not work with the kernel's page size", zh: "程序与内核的内存页大小不兼容"}
explanation:
  en: "RHEL 7 and 8 and Kylin on ARM use 64K pages, and the Raspberry Pi 5 uses 16K. A program built for 4K pages crashes there, as the tools bundled with k3s did from late 2022 to spring 2023."
  zh: "ARM 上的 RHEL 7、8 和麒麟使用 64K 内存页，树莓派 5 使用 16K。按 4K 内存页构建的程序在这些系统上会崩溃，2022 年底至 2023 年春的 k3s 自带工具即是如此。"
consequences: [runtime-not-running, host-out-of-memory]

variants:
  - when: address-space-too-small
    title: {en: "A program does not work with the kernel's address space", zh: "程序与内核的地址空间大小不兼容"}
    explanation:
      en: "Envoy's tcmalloc assumes 48-bit addresses, and the kernels of many ARM boards give 39. Memory is not short. Use a kernel with CONFIG_ARM64_VA_BITS=48, or a build without tcmalloc."
      zh: "Envoy 的 tcmalloc 假定地址为 48 位，而许多 ARM 开发板的内核只有 39 位，并非内存不足。请改用 CONFIG_ARM64_VA_BITS=48 的内核，或不含 tcmalloc 的构建。"

signatures:
  - id: page-size-refused
    role: fatal
    match:
      - 'Unsupported system page size'
      - 'ELF load command (?:address/offset|alignment) not (?:page-|properly )aligned'
    examples:
      - '<jemalloc>: Unsupported system page size'
      - 'error while loading shared libraries: libc.so.6: ELF load command address/offset not page-aligned'
    source: jemalloc src/pages.c; glibc 2.36 ld.so
  - id: exit-status-139
    role: context
    match:
      - 'exit (?:status|code):? 139\b'
      - 'Exited \(139\)'
      - '\bexit(?:s|ed)(?: with)?(?: code| status)? 139\b'
    examples:
      - 'Exit Code: 139'
      - 'Exited (139) 4 seconds ago'
      - 'the container exited with code 139'
    source: kubectl describe and docker ps, for a process ended by SIGSEGV
  - id: address-space-too-small
    role: fatal
    match: 'MmapAligned\(\) failed - unable to allocate with tag'
    examples: 'system-alloc.cc:614] MmapAligned() failed - unable to allocate with tag (hint, size, alignment)'
    source: https://github.com/MichaIng/DietPi/issues/7232
    reported: true

checks:
  - run: getconf PAGESIZE
    answeredBy: [PageSize, page-size-refused]
    decidesFix: true
    why: {en: "4096 rules it out; 16384 or 65536 supports it", zh: "4096 可排除此原因；16384 或 65536 则支持此原因"}
    sample: "65536"
  - use: k3s-version
    decidesFix: true

fixes:
  - id: newer-k3s
    when: k3s
    unless: rancher-in-docker|address-space-too-small
    summary:
      en: "install the last patch of your k3s release; those from mid-2023 on work with any page size"
      zh: "安装当前 k3s 次版本的最新补丁；2023 年年中之后的版本支持各种内存页大小"
    risk: restart
    caution:
      en: "Set RELEASE to that version, such as v1.26.15+k3s1. Upgrade servers first, and skip no minor version."
      zh: "将 RELEASE 设为目标版本，如 v1.26.15+k3s1。先升级 server，不可跨次版本。"
    commands:
      - 'curl -fLo /root/k3s-arm64 "https://github.com/k3s-io/k3s/releases/download/${RELEASE:?}/k3s-arm64"'
      - '{{backup}} /usr/local/bin/k3s /usr/local/bin/k3s.kbdiag && install /root/k3s-arm64 /usr/local/bin/k3s && {{restart}}'
    offline:
      - '{{backup}} /usr/local/bin/k3s /usr/local/bin/k3s.kbdiag && install ./k3s-arm64 /usr/local/bin/k3s && {{restart}}'
    verify: "{{verify-node}}"
    rollback: 'install /usr/local/bin/k3s.kbdiag /usr/local/bin/k3s && {{restart}}'
  - id: pi-4k-kernel
    when: raspberry-pi
    unless: address-space-too-small
    summary: {en: "boot the Raspberry Pi's kernel with 4K pages", zh: "改用树莓派的 4K 内存页内核"}
    risk: reboot
    commands:
      - '{{backup}} /boot/firmware/config.txt /boot/firmware/config.txt.kbdiag'
      - printf '\n[all]\nkernel=kernel8.img\n' >> /boot/firmware/config.txt && reboot
    verify: 'getconf PAGESIZE && {{verify-node}}'
    rollback: cp /boot/firmware/config.txt.kbdiag /boot/firmware/config.txt && reboot
  - id: other-build
    summary: {en: "run a build of the failing image that supports large pages", zh: "将出错的镜像换成支持大内存页的版本"}
    where: kubectl
    risk: restart
    caution:
      en: "Set NAMESPACE, WORKLOAD (such as daemonset/NAME), CONTAINER and IMAGE. Otherwise move to a system with 4K pages, such as RHEL 9 or Ubuntu."
      zh: "请先设置 NAMESPACE、WORKLOAD（如 daemonset/名称）、CONTAINER 和 IMAGE。也可以改用 4K 内存页的系统，如 RHEL 9 或 Ubuntu。"
    commands:
      - '{{kubectl}} -n "${NAMESPACE:?}" set image "${WORKLOAD:?}" "${CONTAINER:?}=${IMAGE:?}"'
    verify: "{{verify-node}}"
    rollback: '{{kubectl}} -n "${NAMESPACE:?}" rollout undo "${WORKLOAD:?}"'

references:
  - https://github.com/k3s-io/k3s/issues/6708
