- name: containerd cannot start a shim
  cause: pid-limit
  fix: TasksMax
  input: |
    Failed to create pod sandbox: failed to start shim: fork/exec /usr/bin/containerd-shim-runc-v2: resource temporarily unavailable
    [81234.100200] cgroup: fork rejected by pids controller in /system.slice/containerd.service

- name: Go cannot make a thread
  cause: pid-limit
  input: |
    Nov 05 03:12:44 beech kubelet[811]: runtime: failed to create new OS thread (have 9 already; errno=11)

- name: the count explains runc's death
  cause: pid-limit
  input: |
    runc create failed: unable to start container process: can't get final child's PID from pipe: EOF
    root@beech:~# cat /proc/loadavg
    3.10 2.80 2.20 4/32650 31877
    root@beech:~# sysctl kernel.pid_max
    kernel.pid_max = 32768

- name: a thread that seccomp forbids
  not: pid-limit
  input: |
    runtime/cgo: pthread_create failed: Operation not permitted

- name: the node reports pressure
  cause: pid-limit
  input: |
    root@umber:~# kubectl describe node umber
    Name:               umber
    Conditions:
      Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason       Message
      ----             ------  -----------------                 ------------------                ------       -------
      MemoryPressure   False   Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 01:00:00 +0000   Sufficient   -
      PIDPressure      True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 03:10:00 +0000   Pressure     -
      Ready            True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 01:00:00 +0000   KubeletReady kubelet is posting ready status

- name: runc is refused for now
  cause: pid-limit
  input: |
    Error response from daemon: OCI runtime create failed: unable to start init: resource temporarily unavailable

- name: a service is at its TasksMax
  cause: pid-limit
  kind: indirect
  input: |
    root@fern:~# systemctl status containerd
    ● containerd.service - containerd container runtime
         Active: active (running) since Mon 2024-03-04 08:00:03 UTC; 3 days ago
          Tasks: 4913 (limit: 4915)
    root@fern:~# kubectl get pods
    NAME    READY   STATUS              RESTARTS   AGE
    web-0   0/1     ContainerCreating   0          12m
