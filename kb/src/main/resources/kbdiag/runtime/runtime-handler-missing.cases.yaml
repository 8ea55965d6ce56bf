- name: containerd has no such handler
  cause: runtime-handler-missing
  verdict: diagnosed
  fix: runtimeclass runsc
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "runsc" is configured

- name: an undefined default takes the CRI down
  cause: runtime-handler-missing
  not: [cri-plugin-disabled, runtime-config-invalid]
  fix: nvidia-ctk
  input: |
    May 12 09:30:10 gpu1 containerd[640]: time="2025-05-12T09:30:10Z" level=warning msg="failed to load plugin io.containerd.grpc.v1.cri" error="invalid plugin config: no corresponding runtime configured in `containerd.runtimes` for `containerd` `default_runtime_name = \"nvidia\""
    May 12 09:30:12 gpu1 kubelet[1410]: failed to run Kubelet: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService

- name: Docker has no GPU driver
  cause: runtime-handler-missing
  input: |
    docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].

- name: a handler whose program is missing is another cause
  not: runtime-handler-missing
  input: |
    runtime "io.containerd.runsc.v1" binary not installed "containerd-shim-runsc-v1": file does not exist

- name: runtime default undefined, in the words of k3s
  cause: runtime-handler-missing
  input: |
    level=fatal msg="default runtime nvidia was not found"

- name: a default runtime with no table of its own
  cause: runtime-handler-missing
  kind: indirect
  input: |
    root@gpu3:~# cat /etc/containerd/config.toml
    version = 2
    [plugins."io.containerd.grpc.v1.cri".containerd]
      default_runtime_name = "kata"
    root@gpu3:~# crictl ps
    FATA[0000] listing containers: rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
