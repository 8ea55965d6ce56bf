- name: the shim is newer than the daemon
  cause: runtime-version-mixed
  verdict: diagnosed
  fix: restart containerd
  input: |
    failed to create containerd task: failed to start shim: start failed: unsupported shim version (3): not implemented

- name: the versions show it
  cause: runtime-version-mixed
  verdict: diagnosed
  input: |
    failed to create containerd task: failed to start shim: start failed: flag provided but not defined: -publish-binary
    [root@web2 ~]# containerd --version
    containerd github.com/containerd/containerd v1.4.3 269548fa27e0089a8b8278fc4fc781d7f65a939b
    [root@web2 ~]# rpm -q containerd.io
    containerd.io-1.7.22-3.1.el9.x86_64

- name: one release throughout
  not: runtime-version-mixed
  input: |
    failed to create containerd task: failed to create shim task: context deadline exceeded
    [root@web2 ~]# containerd --version
    containerd containerd.io 1.7.22 7f7fdf5fed64eb6a7caf99b3e12efcf9d60e311c
    [root@web2 ~]# rpm -q containerd.io
    containerd.io-1.7.22-3.1.el9.x86_64

- name: conmon was not upgraded with CRI-O
  cause: runtime-version-mixed
  fix: conmon
  input: |
    May 12 09:30:10 w1 conmon[910]: conmon: option parsing failed: Unknown option --sync

- name: containerd answers without its services
  open: runtime-version-mixed
  not: runtime-not-running
  input: |
    May 12 09:30:10 w1 dockerd[910]: failed to start daemon: failed to dial "/run/containerd/containerd.sock": unknown service containerd.services.namespaces.v1.Namespaces: not implemented

- name: an upgrade under a running Docker
  cause: runtime-version-mixed
  input: |
    docker: Error response from daemon: no status provided on response: unknown.

- name: the shim's socket is dialled in the way of an older release
  cause: runtime-version-mixed
  input: |
    dial unix \x00/run/containerd/s/5d1c: connect: connection refused: unknown
    failed to create task for container: Unimplemented: failed to start shim
    flag provided but not defined: -shim

- name: ctr warns of the mismatch
  cause: runtime-version-mixed
  kind: indirect
  input: |
    root@web2:~# ctr version > /dev/null
    WARNING: version mismatch
    root@web2:~# ctr run docker.io/library/busybox:1 t
    ctr: failed to create shim task: ttrpc: closed
