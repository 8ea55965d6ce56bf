- name: glibc says so
  cause: cpu-level-unsupported
  fix: --cpu host
  input: |
    Fatal glibc error: CPU does not support x86-64-v2

- name: an illegal instruction on a masked CPU
  cause: cpu-level-unsupported
  verdict: diagnosed
  input: |
    May 20 07:00:02 nutmeg systemd[1]: rke2-server.service: Main process exited, code=dumped, status=4/ILL
    root@nutmeg:~# lscpu
    Architecture: x86_64
    CPU(s): 2
    Flags: fpu de pse tsc msr pae mce cx8 mmx fxsr sse sse2 lm pni cx16

- name: a current CPU
  not: cpu-level-unsupported
  input: |
    May 20 07:00:02 nutmeg systemd[1]: rke2-server.service: Main process exited, code=dumped, status=4/ILL
    root@nutmeg:~# lscpu
    Architecture: x86_64
    CPU(s): 2
    Flags: fpu sse sse2 sse4_1 sse4_2 popcnt avx avx2

- name: k3s dumps core on a first Pi
  cause: cpu-level-unsupported
  kind: indirect
  input: |
    Linux pi1 6.1.21+ #1642 Mon Apr  3 17:19:14 BST 2023 armv6l GNU/Linux
    Mar 04 10:00:01 pi1 systemd[1]: k3s-agent.service: Failed with result 'core-dump'.

- name: an ARMv6 board on which nothing fails
  silent: true
  input: |
    Linux pi1 6.1.21+ #1642 Mon Apr  3 17:19:14 BST 2023 armv6l GNU/Linux

- name: Amazon Linux on an ARMv8.0 board
  cause: cpu-level-unsupported
  input: |
    Fatal glibc error: This version of Amazon Linux requires a newer ARM64 processor compliant with at least ARM architecture 8.2-a

- name: a container ends with 132
  cause: cpu-level-unsupported
  input: |
    The container exited with code 132

- name: a guest with the baseline model
  cause: cpu-level-unsupported
  kind: indirect
  input: |
    [root@fern ~]# grep -m1 'model name' /proc/cpuinfo
    model name      : Common KVM processor
    [root@fern ~]# kubectl get pods -n kube-system
    NAME                    READY   STATUS             RESTARTS   AGE
    csi-node-driver-h7k2p   0/2     CrashLoopBackOff   12         20m
