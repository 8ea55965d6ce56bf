cause: filesystem-noexec
prior: usual
title:
  en: The node's programs are on a noexec mount
  zh: 节点程序位于 noexec 挂载点上
explanation:
  en: Nothing on a noexec mount can be executed, even by root. Hardening profiles mount /var that way, and k3s and RKE2 unpack their programs under /var/lib/rancher.
  zh: noexec 挂载点上的任何文件都无法执行，root 也不例外。安全加固基线常以 noexec 挂载 /var，而 k3s 和 RKE2 恰好把程序解压在 /var/lib/rancher 下。
consequences: [runtime-not-running, service-binary-missing, runtime-binary-missing, directory-permissions, selinux-wrong-label]

signatures:
  - id: unpacked-program-not-found
    role: fault
    match: 'exec: "(?:kubelet|containerd)": executable file not found'
    examples: 'Kubelet exited: exec: "kubelet": executable file not found in $PATH'
    source: https://github.com/rancher/rke2/issues/6491
    reported: true
  - id: library-not-mapped
    role: fault
    match: 'failed to map segment from shared object'
    unless: 'Cannot allocate memory'
    examples: 'kk: error while loading shared libraries: libz.so.1: failed to map segment from shared object'
    source: glibc elf/dl-load.h

terms:
  denied-path:
    - is: '{{path}}'
    - is: '{{data-dir}}'
  noexec-mount:
    - is: '{{mount}}'
    - is: '$(findmnt -no TARGET -T {{denied-path}} | tail -n 1)'

checks:
  - use: denied-program
    when: path
  - run: findmnt -T {{denied-path}}
    unless: path
    why:
      en: noexec among the options decides it
      zh: 挂载选项中有 noexec 即可确认
    sample: |
      TARGET SOURCE             FSTYPE OPTIONS
      /var   /dev/mapper/vg-var xfs    rw,nosuid,nodev,noexec,relatime

fixes:
  - id: exempt-data-directory
    when: [k3s|rke2, noexec-above-rancher]
    summary:
      en: allow execution in /var/lib/rancher alone, and keep the rest hardened
      zh: 只对 /var/lib/rancher 放开执行权限，其余目录保持加固
    risk: restart
    commands:
      - '{{backup}} /etc/fstab /etc/fstab.kbdiag'
      - mount --rbind /var/lib/rancher /var/lib/rancher && mount -o remount,bind,exec /var/lib/rancher
      - echo '/var/lib/rancher /var/lib/rancher none bind,exec,nodev 0 0' >> /etc/fstab
      - systemctl daemon-reload && {{restart}}
    verify: '{{verify-node}}'
    rollback:
      - cp -a /etc/fstab.kbdiag /etc/fstab
      - mount -o remount,bind,noexec /var/lib/rancher
  - id: remount
    summary:
      en: mount that filesystem with exec, now and at boot
      zh: 以 exec 选项重新挂载该文件系统，并写入 fstab
    risk: restart
    caution:
      en: If a hardening baseline set noexec, record the exception there, or it will be set again.
      zh: 如果 noexec 来自安全加固基线，请同时在基线中登记例外，否则会被改回去。
    commands:
      - '{{backup}} /etc/fstab /etc/fstab.kbdiag'
      - mount -o remount,bind,exec "{{noexec-mount}}"
      - sed -i -E "\|^\S+\s+{{noexec-mount}}/?\s| s/\bnoexec\b/exec/" /etc/fstab
      - systemctl daemon-reload && {{restart}}
    verify: '{{verify-node}}'
    rollback:
      - cp -a /etc/fstab.kbdiag /etc/fstab
      - mount -o remount,bind,noexec "{{noexec-mount}}"

references:
  - https://github.com/k3s-io/k3s/issues/7372
