- name: the kubelet names the parameter
  cause: kernel-defaults-protected
  fix: overcommit_memory=1
  input: |
    E0609 07:41:02.118311     952 kubelet.go:1511] "Failed to start ContainerManager" err="invalid kernel flag: kernel/panic, expected value: 10, actual value: 0"

- name: RKE2 checks before it starts
  cause: kernel-defaults-protected
  input: |
    Jun 09 08:00:01 cp1 rke2[840]: time="2025-06-09T08:00:01Z" level=fatal msg="invalid kernel parameter value vm.overcommit_memory=0 - expected 1"

- name: the profile and the parameters show it
  cause: kernel-defaults-protected
  verdict: diagnosed
  input: |
    root@cp1:~# systemctl is-active rke2-server
    failed
    root@cp1:~# cat /etc/rancher/rke2/config.yaml
    profile: cis
    protect-kernel-defaults: true
    root@cp1:~# sysctl kernel.panic
    kernel.panic = 0

- name: the parameters are right
  not: kernel-defaults-protected
  input: |
    root@cp1:~# systemctl is-active k3s
    failed
    root@cp1:~# cat /etc/rancher/k3s/config.yaml
    protect-kernel-defaults: true
    root@cp1:~# sysctl kernel.panic kernel.panic_on_oops vm.overcommit_memory
    kernel.panic = 10
    kernel.panic_on_oops = 1
    vm.overcommit_memory = 1

- name: the reason is cut off, and the defaults are protected
  cause: kernel-defaults-protected
  kind: indirect
  input: |
    protectKernelDefaults: true
    E0302 10:00:01.000001     912 kubelet.go:1511] "Failed to start ContainerManager" err=>

- name: a file sets a protected parameter, and the kubelet exits
  cause: kernel-defaults-protected
  kind: indirect
  input: |
    root@db2:~# cat /etc/sysctl.conf
    kernel.panic = 0
    root@db2:~# systemctl status kubelet | grep Process
      Process: 771 ExecStart=/usr/bin/kubelet --protect-kernel-defaults=true (code=exited, status=1/FAILURE)
