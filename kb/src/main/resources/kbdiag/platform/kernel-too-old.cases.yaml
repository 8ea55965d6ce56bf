- name: kubeadm refuses CentOS 7's kernel
  cause: kernel-too-old
  fix: yum update -y kernel
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR SystemVerification]: kernel release 3.10.0-1160.el7.x86_64 is unsupported. Recommended LTS version from the 4.x series is 4.19.

- name: a new Docker on the kernel of CentOS 7.2
  cause: kernel-too-old
  input: |
    [root@oak ~]# uname -r
    3.10.0-327.el7.x86_64
    [root@oak ~]# docker run --rm busybox true
    docker: Error response from daemon: OCI runtime create failed: starting container process caused "copying bootstrap data to pipe caused \"write init-p: broken pipe\"": unknown.

- name: Cilium on 3.10
  cause: kernel-too-old
  input: |
    [root@oak ~]# uname -r
    3.10.0-1160.el7.x86_64
    [root@oak ~]# kubectl -n kube-system get pods
    NAME           READY   STATUS                  RESTARTS   AGE
    cilium-h8x2m   0/1     Init:CrashLoopBackOff   6          9m

- name: a device filter that the kernel does not know
  cause: kernel-too-old
  input: |
    root@oak:~# uname -r
    4.9.253-tegra
    root@oak:~# docker run --rm busybox true
    docker: Error response from daemon: runc create failed: error setting cgroup config for procHooks process: bpf_prog_query(BPF_CGROUP_DEVICE) failed: function not implemented: unknown.

- name: a recent kernel
  not: kernel-too-old
  input: |
    root@oak:~# uname -r
    6.8.0-45-generic
    root@oak:~# docker run --rm busybox true
    docker: Error response from daemon: runc create failed: bpf_prog_query(BPF_CGROUP_DEVICE) failed: function not implemented: unknown.

- name: the same error without a kernel version
  open: kernel-too-old
  verdict: inconclusive
  asks: uname
  input: |
    docker: Error response from daemon: OCI runtime create failed: starting container process caused "copying bootstrap data to pipe caused \"write init-p: broken pipe\"": unknown.

- name: Cilium misses a helper
  cause: kernel-too-old
  input: |
    level=fatal msg="failed to start" error="requirements failed: Require support for bpf_get_socket_cookie() (Linux 4.12 or newer)"

- name: kernel refused, in the words of dockerd and kube-proxy and containerd
  cause: kernel-too-old
  input: |
    Your Linux kernel version 2.6.32-431.el6.x86_64 can be unstable running docker. Please upgrade your kernel to 3.10.0.
    "Error running ProxyServer" err="kube-proxy in nftables mode requires kernel 5.13 or later"
    level=warning msg="failed to load plugin" error="invalid plugin config: unprivileged_icmp and unprivileged_port require kernel version greater than or equal to 4.11" id=io.containerd.cri.v1.runtime type=io.containerd.cri.v1
    The kernel version "3.10.0-1160.el7.x86_64" is too old. Minimum required version: 4.9.17.

- name: kube-proxy misreads an old kernel's IPVS, and Calico finds no BPF filesystem
  cause: kernel-too-old
  input: |
    Failed to list IPVS destinations, error: parseIP Error ip=[10 0 0 5 0 0 0 0 0 0 0 0 0 0 0 0]
    MountVolume.SetUp failed for volume "bpffs" : hostPath type check failed: /sys/fs/bpf is not a directory

- name: kubeasz refuses Cilium
  cause: kernel-too-old
  input: |
    fatal: [192.0.2.11]: FAILED! => {"changed": false, "msg": "kernel 3.10.0-1160.el7.x86_64 is too old for cilium installing"}

- name: the Go runtime misses a system call
  cause: kernel-too-old
  input: |
    runtime: epollwait on fd 4 failed with 38

- name: Docker fails on WSL 1
  cause: kernel-too-old
  kind: indirect
  input: |
    dev@fern:~$ uname -r
    4.4.0-19041-Microsoft
    dev@fern:~$ docker run hello-world
    docker: Error response from daemon: OCI runtime create failed: unknown.

- name: Docker fails on WSL 2
  not: kernel-too-old
  input: |
    dev@fern:~$ uname -r
    4.19.128-microsoft-standard
    dev@fern:~$ docker run hello-world
    docker: Error response from daemon: OCI runtime create failed: unknown.

- name: Cilium is chosen on CentOS 7's kernel
  cause: kernel-too-old
  kind: indirect
  input: |
    The cluster uses Cilium 1.13.2.
    [root@fern ~]# uname -r
    3.10.0-1160.el7.x86_64
    [root@fern ~]# kubectl get nodes
    NAME   STATUS     ROLES    AGE   VERSION
    fern   NotReady   master   9m    v1.25.9+rke2r1

- name: a current runc on Ubuntu 14.04's first kernel
  cause: kernel-too-old
  kind: indirect
  input: |
    root@fern:~# uname -r
    3.13.0-170-generic
    root@fern:~# docker run busybox true
    docker: Error response from daemon: OCI runtime create failed: running exec setns process for init caused "exit status 23": unknown.
