- name: a binary moved from /tmp keeps its label
  cause: selinux-wrong-label
  verdict: diagnosed
  fix: restorecon -Rv /usr/local/bin/k3s
  input: |
    May 12 09:30:10 edge4 systemd[1410]: k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Permission denied
    [root@edge4 ~]# getenforce
    Enforcing
    [root@edge4 ~]# ls -Z /usr/local/bin/k3s
    unconfined_u:object_r:user_tmp_t:s0 /usr/local/bin/k3s

- name: the denial names an unlabelled disk
  cause: selinux-wrong-label
  input: |
    type=AVC msg=audit(1747042210.741:66): avc:  denied  { write } for  pid=1790 comm="etcd" name="member" scontext=system_u:system_r:container_t:s0:c1,c2 tcontext=system_u:object_r:unlabeled_t:s0 tclass=dir permissive=0

- name: Docker's data was moved
  cause: selinux-wrong-label
  fix: semanage fcontext -a -e /var/lib/docker /data/docker
  input: |
    [root@app7 ~]# cat /etc/docker/daemon.json
    {"data-root": "/data/docker", "selinux-enabled": true}
    [root@app7 ~]# docker run --rm alpine true
    Error relocating /bin/true: RELRO protection failed: Permission denied

- name: a bare 203 on Rocky Linux keeps the label open
  open: selinux-wrong-label
  not: selinux-wrong-label
  input: |
    OS: Rocky Linux 9.4
    May 12 09:30:10 edge4 systemd[1]: k3s.service: Main process exited, code=exited, status=203/EXEC

- name: the label is right
  not: selinux-wrong-label
  input: |
    May 12 09:30:10 edge4 systemd[1410]: k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Permission denied
    [root@edge4 ~]# ls -Z /usr/local/bin/k3s
    system_u:object_r:container_runtime_exec_t:s0 /usr/local/bin/k3s

- name: no label matters with SELinux off
  ruledOut: selinux-wrong-label
  input: |
    May 12 09:30:10 edge4 systemd[1410]: k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Permission denied
    [root@edge4 ~]# getenforce
    Disabled

- name: restorecon would change the program's label
  cause: selinux-wrong-label
  kind: indirect
  input: |
    Jun 02 08:10:11 yew systemd[1]: kubelet.service: Main process exited, code=exited, status=203/EXEC
    [root@yew ~]# restorecon -nv /usr/bin/kubelet
    Would relabel /usr/bin/kubelet from unconfined_u:object_r:admin_home_t:s0 to unconfined_u:object_r:kubelet_exec_t:s0

- name: a label is put right on a host where nothing fails
  silent: true
  input: |
    [root@yew ~]# restorecon -v /usr/bin/kubelet
    Relabeled /usr/bin/kubelet from unconfined_u:object_r:admin_home_t:s0 to unconfined_u:object_r:kubelet_exec_t:s0

- name: a failed unit whose program came from /tmp
  cause: selinux-wrong-label
  kind: indirect
  input: |
    [root@yew ~]# systemctl is-active containerd
    failed
    [root@yew ~]# ls -Z /usr/local/bin/containerd
    unconfined_u:object_r:user_tmp_t:s0 /usr/local/bin/containerd

- name: a pod may not read its token
  cause: selinux-wrong-label
  kind: indirect
  input: |
    The workers run Fedora CoreOS 39.
    F0602 08:10:11.100000       1 main.go:40] open /var/run/secrets/kubernetes.io/serviceaccount/token: permission denied

- name: systemd may not read a file that was moved in
  cause: selinux-wrong-label
  input: |
    avc: denied { open } for pid=1 comm="systemd" path="/etc/sysconfig/kubelet" dev="vda1" ino=77 scontext=system_u:system_r:init_t:s0 tcontext=unconfined_u:object_r:user_tmp_t:s0 tclass=file permissive=0
    Jun 02 08:10:11 yew systemd[1]: kubelet.service: Failed to load environment files: Permission denied

- name: sealert names the label that the file should have
  cause: selinux-wrong-label
  input: |
    SELinux is preventing /usr/lib/systemd/systemd from execute access on the file k3s.
    /usr/local/bin/k3s default label should be container_runtime_exec_t.
