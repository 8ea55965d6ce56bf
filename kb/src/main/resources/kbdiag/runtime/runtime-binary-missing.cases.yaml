- name: runc was never installed
  cause: runtime-binary-missing
  verdict: diagnosed
  not: runc-incompatible
  fix: runc
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create shim task: OCI runtime create failed: unable to retrieve OCI runtime error (open /run/containerd/91ac/log.json: no such file or directory): exec: "runc": executable file not found in $PATH: unknown

- name: the state shows it
  cause: runtime-binary-missing
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create shim task: OCI runtime create fai>
    root@web2:~# runc --version
    bash: runc: command not found

- name: containerd 2 has no old shim
  cause: runtime-binary-missing
  fix: io.containerd.runc.v2
  input: |
    failed to start shim: failed to resolve runtime path: runtime "io.containerd.runc.v1" binary not installed "containerd-shim-runc-v1": file does not exist

- name: NVIDIA's runtime is configured and gone
  cause: runtime-binary-missing
  fix: nvidia-container-toolkit
  input: |
    OCI runtime create failed: fork/exec /usr/bin/nvidia-container-runtime: no such file or directory: unknown

- name: a path that is gone
  cause: runtime-binary-missing
  input: |
    failed to start container: fork/exec /usr/libexec/crio/conmon: no such file or directory

- name: a program missing from the image is not the runtime's
  not: runtime-binary-missing
  input: |
    OCI runtime create failed: runc create failed: unable to start container process: exec: "web": executable file not found in $PATH: unknown

- name: a glibc program on Alpine
  cause: glibc-too-old
  not: runtime-binary-missing
  kind: indirect
  input: |
    pine:~# cat /etc/os-release
    ID=alpine
    pine:~# ctr run --rm docker.io/library/busybox:latest t
    ctr: fork/exec /usr/local/bin/containerd-shim-runc-v2: no such file or directory

- name: k3s was stopped while it unpacked
  cause: runtime-binary-missing
  fix: data.kbdiag
  input: |
    May 12 09:30:10 edge4 k3s[910]: time="2025-05-12T09:30:10Z" level=fatal msg="exec: \"k3s-server\": executable file not found in $PATH"

- name: an event carries the runtime's error
  cause: runtime-binary-missing
  input: |
    Warning  FailedKillPod  3m  kubelet  error killing pod: rpc error: code = Unknown desc = failed to stop container: exec: "runc": executable file not found in $PATH

- name: Podman lacks its default runtime
  cause: runtime-binary-missing
  input: |
    Error: default OCI runtime "runc" not found: invalid argument
