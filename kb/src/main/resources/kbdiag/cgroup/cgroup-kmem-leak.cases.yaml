- name: no space for a cgroup is not a full disk
  cause: cgroup-kmem-leak
  not: [disk-full, inodes-exhausted]
  fix: nokmem
  input: |
    Warning  FailedCreatePodContainer  9s  kubelet  unable to ensure pod container exists: mkdir /sys/fs/cgroup/memory/kubepods/burstable/pod41d2: no space left on device

- name: the kernel's own complaint on 3.10
  cause: cgroup-kmem-leak
  input: |
    [root@ivy ~]# uname -r
    3.10.0-957.21.3.el7.x86_64
    [root@ivy ~]# dmesg | tail -1
    [918273.100200] SLUB: Unable to allocate memory on node -1 (gfp=0x8020)
    [root@ivy ~]# docker start web
    Error response from daemon: OCI runtime create failed: getting the final child's pid from pipe caused "EOF"

- name: a new kernel with accounting off
  not: cgroup-kmem-leak
  input: |
    root@ivy:~# uname -r
    5.15.0-91-generic
    root@ivy:~# cat /proc/cmdline
    BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro cgroup.memory=nokmem
    root@ivy:~# dmesg | tail -1
    [918273.100200] SLUB: Unable to allocate memory on node -1 (gfp=0x8020)

- name: the ids are nearly used up
  cause: cgroup-kmem-leak
  kind: indirect
  input: |
    Failed to create pod sandbox: rpc error: code = Unkn>
    # cat /proc/cgroups
    #subsys_name	hierarchy	num_cgroups	enabled
    cpu	3	90	1
    memory	9	65012	1

- name: the line has lost its operation
  cause: cgroup-kmem-leak
  input: |
    /sys/fs/cgroup/memory/kubepods/besteffort/pod7: no space left on device

- name: memory cgroup not created, in the words of runc
  cause: cgroup-kmem-leak
  input: |
    OCI runtime create failed: applying cgroup configuration for process caused "failed to set memory.kmem.limit_in_bytes, because either tasks have already joined this cgroup or it has children"

- name: systemd, crun and mkdir cannot make a cgroup
  cause: cgroup-kmem-leak
  not: [host-out-of-memory, disk-full]
  input: |
    Failed to create cgroup /kubepods.slice/kubepods-pod31.slice: Cannot allocate memory
    crun: creating cgroup directory `/sys/fs/cgroup/memory/libpod-77`: No space left on device
    mkdir: cannot create directory '/sys/fs/cgroup/memory/probe': No space left on device

- name: kernel memory fills a pod's limit
  cause: cgroup-kmem-leak
  kind: indirect
  input: |
    Jun 02 08:10:11 yew kernel: memory: usage 102400kB, limit 102400kB, failcnt 311
    Jun 02 08:10:11 yew kernel: memory+swap: usage 102400kB, limit 9007199254740988kB, failcnt 0
    Jun 02 08:10:11 yew kernel: kmem: usage 101870kB, limit 9007199254740988kB, failcnt 0

- name: the pod's own memory fills its limit
  not: cgroup-kmem-leak
  input: |
    Jun 02 08:10:11 yew kernel: memory: usage 102400kB, limit 102400kB, failcnt 311
    Jun 02 08:10:11 yew kernel: memory+swap: usage 102400kB, limit 9007199254740988kB, failcnt 0
    Jun 02 08:10:11 yew kernel: kmem: usage 2210kB, limit 9007199254740988kB, failcnt 0
