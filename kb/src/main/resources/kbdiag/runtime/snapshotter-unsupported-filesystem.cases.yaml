- name: k3s on a network root
  cause: snapshotter-unsupported-filesystem
  verdict: diagnosed
  fix: snapshotter
  input: |
    May 12 09:30:10 pi3 k3s[640]: time="2025-05-12T09:30:10Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: \"overlayfs\" snapshotter cannot be enabled for \"/var/lib/rancher/k3s/agent/containerd\", try using \"fuse-overlayfs\" or \"native\": failed to mount overlay: invalid argument"
    May 12 09:30:10 pi3 kernel: overlayfs: upper fs missing required features.

- name: the mount shows ZFS
  cause: snapshotter-unsupported-filesystem
  verdict: diagnosed
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create containerd task: failed to mount rootfs component: invalid argument
    root@nas1:~# findmnt -T /var/lib/containerd
    TARGET SOURCE        FSTYPE OPTIONS
    /      rpool/ROOT/os zfs    rw,relatime,xattr

- name: XFS without d_type
  cause: snapshotter-unsupported-filesystem
  input: |
    May 12 09:30:10 old1 dockerd[640]: failed to start daemon: error initializing graphdriver: driver not supported
    [root@old1 ~]# docker info
    Server Version: 18.06.1-ce
    Storage Driver: overlay2
     Backing Filesystem: xfs
     Supports d_type: false

- name: Docker dropped devicemapper
  cause: snapshotter-unsupported-filesystem
  fix: overlay2
  input: |
    May 12 09:30:10 old1 dockerd[640]: failed to start daemon: error initializing graphdriver: [graphdriver] ERROR: the devicemapper storage-driver has been deprecated and removed

- name: the CRI of k3s does not load
  open: snapshotter-unsupported-filesystem
  not: snapshotter-unsupported-filesystem
  input: |
    May 12 09:30:10 edge4 k3s[1410]: time="2025-05-12T09:30:10Z" level=info msg="Waiting for containerd startup: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"

- name: Docker falls back and starts
  silent: true
  input: |
    May 12 09:30:10 app7 dockerd[640]: time="2025-05-12T09:30:10Z" level=error msg="failed to mount overlay: invalid argument" storage-driver=overlay2
    May 12 09:30:12 app7 dockerd[640]: time="2025-05-12T09:30:12Z" level=info msg="Daemon has completed initialization"

- name: a missing module is another cause
  not: snapshotter-unsupported-filesystem
  input: |
    "overlayfs" snapshotter cannot be enabled for "/var/lib/rancher/k3s/agent/containerd", try using "fuse-overlayfs" or "native": failed to mount overlay: no such device

- name: kubeadm refuses the btrfs driver
  cause: snapshotter-unsupported-filesystem
  input: |
    [preflight] Some fatal errors occurred:
    [ERROR SystemVerification]: unsupported graph driver: btrfs

- name: storage driver unsupported, in the words of containerd and cri-o and dockerd
  cause: snapshotter-unsupported-filesystem
  input: |
    level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="failed to create CRI service: failed to find snapshotter "zfs""
    level=fatal msg="kernel does not support overlay fs: overlay: the backing xfs filesystem is wrong"
    failed to start daemon: no supported storage driver found
    failed to start daemon: snapshotter selection failed, no drivers available: overlayfs: not found
    failed to start daemon: configured driver "zfs" not available: unavailable

- name: overlay mount refused, in the words of containerd
  cause: snapshotter-unsupported-filesystem
  input: |
    failed to extract layer sha256:ab: failed to setxattr "/var/lib/containerd/tmpmounts/containerd-mount1/usr/bin/ping" for key "security.capability": operation not supported
- name: Docker is set to aufs, which the kernel lacks
  cause: snapshotter-unsupported-filesystem
  fix: overlay2
  never: mkfs
  input: |
    Mar 04 10:00:01 node1 dockerd[394]: failed to start daemon: error initializing graphdriver: driver not supported
    $ cat /etc/docker/daemon.json
    {"storage-driver": "aufs"}
- name: the log names aufs as the chosen driver
  cause: snapshotter-unsupported-filesystem
  fix: overlay2
  never: mkfs
  input: |
    Mar 04 10:00:01 node1 dockerd[394]: level=warning msg="[graphdriver] WARNING: the aufs storage-driver is deprecated, and will be removed in a future release"
    Mar 04 10:00:01 node1 dockerd[394]: failed to start daemon: error initializing graphdriver: driver not supported

- name: a file of the image cannot be looked at
  cause: snapshotter-unsupported-filesystem
  kind: indirect
  input: |
    unable to start container process: exec: "/coredns": stat /coredns: operation not supported

- name: both plugins are listed with an error
  cause: snapshotter-unsupported-filesystem
  kind: indirect
  input: |
    root@web2:~# ctr plugins ls | grep error
    io.containerd.snapshotter.v1    overlayfs    linux/amd64    error
    io.containerd.grpc.v1           cri          linux/amd64    error
