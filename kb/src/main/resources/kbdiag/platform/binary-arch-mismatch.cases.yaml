- name: systemd cannot execute k3s
  cause: binary-arch-mismatch
  not: image-arch-mismatch
  fix: /usr/local/bin/k3s
  input: |
    Apr 03 14:10:02 larch systemd[2210]: k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Exec format error
    Apr 03 14:10:02 larch systemd[1]: k3s.service: Main process exited, code=exited, status=203/EXEC

- name: an error page was saved as kubeadm
  cause: binary-arch-mismatch
  input: |
    root@larch:~# kubeadm version
    /usr/local/bin/kubeadm: line 1: syntax error near unexpected token `<'
    root@larch:~# file /usr/local/bin/kubeadm
    /usr/local/bin/kubeadm: XML 1.0 document, ASCII text, with no line terminators

- name: state alone shows the wrong build
  cause: binary-arch-mismatch
  input: |
    root@larch:~# systemctl is-active kubelet
    activating
    root@larch:~# uname -m
    aarch64
    root@larch:~# file /usr/bin/kubelet
    /usr/bin/kubelet: ELF 64-bit LSB executable, x86-64, version 1 (SYSV), statically linked, stripped

- name: 32-bit ARM programs run on a 64-bit kernel
  not: binary-arch-mismatch
  input: |
    root@larch:~# systemctl is-active k3s
    activating
    root@larch:~# uname -m
    aarch64
    root@larch:~# file /usr/local/bin/k3s
    /usr/local/bin/k3s: ELF 32-bit LSB executable, ARM, EABI5 version 1 (SYSV), statically linked, stripped

- name: download is no program, in the words of bash
  cause: binary-arch-mismatch
  input: |
    /usr/local/bin/kubelet: line 1: `<?xml version='1.0' encoding='UTF-8'?><Error><Code>NoSuchKey</Code>

- name: the program is there, and the loader that it was built for is not
  cause: binary-arch-mismatch
  input: |
    -bash: /usr/local/bin/containerd: cannot execute: required file not found

- name: a glibc build on Alpine
  cause: binary-arch-mismatch
  kind: indirect
  input: |
    fern:~# cat /etc/os-release
    ID=alpine
    VERSION_ID=3.19.1
    fern:~# /usr/local/bin/containerd --version
    -ash: /usr/local/bin/containerd: not found

- name: a program that is not found on Ubuntu
  not: binary-arch-mismatch
  input: |
    Ubuntu 22.04
    -bash: /usr/bin/kubelet: No such file or directory

- name: an x86 archive unpacked on ARM
  cause: binary-arch-mismatch
  kind: indirect
  input: |
    root@fern:~# uname -m
    aarch64
    root@fern:~# tar -C /usr/local -xzf containerd-1.6.31-linux-amd64.tar.gz
    root@fern:~# systemctl is-active containerd
    failed

- name: the right archive was unpacked afterwards
  not: binary-arch-mismatch
  input: |
    root@fern:~# uname -m
    aarch64
    root@fern:~# tar -C /usr/local -xzf containerd-1.6.31-linux-amd64.tar.gz
    root@fern:~# tar -C /usr/local -xzf containerd-1.6.31-linux-arm64.tar.gz
    root@fern:~# systemctl is-active containerd
    failed
