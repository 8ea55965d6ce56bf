- name: the loader says so
  cause: glibc-too-old
  verdict: diagnosed
  fix: /usr/local/bin/containerd
  input: |
    Sep 09 12:00:01 pine containerd[1880]: /usr/local/bin/containerd: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by /usr/local/bin/containerd)

- name: an old glibc is only a lead
  open: glibc-too-old
  not: glibc-too-old
  input: |
    [root@pine ~]# systemctl is-active containerd
    activating
    [root@pine ~]# ldd --version
    ldd (GNU libc) 2.17

- name: the package is for a newer release
  cause: glibc-too-old
  input: |
    Error: Package: containerd.io-1.7.22-3.1.el9.x86_64 Requires: libc.so.6(GLIBC_2.34)(64bit)

- name: packages and programs that ask for a newer glibc
  cause: glibc-too-old
  input: |
    containerd.io : Depends: libc6 (>= 2.38) but 2.36-9 is to be installed
    libc.so.6(GLIBC_2.32)(64bit) is needed by cri-dockerd-3:0.3.4-3.fc35.x86_64
    /usr/bin/crun: symbol lookup error: /usr/bin/crun: undefined symbol: statx, version GLIBC_2.28
