- name: kube-proxy exits
  cause: conntrack-sysctl-readonly
  fix: nf_conntrack_max=262144
  input: |
    I0702 09:10:11.100200       7 conntrack.go:100] Set sysctl 'net/netfilter/nf_conntrack_max' to 262144
    F0702 09:10:11.100260       7 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied

- name: Rancher 2.4 on a new kernel with cgroup v1
  cause: conntrack-sysctl-readonly
  input: |
    root@sumac:~# uname -r
    5.13.0-30-generic
    root@sumac:~# stat -fc %T /sys/fs/cgroup
    tmpfs
    root@sumac:~# docker logs mgmt
    2022/03/04 06:11:40 [INFO] Rancher version v2.4.8 (d5f7f4a2c) is starting
    2022/03/04 06:11:52 [FATAL] k3s exited with: exit status 255

- name: a newer k3s only logs it
  silent: true
  not: conntrack-sysctl-readonly
  input: |
    time="2023-07-02T09:10:11Z" level=error msg="Failed to set sysctl: open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"

- name: kube-proxy crashes in LXC
  cause: conntrack-sysctl-readonly
  input: |
    root@sumac:~# systemd-detect-virt
    lxc
    root@sumac:~# kubectl -n kube-system get pods
    NAME               READY   STATUS             RESTARTS   AGE
    kube-proxy-m2x8d   0/1     CrashLoopBackOff   5          4m

- name: the write to a parameter of conntrack is cut short
  cause: conntrack-sysctl-readonly
  input: |
    write /sys/module/nf_conntrack/param

- name: Rancher's k3s exits straight after sizing the table
  cause: conntrack-sysctl-readonly
  kind: indirect
  input: |
    I0802 09:14:20.551230      41 conntrack.go:103] Set sysctl 'net/netfilter/nf_conntrack_max' to 262144
    2021/08/02 09:14:20 [FATAL] k3s exited with: exit status 1

- name: Rancher's k3s goes on after sizing the table
  not: conntrack-sysctl-readonly
  input: |
    I0802 09:14:20.551230      41 conntrack.go:103] Set sysctl 'net/netfilter/nf_conntrack_max' to 262144
    I0802 09:14:20.551301      41 conntrack.go:52] Setting nf_conntrack_max to 262144
    I0802 09:14:20.552114      41 config.go:315] Starting service config controller
    I0802 09:14:20.552170      41 config.go:224] Starting endpoint slice config controller
    2021/08/02 09:15:02 [FATAL] k3s exited with: exit status 1

- name: an old kind on a new kernel
  cause: conntrack-sysctl-readonly
  kind: indirect
  input: |
    $ kind version
    kind v0.9.0 go1.15.2 linux/amd64
    $ uname -r
    5.13.4-arch1-1
    $ kubectl get pods -n kube-system
    NAME                      READY   STATUS    RESTARTS   AGE
    coredns-f9fd979d6-k2x7p   0/1     Running   0          9m
