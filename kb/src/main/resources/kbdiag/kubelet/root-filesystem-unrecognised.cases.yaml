- name: a Btrfs subvolume
  cause: root-filesystem-unrecognised
  verdict: diagnosed
  input: |
    F0609 08:00:09.410023     840 kubelet.go:1350] Failed to start ContainerManager failed to get rootfs info: failed to get device for dir "/var/lib/kubelet": could not find device with major: 0, minor: 46 in cached partitions map
    root@worker3:~# findmnt -T /var/lib/kubelet
    TARGET SOURCE         FSTYPE OPTIONS
    /      /dev/sda2[/@]  btrfs  rw,relatime,subvol=/@

- name: a root in memory
  cause: root-filesystem-unrecognised
  input: |
    E0609 08:00:09.410023     840 kubelet.go:1511] "Failed to start ContainerManager" err="failed to get rootfs info: cannot find filesystem info for device \"rootfs\""

- name: statistics that are not ready yet
  not: root-filesystem-unrecognised
  input: |
    E0609 08:00:09.410023     840 kubelet.go:1478] "Image garbage collection failed once. Stats initialization may not have completed yet" err="failed to get imageFs info: unable to find data in memory cache"

- name: a node in a container has no device file for its root
  cause: root-filesystem-unrecognised
  input: |
    W0505 10:00:01.118311       7 fs.go:588] stat failed on /dev/mapper/vg0-root with error: no such file or directory

- name: kubelet root device unknown, in the words of kubelet
  cause: root-filesystem-unrecognised
  input: |
    Failed to start cAdvisor: could not find device with major: 0, minor: 27 in cached partitions map

- name: ZFS cannot be asked, and the fatal line is cut
  cause: root-filesystem-unrecognised
  kind: indirect
  input: |
    E0302 10:00:01.000001     912 fs.go:425] Stat fs failed. Error: exit status 1: "/sbin/zfs zfs get -Hp all tank/c1" => /dev/zfs and /proc/self/mounts are required.
    F0302 10:00:01.100001     912 kubelet.go:1354] Failed to start ContainerManager f>
