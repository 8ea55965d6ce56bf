cause: root-filesystem-unrecognised
prior: rare
title:
  en: The kubelet cannot measure the filesystem under its directory
  zh: kubelet 无法统计其目录所在的文件系统
explanation:
  en: The kubelet looks up the device under its root directory to count ephemeral storage, and exits if it finds none. That happens on Btrfs subvolumes, ZFS, NFS and in-memory roots, mostly inside containers.
  zh: kubelet 需要找到其根目录所在的设备来统计临时存储，找不到就会退出。这种情况出现在 Btrfs 子卷、ZFS、NFS 和内存根文件系统上，多见于容器内部。

signatures:
  - id: root-device-node-absent
    role: context
    match:
      - 'stat failed on /dev/\S+ with error: no such'
      - 'Stat fs failed.{0,200}/dev/zfs and'
    examples:
      - 'stat failed on /dev/mapper/vg0-root with error: no such file or directory'
      - 'Stat fs failed. Error: exit status 1: "/sbin/zfs zfs get -Hp all tank/c1" => /dev/zfs and /proc/self/mounts are required.'
    source: https://github.com/kubernetes-sigs/kind/issues/2521; https://github.com/charmed-kubernetes/bundle/issues/566
    reported: true
  - id: kubelet-root-device-unknown
    role: fatal
    program: kubelet
    match:
      - 'failed to get rootfs info: (?:failed to get (?:device|mount point)|cannot find filesystem info)'
      - 'ContainerManager.{0,12}failed to get rootfs'
      - 'Failed to start cAdvisor.{0,120}could not find device with major'
    examples:
      - 'Failed to start ContainerManager failed to get rootfs info: failed to get device for dir "/var/lib/kubelet": could not find device with major: 0, minor: 46 in cached partitions map'
      - 'Failed to start ContainerManager failed to get rootfs info: unable to find data in memory cache'
      - 'Failed to start cAdvisor: could not find device with major: 0, minor: 27 in cached partitions map'
    source: kubernetes 1.20 pkg/kubelet/cm/container_manager_linux.go; cadvisor fs/fs.go; k3s 1.21 vendor/github.com/google/cadvisor/fs/fs.go

checks:
  - run: findmnt -T {{kubelet-root}}
    why:
      en: the kind of filesystem under the kubelet's directory
      zh: 查看 kubelet 目录所在文件系统的类型
    sample: |
      TARGET SOURCE         FSTYPE OPTIONS
      /      /dev/sda2[/@]  btrfs  rw,relatime,subvol=/@

fixes:
  - id: own-mount
    summary:
      en: make the kubelet's directory a mount of its own; on ZFS or NFS, mount an ext4 or XFS volume there instead
      zh: 把 kubelet 目录做成独立的挂载点；ZFS 或 NFS 上则应在此挂载 ext4 或 XFS 卷
    risk: restart
    commands:
      - '{{backup}} /etc/fstab /etc/fstab.kbdiag'
      - echo '{{kubelet-root}} {{kubelet-root}} none rbind 0 0' >> /etc/fstab && mount --rbind {{kubelet-root}} {{kubelet-root}}
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: 'cp -a /etc/fstab.kbdiag /etc/fstab   # the mount goes at the next boot'
  - id: stop-counting
    stopgap: true
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: stop the kubelet from counting ephemeral storage (1.25 and later)
      zh: 让 kubelet 不再统计临时存储（1.25 及以上）
    risk: restart
    caution:
      en: Limits on ephemeral storage are then not enforced.
      zh: 此后临时存储的限额将不再生效。
    commands:
      - '{{backup}} /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.kbdiag'
      - 'sed -i -e ''/^localStorageCapacityIsolation:/d'' -e ''/^kind:/a localStorageCapacityIsolation: false'' /var/lib/kubelet/config.yaml'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a /var/lib/kubelet/config.yaml.kbdiag /var/lib/kubelet/config.yaml && {{restart}}

references:
  - https://github.com/kubernetes/kubernetes/issues/80633
