- name: kubeadm cannot reach the registry
  cause: registry-unreachable
  fix: image-repository
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR ImagePull]: failed to pull image k8s.gcr.io/kube-proxy:v1.18.0: output: Error response from daemon: Get https://k8s.gcr.io/v2/: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)
        [ERROR ImagePull]: failed to pull image k8s.gcr.io/pause:3.2: output: Error response from daemon: Get https://k8s.gcr.io/v2/: net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)

- name: the reason is cut off, and curl fails too
  cause: registry-unreachable
  input: |
    Failed to pull image "hub.corp.example/web:1": failed to do request: Head "https://hub.corp.example/v2/web/mani>
    # curl -sS -m 10 -I https://hub.corp.example/v2/
    curl: (28) Connection timed out after 10001 milliseconds

- name: a private name is unknown
  cause: registry-unreachable
  input: |
    Error response from daemon: Get "https://hub.corp.example/v2/": dial tcp: lookup hub.corp.example on 10.4.0.2:53: no such host

- name: a pull policy in a dumped object is no pull
  not: registry-unreachable
  input: |
    E0304 10:00:01.118311       1 daemon_controller.go:319] error storing status for daemon set &v1.DaemonSet{Image:"web:1", ImagePullPolicy:"IfNotPresent"}: Put "https://127.0.0.1:6443/apis/apps/v1": dial tcp 127.0.0.1:6443: connect: connection refused

- name: the registry answers curl
  not: registry-unreachable
  input: |
    Failed to pull image "hub.corp.example/web:1": failed to do request: Head "https://hub.corp.example/v2/web/mani>
    # curl -sS -m 10 -I https://hub.corp.example/v2/
    HTTP/1.1 401 Unauthorized

- name: Docker 1.12 cannot ping the registry
  cause: registry-unreachable
  verdict: diagnosed
  input: |
    Error response from daemon: Get https://gcr.io/v1/_ping: dial tcp 203.0.113.9:443: i/o timeout

- name: a closed mirror serves its home page
  cause: registry-unreachable
  not: image-not-found
  input: |
    Failed to pull image "docker.io/calico/cni:v3.27.0": failed to unpack image on snapshotter overlayfs: unexpected media type text/html for sha256:7c1e: not found

- name: minikube warns, and the control plane never starts
  cause: registry-unreachable
  kind: indirect
  input: |
    ! Failing to connect to https://registry.k8s.io/ from inside the minikube container
    error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster

- name: registry request failed, in the words of dockerd and RKE1
  cause: registry-unreachable
  input: |
    Error response from daemon: error pulling image configuration: Get "https://production.cloudflare.docker.com/registry-v2/docker/blobs/x": EOF
    FATA[0061] [etcd] Failed to bring up Etcd Plane: Can't pull Docker image [rancher/coreos-etcd:v3.4.3] for host [10.0.0.5]: context canceled

- name: an old Docker times out on the first API
  cause: registry-unreachable
  input: |
    Network timed out while trying to connect to https://index.docker.io/v1/repositories/library/busybox/images.
