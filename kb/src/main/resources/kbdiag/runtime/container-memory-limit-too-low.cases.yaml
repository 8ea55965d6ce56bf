- name: runc says so
  cause: container-memory-limit-too-low
  verdict: diagnosed
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = OCI runtime create failed: runc create failed: unable to start container process: container init was OOM-killed (memory limit too low?): unknown

- name: the limit is a few mebibytes
  cause: container-memory-limit-too-low
  verdict: diagnosed
  input: |
    root@cp2:~# kubectl describe pod web-0
    Name:         web-0
    Containers:
      web:
        Restart Count:  0
        Limits:
          memory:  4Mi
    Events:
      Warning  FailedCreatePodSandBox  3s  kubelet  Failed to create pod sandbox: OCI runtime create failed: read init-p: connection reset by peer

- name: runc dies at different steps
  cause: container-memory-limit-too-low
  input: |
    Error: container create failed: can't copy bootstrap data to pipe: write init-p: broken pipe
    Error: container start failed: cannot start a container that has stopped

- name: the kernel and the cgroup say so
  cause: container-memory-limit-too-low
  input: |
    May 12 09:30:10 web2 kernel: Memory cgroup out of memory: Killed process 4410 (runc:[2:INIT]) total-vm:1084396kB, anon-rss:2100kB
    OCI runtime create failed: write /sys/fs/cgroup/memory/kubepods/pod7c1e/memory.limit_in_bytes: device or resource busy

- name: an ample limit
  not: container-memory-limit-too-low
  input: |
    root@cp2:~# kubectl describe pod web-0
    Name:         web-0
    Containers:
      web:
        Restart Count:  0
        Limits:
          memory:  512Mi
    Events:
      Warning  FailedCreatePodSandBox  3s  kubelet  Failed to create pod sandbox: OCI runtime create failed: read init-p: connection reset by peer

- name: runc's init itself calls the OOM killer
  cause: container-memory-limit-too-low
  input: |
    runc:[2:INIT] invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=-998

- name: an old runc's first process is called exe
  cause: container-memory-limit-too-low
  input: |
    exe invoked oom-killer: gfp_mask=0xd0, order=0, oom_score_adj=-998

- name: the API server warns of the small m
  cause: container-memory-limit-too-low
  kind: indirect
  input: |
    Warning: spec.containers[0].resources.limits[memory]: fractional byte value "300m" is invalid, must be an integer
    root@web2:~# kubectl get pods
    web-0   0/1   ContainerCreating   0   9m

- name: a manifest with a small m
  cause: container-memory-limit-too-low
  kind: indirect
  input: |
    resources:
      limits:
        cpu: 500m
        memory: "300m"
    Warning  FailedCreatePodSandBox  4s  kubelet  Failed to create pod sandbox: can't get final child's PID from pipe: EOF

- name: only the request is small
  not: container-memory-limit-too-low
  input: |
    resources:
      limits:
        cpu: 500m
      requests:
        memory: 1Mi
    Warning  FailedCreatePodSandBox  4s  kubelet  Failed to create pod sandbox: can't get final child's PID from pipe: EOF
