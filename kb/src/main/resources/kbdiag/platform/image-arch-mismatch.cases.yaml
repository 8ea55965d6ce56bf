- name: sandboxes die on an ARM host, so the pause image is asked for
  cause: image-arch-mismatch
  verdict: inconclusive
  asks: k3s crictl inspecti
  input: |
    [root@juniper ~]# uname -a
    Linux juniper 4.19.90-89.11.v2401.ky10.aarch64 #1 SMP Tue May 7 18:33:01 CST 2024 aarch64 aarch64 aarch64 GNU/Linux
    [root@juniper ~]# k3s kubectl get events -A
    kube-system  8s  Warning  Failed  pod/traefik-7d9  Error: failed to get sandbox container task: no running task found: task 77aa not found: not found
    kube-system  5s  Warning  Failed  pod/traefik-7d9  Error: runc create failed: unable to start container process: can't get final child's PID from pipe: EOF: unknown

- name: the answer to that check settles it
  cause: image-arch-mismatch
  verdict: diagnosed
  fix: skopeo copy --all
  input: |
    [root@juniper ~]# uname -a
    Linux juniper 4.19.90-89.11.v2401.ky10.aarch64 #1 SMP Tue May 7 18:33:01 CST 2024 aarch64 aarch64 aarch64 GNU/Linux
    [root@juniper ~]# k3s kubectl get events -A
    kube-system  8s  Warning  Failed  pod/traefik-7d9  Error: failed to get sandbox container task: no running task found: task 77aa not found: not found
    [root@juniper ~]# k3s crictl inspecti $(k3s crictl images | awk '/pause/ {print $1":"$2; exit}') | grep -i architecture
          "architecture": "amd64",

- name: the other answer rules it out
  ruledOut: image-arch-mismatch
  input: |
    [root@juniper ~]# uname -m
    aarch64
    [root@juniper ~]# k3s kubectl get events -A
    kube-system  8s  Warning  Failed  pod/traefik-7d9  Error: failed to get sandbox container task: no running task found: task 77aa not found: not found
    [root@juniper ~]# k3s crictl inspecti mirror.example.org/rancher/mirrored-pause:3.6 | grep -i architecture
          "architecture": "arm64",

- name: a container's program cannot run
  cause: image-arch-mismatch
  not: binary-arch-mismatch
  input: |
    root@juniper:~# docker run --rm example.org/flannel:v1
    WARNING: The requested image's platform (linux/amd64) does not match the detected host platform (linux/arm64/v8) and no specific platform was requested
    exec /opt/bin/flanneld: exec format error

- name: the tag has no build for this CPU
  cause: image-arch-mismatch
  not: image-not-found
  input: |
    Failed to pull image "example.org/cni:v2": rpc error: code = NotFound desc = failed to pull and unpack image "example.org/cni:v2": no match for platform in manifest: not found

- name: a script without its first line
  not: image-arch-mismatch
  input: |
    Error response from daemon: cannot start container 77aa: /app/start.sh: exec format error

- name: pods crash on ARM with a mirrored pause image
  open: image-arch-mismatch
  asks: inspecti mirror\.example\.org/pause:3\.6
  input: |
    [root@juniper ~]# uname -m
    aarch64
    [root@juniper ~]# cat /etc/rancher/k3s/config.yaml
    pause-image: mirror.example.org/pause:3.6
    [root@juniper ~]# k3s kubectl -n kube-system get pods
    NAME          READY   STATUS             RESTARTS   AGE
    traefik-7d9   0/1     CrashLoopBackOff   4          3m
    [root@juniper ~]# k3s kubectl get events -A
    kube-system  5s  Normal  SandboxChanged  pod/traefik-7d9  Pod sandbox changed, it will be killed and re-created.

- name: an x86 program under Rosetta
  cause: image-arch-mismatch
  input: |
    rosetta error: failed to open elf at /lib64/ld-linux-x86-64.so.2

- name: image platform absent, in the words of minikube
  cause: image-arch-mismatch
  input: |
    X Exiting due to GUEST_PROVISION: Error: incompatible image architecture

- name: an archive holds no image for this platform
  cause: image-arch-mismatch
  input: |
    ctr: image might be filtered out

- name: a program of another architecture crashes under emulation
  cause: image-arch-mismatch
  input: |
    qemu: uncaught target signal 11 (Segmentation fault) - core dumped

- name: an x86 pause image on ARM
  cause: image-arch-mismatch
  kind: indirect
  input: |
    root@fern:~# uname -m
    aarch64
    root@fern:~# journalctl -u kubelet | tail -1
    Mar 04 08:00:11 fern kubelet[902]: E0304 08:00:11.100231     902 remote_runtime.go:105] RunPodSandbox from runtime service failed: image "registry.example/pause-amd64:3.1" exited

- name: an x86 pause image on x86
  not: image-arch-mismatch
  input: |
    root@fern:~# uname -m
    x86_64
    root@fern:~# journalctl -u kubelet | tail -1
    Mar 04 08:00:11 fern kubelet[902]: E0304 08:00:11.100231     902 remote_runtime.go:105] RunPodSandbox from runtime service failed: image "registry.example/pause-amd64:3.1" exited

- name: the ARM archive on an x86 node
  cause: image-arch-mismatch
  kind: indirect
  input: |
    root@fern:~# ls /var/lib/rancher/rke2/agent/images
    rke2-images.linux-arm64.tar.zst
    root@fern:~# uname -m
    x86_64
    root@fern:~# systemctl is-active rke2-server
    failed

- name: Docker is asked for both architectures
  cause: image-arch-mismatch
  kind: indirect
  input: |
    $ docker info --format '{{.Architecture}}'
    aarch64
    $ docker image inspect rancher/rancher:v2.6.9 --format '{{.Architecture}}'
    amd64
    The container keeps restarting.
