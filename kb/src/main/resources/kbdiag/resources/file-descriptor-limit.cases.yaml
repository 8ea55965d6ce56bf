- name: dockerd cannot accept connections
  cause: file-descriptor-limit
  fix: LimitNOFILE
  input: |
    Nov 05 03:12:44 alder dockerd[702]: http: Accept error: accept unix /run/docker.sock: accept4: too many open files; retrying in 1s
    root@alder:~# ulimit -n
    1024

- name: the host is out of handles
  cause: file-descriptor-limit
  fix: fs\.file-max
  never: LimitNOFILE
  input: |
    [81234.100200] VFS: file-max limit 65536 reached
    E1105 03:12:44.100200     811 run.go:74] "command failed" err="open /etc/kubernetes/kubelet.conf: too many open files in system"
    root@alder:~# cat /proc/sys/fs/file-nr
    65536	0	65536

- name: runc cannot raise the limit
  cause: file-descriptor-limit
  input: |
    runc create failed: unable to start container process: error setting rlimits for ready process: error setting rlimit type 7: operation not permitted

- name: inotify gives the same words
  not: file-descriptor-limit
  input: |
    E1105 03:12:44.100200     811 kubelet.go:1530] "Failed to start cAdvisor" err="inotify_init: too many open files"

- name: the unit's limit is low
  cause: file-descriptor-limit
  input: |
    Nov 05 03:12:44 alder containerd[702]: time="2024-11-05T03:12:44Z" level=error msg="failed to start task: too many open files"
    root@alder:~# systemctl show containerd -p Id -p LimitNOFILE
    LimitNOFILE=1024
    Id=containerd.service

- name: nofile not raised, in the words of etcd and HAProxy
  cause: file-descriptor-limit
  input: |
    {"level":"fatal","msg":"file descriptor limit of etcd process is too low; please set higher","limit":128,"recommended-limit":150}
    [ALERT] (8) : [haproxy.main()] Cannot raise FD limit to 1000057, limit is 1024.

- name: the count of open files is at the limit
  cause: file-descriptor-limit
  kind: indirect
  input: |
    root@fern:~# ls /proc/812/fd | wc -l
    4093
    root@fern:~# grep 'open files' /proc/812/limits
    Max open files            4096                 4096                 files
    root@fern:~# kubectl get nodes
    NAME   STATUS     ROLES    AGE   VERSION
    fern   NotReady   <none>   40d   v1.29.4

- name: the count of open files is far from the limit
  not: file-descriptor-limit
  input: |
    root@fern:~# ls /proc/812/fd | wc -l
    210
    root@fern:~# grep 'open files' /proc/812/limits
    Max open files            4096                 4096                 files
    root@fern:~# systemctl is-active kubelet
    failed
