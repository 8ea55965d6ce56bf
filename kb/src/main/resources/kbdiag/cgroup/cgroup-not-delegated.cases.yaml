- name: rootless k3s lacks cpuset
  cause: cgroup-not-delegated
  fix: Delegate=cpu cpuset
  input: |
    Aug 14 10:01:00 gum systemd[1210]: Started k3s-rootless.service - k3s (Rootless).
    Aug 14 10:01:03 gum k3s[4410]: time="2024-08-14T10:01:03Z" level=fatal msg="failed to find cpuset cgroup (v2)"
    ana@gum:~$ cat /sys/fs/cgroup/user.slice/user-1000.slice/user@1000.service/cgroup.controllers
    cpu memory pids

- name: kind says so
  cause: cgroup-not-delegated
  verdict: diagnosed
  input: |
    ERROR: failed to create cluster: running kind with rootless provider requires setting systemd property "Delegate=yes"

- name: a read-only cgroup in LXC is no disk fault
  cause: cgroup-not-delegated
  not: filesystem-read-only
  input: |
    root@gum:~# systemd-detect-virt
    lxc
    root@gum:~# k3s server
    FATA[0000] failed to evacuate root cgroup: mkdir /sys/fs/cgroup/init: read-only file system
    root@gum:~# grep cgroup /proc/mounts
    cgroup2 /sys/fs/cgroup cgroup2 ro,nosuid,nodev,noexec,relatime 0 0

- name: kubepods loses a controller
  open: [cgroup-not-delegated, cgroup-controller-missing]
  verdict: inconclusive
  input: |
    E0814 10:01:03.118311    2210 kubelet.go:1542] "Failed to start ContainerManager" err="failed to initialize top level QOS containers: root container [kubepods] doesn't exist"

- name: the memory controller alone is missing on a real host
  not: cgroup-not-delegated
  input: |
    time="2024-08-14T10:01:03Z" level=fatal msg="failed to find memory cgroup (v2)"

- name: rootless Docker under k3d
  cause: cgroup-not-delegated
  asks: cgroup\.controllers
  input: |
    ana@gum:~$ k3s server --rootless
    FATA[0002] failed to find cpuset cgroup (v2)

- name: the kubelet may not make its cgroup
  cause: cgroup-not-delegated
  verdict: diagnosed
  input: |
    E0814 10:01:03.118311      61 kubelet.go:1542] "Failed to start ContainerManager" err="mkdir /sys/fs/cgroup/kubepods: permission denied"

- name: cgroup root unwritable, in the words of runc
  cause: cgroup-not-delegated
  input: |
    runc create failed: unable to start container process: unable to apply cgroup configuration: unable to start unit "cri-containerd-4f1.scope" (properties [{Name:Description}]): Interactive authentication required.

- name: crun finds no file of the controller
  cause: cgroup-not-delegated
  input: |
    Error: crun: open `cpu.max` for writing: No such file or directory

- name: kubeadm misses a controller under a rootless driver
  cause: cgroup-not-delegated
  not: cgroup-controller-missing
  input: |
    * Using rootless Podman driver
    [ERROR SystemVerification]: missing required cgroups: cpuset

- name: a kind node never reaches its target
  open: cgroup-not-delegated
  not: cgroup-not-delegated
  input: |
    ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*"
