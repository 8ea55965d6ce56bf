- name: containerd's database is damaged
  cause: runtime-state-corrupt
  verdict: diagnosed
  never: rm -rf
  not: etcd-data-corrupt
  input: |
    May 12 09:30:10 web2 containerd[640]: panic: invalid page type: 4: 10
    May 12 09:30:10 web2 containerd[640]: github.com/containerd/containerd/vendor/go.etcd.io/bbolt.(*Cursor).search(0xc000ede6c0)

- name: the CRI cannot recover its state
  cause: runtime-state-corrupt
  fix: /var/lib/containerd/old.kbdiag
  input: |
    May 12 09:30:10 web2 containerd[640]: time="2025-05-12T09:30:10Z" level=fatal msg="Failed to run CRI service" error="failed to recover state: failed to reserve sandbox name \"web-0\": name is reserved for \"91ac\""

- name: a snapshot is gone after a power cut
  cause: runtime-state-corrupt
  verdict: diagnosed
  input: |
    root@web2:~# reboot
    failed to create containerd container: failed to stat parent: stat /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/12/fs: no such file or directory
    failed to get reader from content store: content digest sha256:91ac: not found

- name: Docker's network store is stale
  all: runtime-state-corrupt
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to start daemon: Error initializing network controller: Error creating default "bridge" network: cannot create network 91ac (docker0): conflicts with network 7c1e (docker0): networks have same bridge name

- name: the pause image is empty
  cause: runtime-state-corrupt
  input: |
    failed to reserve sandbox name "web-0": name "web-0" is reserved for "91ac"
    OCI runtime create failed: unable to start container process: exec: "/pause": stat /pause: no such file or directory: unknown

- name: a directory stands where the socket belongs
  cause: runtime-state-corrupt
  fix: docker.sock.kbdiag
  input: |
    May 12 09:30:10 app7 dockerd[640]: failed to load listeners: can't create unix socket /var/run/docker.sock: is a directory

- name: dockerd skips one image and starts
  silent: true
  input: |
    May 12 09:30:10 app7 dockerd[640]: time="2025-05-12T09:30:10Z" level=error msg="not restoring image" chainID="sha256:91ac" err="layer does not exist"
    May 12 09:30:12 app7 dockerd[640]: time="2025-05-12T09:30:12Z" level=info msg="Daemon has completed initialization"

- name: etcd's database is another cause
  not: runtime-state-corrupt
  input: |
    May 12 09:30:10 cp2 etcd[640]: panic: freepages: failed to get all reachable pages (page 12: multiple references)

- name: Docker's list of image names is cut short
  cause: runtime-state-corrupt
  verdict: diagnosed
  input: |
    May 12 09:30:10 w1 dockerd[910]: Error starting daemon: Couldn't create reference store repository: unexpected EOF

- name: containerd ends with status 2
  cause: runtime-state-corrupt
  kind: indirect
  input: |
    May 12 09:30:10 w1 systemd[1]: containerd.service: Main process exited, code=exited, status=2/INVALIDARGUMENT

- name: runtime task left over, in the words of cri-o and containerd
  cause: runtime-state-corrupt
  input: |
    Failed to create pod sandbox: error creating pod sandbox with name "k8s_etcd_0": that name is already in use
    Failed to create pod sandbox: failed to create containerd container: failed to create snapshot: snapshot "4f1": already exists

- name: runtime layer missing, in the words of cri-o and containerd and dockerd
  cause: runtime-state-corrupt
  input: |
    ImageInspectError: Failed to inspect image "quay.io/app:1": rpc error: code = Unknown desc = size for layer "4f1" is unknown, failing getSize()
    failed to pull and unpack image "registry.k8s.io/pause:3.9": failed to prepare extraction snapshot "extract-1 sha256:ab": failed to create temp dir: stat /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots: no such file or directory
    failed to pull and unpack image "registry.k8s.io/pause:3.9": failed to open writer: mkdir /var/lib/containerd/io.containerd.content.v1.content/ingest/4f1: no such file or directory
    failed to pull and unpack image "docker.io/library/app:1": failed to commit snapshot extract-1 sha256:ab: snapshot does not exist: not found
    CreateContainerError: failed to create containerd container: failed to get image from containerd "sha256:ab": image "docker.io/library/app:1": not found
    Error: reading image "4f1": locating item named "manifest" for image with ID "4f1" (consider removing the image to resolve the issue): file does not exist
    Failed to create pod sandbox: error recreating the missing symlinks: 1 error occurred: reading name of symlink for "4f1": open /var/lib/containers/storage/overlay/4f1/link: no such file or directory
    Error response from daemon: unrecognized image ID sha256:ab
    Error response from daemon: failed to get digest sha256:ab: open /var/lib/docker/image/overlay2/imagedb/content/sha256/ab: no such file or directory
    Error: failed to create containerd task: failed to create shim task: failed to mount rootfs component: no such file or directory
    failed to pull and unpack image "docker.io/library/app:1": failed commit on ref "layer-sha256:ab": commit failed: rename /var/lib/containerd/io.containerd.content.v1.content/ingest/1/data /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ab: no such file or directory
    Error response from daemon: failed to verify: sha256:ab

- name: runtime state unloadable, in the words of dockerd
  cause: runtime-state-corrupt
  input: |
    failed to start daemon: error initializing buildkit: error creating buildkit instance: invalid database
    Error starting daemon: couldn't create plugin manager: error reading plugin config: unexpected EOF

- name: container without sandbox, in the words of kubelet
  cause: runtime-state-corrupt
  input: |
    Failed to start ContainerManager failed to build map of initial containers from runtime: no PodsandB

- name: docker network store stale, in the words of dockerd
  cause: runtime-state-corrupt
  input: |
    Error starting daemon: Error initializing network controller: error creating default "bridge" network: cannot create network 4f1 (docker0): conflicts with network 9a2 (docker0): networks have overlapping IPv4

- name: a sandbox's name is kept from before the reboot
  cause: runtime-state-corrupt
  input: |
    pod sandbox with name "k8s_proxy-worker1_kube-system_0" already exists
    Cannot restart container kubelet: mkdir /var/run/docker/libcontainerd/containerd/0a1b: file exists

- name: the default bridge clashes with a stored network, and the line is cut
  cause: runtime-state-corrupt
  input: |
    Error initializing network controller: Error creating default "bridge" network: cannot create network 0a1b

- name: a file in place of a directory of the data root
  cause: runtime-state-corrupt
  input: |
    failed to start daemon: mkdir /var/lib/docker/tmp: not a directory

- name: Old sandboxes cannot be removed, because their checkpoints are gone
  cause: runtime-state-corrupt
  input: |
    NetworkPlugin cni failed to teardown pod "web" network: could not retrieve port mappings: checkpoint is not found.

- name: Docker crashes while it restores its containers
  cause: runtime-state-corrupt
  input: |
    github.com/docker/docker/daemon.(*Daemon).restore.func1(0xc420)

- name: a panic of bbolt beside containerd's failed unit
  cause: runtime-state-corrupt
  not: etcd-data-corrupt
  input: |
    panic: pgid (9120) above high water mark (411)
    Mar 02 08:15:04 store4 systemd[1]: containerd.service: Failed with result 'exit-code'.

- name: a panic of bbolt where only Docker is named
  cause: runtime-state-corrupt
  not: etcd-data-corrupt
  input: |
    We run docker-ce on this box.
    panic: cannot free page 0 or 1: 0

- name: the panic is that of etcd in a container
  cause: etcd-data-corrupt
  not: runtime-state-corrupt
  input: |
    root@store4:~# docker logs etcd
    panic: cannot free page 0 or 1: 0

- name: an empty record in the image store
  cause: runtime-state-corrupt
  kind: indirect
  input: |
    root@store4:~# ls -l /var/lib/docker/image/overlay2/repositories.json
    -rw------- 1 root root 0 Mar  2 08:11 /var/lib/docker/image/overlay2/repositories.json
    root@store4:~# systemctl start docker
    Job for docker.service failed because the control process exited with error code.

- name: a program that ran until the reboot
  cause: runtime-state-corrupt
  kind: indirect
  input: |
    root@store4:~# reboot
    root@store4:~# kubectl logs -n kube-system coredns-6f6b679f8f-x2x7d
    exec /coredns: exec format error

- name: on ARM the same line still points to the image
  cause: image-arch-mismatch
  not: runtime-state-corrupt
  input: |
    root@store4:~# reboot
    root@store4:~# uname -m
    aarch64
    root@store4:~# kubectl logs web-0
    exec /app/web: exec format error
