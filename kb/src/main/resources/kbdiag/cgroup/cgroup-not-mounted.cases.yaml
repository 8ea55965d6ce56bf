- name: Docker on Alpine
  cause: cgroup-not-mounted
  fix: rc-update add cgroups
  input: |
    hazel:~# cat /etc/os-release
    ID=alpine
    VERSION_ID=3.18.4
    hazel:~# dockerd
    failed to start daemon: Devices cgroup isn't mounted

- name: one hierarchy is missing in WSL
  cause: cgroup-not-mounted
  fix: name=systemd
  input: |
    root@hazel:~# systemd-detect-virt
    wsl
    root@hazel:~# docker run --rm busybox true
    docker: Error response from daemon: cgroups: cannot find cgroup mount destination: unknown.

- name: nothing is mounted
  cause: cgroup-not-mounted
  not: cgroup-v2-unsupported
  input: |
    root@hazel:~# kubelet
    F0611 08:12:40.118311    2210 server.go:271] failed to run Kubelet: mountpoint for cpu not found
    root@hazel:~# grep cgroup /proc/mounts
    root@hazel:~#

- name: cgroup v2 is mounted
  ruledOut: cgroup-not-mounted
  input: |
    root@hazel:~# dockerd
    failed to start daemon: Devices cgroup isn't mounted
    root@hazel:~# stat -fc %T /sys/fs/cgroup
    cgroup2fs

- name: cgroup destination missing, in the words of kubelet and crun and runc
  cause: cgroup-not-mounted
  input: |
    "command failed" err="failed to run Kubelet: failed to get mounted cgroup subsystems: open /proc/cgroups: no such file or directory"
    Error: OCI runtime error: crun: invalid file system type on `/sys/fs/cgroup`
    panic: cannot statfs cgroup root: no such file or directory
    TASK [kubernetes/preinstall : Stop if cgroups are not enabled on nodes] ****
    [ERROR SystemVerification]: cannot get a cgroupfs mount point from "/proc/mounts"

- name: no controller is mounted, years before any distribution used cgroup v2
  cause: cgroup-not-mounted
  input: |
    time="2016-05-02T09:00:01Z" level=warning msg="mountpoint for memory not found"
    time="2016-05-02T09:00:01Z" level=warning msg="mountpoint for cpuset not found"

- name: nothing is in /sys/fs/cgroup
  cause: cgroup-not-mounted
  kind: indirect
  input: |
    Docker does not start on this board.
    root@yew:~# ls -l /sys/fs/cgroup
    total 0

- name: k3s finds no hierarchy of either version
  cause: cgroup-not-mounted
  input: |
    time="2025-06-02T08:10:11Z" level=fatal msg="unhandled cgroup mode"

- name: a kernel built without cgroups has no file for them
  cause: cgroup-not-mounted
  input: |
    FATA[0001] open /proc/self/cgroup: no such file or directory
