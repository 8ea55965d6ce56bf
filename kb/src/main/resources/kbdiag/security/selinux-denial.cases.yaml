- name: an enforced denial of runc
  cause: selinux-denial
  verdict: diagnosed
  fix: container-selinux
  input: |
    [root@app7 ~]# docker run --rm busybox true
    docker: Error response from daemon: OCI runtime create failed: container init caused "write /proc/self/attr/keycreate: permission denied": unknown.
    [root@app7 ~]# ausearch -m avc -ts recent
    type=AVC msg=audit(1747042210.741:66): avc:  denied  { create } for  pid=1790 comm="runc:[2:INIT]" scontext=system_u:system_r:container_runtime_t:s0 tcontext=system_u:object_r:unlabeled_t:s0 tclass=key permissive=0
    [root@app7 ~]# rpm -q container-selinux
    package container-selinux is not installed

- name: a system pod is denied
  cause: selinux-denial
  input: |
    May 12 09:30:10 cp2 setroubleshoot[2201]: SELinux is preventing /coredns from read access on the lnk_file Corefile.
    type=AVC msg=audit(1747042210.741:66): avc:  denied  { read } for  pid=1790 comm="coredns" name="Corefile" scontext=system_u:system_r:container_t:s0:c1,c2 tcontext=system_u:object_r:container_var_lib_t:s0 tclass=lnk_file permissive=0

- name: the k3s installer finds no policy
  cause: selinux-denial
  fix: k3s-selinux
  input: |
    [root@edge4 ~]# INSTALL_K3S_SKIP_DOWNLOAD=true ./install.sh
    [ERROR]  Failed to find the k3s-selinux policy, please install:

- name: Docker cannot label its storage
  cause: selinux-denial
  fix: selinux-enabled=false
  input: |
    May 12 09:30:10 app7 dockerd[2201]: Error starting daemon: SELinux is not supported with the overlay2 graph driver on this kernel.

- name: the wrong domain is a lead when k3s fails
  open: selinux-denial
  not: selinux-denial
  input: |
    [root@edge4 ~]# systemctl is-active k3s
    failed
    May 12 09:30:01 edge4 k3s[1204]: time="2025-05-12T09:30:01Z" level=warning msg="SELinux is enabled for k3s but process is not running in context 'container_runtime_t', k3s-selinux policy may need to be applied"

- name: a dying runc keeps SELinux open
  open: selinux-denial
  not: selinux-denial
  input: |
    [root@edge4 ~]# INSTALL_K3S_SKIP_SELINUX_RPM=true sh install.sh
    OCI runtime create failed: runc create failed: unable to start container process: can't get final child's PID from pipe: EOF

- name: a static pod is refused its key on an enforcing host
  cause: selinux-denial
  verdict: inconclusive
  input: |
    [root@cp2 ~]# getenforce
    Enforcing
    [root@cp2 ~]# crictl logs 91ac
    E0512 09:30:10.100200       1 run.go:74] "command failed" err="open /etc/kubernetes/pki/apiserver.key: permission denied"

- name: a missing policy is a lead for any failure
  open: selinux-denial
  not: selinux-denial
  input: |
    [root@cp2 ~]# systemctl is-active rke2-server
    activating
    [root@cp2 ~]# getenforce
    Enforcing
    [root@cp2 ~]# rpm -q rke2-selinux
    package rke2-selinux is not installed

- name: permissive=1 blocked nothing
  silent: true
  not: selinux-denial
  input: |
    type=AVC msg=audit(1747042210.741:66): avc:  denied  { write } for  pid=1790 comm="containerd" scontext=system_u:system_r:container_runtime_t:s0 tcontext=system_u:object_r:var_t:s0 tclass=dir permissive=1
    May 12 09:30:01 edge4 k3s[1204]: time="2025-05-12T09:30:01Z" level=warning msg="SELinux is enabled on this host, but k3s has not been started with --selinux - containerd SELinux support is disabled"

- name: a denial of another service is not ours
  silent: true
  input: |
    type=AVC msg=audit(1747042210.741:66): avc:  denied  { read } for  pid=790 comm="chronyd" name="keys" scontext=system_u:system_r:chronyd_t:s0 tcontext=system_u:object_r:admin_home_t:s0 tclass=file permissive=0

- name: a CNI agent is refused its own socket
  open: selinux-denial
  kind: indirect
  input: |
    [root@w1 ~]# getenforce
    Enforcing
    [root@w1 ~]# journalctl -u kubelet
    May 12 09:30:10 w1 kubelet[910]: E0512 09:30:10.101010     910 plugin.go:40] dial unix /var/lib/kubelet/plugins/agent.sock: connect: permission denied

- name: the policy module does not load
  cause: selinux-denial
  input: |
    Installing : rke2-selinux-0.15-1.el8.noarch
    Failed to resolve typeattributeset statement at /var/lib/selinux/targeted/tmp/modules/200/rke2/cil:17

- name: Debian has no container-selinux to install
  cause: selinux-denial
  fix: enable_selinux
  never: container-selinux
  input: |
    root@w1:~# cat /etc/os-release
    ID=debian
    VERSION_ID="12"
    root@w1:~# cat /etc/containerd/config.toml
    version = 2
    [plugins."io.containerd.grpc.v1.cri"]
      enable_selinux = true
    root@w1:~# journalctl -u containerd
    May 12 09:30:10 w1 containerd[610]: level=error msg="RunPodSandbox failed" error="runc create failed: unable to start container process: error during container init: write /proc/self/attr/keycreate: permission denied"

- name: selinux policy not installed, in the words of rke
  cause: selinux-denial
  input: |
    Failed running cluster err:[[selinux] Host [10.0.0.5] does not recognize SELinux label [label=type:rke_container_t]. This is required for Kubernetes version [>=1.22.0-rancher0]. Please install rancher-selinux RPM package and try again]

- name: selinux policy too old, in the words of dnf
  cause: selinux-denial
  input: |
    Requires: container-selinux >= 2.107-3

- name: the sandbox dies at once, and no line says why
  open: selinux-denial
  asks: ausearch
  kind: indirect
  input: |
    May 12 09:30:01 w1 containerd[348]: level=info msg="Start cri plugin with config {PluginConfig:{StreamIdleTimeout:4h0m0s EnableSelinux:true SelinuxCategoryRange:1024}}"
    May 12 09:30:10 w1 containerd[348]: level=error msg="StartContainer failed" error="OCI runtime create failed: runc create failed: unable to create new parent process: namespace path: lstat /proc/461/ns/ipc: no such file or directory: unknown"

- name: a mount that takes no label
  cause: selinux-denial
  input: |
    Error response from daemon: error setting label on mount source '/srv/docker': operation not supported

- name: restorecon is refused a type that the policy lacks
  cause: selinux-denial
  input: |
    restorecon: Could not set context for /var/lib/rancher/k3s/data: Invalid argument

- name: audit2allow's summary of the denials
  cause: selinux-denial
  input: |
    allow container_t cert_t:file { open read };
