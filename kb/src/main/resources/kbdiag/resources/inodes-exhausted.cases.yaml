- name: space is free and inodes are not
  cause: inodes-exhausted
  ruledOut: disk-full
  input: |
    Nov 05 03:12:44 vine kubelet[811]: E1105 03:12:44.100200     811 run.go:74] "command failed" err="mkdir /var/lib/kubelet/pods: no space left on device"
    root@vine:~# df -h /var/lib
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/sdb1        80G   31G   46G  41% /var/lib
    root@vine:~# df -i /var/lib
    Filesystem      Inodes   IUsed IFree IUse% Mounted on
    /dev/sdb1       655360  655360     0  100% /var/lib

- name: the kubelet reclaims inodes
  cause: inodes-exhausted
  not: disk-full
  input: |
    W1105 03:12:44.100200     811 eviction_manager.go:344] eviction manager: attempting to reclaim inodes
    I1105 03:12:46.100200     811 kubelet_node_status.go:486] Recording NodeHasDiskPressure event message for node vine

- name: inodes are free
  cause: disk-full
  ruledOut: inodes-exhausted
  input: |
    Nov 05 03:12:44 vine kubelet[811]: E1105 03:12:44.100200     811 run.go:74] "command failed" err="mkdir /var/lib/kubelet/pods: no space left on device"
    root@vine:~# df -i /var/lib
    Filesystem      Inodes   IUsed  IFree IUse% Mounted on
    /dev/sdb1       655360   55360 600000    9% /var/lib

- name: free inodes elsewhere prove nothing
  cause: disk-full
  asks: df -h
  input: |
    Nov 05 03:12:44 vine kubelet[811]: E1105 03:12:44.100200     811 run.go:74] "command failed" err="mkdir /var/lib/kubelet/pods: no space left on device"
    root@vine:~# df -i | grep tmpfs
    tmpfs           500000       3 499997    1% /run/lock
- name: a directory cannot be made, which does not say what has run out
  cause: inodes-exhausted
  decidable: false
  asks: df -i
  input: |
    E0304 10:00:01.000000 916 run.go:72] "command failed" err="failed to run Kubelet: failed to initialize checkpoint manager: mkdir /var/lib/kubelet/device-plugins/: no space left on device"

- name: a tool reports that next to no inodes are left
  cause: inodes-exhausted
  input: |
    Free inodes: 0
    Filesystem on /dev/sda2, mounted on /var, at fern:9100 has only 0.41% available inodes left.

- name: no inodes and nothing else is a lead
  cause: inodes-exhausted
  silent: true
  input: |
    root@fern:~# df -i /run
    Filesystem     Inodes  IUsed IFree IUse% Mounted on
    tmpfs          409600 409600     0  100% /run

- name: the heading of df -i under a log line of a usual width
  cause: inodes-exhausted
  kind: indirect
  input: |
    containerd[733]: mkdir /var/lib/containerd/tmp1: no space left on device
    Filesystem     Inodes  IUsed IFree IUse% Mounted on
    /dev/sda2      655360 655360     0  100% /
