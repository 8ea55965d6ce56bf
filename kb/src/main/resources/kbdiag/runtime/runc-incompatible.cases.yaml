- name: an old runc does not know a flag
  cause: runc-incompatible
  verdict: diagnosed
  input: |
    docker: Error response from daemon: OCI runtime create failed: flag provided but not defined: -console-socket: unknown.

- name: an old runc meets a new profile
  cause: runc-incompatible
  input: |
    OCI runtime create failed: starting container process caused "error adding seccomp filter rule for syscall clone3: permission denied": unknown

- name: the vendor's runc hides Docker's
  cause: runc-incompatible
  not: selinux-denial
  input: |
    OS: Kylin V10
    [root@ky1 ~]# docker run --rm busybox true
    docker: Error response from daemon: OCI runtime create failed: container_linux.go:318: starting container process caused "permission denied": unknown.
    [root@ky1 ~]# type -a runc
    runc is /usr/local/bin/runc
    runc is /usr/bin/runc
    [root@ky1 ~]# runc --version
    runc version 1.0.0-rc3
    [root@ky1 ~]# containerd --version
    containerd containerd.io 1.6.21 3dce8eb055cbb6872793272b4f20ed16117344f8

- name: runc leaves no error
  cause: runc-incompatible
  input: |
    OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/91ac/log.json: no such file or directory): runc did not terminate sucessfully: unknown

- name: runc does not load
  open: runc-incompatible
  input: |
    failed to retrieve docker-runc version: exit status 127

- name: runc cannot copy itself
  open: runc-incompatible
  input: |
    nsenter: could not ensure we are a cloned binary: Invalid argument

- name: a release that hangs
  cause: runc-incompatible
  input: |
    PLEG is not healthy: pleg was last seen active 3m4s ago; threshold is 3m0s
    root@web2:~# runc --version
    runc version 1.0.0-rc93

- name: a label without SELinux
  cause: runc-incompatible
  input: |
    OCI runtime create failed: container init caused "write /proc/self/attr/keycreate: invalid argument"
    root@web2:~# getenforce
    Disabled

- name: a dying init is only a lead
  open: runc-incompatible
  not: runc-incompatible
  input: |
    OCI runtime create failed: runc create failed: unable to start container process: can't get final child's PID from pipe: EOF

- name: runc before 1.0.0-rc94 sets a kernel memory limit, which this kernel has dropped
  cause: runc-incompatible
  input: |
    write /sys/fs/cgroup/memory/kubepods/pod1/memory.kmem.limit_in_bytes: operation not supported

- name: Containers lose their terminals when systemd reloads, as under runc 1.1.3
  cause: runc-incompatible
  input: |
    unable to start container process: open /dev/pts/0: operation not permitted: unknown

- name: CRI-O passes a flag that this runc lacks
  cause: runc-incompatible
  not: [k3s-option-invalid, unit-override-stale]
  input: |
    May 12 09:30:10 web2 crio[700]: Container creation error: Incorrect Usage: flag provided but not defined: -no-pivot

- name: runc was cut to nothing
  cause: runc-incompatible
  kind: indirect
  input: |
    root@web2:~# ls -l /usr/bin/runc
    -rwxr-xr-x 1 root root 0 May 12 09:01 /usr/bin/runc
    root@web2:~# ctr run docker.io/library/busybox:1 t
    ctr: failed to create shim task: failed to retrieve OCI runtime container pid

- name: This runc was built without AppArmor, and is given a profile
  cause: runc-incompatible
  input: |
    OCI runtime create failed: container init caused "apply apparmor profile: apparmor: config provided but apparmor not supported": unknown
