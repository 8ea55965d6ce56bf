# Written by `lab/lab record`.
- name: cgroup-v1-refused, collected in the lab
  cause: cgroup-v1-unsupported
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 18:08:58 UTC 2026
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb file /var/lib/kubelet/config.yaml
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    authentication:
      webhook:
        enabled: false
    authorization:
      mode: AlwaysAllow
    cgroupDriver: systemd
    staticPodPath: /etc/kubernetes/manifests
    failCgroupV1: true
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: activating (auto-restart) (Result: exit-code) since Fri 2026-12-25 18:08:56 UTC; 5s ago
        Process: 898 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS (code=exited, status=1/FAILURE)
       Main PID: 898 (code=exited, status=1/FAILURE)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T18:08:55+0000 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    2026-12-25T18:08:56+0000 node1 kubelet[898]: E1225 18:08:56.379459     898 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1. cgroup v1 support is in maintenance mode, path: &TypeMeta{Kind:,APIVersion:,}"
    2026-12-25T18:08:56+0000 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    2026-12-25T18:08:56+0000 node1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 18:08:31 UTC; 31s ago
        Process: 321 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)
       Main PID: 322 (containerd)
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T18:08:26+0000 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    2026-12-25T18:08:31+0000 node1 systemd[1]: Started containerd.service - containerd container runtime.
    2026-12-25T18:08:32+0000 node1 containerd[322]: time="2026-12-25T18:08:32.197639023Z" level=info msg="Start streaming server"
    @@kb run grep -vE '/pods/|/sandboxes/|/rootfs |/merged |/netns/|/snap/' /proc/mounts
    sysfs /sys sysfs rw,nosuid,nodev,noexec,relatime 0 0
    proc /proc proc rw,nosuid,nodev,noexec,relatime 0 0
    udev /dev devtmpfs rw,nosuid,relatime,size=984980k,nr_inodes=246245,mode=755,inode64 0 0
    devpts /dev/pts devpts rw,nosuid,noexec,relatime,gid=5,mode=620,ptmxmode=000 0 0
    tmpfs /run tmpfs rw,nosuid,nodev,noexec,relatime,size=201440k,mode=755,inode64 0 0
    /dev/vda / ext4 rw,relatime 0 0
    securityfs /sys/kernel/security securityfs rw,nosuid,nodev,noexec,relatime 0 0
    tmpfs /dev/shm tmpfs rw,nosuid,nodev,inode64 0 0
    tmpfs /run/lock tmpfs rw,nosuid,nodev,noexec,relatime,size=5120k,inode64 0 0
    tmpfs /sys/fs/cgroup tmpfs ro,nosuid,nodev,noexec,size=4096k,nr_inodes=1024,mode=755,inode64 0 0
    cgroup2 /sys/fs/cgroup/unified cgroup2 rw,nosuid,nodev,noexec,relatime,nsdelegate 0 0
    cgroup /sys/fs/cgroup/systemd cgroup rw,nosuid,nodev,noexec,relatime,xattr,name=systemd 0 0
    pstore /sys/fs/pstore pstore rw,nosuid,nodev,noexec,relatime 0 0
    bpf /sys/fs/bpf bpf rw,nosuid,nodev,noexec,relatime,mode=700 0 0
    cgroup /sys/fs/cgroup/cpu,cpuacct cgroup rw,nosuid,nodev,noexec,relatime,cpu,cpuacct 0 0
    cgroup /sys/fs/cgroup/hugetlb cgroup rw,nosuid,nodev,noexec,relatime,hugetlb 0 0
    cgroup /sys/fs/cgroup/net_cls,net_prio cgroup rw,nosuid,nodev,noexec,relatime,net_cls,net_prio 0 0
    cgroup /sys/fs/cgroup/devices cgroup rw,nosuid,nodev,noexec,relatime,devices 0 0
    cgroup /sys/fs/cgroup/memory cgroup rw,nosuid,nodev,noexec,relatime,memory 0 0
    cgroup /sys/fs/cgroup/pids cgroup rw,nosuid,nodev,noexec,relatime,pids 0 0
    cgroup /sys/fs/cgroup/perf_event cgroup rw,nosuid,nodev,noexec,relatime,perf_event 0 0
    cgroup /sys/fs/cgroup/misc cgroup rw,nosuid,nodev,noexec,relatime,misc 0 0
    cgroup /sys/fs/cgroup/blkio cgroup rw,nosuid,nodev,noexec,relatime,blkio 0 0
    cgroup /sys/fs/cgroup/rdma cgroup rw,nosuid,nodev,noexec,relatime,rdma 0 0
    cgroup /sys/fs/cgroup/cpuset cgroup rw,nosuid,nodev,noexec,relatime,cpuset 0 0
    cgroup /sys/fs/cgroup/freezer cgroup rw,nosuid,nodev,noexec,relatime,freezer 0 0
    systemd-1 /proc/sys/fs/binfmt_misc autofs rw,relatime,fd=30,pgrp=1,timeout=0,minproto=5,maxproto=5,direct,pipe_ino=12687 0 0
    mqueue /dev/mqueue mqueue rw,nosuid,nodev,noexec,relatime 0 0
    hugetlbfs /dev/hugepages hugetlbfs rw,relatime,pagesize=2M 0 0
    debugfs /sys/kernel/debug debugfs rw,nosuid,nodev,noexec,relatime 0 0
    tracefs /sys/kernel/tracing tracefs rw,nosuid,nodev,noexec,relatime 0 0
    fusectl /sys/fs/fuse/connections fusectl rw,nosuid,nodev,noexec,relatime 0 0
    configfs /sys/kernel/config configfs rw,nosuid,nodev,noexec,relatime 0 0
    ramfs /run/credentials/systemd-sysusers.service ramfs ro,nosuid,nodev,noexec,relatime,mode=700 0 0
    ramfs /run/credentials/systemd-sysctl.service ramfs ro,nosuid,nodev,noexec,relatime,mode=700 0 0
    ramfs /run/credentials/systemd-tmpfiles-setup-dev.service ramfs ro,nosuid,nodev,noexec,relatime,mode=700 0 0
    ramfs /run/credentials/systemd-tmpfiles-setup.service ramfs ro,nosuid,nodev,noexec,relatime,mode=700 0 0
    binfmt_misc /proc/sys/fs/binfmt_misc binfmt_misc rw,nosuid,nodev,noexec,relatime 0 0
    @@kb end 10
- name: cgroup-v1-refused, from the journal
  cause: cgroup-v1-unsupported
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Dec 25 18:08:31 node1 systemd[1]: Started containerd.service - containerd container runtime.
    Dec 25 18:08:55 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    Dec 25 18:08:56 node1 kubelet[898]: E1225 18:08:56.379459     898 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1. cgroup v1 support is in maintenance mode, path: &TypeMeta{Kind:,APIVersion:,}"
    Dec 25 18:08:56 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    Dec 25 18:08:56 node1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
