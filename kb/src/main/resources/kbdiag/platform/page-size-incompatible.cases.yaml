- name: jemalloc refuses
  cause: page-size-incompatible
  verdict: diagnosed
  input: |
    <jemalloc>: Unsupported system page size

- name: an early 2023 k3s on RHEL 8 for ARM
  cause: page-size-incompatible
  asks: PAGESIZE
  input: |
    [root@maple ~]# uname -r
    4.18.0-425.3.1.el8.aarch64
    [root@maple ~]# k3s --version
    k3s version v1.26.1+k3s1 (f10af367)
    [root@maple ~]# k3s kubectl get events -A
    kube-system  3s  Warning  FailedCreatePodSandBox  pod/coredns-5d  failed to create shim task: signal: segmentation fault: : unknown

- name: the page size confirms it
  cause: page-size-incompatible
  verdict: diagnosed
  input: |
    [root@maple ~]# k3s check-config
    Segmentation fault (core dumped)
    [root@maple ~]# getconf PAGESIZE
    65536

- name: 4K pages rule it out
  ruledOut: page-size-incompatible
  input: |
    [root@maple ~]# k3s check-config
    Segmentation fault (core dumped)
    [root@maple ~]# getconf PAGESIZE
    4096

- name: a crash on x86
  ruledOut: page-size-incompatible
  input: |
    [root@maple ~]# uname -m
    x86_64
    [root@maple ~]# k3s check-config
    Segmentation fault (core dumped)

- name: a container ends with 139 on a Raspberry Pi 5
  cause: page-size-incompatible
  input: |
    pi@maple:~ $ uname -a
    Linux maple 6.6.31+rpt-rpi-2712 #1 SMP PREEMPT Debian 1:6.6.31-1+rpt1 (2024-05-29) aarch64 GNU/Linux
    pi@maple:~ $ kubectl describe pod web | grep Exit
          Exit Code:    139

- name: tcmalloc cannot place its memory, as on a kernel with a small address space
  cause: page-size-incompatible
  input: |
    system-alloc.cc:614] MmapAligned() failed - unable to allocate with tag (hint, size, alignment)

- name: a small address space with 4K pages
  cause: page-size-incompatible
  never: kernel8
  input: |
    Raspberry Pi 4
    system-alloc.cc:614] MmapAligned() failed - unable to allocate with tag (hint, size, alignment)
    pi@fern:~$ getconf PAGESIZE
    4096

- name: a crash on a kernel configured for 64K pages
  cause: page-size-incompatible
  kind: indirect
  input: |
    [root@fern ~]# grep _PAGES= /boot/config-$(uname -r)
    CONFIG_ARM64_64K_PAGES=y
    [root@fern ~]# /opt/cni/bin/bridge
    Segmentation fault

- name: the host's name was taken out of uname's line
  all: page-size-incompatible
  input: |
    Linux  4.19.90-52.22.v2207.ky10.aarch64 #1 SMP Tue Mar 14 11:52:45 CST 2023 aarch64 GNU/Linux
    failed to create containerd task: signal: segmentation fault: unknown
