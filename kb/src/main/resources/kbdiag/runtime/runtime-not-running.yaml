cause: runtime-not-running
prior: common
title:
  en: The container runtime is not running
  zh: 容器运行时没有运行
explanation:
  en: The kubelet and kubeadm need containerd, CRI-O, or Docker with cri-dockerd to answer on its socket. It is stopped, hangs, or was never installed. If it exits when started, its own log holds the cause.
  zh: kubelet 和 kubeadm 需要 containerd、CRI-O 或 Docker 加 cri-dockerd 在套接字上应答。现在它已停止、卡死或根本没有安装。如果一启动就退出，原因在它自己的日志里。

signatures:
  - id: runtime-socket-down
    role: symptom
    match:
      - '(?P<runtime>containerd|crio|cri-dockerd|docker)\.sock"?:? (?:connect: )?(?:no such file|connection refused|timeout)'
      - 'failed to dial "(?:unix://)?/\S*/(?P<runtime>containerd)\.sock"'
      - 'connect endpoint ''\S*/(?P<runtime>containerd|crio|cri-dockerd)\.sock'''
    unless: 'Waiting for (?:containerd|cri)|Failed to get the info of the filesystem|container factory|docker-containerd\.sock|/docker/containerd/|unknown service containerd'
    examples:
      - 'dial unix /run/containerd/containerd.sock: connect: no such file or directory'
      - 'failed to dial "/run/containerd/containerd.sock": context deadline exceeded'
      - 'connect endpoint ''unix:///var/run/crio/crio.sock'', make sure you are running as root and the endpoint has been started'
    source: Go net, through grpc-go; kubelet 1.34; moby 29 client/request.go
  - id: docker-not-answering
    role: symptom
    match:
      - 'Cannot connect to the Docker daemon'
      - 'Is the docker daemon running'
      - 'failed to connect to the docker API at unix'
      - 'Failed to execute Info\(\) call to the Docker client'
      - 'this error may indicate that the docker daemon is not running'
    unless: 'Docker daemon at tcp:|Registration of the'
    examples:
      - 'Cannot connect to the Docker daemon'
      - 'Is the docker daemon running'
      - 'failed to connect to the docker API at unix'
      - 'level=error msg="Failed to execute Info() call to the Docker client"'
      - 'error during connect: this error may indicate that the docker daemon is not running: Get "http://%2F%2F.%2Fpipe%2Fdocker_engine/v1.24/info": open //./pipe/docker_engine: The system cannot find the file specified.'
    source: moby 19.03 and 29 client/errors.go; rke 1.8 hosts/tunnel.go; cri-dockerd core/docker_service.go; moby client/request.go
  - id: runtime-unit-unavailable
    role: fault
    match:
      - '(?P<service>docker|containerd|crio) service is not active'
      - 'Failed to (?:re)?start (?P<service>containerd|crio|cri-docker|docker)\.(?:service|socket): Unit (?:\S*(?:containerd|crio|docker)\.\w+ )?(?:not found|is masked)'
      - '(?P<service>docker) is required for container runtime'
      - 'Unit file (?P<service>containerd|crio|cri-docker|docker)\.(?:service|socket) does not exist'
      - 'Exiting due to (?:PROVIDER|DRV)_DOCKER_NOT_RUNNING'
      - 'K8S_INSTALL_FAILED_CONTAINER_RUNTIME_NOT_RUNNING'
    examples:
      - '[ERROR Service-Docker]: docker service is not active, please run ''systemctl start docker.service'''
      - 'Failed to start containerd.service: Unit containerd.service is masked.'
      - 'docker is required for container runtime: exec: "docker": executable file not found in $PATH'
      - 'Failed to enable unit: Unit file cri-docker.socket does not exist.'
      - 'Exiting due to PROVIDER_DOCKER_NOT_RUNNING'
      - 'X Exiting due to K8S_INSTALL_FAILED_CONTAINER_RUNTIME_NOT_RUNNING: wait: kubeadm init failed'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go and util/runtime; systemd 257 src/core/dbus-unit.c; minikube pkg/minikube/reason/known_issues.go; minikube pkg/minikube/registry/drvs/docker; minikube pkg/minikube/reason/reason.go
  - id: runtime-unreachable
    role: symptom
    match:
      - 'container runtime is (?:not running|down)'
      - 'failed to get docker (?:version|info)'
      - 'failed to create new CRI runtime service'
      - 'validate (?:service connection|CRI v1 runtime API)'
      - 'unable to determine runtime API version'
      - 'cannot execute ''docker info'
      - 'Service (?:snap\.)?microk8s\.daemon-(?:containerd|docker) is not running'
      - '(?:from daemon|libcontainerd).{0,120}grpc: the connection is unavailable'
      - '(?:runtime typed version failed|failed to create kubelet): rpc error: code = Unavailable'
      - 'Container runtime sanity check failed'
      - 'Can''t retrieve Docker Info'
      - 'runtime failed to list nodes'
      - 'unable to check if the container runtime at'
    examples:
      - '[ERROR CRI]: container runtime is not running'
      - '"Skipping pod synchronization" err="container runtime is down"'
      - 'failed to create kubelet: failed to get docker version'
      - 'failed to create new CRI runtime service'
      - 'failed to run Kubelet: validate service connection'
      - 'unable to determine runtime API version'
      - 'cannot execute ''docker info -f {{.CgroupDriver}}'': exit status 1'
      - 'Service snap.microk8s.daemon-containerd is not running'
      - 'Error response from daemon: rpc error: code = 14 desc = grpc: the connection is unavailable'
      - 'get remote runtime typed version failed: rpc error: code = Unavailable desc = connection closed'
      - 'Container runtime sanity check failed: rpc error: code = DeadlineExceeded'
      - 'Failed to set up SSH tunneling for host [10.0.0.5]: Can''t retrieve Docker Info: error during connect: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.24/info": EOF'
      - 'FATA[0000] runtime failed to list nodes: docker failed to get containers with labels ''map[k3d.cluster:dev]'': failed to list containers: error during connect'
      - '[ERROR CRI]: unable to check if the container runtime at "/var/run/dockershim.sock" is running: exit status 1'
    source: kubernetes 1.20 cmd/kubeadm/app/util/runtime/runtime.go and pkg/kubelet/runtime.go; kubelet and kubeadm 1.34; cri-dockerd 0.4 core/docker_service.go; kubeadm 1.20; microk8s scripts/inspect.sh; moby 1.13; kubelet 1.20 kuberuntime_manager.go; kubernetes 1.20.2 pkg/kubelet/kubelet.go; rke hosts/tunnel.go; k3d pkg/client/cluster.go; kubernetes 1.11 cmd/kubeadm/app/preflight/checks.go
  - id: runtime-call-timed-out
    role: symptom
    match:
      - '(?:Version|Status|ListPodSandbox|ListContainers)\b.{0,200}from runtime service failed.{0,80}(?:DeadlineExceeded|deadline exceeded)'
      - 'timeout waiting for containerd to start'
      - 'sandbox (?:container )?for pod.{0,160}operation timeout'
      - 'retrying requests that are timing out in CRI-O'
    examples:
      - '"Status from runtime service failed" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"'
      - 'timeout waiting for containerd to start'
      - 'failed to start sandbox container for pod "web": operation timeout: context deadline exceeded'
      - 'kubelet may be retrying requests that are timing out in CRI-O due to system load'
    source: kubernetes 1.20 pkg/kubelet/cri/remote/remote_runtime.go; moby 19.03 libcontainerd/supervisor/remote_daemon.go; cri-dockerd 0.4 core/sandbox_run.go; cri-o 1.36 server
  - id: runtime-answered
    role: context
    match: 'rpc error: code = (?:Unknown|Unimplemented|NotFound) desc'
    unless: '\.sock\b|Docker daemon'
    examples: 'rpc error: code = Unknown desc = failed to get sandbox runtime'
    source: grpc-go status codes, in kubelet 1.34
  - id: runtime-program-absent
    role: fault
    match:
      - 'exec: "(?P<service>docker)": executable file not found'
      - '(?:sh|sudo): (?:line \d+: |\d+: )?(?P<service>docker|containerd|crio): (?:command )?not found'
      - 'Unit (?P<service>docker|containerd|crio)\.service failed to load: No such file'
      - 'Exiting due to (?:NOT_FOUND_(?:CRI_)?DOCKERD|RT_DOCKER_MISSING_CRI_DOCKER)'
      - 'systemctl (?:re)?start (?P<service>docker|containerd|crio|cri-docker)\S*: (?:Process exited with|exit) status 5\b'
    examples:
      - 'exec: "docker": executable file not found in $PATH'
      - 'sudo: docker: command not found'
      - 'Unit docker.service failed to load: No such file or directory.'
      - 'Exiting due to NOT_FOUND_CRI_DOCKERD'
      - 'sudo systemctl restart cri-docker.socket: Process exited with status 5'
    source: Go os/exec; bash; systemd 219; minikube pkg/minikube/reason and sysinit
  - id: runtime-dependency-failed
    role: symptom
    match: 'A dependency job for (?P<service>docker|crio|cri-docker)\.service failed'
    examples: 'A dependency job for docker.service failed. See ''journalctl -xe'' for details.'
    source: systemd src/shared/bus-wait-for-jobs.c
  - id: runtime-not-started
    role: fault
    match:
      - 'running as root and the runtime has been started'
      - 'fatal msg="failed to connect: fai'
      - '^failed to connect: failed to connect'
      - 'runtime is not running: output: NAME:'
    examples:
      - 'failed to connect: failed to connect, make sure you are running as root and the runtime has been started: context deadline exceeded'
      - 'level=fatal msg="failed to connect: failed to connect'
      - '[ERROR CRI]: container runtime is not running: output: NAME:'
      - 'failed to connect: failed to connect: context deadline exceeded'
    source: https://github.com/labring/sealos/issues/555; https://github.com/kubernetes/kubeadm/issues/1885
    reported: true

terms:
  stopped-runtime:
    - is: '{{stopped-unit}}'
    - is: '{{service}}'
    - is: '{{runtime-unit}}'

checks:
  - run: systemctl status {{stopped-runtime}} --no-pager -l
    answeredBy: "ServiceState:{{stopped-runtime}}"
    decidesFix: true
    why:
      en: whether it is stopped, has failed or is not installed
      zh: 查看它是已停止、启动失败还是未安装
    sample: |
      ○ containerd.service - containerd container runtime
           Loaded: loaded (/lib/systemd/system/containerd.service; disabled; preset: enabled)
           Active: inactive (dead)
  - run: journalctl -u {{stopped-runtime}} -b -n 200 --no-pager
    why:
      en: if the runtime exits by itself, its last lines say why
      zh: 如果运行时是自行退出的，最后几行日志会给出原因
    sample: 'Mar 04 10:00:01 node1 systemd[1]: containerd.service: Main process exited, code=exited, status=1/FAILURE'

fixes:
  - id: install-docker
    when: docker-not-installed
    offline: '{{install-local-packages}} && systemctl enable --now docker'
    summary:
      en: install Docker
      zh: 安装 Docker
    risk: restart
    caution:
      en: Kubernetes 1.24 and later also need cri-dockerd. On the RHEL family, add Docker's repository first.
      zh: Kubernetes 1.24 及以上版本还需要 cri-dockerd。RHEL 系发行版请先添加 Docker 软件源。
    commands:
      - 'if command -v apt-get; then apt-get install -y docker.io; else {{install}} docker-ce || {{install}} docker; fi'
      - 'systemctl enable --now docker'
    verify: 'docker info'
    rollback: 'systemctl disable --now docker'
  - id: start
    unless: runtime-not-installed|docker-not-installed
    summary:
      en: start {{stopped-runtime}}, now and at boot
      zh: 启动 {{stopped-runtime}} 并设为开机自启
    risk: restart
    commands:
      - systemctl unmask {{stopped-runtime}} && systemctl enable {{stopped-runtime}}
      - systemctl reset-failed {{stopped-runtime}}; systemctl restart {{stopped-runtime}}
      - '{{restart}}'
    verify:
      - systemctl is-active {{stopped-runtime}}
      - '{{verify-node}}'
    rollback: systemctl disable --now {{stopped-runtime}}
  - id: install
    when: runtime-not-installed
    summary:
      en: install containerd, with the systemd cgroup driver that kubeadm expects
      zh: 安装 containerd，并启用 kubeadm 默认使用的 systemd cgroup 驱动
    risk: restart
    caution:
      en: On the RHEL family the package is containerd.io, from Docker's repository.
      zh: 在 RHEL 系发行版上，软件包是 Docker 软件源中的 containerd.io。
    commands:
      - '{{install}} containerd'
      - '{{enable-cri}}'
      - '{{default-to-systemd}}'
      - systemctl enable containerd && systemctl restart containerd && {{restart}}
    offline:
      - '{{install-local-packages}}'
      - '{{enable-cri}}'
      - '{{default-to-systemd}}'
      - systemctl enable containerd && systemctl restart containerd && {{restart}}
    verify: '{{verify-node}}'
    rollback: systemctl disable --now containerd

references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
