- name: watches are used up
  cause: inotify-limit
  not: [disk-full, cgroup-kmem-leak]
  fix: max_user_watches
  input: |
    F1105 03:12:44.100200     811 kubelet.go:1344] Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/memory/system.slice: no space left on device

- name: instances are used up
  cause: inotify-limit
  not: file-descriptor-limit
  input: |
    Nov 05 03:12:44 yew containerd[702]: time="2024-11-05T03:12:44Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="failed to create CRI service: failed to create fsnotify watcher: too many open files"

- name: a bare error, and the count
  cause: inotify-limit
  verdict: diagnosed
  input: |
    E1105 03:12:44.100200       1 run.go:74] "command failed" err="failed complete: too many open files"
    root@yew:~# sysctl fs.inotify.max_user_instances
    fs.inotify.max_user_instances = 128
    root@yew:~# find /proc/*/fd -lname anon_inode:inotify 2>/dev/null | wc -l
    131

- name: sockets are descriptors
  not: inotify-limit
  input: |
    Nov 05 03:12:44 yew dockerd[702]: http: Accept error: accept unix /run/docker.sock: accept4: too many open files; retrying in 1s

- name: a kind node does not boot
  cause: inotify-limit
  asks: fs\.inotify
  input: |
    ERROR: failed to create cluster: could not find a log line that matches "Reached target .*Multi-User System.*|detected cgroup v1"

- name: a limit was set far too low
  cause: inotify-limit
  input: |
    root@yew:~# systemctl is-active kubelet
    activating
    root@yew:~# sysctl fs.inotify.max_user_watches
    fs.inotify.max_user_watches = 16

- name: the limit is generous
  not: inotify-limit
  input: |
    E1105 03:12:44.100200       1 run.go:74] "command failed" err="failed complete: too many open files"
    root@yew:~# sysctl fs.inotify.max_user_instances
    fs.inotify.max_user_instances = 8192

- name: journalctl cannot follow the journal
  cause: inotify-limit
  input: |
    Insufficient watch descriptors available. Reverting to -n.

- name: systemctl has no space
  cause: inotify-limit
  not: disk-full
  kind: indirect
  input: |
    [root@fern ~]# systemctl restart docker
    Error: No space left on device

- name: the kubelet cannot watch a container's log
  cause: inotify-limit
  input: |
    failed to watch file "/var/log/pods/shop_web-0_1/web/0.log": no space left on device
