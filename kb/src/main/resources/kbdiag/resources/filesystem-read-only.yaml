cause: filesystem-read-only
prior: usual
title: {en: "The filesystem is read-only or failing", zh: "文件系统只读或已损坏"}
explanation:
  en: "The node cannot write its data. The kernel makes a filesystem read-only after disk errors, so look at dmesg before you mount it writable again."
  zh: "节点无法写入数据。磁盘出错后内核会把文件系统改为只读，因此在重新挂载为可写之前，请先查看 dmesg。"
variants:
  - when: immutable-path
    unless: filesystem-shut-down|disk-errors
    title: {en: "The node writes to a directory that this system keeps read-only", zh: "节点要写入的目录在本系统上是只读的"}
    explanation:
      en: "Flatcar, Fedora CoreOS, SLE Micro and the like keep {{immutable-path}} read-only. Point the setting that names it (volumePluginDir, the CNI directory, a hostPath) at a place under /var."
      zh: "Flatcar、Fedora CoreOS、SLE Micro 等系统中 {{immutable-path}} 是只读的。请把指向它的配置（volumePluginDir、CNI 目录或 hostPath）改到 /var 下。"
consequences: [runtime-not-running, runtime-state-corrupt, etcd-data-corrupt, etcd-quorum-lost, datastore-unreachable, directory-permissions]

terms:
  unwritable-mount:
    - is: "{{mount}}"
    - is: '$(p={{path|/var/lib}}; until [ -e $p ]; do p=$(dirname $p); done; findmnt -no TARGET -T $p | tail -n 1)'

signatures:
  - id: filesystem-shut-down
    role: fault
    program: kernel
    match:
      - 'Remounting filesystem read-only'
      - 'XFS \(.{0,200}Shutting down filesystem'
      - 'Aborting journal on device'
    examples:
      - 'EXT4-fs (sda2): Remounting filesystem read-only'
      - 'XFS (dm-0): Log I/O Error Detected. Shutting down filesystem'
      - 'Aborting journal on device'
    source: kernel logs quoted on the ext4 and XFS mailing lists
    reported: true
  - id: disk-errors
    role: fault
    match:
      - 'EXT4-fs error \(device'
      - 'disk I/O error'
      - 'critical medium error, dev (?:[shv]d|xvd|nvme|mmcblk)'
      - 'I/O error, dev (?:[shv]d|xvd|nvme|mmcblk)\w+, sector \d+ op \w+:\(WRITE'
    examples:
      - 'EXT4-fs error (device sda2): ext4_lookup: deleted inode referenced'
      - 'disk I/O error'
      - 'kernel: print_req_error: critical medium error, dev sda, sector 5120344'
      - 'kernel: blk_update_request: I/O error, dev mmcblk0, sector 881920 op 0x1:(WRITE) flags 0x0'
    source: kernel logs quoted on the ext4 mailing list; the second is in SQLite 3.40; the block layer, as hotsos's samples show it
    reported: true
  - id: read-only-in-other-words
    role: fault
    match:
      - '(?:mkdir|touch|bash|write|fail|error).{0,200}: 只读文件系统'
      - 'attempt to write a readonly database'
    examples:
      - 'mkdir: 无法创建目录 "/var/lib/kubelet": 只读文件系统'
      - 'attempt to write a readonly database'
    source: glibc's Chinese translation of EROFS; SQLite 3.40
  - id: root-not-remounted
    role: context
    program: systemd
    match: 'Failed to start (?:systemd-remount-fs\.service - )?Remount Root and Kernel'
    examples: 'Failed to start Remount Root and Kernel File Systems.'
    source: systemd units/systemd-remount-fs.service.in

checks:
  - run: grep -E ' (ext4|xfs|btrfs|f2fs) ' /proc/mounts
    answeredBy: Mount
    why: {en: "ro among the options shows which filesystem it is", zh: "挂载选项中带 ro 的即为只读文件系统"}
    sample: /dev/sda2 / ext4 ro,relatime,errors=remount-ro 0 0
  - use: kernel-log
    answeredBy: filesystem-shut-down
    decidesFix: true
    sample: "[Tue Mar  4 10:00:01 2025] EXT4-fs (sda2): Remounting filesystem read-only"

fixes:
  - id: remount
    unless: filesystem-shut-down|disk-errors|immutable-path
    summary: {en: "mount it writable again", zh: "重新挂载为可写"}
    risk: restart
    caution:
      en: "Only if dmesg shows no disk or filesystem errors; writing to a damaged filesystem damages it further. Remove ro from /etc/fstab if it is there."
      zh: "仅限 dmesg 中没有磁盘或文件系统错误时；向已损坏的文件系统写入会加重损坏。若 /etc/fstab 中有 ro，请一并删除。"
    commands:
      - 'mount -o remount,rw {{unwritable-mount}}'
      - '{{restart-all}}'
    verify: "{{verify-node}}"
    rollback: 'mount -o remount,ro {{unwritable-mount}}'
  - id: move-plugin-directory
    when: immutable-path
    unless: k3s|rke2
    summary: {en: "move the kubelet's volume plugin directory under /var", zh: "将 kubelet 的卷插件目录改到 /var 下"}
    risk: restart
    caution:
      en: "For /usr/libexec/kubernetes. The controller manager's flex-volume-plugin-dir and Calico's flexVolumePath need the same path."
      zh: "适用于 /usr/libexec/kubernetes。controller-manager 的 flex-volume-plugin-dir 和 Calico 的 flexVolumePath 也要改为同一路径。"
    commands:
      - '{{backup}} /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.kbdiag'
      - 'sed -i -e ''/^volumePluginDir:/d'' -e ''/^kind:/a volumePluginDir: /var/lib/kubelet/volumeplugins'' /var/lib/kubelet/config.yaml && {{restart}}'
    verify: "{{verify-node}}"
    rollback: 'cp -a /var/lib/kubelet/config.yaml.kbdiag /var/lib/kubelet/config.yaml && {{restart}}'
  - id: repair
    summary:
      en: "if the disk gave errors, copy your data off and let the filesystem be checked at boot"
      zh: "若磁盘曾报错，先备份数据，再重启以检查文件系统"
    risk: reboot
    caution:
      en: "Copy the datastore and local volumes to another host first. The boot may stop for fsck or xfs_repair, so have a console. Replace a disk that keeps failing."
      zh: "请先将数据存储和本地卷复制到其他主机。启动过程可能停在 fsck 或 xfs_repair，请确保能访问控制台。反复出错的磁盘应予更换。"
    commands:
      - reboot
    verify: "{{verify-node}}"
    rollback: "# restore the copy"

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/#usr-mounted-read-only
