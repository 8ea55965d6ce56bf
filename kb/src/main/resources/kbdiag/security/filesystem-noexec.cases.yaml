- name: the mount of the denied program is noexec
  cause: filesystem-noexec
  verdict: diagnosed
  fix: remount,bind,exec "/opt"
  not: selinux-wrong-label
  input: |
    May 12 09:30:10 web2 systemd[1410]: kubelet.service: Failed at step EXEC spawning /opt/kube/bin/kubelet: Permission denied
    root@web2:~# findmnt -T /opt/kube/bin/kubelet
    TARGET SOURCE    FSTYPE OPTIONS
    /opt   /dev/vdb1 ext4   rw,noexec,relatime

- name: k3s cannot execute what it unpacked
  cause: filesystem-noexec
  asks: findmnt -T /var/lib/rancher
  input: |
    May 12 09:30:10 edge4 k3s[1410]: time="2025-05-12T09:30:10Z" level=fatal msg="exec /var/lib/rancher/k3s/data/3a5a/bin/k3s-server failed: permission denied"

- name: an older k3s says less
  cause: filesystem-noexec
  fix: /var/lib/rancher none bind,exec
  input: |
    May 12 09:30:10 edge4 k3s[1410]: time="2025-05-12T09:30:10Z" level=fatal msg="permission denied"
    [root@edge4 ~]# mount | grep ' /var '
    /dev/mapper/vg-var on /var type xfs (rw,nosuid,nodev,noexec,relatime)

- name: RKE2 does not find its own kubelet
  cause: filesystem-noexec
  input: |
    May 12 09:30:10 cp2 rke2[1410]: time="2025-05-12T09:30:10Z" level=error msg="Kubelet exited: exec: \"kubelet\": executable file not found in $PATH"

- name: noexec on /tmp and /run is usual
  not: filesystem-noexec
  input: |
    May 12 09:30:10 web2 systemd[1410]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: Permission denied
    root@web2:~# mount
    /dev/vda1 on / type ext4 (rw,relatime)
    tmpfs on /run type tmpfs (rw,nosuid,nodev,noexec,relatime)
    tmpfs on /tmp type tmpfs (rw,nosuid,nodev,noexec,relatime)

- name: one check tells a noexec mount from a missing execute bit
  cause: filesystem-noexec
  input: |
    May 12 09:30:10 w1 containerd[610]: level=error msg="RunPodSandbox failed" error="netplugin failed with no error message: fork/exec /opt/cni/bin/loopback: permission denied"
    root@w1:~# ls -l /opt/cni/bin/loopback; findmnt -T /opt/cni/bin/loopback
    -rwxr-xr-x 1 root root 2274880 May  2 17:35 /opt/cni/bin/loopback
    TARGET SOURCE   FSTYPE OPTIONS
    /opt   /dev/vdb ext4   rw,noexec,relatime

- name: no pod network, and /opt is noexec
  cause: filesystem-noexec
  kind: indirect
  input: |
    Jun 02 08:10:11 yew kubelet[911]: E0602 08:10:11.100000     911 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"
    root@yew:~# mount | grep /opt
    /dev/vdc on /opt type ext4 (rw,nodev,noexec,relatime)

- name: the plugins have a mount of their own
  not: filesystem-noexec
  input: |
    Jun 02 08:10:11 yew kubelet[911]: E0602 08:10:11.100000     911 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"
    root@yew:~# mount | grep /opt
    /dev/vdc on /opt type ext4 (rw,nodev,noexec,relatime)
    /dev/vdd on /opt/cni type ext4 (rw,relatime)

- name: a library cannot be mapped for execution
  cause: filesystem-noexec
  input: |
    kk: error while loading shared libraries: libz.so.1: failed to map segment from shared object

- name: an installer's programs on a noexec mount
  cause: filesystem-noexec
  input: |
    bash: /tmp/kubekey/setup.sh: /bin/sh: bad interpreter: Permission denied
    sudo: unable to execute /var/lib/minikube/binaries/v1.30.0/kubelet: Permission denied
    -bash: /var/lib/rancher/rke2/bin/kubectl: 权限不够
