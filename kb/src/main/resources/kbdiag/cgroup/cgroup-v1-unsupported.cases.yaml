- name: the kubelet says so
  cause: cgroup-v1-unsupported
  verdict: diagnosed
  fix: 'failCgroupV1: false'
  input: |
    Feb 10 09:00:12 elm kubelet[1502]: E0210 09:00:12.118311    1502 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1."

- name: kubeadm 1.35 on Rocky Linux 8
  cause: cgroup-v1-unsupported
  fix: grubby
  input: |
    [root@elm ~]# cat /etc/redhat-release
    Rocky Linux release 8.10 (Green Obsidian)
    [root@elm ~]# kubeadm init --ignore-preflight-errors=all
    [init] Using Kubernetes version: v1.35.1
    [kubelet-check] The kubelet is not healthy after 4m0.000831s

- name: Rancher 2.14 on a host booted into v1
  cause: cgroup-v1-unsupported
  input: |
    root@elm:~# cat /proc/cmdline
    BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro systemd.unified_cgroup_hierarchy=0
    root@elm:~# docker logs mgmt
    2026/05/04 06:11:40 [INFO] Rancher version v2.14.1 (1c2d395f8) is starting
    2026/05/04 06:11:52 [FATAL] k3s exited with: exit status 1

- name: a new kubelet fails, so the cgroup version is asked for
  silent: true
  open: cgroup-v1-unsupported
  input: |
    [init] Using Kubernetes version: v1.35.1
    [kubelet-check] The kubelet is not healthy after 4m0.000831s

- name: the kubelet was told to accept v1
  not: cgroup-v1-unsupported
  input: |
    root@elm:~# kubelet --version
    Kubernetes v1.35.1
    root@elm:~# stat -fc %T /sys/fs/cgroup
    tmpfs
    root@elm:~# grep failCgroupV1 /var/lib/kubelet/config.yaml
    failCgroupV1: false
    root@elm:~# systemctl is-active kubelet
    activating

- name: kubeadm's warning alone is a lead
  silent: true
  open: cgroup-v1-unsupported
  input: |
        [WARNING SystemVerification]: cgroups v1 support is deprecated and will be removed in a future release. To explicitly enable cgroups v1 support for kubelet v1.35 or newer, you must set the kubelet configuration option 'FailCgroupV1' to 'false'.

- name: an older kubelet that is told to refuse cgroup v1
  cause: cgroup-v1-unsupported
  kind: indirect
  input: |
    root@yew:~# systemctl is-active kubelet
    failed
    root@yew:~# grep failCgroup /var/lib/kubelet/config.yaml
    failCgroupV1: true
    root@yew:~# stat -fc %T /sys/fs/cgroup
    tmpfs

- name: a kind node of 1.35 on a host with cgroup v1
  cause: cgroup-v1-unsupported
  not: cgroup-driver-mismatch
  kind: indirect
  input: |
    dev@yew:~$ docker info | grep -i cgroup
     Cgroup Driver: cgroupfs
     Cgroup Version: 1
    dev@yew:~$ kind create cluster
     ✓ Ensuring node image (kindest/node:v1.35.1)
    [kubelet-check] The kubelet is not healthy after 4m0.001s
