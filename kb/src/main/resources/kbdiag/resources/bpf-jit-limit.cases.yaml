- name: a container does not start
  cause: bpf-jit-limit
  fix: bpf_jit_limit
  input: |
    runc create failed: unable to start container process: unable to init seccomp: error loading seccomp filter into kernel: error loading seccomp filter: errno 524: unknown

- name: an older runc's words, in a probe
  cause: bpf-jit-limit
  input: |
    Warning  Unhealthy  4s  kubelet  Liveness probe errored: OCI runtime exec failed: starting container process caused: init seccomp caused: loading seccomp filter: errno 524: unknown

- name: another seccomp error
  not: bpf-jit-limit
  input: |
    runc create failed: error loading seccomp filter into kernel: loading seccomp filter: invalid argument

- name: crun spells the number out
  cause: bpf-jit-limit
  input: |
    container create failed: seccomp (SECCOMP_SET_MODE_FILTER): Unknown error 524
