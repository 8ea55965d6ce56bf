- name: kubeadm misses the memory controller
  cause: cgroup-controller-missing
  verdict: diagnosed
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR SystemVerification]: missing required cgroups: memory

- name: k3s on a Raspberry Pi
  cause: cgroup-controller-missing
  fix: cmdline\.txt
  never: grub
  input: |
    pi@fig:~ $ uname -a
    Linux fig 6.6.31+rpt-rpi-v8 #1 SMP PREEMPT Debian 1:6.6.31-1+rpt1 (2024-05-29) aarch64 GNU/Linux
    pi@fig:~ $ journalctl -u k3s -n 1
    Jul 08 19:02:11 fig k3s[901]: time="2024-07-08T19:02:11+01:00" level=fatal msg="failed to find memory cgroup (v2)"

- name: state alone explains a failing kubelet
  cause: cgroup-controller-missing
  input: |
    root@fig:~# systemctl is-active kubelet
    activating
    root@fig:~# cat /proc/cmdline
    BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro cgroup_disable=memory
    root@fig:~# cat /sys/fs/cgroup/cgroup.controllers
    cpuset cpu io pids
    root@fig:~# docker info 2>&1 | tail -1
    WARNING: No memory limit support

- name: a vendor kernel lacks CPU bandwidth control
  cause: cgroup-controller-missing
  input: |
    runc create failed: unable to start container process: error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods/pod3c/cpu.max: no such file or directory

- name: an optional controller is only a warning
  silent: true
  not: cgroup-controller-missing
  input: |
    [preflight] Running pre-flight checks
        [WARNING SystemVerification]: missing optional cgroups: hugetlb

- name: a controller that is off where nothing is shown to fail
  silent: true
  open: cgroup-controller-missing
  input: |
    root@fig:~# cat /sys/fs/cgroup/cgroup.controllers
    cpuset cpu io pids

- name: the kernel has the controller
  not: cgroup-controller-missing
  cause: cgroup-not-delegated
  input: |
    Error: OCI runtime error: crun: the requested cgroup controller `cpu` is not available
    root@fig:~# cat /sys/fs/cgroup/cgroup.controllers
    cpuset cpu io memory pids

- name: lines about metrics
  silent: true
  input: |
    W0814 10:01:03.118311    2210 container_manager_linux.go:912] CPUAccounting not enabled for pid: 2210
    W0814 10:01:04.118311    2210 watcher.go:95] Error while processing event ("/sys/fs/cgroup/cpu/run-41.scope": 0x40000100 == IN_CREATE|IN_ISDIR): inotify_add_watch /sys/fs/cgroup/cpu/run-41.scope: no such file or directory

- name: k3s exits on a Raspberry Pi, and no more is shown
  cause: cgroup-controller-missing
  verdict: inconclusive
  asks: cgroup
  input: |
    pi@fig:~ $ uname -r
    6.6.31+rpt-rpi-v8
    pi@fig:~ $ journalctl -u k3s -n 1
    Jul 08 19:02:11 fig systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE

- name: a container with a memory limit does not start
  cause: cgroup-controller-missing
  verdict: diagnosed
  input: |
    runc create failed: error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods.slice/pod3c.slice/memory.max: no such file or directory

- name: MicroK8s's inspection
  cause: cgroup-controller-missing
  input: |
    Inspecting system
    WARNING:  The memory cgroup is not enabled.
    The cluster may not be functioning properly. Please ensure cgroups are enabled

- name: a memory limit cannot be set
  cause: cgroup-controller-missing
  input: |
    OCI runtime create failed: cannot set memory limit: container could not join or create cgroup

- name: k3s's installer fails on a Pi
  cause: cgroup-controller-missing
  kind: indirect
  input: |
    Linux raspberrypi 6.1.21 #1642 SMP PREEMPT Mon Apr  3 17:24:16 BST 2023 aarch64 GNU/Linux
    [INFO]  systemd: Starting k3s
    Job for k3s.service failed because the control process exited with error code.

- name: MicroK8s never comes up on a Pi
  cause: cgroup-controller-missing
  kind: indirect
  input: |
    Raspberry Pi 4 with Ubuntu
    microk8s is not running. Use microk8s inspect for a deeper inspection.

- name: k3s on Alpine finds no cpu controller
  cause: cgroup-controller-missing
  also: cgroup-not-mounted
  input: |
    # cat /etc/os-release
    NAME="Alpine Linux"
    ID=alpine
    VERSION_ID=3.17.2
    level=fatal msg="failed to find cpu cgroup (v2)"

- name: a program finds that the kernel lacks a cgroup controller
  cause: cgroup-controller-missing
  input: |
    docker: Error response from daemon: NanoCPUs can not be set, as your kernel does not support CPU CFS scheduler or the cgroup is not mounted.
    level=fatal msg="pids cgroup controller not found"
    OCI runtime create failed: container init caused: setting cgroup config for procHooks process caused: open /sys/fs/cgroup/memory/kubepods/pod1/app/memory.memsw.limit_in_bytes: no such file or directory: unknown
    - CONFIG_MEMCG: missing (fail)
    Failed to start ContainerManager failed to initialize top level QOS containers: failed to update top level Burstable QOS cgroup : failed to set supported cgroup subsystems for cgroup /kubepods/burstable: Failed to find subsystem mount for subsystem: hugetlb

- name: a recent kernel without the device filter
  cause: cgroup-controller-missing
  not: kernel-too-old
  input: |
    root@fir:~# uname -r
    6.6.30-board
    root@fir:~# docker run --rm busybox true
    docker: Error response from daemon: runc create failed: bpf_prog_query(BPF_CGROUP_DEVICE) failed: invalid argument: unknown.

- name: an old kernel without the device filter
  cause: kernel-too-old
  not: cgroup-controller-missing
  input: |
    root@fir:~# uname -r
    4.9.140
    root@fir:~# docker run --rm busybox true
    docker: Error response from daemon: runc create failed: bpf_prog_query(BPF_CGROUP_DEVICE) failed: invalid argument: unknown.

- name: a kernel built without cpusets
  cause: cgroup-controller-missing
  kind: indirect
  input: |
    root@fir:~# systemctl is-active kubelet
    failed
    root@fir:~# zgrep CPUSETS /proc/config.gz
    # CONFIG_CPUSETS is not set

- name: a kernel that lacks only the memory controller of cgroup v1
  not: cgroup-controller-missing
  input: |
    root@fir:~# systemctl is-active kubelet
    failed
    root@fir:~# zgrep MEMCG /proc/config.gz
    CONFIG_MEMCG=y
    # CONFIG_MEMCG_V1 is not set

- name: a process belongs to no memory cgroup
  cause: cgroup-controller-missing
  kind: indirect
  input: |
    root@fir:~# systemctl is-active k3s
    failed
    root@fir:~# cat /proc/self/cgroup
    5:devices:/user.slice
    4:cpuset:/
    3:pids:/user.slice
    2:cpu,cpuacct:/user.slice
    1:name=systemd:/user.slice

- name: the kernel has no weights for block devices
  cause: cgroup-controller-missing
  input: |
    setting cgroup config for procHooks process caused: open /sys/fs/cgroup/system.slice/docker-41c7.scope/io.weight: no such file or directory

- name: k3s does without the pids controller, and then exits
  cause: cgroup-controller-missing
  input: |
    Mar 04 10:00:01 board k3s[812]: time="2025-03-04T10:00:01Z" level=warning msg="Disabling pod PIDs limit feature due to missing cgroup pids support"
    Mar 04 10:00:09 board systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE

- name: k3s does without the pids controller, and runs
  silent: true
  verdict: no-fault-found
  input: |
    Mar 04 10:00:01 board k3s[812]: time="2025-03-04T10:00:01Z" level=warning msg="Disabling pod PIDs limit feature due to missing cgroup pids support"
    root@board:~# systemctl is-active k3s
    active
