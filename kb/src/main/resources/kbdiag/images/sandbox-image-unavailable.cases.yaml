- name: the registry of the pause image does not answer
  open: registry-unreachable
  cause: sandbox-image-unavailable
  fix: sandbox
  input: |
    E0304 10:00:01.118311     952 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="rpc error: code = Unknown desc = failed to get sandbox image \"registry.k8s.io/pause:3.8\": failed to pull image \"registry.k8s.io/pause:3.8\": failed to do request: Head \"https://registry.k8s.io/v2/pause/manifests/3.8\": dial tcp 192.0.2.8:443: i/o timeout"

- name: kubeadm has a mirror and containerd has not
  cause: sandbox-image-unavailable
  fix: hub.corp.example/k8s/pause:3.10
  input: |
    W0304 10:00:01.118311    2210 checks.go:846] detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm.It is recommended to use "hub.corp.example/k8s/pause:3.10" as the CRI sandbox image.
    error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster

- name: the mirror is only in the command
  open: sandbox-image-unavailable
  input: |
    # kubeadm init --image-repository hub.corp.example/k8s
    [init] Using Kubernetes version: v1.26.3
    [kubelet-check] Initial timeout of 40s passed.

- name: two versions of pause from one registry are no fault
  silent: true
  not: sandbox-image-unavailable
  input: |
    W0304 10:00:01.118311    2210 checks.go:846] detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm.It is recommended to use "registry.k8s.io/pause:3.10" as the CRI sandbox image.

- name: the registry refuses the pause image, and only its address names it
  cause: sandbox-image-unavailable
  input: |
    Failed create pod sandbox: rpc error: code = Unknown desc = Error response from daemon: Get https://registry.example.com/v2/base/pause-amd64/manifests/3.1: no basic auth credentials

- name: the reason why the pause image cannot be had is listed too
  cause: sandbox-image-unavailable
  open: registry-auth-failed
  input: |
    failed to get sandbox image "registry.example.com/pause:3.9": failed to pull image: Head "https://registry.example.com/v2/pause/manifests/3.9": no basic auth credentials

- name: the image arrived, and the next step fails
  cause: cni-binary-missing
  input: |
    Warning  FailedCreatePodSandBox  9m  kubelet  Failed create pod sandbox: failed pulling image "registry.example.com/pause:3.1": i/o timeout
    Warning  FailedCreatePodSandBox  2m  kubelet  Failed create pod sandbox: failed to set up sandbox container "0a1b" network for pod "web": failed to find plugin "loopback" in path [/opt/cni/bin]

- name: the pause image has gone, or its boot service fails
  cause: sandbox-image-unavailable
  input: |
    failed to get image from containerd "sha256:0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b": image "registry.example.org/pause:3.6": not found
    systemd[1]: Failed to start pull sandbox image defined in containerd config.toml.

- name: the boot script tries again
  cause: sandbox-image-unavailable
  kind: indirect
  input: |
    The nodes do not join
    Mar 03 09:00:10 elm pull-sandbox-image.sh[2100]: Attempt 2 of 3

- name: cri-dockerd begins the same pull twice
  cause: sandbox-image-unavailable
  kind: indirect
  input: |
    kubeadm init hangs
    cri-dockerd[900]: time="2023-03-03T09:00:10Z" level=info msg="Pulling the image without credentials. Image: registry.k8s.io/pause:3.6"
    cri-dockerd[900]: time="2023-03-03T09:00:55Z" level=info msg="Pulling the image without credentials. Image: registry.k8s.io/pause:3.6"

- name: the pause image's registry times out by hand
  cause: sandbox-image-unavailable
  all: sandbox-image-unavailable
  kind: indirect
  input: |
    $ grep sandbox_image /etc/containerd/config.toml
        sandbox_image = "registry.k8s.io/pause:3.6"
    $ curl -m 10 https://registry.k8s.io/v2/
    curl: (28) Connection timed out after 10001 milliseconds
