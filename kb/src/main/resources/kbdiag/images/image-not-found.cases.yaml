- name: a tag that does not exist
  cause: image-not-found
  input: |
    Failed to pull image "hub.corp.example/web:9": rpc error: code = NotFound desc = failed to pull and unpack image "hub.corp.example/web:9": failed to resolve reference "hub.corp.example/web:9": hub.corp.example/web:9: not found

- name: a mirror keeps one image under another path
  not: registry-auth-failed
  cause: image-not-found
  input: |
    [config/images] Pulled hub.corp.example/k8s/kube-proxy:v1.21.2
    failed to pull image "hub.corp.example/k8s/coredns/coredns:v1.8.0": output: Error response from daemon: pull access denied for hub.corp.example/k8s/coredns/coredns, repository does not exist or may require 'docker login'

- name: the archive is of another release
  cause: image-not-found
  input: |
    time="2025-03-04T10:00:01Z" level=warning msg="Failed to load runtime image index.docker.io/rancher/rke2-runtime:v1.30.4-rke2r1 from tarball: no local image available for index.docker.io/rancher/rke2-runtime:v1.30.4-rke2r1: not found in any file in /var/lib/rancher/rke2/agent/images: image not found"
    time="2025-03-04T10:00:31Z" level=fatal msg="failed to get runtime image index.docker.io/rancher/rke2-runtime:v1.30.4-rke2r1: Get \"https://index.docker.io/v2/\": dial tcp 192.0.2.26:443: i/o timeout"
    # ls /var/lib/rancher/rke2/agent/images
    rke2-images.linux-amd64.tar.zst

- name: a missing pause image is the sandbox's fault first
  cause: sandbox-image-unavailable
  open: image-not-found
  input: |
    failed to get sandbox image "hub.corp.example/pause:9.9": failed to resolve reference "hub.corp.example/pause:9.9": hub.corp.example/pause:9.9: not found

- name: another platform is not a missing tag
  not: image-not-found
  input: |
    Failed to pull image "web:1": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/library/web:1": no match for platform in manifest: not found

- name: the air-gap archive was cut short
  cause: image-not-found
  input: |
    May 12 09:30:10 edge4 k3s[910]: time="2025-05-12T09:30:10Z" level=error msg="Error encountered while importing /var/lib/rancher/k3s/agent/images/k3s-airgap-images-amd64.tar: unexpected EOF"

- name: the code says that the image is missing, and the rest is cut off
  cause: image-not-found
  input: |
    rpc error: code = NotFound desc = error pulling image: 1 error(s) occurred:

- name: another image of that registry was pulled, and the reason is cut off
  cause: image-not-found
  kind: indirect
  input: |2
      Normal   Pulled  4m  kubelet  Successfully pulled image "quay.io/example/node:v3"
      Warning  Failed  3m  kubelet  Failed to pull image "quay.io/example/cni:v3

- name: the repository is unknown, or the tag has lapsed
  cause: image-not-found
  input: |
    GET https://registry.example.org/v2/rancher/rke2-runtime/manifests/v1.30.1-rke2r1: NAME_UNKNOWN: repository name not known to registry
    reading manifest v3 in quay.io/example/agent: unknown: Tag v3 was deleted or has expired. To pull, revive via time machine

- name: a mirror forbids the one name that it lacks
  cause: image-not-found
  not: registry-auth-failed
  input: |
    [config/images] Pulled mirror.example.org/k8s/kube-proxy:v1.31.0
    failed to pull image "mirror.example.org/k8s/coredns:v1.11.1": unexpected status from HEAD request to https://mirror.example.org/v2/k8s/coredns/manifests/v1.11.1: 403 Forbidden

- name: a pull backs off in an air gap
  cause: image-not-found
  kind: indirect
  input: |
    This is an air-gapped cluster
    Back-off pulling image "registry.example.org/calico/node:v3.27.0"
