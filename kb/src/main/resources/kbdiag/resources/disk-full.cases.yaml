- name: a write fails, and df agrees
  cause: disk-full
  verdict: diagnosed
  not: inodes-exhausted
  input: |
    Nov 05 03:12:44 umber containerd[702]: containerd: write /var/lib/containerd/io.containerd.metadata.v1.bolt/meta.db: no space left on device
    root@umber:~# df -h /var/lib/containerd
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/sda2        40G   40G     0 100% /

- name: the kubelet evicts pods
  cause: disk-full
  input: |
    I1105 03:12:44.100200     811 eviction_manager.go:366] "Eviction manager: attempting to reclaim" resourceName="ephemeral-storage"
    E1105 03:12:45.100200     811 kubelet.go:1434] "Image garbage collection failed multiple times in a row" err="Failed to garbage collect required amount of images. Attempted to free 912 bytes"
    I1105 03:12:46.100200     811 kubelet_node_status.go:669] "Recording event message for node" node="umber" event="NodeHasDiskPressure"

- name: SQLite says it in its own words
  cause: disk-full
  asks: df -h
  input: |
    Nov 05 03:12:44 umber k3s[702]: time="2024-11-05T03:12:44Z" level=fatal msg="starting kubernetes: preparing server: database or disk is full"

- name: the same errno from inotify
  not: disk-full
  input: |
    F1105 03:12:44.100200     811 kubelet.go:1344] Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/cpu/system.slice: no space left on device

- name: a full disk where nothing fails
  silent: true
  input: |
    root@umber:~# df -h /
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/sda2        40G   39G  300M  99% /

- name: the node reports pressure
  cause: disk-full
  input: |
    root@umber:~# kubectl describe node umber
    Name:               umber
    Conditions:
      Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason       Message
      ----             ------  -----------------                 ------------------                ------       -------
      MemoryPressure   False   Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 01:00:00 +0000   Sufficient   -
      DiskPressure     True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 03:10:00 +0000   Pressure     -
      Ready            True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 01:00:00 +0000   KubeletReady kubelet is posting ready status

- name: the thin pool is full
  cause: disk-full
  input: |
    Error response from daemon: devmapper: Thin Pool has 912 free data blocks which is less than minimum required 1600 free data blocks.

- name: in a Chinese locale
  cause: disk-full
  input: |
    [root@umber ~]# mkdir /var/lib/kubelet/pods
    mkdir: 无法创建目录"/var/lib/kubelet/pods": 设备上没有空间

- name: an old kubelet is out of disk
  cause: disk-full
  fix: journalctl --vacuum-size
  never: 'volume|system prune'
  input: |
    Normal  NodeOutOfDisk  kubelet, wk2  Node wk2 status is now: NodeOutOfDisk

- name: disk space short, in the words of minikube
  cause: disk-full
  input: |
    X Exiting due to RSRC_PODMAN_STORAGE: Podman has no room

- name: no space in other words, in the words of minikube
  cause: disk-full
  input: |
    X Docker is nearly out of disk space, which may cause deployments to fail! (95% of capacity).

- name: the node is short of something with no pod running
  cause: disk-full
  input: |
    eviction manager: eviction thresholds have been met, but no pods are active to evict

- name: a full disk and nothing else is a lead
  cause: disk-full
  silent: true
  input: |
    root@fern:~# df -h /
    Filesystem      Size  Used Avail Use% Mounted on
    /dev/sda2        40G   40G     0 100% /
