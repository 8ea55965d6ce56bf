- name: Rancher says so
  cause: container-not-privileged
  verdict: diagnosed
  fix: --privileged
  input: |
    root@app7:~# docker run -d -p 443:443 rancher/rancher:v2.8.5
    root@app7:~# docker logs rancher
    ERROR: Rancher must be ran with the --privileged flag when running outside of Kubernetes

- name: an LXC guest has no /dev/kmsg
  cause: container-not-privileged
  verdict: diagnosed
  input: |
    May 12 09:30:10 ct104 k3s[410]: Error: failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory

- name: /proc/sys is read-only in LXC
  cause: container-not-privileged
  not: filesystem-read-only
  input: |
    May 12 09:30:10 ct104 k3s[410]: E0512 09:30:10.100200     410 kubelet.go:1480] "Failed to start ContainerManager" err="open /proc/sys/kernel/panic: read-only file system"
    root@ct104:~# systemd-detect-virt
    lxc

- name: proc cannot be mounted without nesting
  cause: container-not-privileged
  input: |
    runc create failed: error during container init: error mounting "proc" to rootfs at "/proc": mount proc:/proc, flags: 0xe: operation not permitted

- name: dockerd in an unprivileged container
  cause: container-not-privileged
  input: |
    failed to start daemon: Error initializing network controller: failed to create NAT chain DOCKER: iptables failed: iptables -t nat -N DOCKER: can't initialize iptables table `nat': Permission denied (you must be root)

- name: a virtual machine needs no privileges
  not: container-not-privileged
  input: |
    runc create failed: error during container init: unable to apply caps: operation not permitted
    root@web2:~# systemd-detect-virt
    kvm

- name: privileged operation refused, in the words of kubelet and dockerd and containerd
  cause: container-not-privileged
  input: |
    "Failed to create an oomWatcher (running in UserNS, Hint: enable KubeletInUserNamespace feature flag to ignore the error)"
    Could not mount /sys/kernel/security.
    failed to create containerd task: OCI runtime create failed: unable to start container process: error during container init: error preparing rootfs: mount /:/, flags: 0x44000: permission denied
    OCI runtime create failed: container_linux.go:380: starting container process caused: process_linux.go:508: setting cgroup config for procHooks process caused: failed to call bpf_prog_query(BPF_CGROUP_DEVICE) failed: operation not permitted
    error: system does not fully support snapd: apparmor detected but insufficient permissions to use it
    error: system does not fully support snapd: cannot mount squashfs image using "squashfs": mount: /tmp/sanity-mountpoint-1: mount failed: Operation not permitted.

- name: the host of the container withholds devices
  cause: container-not-privileged
  input: |
    error setting cgroup config for procHooks process: resulting devices cgroup doesn't match target mode: unknown

- name: a kind node may not remount /sys
  cause: container-not-privileged
  input: |
    mount: /sys: permission denied.
