cause: cpu-level-unsupported
prior: usual
title: {en: "The CPU lacks instructions that the program needs", zh: "CPU 缺少程序所需的指令集"}
explanation:
  en: "Programs built on RHEL 9 or SLE 16 need x86-64-v2, and on RHEL 10 v3. A virtual machine with the CPU model kvm64 or qemu64 hides those instructions. On ARM, current builds do not run on ARMv6 (Raspberry Pi 1 and Zero)."
  zh: "基于 RHEL 9 或 SLE 16 构建的程序需要 x86-64-v2，基于 RHEL 10 的需要 v3。CPU 型号为 kvm64 或 qemu64 的虚拟机会屏蔽这些指令。在 ARM 上，当前版本无法在 ARMv6（树莓派 1 和 Zero）上运行。"
consequences: [runtime-not-running, cni-binary-missing]

signatures:
  - id: cpu-level-refused
    role: fatal
    match:
      - 'CPU does not support x86.64.v\d'
      - 'can only be run on \w+ processors with'
      - 'CPU ISA level is lower than required'
      - 'runtime: this CPU has no'
      - 'requires a newer ARM64 processor'
    examples:
      - 'Fatal glibc error: CPU does not support x86-64-v2'
      - 'This program can only be run on AMD64 processors with v2 microarchitecture support.'
      - 'CPU ISA level is lower than required'
      - 'runtime: this CPU has no VFPv3 floating point hardware, so it cannot run'
      - 'Fatal glibc error: This version of Amazon Linux requires a newer ARM64 processor compliant with at least ARM architecture 8.2-a'
    source: https://github.com/projectcalico/calico/issues/11352; glibc 2.36 ld.so; Go's runtime/os_linux_arm.go; the Amazon EKS user guide, "Prepare operating system for hybrid nodes"
    reported: true
  - id: illegal-instruction
    role: fault
    match:
      - 'illegal instruction'
      - 'exit (?:status|code):? 132\b'
      - 'status=4/ILL'
      - '\bexit(?:s|ed)(?: with)?(?: code| status)? \(?132\b'
    examples:
      - 'SIGILL: illegal instruction'
      - 'Exit Code: 132'
      - 'k3s.service: Main process exited, code=killed, status=4/ILL'
      - 'The container exited with code 132'
    source: Go's signal names, in kubelet 1.34; systemd 255 src/core/unit.c; docker ps
  - id: armv6-board
    role: context
    match:
      - '\barmv6l\b'
      - 'Raspberry Pi (?:Zero(?: WH?)?|Model B(?: Plus)?) Rev'
    examples:
      - 'Raspbian on armv6l'
      - 'Raspberry Pi Zero W Rev 1.1'
    source: Linux's machine name for ARMv6, and the model names of Raspberry Pi boards that have it
    reported: true
  - id: unit-dumped-core
    role: symptom
    match: '(?:kube|k3s|rke2|k0s|containerd|docker|crio|etcd)[\w.-]*\.service: Failed with result .core-dump'
    examples: 'k3s.service: Failed with result ''core-dump''.'
    source: systemd 255 src/core/unit.c
  - id: baseline-virtual-cpu
    role: context
    match:
      - 'Common KVM processor'
      - '\bcpu(?: type)?[:=]? ?kvm64\b'
    examples:
      - 'Model name: Common KVM processor'
      - 'cpu: kvm64'
    source: QEMU target/i386/cpu.c, the model kvm64

checks:
  - run: lscpu
    answeredBy: "Processor:flags"
    why:
      en: "x86-64-v2 needs sse4_2 and popcnt among the flags, and v3 avx2"
      zh: "x86-64-v2 要求 Flags 中有 sse4_2 和 popcnt，v3 还要求 avx2"
    sample: "Architecture: x86_64\nCPU(s): 2\nModel name: Common KVM processor\nFlags: fpu de pse tsc msr pae mce cx8 mmx fxsr sse sse2 lm pni cx16"

fixes:
  - id: pass-host-cpu
    unless: arm|aarch64|in-none
    where: hypervisor
    summary:
      en: "give the virtual machine the host's CPU model, then power it off and on"
      zh: "将虚拟机的 CPU 型号设为 host，然后关机再开机"
    risk: reboot
    caution:
      en: "Set VM to its Proxmox id or libvirt name. Live migration then needs equal CPUs. On VMware raise the EVC level; on Hyper-V switch off processor compatibility."
      zh: "将 VM 设为 Proxmox 的虚拟机编号或 libvirt 名称。此后热迁移要求 CPU 相同。VMware 上请提高 EVC 级别；Hyper-V 上请关闭处理器兼容模式。"
    commands:
      - 'if command -v qm; then qm set "${VM:?}" --cpu host; else virt-xml "${VM:?}" --edit --cpu host-passthrough; fi'
    verify: 'grep -o -m1 sse4_2 /proc/cpuinfo && {{verify-node}}'
    rollback: 'if command -v qm; then qm set "${VM:?}" --cpu kvm64; else virt-xml "${VM:?}" --edit --cpu qemu64; fi'
  - id: earlier-image
    where: kubectl
    stopgap: true
    summary:
      en: "if the hardware itself is too old, go back to the image that ran"
      zh: "若硬件本身过旧，回退到之前能运行的镜像"
    risk: restart
    caution:
      en: "Set NAMESPACE and WORKLOAD (such as daemonset/calico-node). Where an operator or Helm manages it, pin the version there."
      zh: "请先设置 NAMESPACE 和 WORKLOAD（如 daemonset/calico-node）。若由 Operator 或 Helm 管理，请在那里固定版本。"
    commands:
      - '{{kubectl}} -n "${NAMESPACE:?}" rollout undo "${WORKLOAD:?}"'
    verify: "{{verify-node}}"
    rollback: '{{kubectl}} -n "${NAMESPACE:?}" rollout undo "${WORKLOAD:?}"'

references:
  - https://go.dev/wiki/MinimumRequirements
