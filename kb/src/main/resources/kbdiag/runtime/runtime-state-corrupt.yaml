cause: runtime-state-corrupt
prior: usual
title:
  en: The runtime's stored state is corrupt
  zh: 容器运行时保存的状态已损坏
explanation:
  en: The runtime's database no longer matches the layers on disk, or is itself damaged. A power cut, a full disk or files deleted by hand leave it so. Images can be pulled again; the cluster's data and volumes are elsewhere.
  zh: 运行时的数据库与磁盘上的镜像层不再一致，或数据库本身已损坏，通常由断电、磁盘写满或手工删除文件造成。镜像可以重新拉取；集群数据和数据卷不在其中。
consequences: [runtime-not-running, cri-plugin-disabled, cri-version-unsupported, sandbox-image-unavailable, image-not-found]

variants:
  - when: runtime-task-left-over|docker-run-state-half-written
    title:
      en: The runtime holds stale state of containers that no longer run
      zh: 运行时残留着已退出容器的状态
    explanation:
      en: A crash or a killed daemon left records under /run that no process matches. Images and volumes are not affected.
      zh: 崩溃或守护进程被强制结束后，/run 下留下了没有对应进程的记录。镜像和数据卷不受影响。

signatures:
  - id: bolt-page-damaged
    role: context
    match:
      - 'invalid (?:page type|freelist page):'
      - 'failed to get all reachable pages'
      - 'assertion failed: Page expected to be'
      - 'panic: page \d+ already freed'
      - 'assertion failed: (?:write: circular dependency|\w+: zero-length \w+ key|page \d+: has unexpected type)'
      - 'panic: .{0,20}pgid \(\d+\) above high water mark'
      - 'panic: (?:cannot free page 0 or 1|invalid page allocation|misplaced bucket header|unexpected bucket header flag)'
      - 'meta\(\): invalid meta pages'
    examples:
      - 'panic: invalid page type: 4: 10'
      - 'failed to get all reachable pages'
      - 'assertion failed: Page expected to be'
      - 'panic: page 3 already freed'
      - 'panic: assertion failed: write: circular dependency occurred'
      - 'panic: pgid (9120) above high water mark (411)'
      - 'panic: cannot free page 0 or 1: 0'
      - 'panic: bolt.DB.meta(): invalid meta pages'
    source: bbolt 1.3 and 1.4, in containerd 1.7 and moby 29; bbolt node.go, bucket.go, db.go and internal/common
  - id: runtime-bolt-trace
    role: context
    match:
      - '(?:containerd/containerd|docker/docker)/vendor/\S*(?:bbolt|boltdb/bolt)[./]'
      - 'containerd/containerd(?:/v2/core)?/metadata\.\(\*DB\)'
    examples:
      - 'github.com/containerd/containerd/vendor/go.etcd.io/bbolt.(*Cursor).search(0xc000ede6c0)'
      - 'github.com/containerd/containerd/metadata.(*DB).Init(0xc000ede6c0)'
    source: https://github.com/moby/moby/issues/37238; https://github.com/containerd/containerd/issues/3347
    reported: true
  - id: runtime-state-unloadable
    role: fault
    match:
      - 'failed to recover state'
      - 'failed to get metadata for stored sandbox'
      - '(?:io\.containerd\.metadata\.v1\.bolt|metadata database|failed to open database file).{0,160}(?:invalid database|checksum error|file size too small)'
      - 'Base Device UUID (?:and Filesystem verification failed|\S+ does not match)'
      - 'Unable to take ownership of thin-pool'
      - 'Couldn''t create (?:reference store|Tag store).{0,40}(?:invalid character|unexpected|EOF)'
      - 'failed to restore plugins.{0,200}(?:invalid character|unexpected|EOF)'
      - 'Open Transaction id \d+ is less than pool transaction'
      - 'error initializing buildkit:.{0,160}invalid database'
      - 'couldn''t create plugin manager:.{0,160}unexpected EOF'
    unless: 'no space left|read-only file|too many open|input/output|context (?:canceled|deadline)'
    examples:
      - 'failed to recover state'
      - 'failed to get metadata for stored sandbox'
      - 'error while opening volume store metadata database: invalid database'
      - 'devmapper: Base Device UUID and Filesystem verification failed'
      - 'Unable to take ownership of thin-pool'
      - 'Couldn''t create reference store repository: unexpected EOF'
      - 'failed to restore plugins: unexpected EOF'
      - 'devmapper: Open Transaction id 4 is less than pool transaction id 9'
      - 'failed to start daemon: error initializing buildkit: error creating buildkit instance: invalid database'
      - 'Error starting daemon: couldn''t create plugin manager: error reading plugin config: unexpected EOF'
    source: containerd 1.7 pkg/cri/server/service.go and snapshots/storage; moby 19.03 volume/service/store.go and graphdriver/devmapper; moby 1.10 and 19.03 daemon/daemon.go and graphdriver/devmapper; moby daemon/command/daemon.go, daemon/daemon.go
  - id: docker-network-store-stale
    role: fatal
    program: dockerd
    match:
      - 'networks have same bridge name'
      - 'default "bridge" network.{0,40}could not delete|could not delete the default bridge network'
      - 'failed to get bridge network configurations from store'
      - 'default "bridge" network.{0,60}failed to allocate gateway'
      - 'networks have overlapping IPv4'
      - 'default "bridge" network: cannot create network'
    examples:
      - 'networks have same bridge name'
      - 'Error initializing network controller: could not delete the default bridge network'
      - 'failed to get bridge network configurations from store: invalid database'
      - 'Error creating default "bridge" network: failed to allocate gateway (172.17.0.1): Address already in use'
      - 'Error starting daemon: Error initializing network controller: error creating default "bridge" network: cannot create network 4f1 (docker0): conflicts with network 9a2 (docker0): networks have overlapping IPv4'
      - 'Error initializing network controller: Error creating default "bridge" network: cannot create network 0a1b'
    source: moby 19.03 and 29 libnetwork/drivers/bridge; moby 29 daemon/libnetwork; moby 19.03.15 vendor/github.com/docker/libnetwork/drivers/bridge/bridge.go; moby 1.13.1 vendor/github.com/docker/libnetwork/drivers/bridge/bridge.go
  - id: runtime-layer-missing
    role: fault
    match:
      - 'failed to stat parent:'
      - 'missing parent "\S+" bucket'
      - 'parent snapshot \S+ does not exist'
      - 'failed to rename: rename \S+/snapshots/\S+ \S+ file exists'
      - 'readlink \S*/overlay2?(?:/l\S*)?: (?:invalid argument|no such file)'
      - 'layer (?:does not exist|not known)'
      - 'failed to register layer: (?:rename|open|lstat|symlink|stat) \S+.{0,300}(?:file exists|no such file)'
      - 'creating overlay mount to \S+ no such file'
      - 'RWLayer of container \S+ is unexpectedly nil'
      - 'devmapper: Unknown device \w'
      - '(?:from daemon|driver "?overlay2?"?).{0,120}(?:open|l?stat) \S*/overlay2?/\w+(?:-init)?(?:/(?:lower|link|committed|diff))?: no such file'
      - 'creating overlay mount to \S+ too many levels of symbolic'
      - 'creating read-write layer with ID.{0,240}no such file'
      - 'error unpacking image.{0,300}content digest \S+ not found'
      - 'size for layer'
      - 'failed to create temp dir:.{0,160}no such file or directory'
      - 'failed to open writer:.{0,160}no such file or directory'
      - 'failed to commit snapshot.{0,160}does not exist'
      - 'failed to get image from containerd'
      - 'locating item named'
      - 'recreating the missing symlinks'
      - 'unrecognized image ID'
      - 'failed to get digest'
      - 'failed to mount rootfs component: no such file or directory'
      - 'io\.containerd\.content\.v1\.content/ingest/.{0,160}no such file or directory'
      - 'failed to verify: sha256:'
    unless:
      - 'not restoring image|failed to load container'
      - 'get image from containerd.{0,160}pause'
    examples:
      - 'failed to stat parent: stat /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots/12/fs: no such file or directory'
      - 'failed to create snapshot: missing parent "k8s.io/2/sha256:91ac" bucket: not found'
      - 'parent snapshot sha256:91ac does not exist: not found'
      - 'failed to rename: rename /var/lib/containerd/snapshots/new-1 /var/lib/containerd/snapshots/4: file exists'
      - 'readlink /var/lib/docker/overlay2/l: invalid argument'
      - 'Error response from daemon: layer does not exist'
      - 'failed to register layer: rename /var/lib/docker/image/overlay2/layerdb/tmp/a /var/lib/docker/image/overlay2/layerdb/sha256/91ac: file exists'
      - 'error creating overlay mount to /var/lib/docker/overlay2/91ac/merged: no such file or directory'
      - 'RWLayer of container 91ac is unexpectedly nil'
      - 'devmapper: Unknown device 7c1e'
      - 'Error response from daemon: open /var/lib/docker/overlay2/7c1e/lower: no such file or directory'
      - 'error creating overlay mount to /var/lib/docker/overlay2/7c1e/merged: too many levels of symbolic links'
      - 'creating read-write layer with ID "7c1e": stat /var/lib/containers/storage/overlay/9d2f/diff: no such file or directory'
      - 'error unpacking image: failed to extract layer sha256:7c1e: content digest sha256:9d2f: not found'
      - 'ImageInspectError: Failed to inspect image "quay.io/app:1": rpc error: code = Unknown desc = size for layer "4f1" is unknown, failing getSize()'
      - 'failed to pull and unpack image "registry.k8s.io/pause:3.9": failed to prepare extraction snapshot "extract-1 sha256:ab": failed to create temp dir: stat /var/lib/containerd/io.containerd.snapshotter.v1.overlayfs/snapshots: no such file or directory'
      - 'failed to pull and unpack image "registry.k8s.io/pause:3.9": failed to open writer: mkdir /var/lib/containerd/io.containerd.content.v1.content/ingest/4f1: no such file or directory'
      - 'failed to pull and unpack image "docker.io/library/app:1": failed to commit snapshot extract-1 sha256:ab: snapshot does not exist: not found'
      - 'CreateContainerError: failed to create containerd container: failed to get image from containerd "sha256:ab": image "docker.io/library/app:1": not found'
      - 'Error: reading image "4f1": locating item named "manifest" for image with ID "4f1" (consider removing the image to resolve the issue): file does not exist'
      - 'Failed to create pod sandbox: error recreating the missing symlinks: 1 error occurred: reading name of symlink for "4f1": open /var/lib/containers/storage/overlay/4f1/link: no such file or directory'
      - 'Error response from daemon: unrecognized image ID sha256:ab'
      - 'Error response from daemon: failed to get digest sha256:ab: open /var/lib/docker/image/overlay2/imagedb/content/sha256/ab: no such file or directory'
      - 'Error: failed to create containerd task: failed to create shim task: failed to mount rootfs component: no such file or directory'
      - 'failed to pull and unpack image "docker.io/library/app:1": failed commit on ref "layer-sha256:ab": commit failed: rename /var/lib/containerd/io.containerd.content.v1.content/ingest/1/data /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/ab: no such file or directory'
      - 'Error response from daemon: failed to verify: sha256:ab'
    source: containerd 1.7 metadata/snapshot.go and snapshots; moby 19.03 layer and overlay2; https://github.com/moby/moby/issues/35747; https://github.com/moby/moby/issues/44909; https://github.com/containers/storage/issues/1064; cri-o 1.36 storage/layers.go; image storage/storage_src.go; containerd plugins/snapshots/overlay/overlay.go, core/content/helpers.go, core/unpack/unpacker.go, internal/cri/server/container_create.go, cmd/containerd-shim-runc-v2/runc/container.go, plugins/content/local/writer.go (os.Rename's own error); cri-o vendor/go.podman.io/storage/store.go, vendor/go.podman.io/storage/drivers/overlay/overlay.go; moby daemon/internal/image/store.go, daemon/internal/image/fs.go
    reported: true
  - id: pause-program-missing
    role: fault
    match: 'exec: "/pause": stat /pause: no such file'
    examples: 'exec: "/pause": stat /pause: no such file'
    source: runc 1.1 libcontainer/standard_init_linux.go; Go os/exec
  - id: sandbox-name-reserved
    role: symptom
    match:
      - 'failed to reserve (?:sandbox|container) name'
      - 'error reserving (?:pod|ctr) name'
      - 'name "/k8s_\S+" is already in use by container'
    examples:
      - 'failed to reserve sandbox name "web-0": name is reserved for "91ac"'
      - 'error reserving pod name k8s_etcd for id 7c1e: name is reserved'
      - 'Conflict. The container name "/k8s_POD_etcd" is already in use by container "7c1e"'
    source: containerd 1.7 pkg/cri/server/sandbox_run.go and container_create.go; cri-o 1.36 internal/lib; moby 29 daemon/errors.go
  - id: docker-socket-is-directory
    role: fatal
    program: dockerd
    match: 'can''t create unix socket \S*docker\.sock: is a directory'
    examples: 'failed to load listeners: can''t create unix socket /var/run/docker.sock: is a directory'
    source: moby 19.03 daemon/listeners/listeners_linux.go
  - id: runtime-content-missing
    role: fault
    match:
      - 'content digest sha256:\w+: not found'
      - 'blob \S+ expected at \S+'
    unless: '^ctr:'
    examples:
      - 'failed to get reader from content store: content digest sha256:91ac: not found'
      - 'blob sha256:91ac expected at /var/lib/containerd/io.containerd.content.v1.content/blobs/sha256/91ac: blob not found'
    source: containerd 1.7 metadata/content.go and content/local
  - id: sandbox-checkpoint-lost
    role: fault
    program: kubelet
    match: 'could not retrieve port mappings'
    examples: 'NetworkPlugin cni failed to teardown pod "web" network: could not retrieve port mappings: checkpoint is not found.'
    source: kubernetes 1.7 pkg/kubelet/network/cni/cni.go
  - id: docker-restore-frame
    role: context
    match: '/daemon\.\(\*Daemon\)\.restore'
    examples: 'github.com/docker/docker/daemon.(*Daemon).restore.func1(0xc420)'
    source: moby 1.13.1 daemon/daemon.go

checks:
  - use: embedded-containerd-log
  - use: runtime-log
  - run: df -h {{image-store}}
    answeredBy: Filesystem
    decidesFix: true
    why:
      en: a full disk damages the store again, and the fix needs room for a second copy of the images
      zh: 磁盘写满会再次损坏存储，而修复也需要空间来重新拉取镜像
    sample: |
      Filesystem      Size  Used Avail Use% Mounted on
      /dev/vda1        40G   12G   27G  31% /
  - use: kernel-log

fixes:
  - id: docker-key-file
    when: docker-key-file-damaged
    summary:
      en: set key.json aside, so that Docker makes a new one
      zh: 移走 key.json，让 Docker 重新生成
    risk: restart
    commands:
      - 'mv --backup=numbered /etc/docker/key.json /etc/docker/key.json.kbdiag'
      - 'systemctl reset-failed docker; systemctl start docker'
    verify: '{{verify-node}}'
    rollback: 'cp -a /etc/docker/key.json.kbdiag /etc/docker/key.json'
  - id: docker-run-state
    when: docker-run-state-half-written
    summary:
      en: set Docker's run directory aside
      zh: 移走 Docker 的运行目录
    risk: restart
    caution:
      en: Docker loses sight of any container that live-restore has kept running.
      zh: 通过 live-restore 仍在运行的容器将脱离 Docker 的管理。
    commands:
      - 'systemctl stop docker'
      - 'mv --backup=numbered -T /var/run/docker /var/run/docker.kbdiag'
      - 'systemctl reset-failed docker; systemctl start docker'
    verify: '{{verify-node}}'
    rollback: 'systemctl stop docker && mv --backup=numbered -T /var/run/docker.kbdiag /var/run/docker'
  - id: clear-run-state
    when: runtime-task-left-over
    summary:
      en: reboot, which empties /run
      zh: 重启主机，清空 /run
    risk: reboot
    caution:
      en: Every container on this host stops. Drain the node first if others can take its pods.
      zh: 本机所有容器都会停止。如果其他节点可以接管 Pod，请先排空本节点。
    commands:
      - 'reboot'
    verify: '{{verify-node}}'
    rollback: 'true'
  - id: docker-networks
    when: docker-network-store-stale
    summary:
      en: set Docker's network database aside
      zh: 移走 Docker 的网络数据库
    risk: restart
    caution:
      en: Networks that you created must be created again.
      zh: 自定义的 Docker 网络需要重新创建。
    commands:
      - systemctl stop docker
      - mv --backup=numbered -T /var/lib/docker/network /var/lib/docker/network.kbdiag
      - systemctl reset-failed docker; systemctl start docker
    verify: '{{verify-node}}'
    rollback: systemctl stop docker && mv --backup=numbered -T /var/lib/docker/network.kbdiag /var/lib/docker/network
  - id: socket-directory
    when: docker-socket-is-directory
    summary:
      en: set aside the directory that a bind mount made in the socket's place
      zh: 移走因 bind 挂载而在套接字位置生成的目录
    risk: restart
    commands:
      - mv --backup=numbered -T /var/run/docker.sock /var/run/docker.sock.kbdiag
      - systemctl reset-failed docker; systemctl restart docker
    verify: '{{verify-node}}'
    rollback: systemctl stop docker
  - id: fresh-store
    unless: docker-network-store-stale|docker-socket-is-directory|runtime-task-left-over|docker-run-state-half-written|docker-key-file-damaged
    summary:
      en: set the contents of {{image-store}} aside and reboot, so that the runtime starts afresh
      zh: 移走 {{image-store}} 中的内容并重启主机，让运行时从头开始
    risk: reboot
    caution:
      en: Every image is pulled again, so an air-gapped node needs its archives. Containers are created anew, and what they wrote outside volumes stays in the old store. Docker's volumes are left in place.
      zh: 所有镜像都要重新拉取，离线节点需备好镜像包。容器会重新创建，写在数据卷之外的内容只保留在旧目录中。Docker 的数据卷保持原位。
    commands:
      - systemctl stop {{unit}}; systemctl stop {{runtime-unit}}
      - mkdir {{image-store}}/old.kbdiag && find {{image-store}} -mindepth 1 -maxdepth 1 ! -name old.kbdiag ! -name volumes ! -name swarm -exec mv -t {{image-store}}/old.kbdiag {} +
      - reboot
    verify: '{{verify-node}}'
    rollback:
      - systemctl stop {{unit}}; systemctl stop {{runtime-unit}}
      - for d in {{image-store}}/old.kbdiag/*; do mv --backup=numbered -T "$d" "{{image-store}}/${d##*/}"; done; reboot

references:
  - https://github.com/containerd/containerd/issues/3347
