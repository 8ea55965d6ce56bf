- name: no space for a namespace is not a full disk
  cause: namespace-limit
  not: disk-full
  input: |
    runc create failed: nsexec-1[4410]: failed to unshare remaining namespaces: No space left on device

- name: the sysctl explains runc's death
  cause: namespace-limit
  input: |
    runc create failed: unable to start container process: can't get final child's PID from pipe: EOF
    root@damson:~# grep . /proc/sys/user/max_*_namespaces
    /proc/sys/user/max_mnt_namespaces:15000
    /proc/sys/user/max_net_namespaces:0

- name: remapped users on a host without user namespaces
  cause: namespace-limit
  fix: in user net
  input: |
    [root@damson ~]# cat /etc/docker/daemon.json
    {"userns-remap": "default"}
    [root@damson ~]# docker run --rm busybox true
    docker: Error response from daemon: OCI runtime create failed: running exec setns process for init caused "exit status 40": unknown.
    [root@damson ~]# sysctl user.max_user_namespaces
    user.max_user_namespaces = 0

- name: ordinary containers need no user namespace
  not: namespace-limit
  input: |
    runc create failed: unable to start container process: can't get final child's PID from pipe: EOF
    root@damson:~# sysctl user.max_user_namespaces
    user.max_user_namespaces = 0

- name: rootless Podman on CentOS 7
  cause: namespace-limit
  input: |
    [ana@damson ~]$ cat /etc/redhat-release
    CentOS Linux release 7.9.2009 (Core)
    [ana@damson ~]$ podman info
    user namespaces are not enabled in /proc/sys/user/max_user_namespaces

- name: Docker logs that it remaps users, on CentOS 7
  cause: namespace-limit
  input: |
    [root@damson ~]# uname -r
    3.10.0-1160.el7.x86_64
    [root@damson ~]# journalctl -u docker -n 2
    Mar 04 10:00:01 damson dockerd[702]: time="2024-03-04T10:00:01Z" level=info msg="User namespaces: ID ranges will be mapped to subuid/subgid ranges of: dockremap"
    Mar 04 10:00:09 damson dockerd[702]: time="2024-03-04T10:00:09Z" level=error msg="runc create failed: can't get final child's PID from pipe: EOF"

- name: the limits are generous
  not: namespace-limit
  input: |
    runc create failed: unable to start container process: can't get final child's PID from pipe: EOF
    root@damson:~# sysctl user.max_net_namespaces
    user.max_net_namespaces = 63000

- name: rootless k3s needs user namespaces
  cause: namespace-limit
  not: sysctl-forwarding-disabled
  input: |
    level=fatal msg="expected sysctl value "kernel.unprivileged_userns_clone" to be "1", got "0""

- name: ip cannot add a namespace
  cause: namespace-limit
  not: disk-full
  input: |
    Failed to create a new network namespace "probe": No space left on device
