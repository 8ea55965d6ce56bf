cause: sandbox-image-unavailable
prior: common
title: {en: "The pause image cannot be pulled", zh: "无法拉取 pause 镜像"}
explanation:
  en: Every pod starts from the pause image, so without it not even the control plane comes up. The runtime has its own setting for it, which kubeadm's --image-repository does not change, and pulls it without the kubelet's credentials. Image garbage collection can also remove a copy that was loaded by hand.
  zh: 每个 Pod 都要先启动 pause 容器，缺少该镜像时连控制平面也无法启动。pause 镜像由容器运行时单独配置，kubeadm 的 --image-repository 对它无效，拉取时也不会使用 kubelet 的凭据。手动导入的镜像还可能被镜像垃圾回收删除。

terms:
  reachable-pause:
    - {is: '{{mirroredPause}}'}
    - {is: '${PAUSE:?a pause image that this node can pull}'}

signatures:
  - id: sandbox-pull-failed
    role: fault
    match:
      - 'failed to get sandbox image'
      - 'failed pulling image "\S*pause'
      - 'creating pod sandbox with name .*(?:initializing source|pinging (?:container|docker) registry|reading manifest)'
      - '(?:sandbox|"POD").*(?:pull|No such image).*/[\w-]*pause[\w-]*:'
      - '(?:pull|image ).*rhel7/pod-infrastructure'
      - 'unable to pull sandbox image'
      - 'failed to start sandbox.*/pause/(?:blobs|manifests)/'
      - 'sandbox.*/v2/\S*pause[\w-]*/(?:manifests|blobs)/'
      - 'failed to get image from containerd.{0,160}pause'
      - 'Failed to start pull sandbox image'
    unless:
      - 'pod-infra-container-image|no match for platform|no space left|exec format'
      - 'no unpack platforms'
    examples:
      - 'failed to get sandbox image "registry.k8s.io/pause:3.8": failed to pull image'
      - 'failed pulling image "k8s.gcr.io/pause:3.1": Error response from daemon'
      - 'creating pod sandbox with name "k8s_web": initializing source docker://registry.k8s.io/pause:3.9'
      - 'failed to "StartContainer" for "POD" with ErrImagePull: "image pull failed for gcr.io/google_containers/pause-amd64:3.0"'
      - 'image pull failed for registry.access.redhat.com/rhel7/pod-infrastructure:latest'
      - 'unable to pull sandbox image'
      - 'failed to start sandbox "91ac": error unpacking image: Get "https://hub.corp.example/v2/eks/pause/blobs/sha256:77b0": authorization failed'
      - 'Failed create pod sandbox: rpc error: code = Unknown desc = Error response from daemon: Get https://registry.example.com/v2/base/pause-amd64/manifests/3.1: no basic auth credentials'
      - 'failed to get image from containerd "sha256:0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b": image "registry.example.org/pause:3.6": not found'
      - 'systemd[1]: Failed to start pull sandbox image defined in containerd config.toml.'
    source: containerd 2.2 internal/cri/server/podsandbox/sandbox_run.go; cri-dockerd 0.4 core/sandbox_helpers.go; cri-o 1.34 server/sandbox_run_linux.go; public reports for CentOS 7's pod-infrastructure image; https://github.com/opsnull/follow-me-install-kubernetes-cluster/issues/208; https://github.com/awslabs/amazon-eks-ami/issues/2710; https://github.com/aws/amazon-vpc-cni-k8s/issues/529; containerd pkg/cri/server/sandbox_run.go; amazon-eks-ami files/sandbox-image.service
    reported: true
  - id: sandbox-image-is-not-kubeadms
    role: context
    program: kubeadm
    match: 'the sandbox image "(?:registry\.k8s\.io|k8s\.gcr\.io)/\S+" of the container runtime is inconsistent.* "(?P<mirroredPause>[\w.:-]+/[\w./-]*pause:[\w.-]+)"'
    unless: '"(?:registry\.k8s\.io|k8s\.gcr\.io)/\S+" as the CRI'
    examples: 'detected that the sandbox image "registry.k8s.io/pause:3.8" of the container runtime is inconsistent with that used by kubeadm. It is recommended to use "hub.corp.example/k8s/pause:3.10" as the CRI sandbox image.'
    source: kubeadm 1.34
  - id: pull-tried-again
    role: context
    match: '^Attempt [2-9] of \d+$'
    examples: 'Attempt 2 of 3'
    source: amazon-eks-ami files/pull-sandbox-image.sh
  - id: pause-pull-begins
    role: context
    match: 'Pulling the image without credentials\. Image: \S*pause'
    examples: 'Pulling the image without credentials. Image: registry.k8s.io/pause:3.6'
    source: cri-dockerd core/sandbox_helpers.go

checks:
  - run: journalctl -u {{unit}} -b --no-pager | grep -i sandbox | tail -n 5
    answeredBy: sandbox-pull-failed
    unless: rancher-in-docker
    why: {en: "shows whether pods stop at the pause image", zh: "查看 Pod 是否卡在 pause 镜像上"}
    sample: E0304 10:00:01.118311     952 remote_runtime.go:193] "RunPodSandbox from runtime service failed" err="failed to get sandbox image \"registry.k8s.io/pause:3.8\""
  - use: pull-again

fixes:
  - id: kubespray-pause-image
    when: kubespray
    where: installer
    summary:
      en: set pod_infra_image_repo in Kubespray's inventory
      zh: 在 Kubespray 的 inventory 中设置 pod_infra_image_repo
    risk: restart
    caution:
      en: Run it in Kubespray's folder. It restarts the runtime on the nodes that change. A value under group_vars/k8s_cluster wins over this one.
      zh: 请在 Kubespray 目录中执行。配置有变化的节点会重启运行时。group_vars/k8s_cluster 中的同名变量优先于此处的设置。
    commands:
      - 'echo "pod_infra_image_repo: ${PAUSE_REPO:?a pause image that the nodes can pull, without its tag}" >> "${INVENTORY:?the folder of the inventory}/group_vars/all/zz-pause.yml"'
      - 'ansible-playbook -b -i "$INVENTORY" cluster.yml'
    verify: '{{verify-node}}'
    rollback: 'rm "${INVENTORY:?}/group_vars/all/zz-pause.yml" && ansible-playbook -b -i "$INVENTORY" cluster.yml'
  - id: kubeasz-pause-image
    when: kubeasz
    unless: docker
    where: installer
    summary:
      en: set SANDBOX_IMAGE in the cluster's kubeasz configuration
      zh: 在 kubeasz 的集群配置中设置 SANDBOX_IMAGE
    risk: restart
    caution:
      en: Step 03 restarts the runtime on every node.
      zh: 第 03 步会重启所有节点上的运行时。
    commands:
      - 'f="/etc/kubeasz/clusters/${CLUSTER:?the name of the cluster}/config.yml" && {{backup}} "$f" "$f.kbdiag"'
      - 'sed -i "s#^SANDBOX_IMAGE:.*#SANDBOX_IMAGE: {{reachable-pause}}#" "$f" && /etc/kubeasz/ezctl setup "$CLUSTER" 03'
    verify: '{{verify-node}}'
    rollback: 'cp -a "/etc/kubeasz/clusters/${CLUSTER:?}/config.yml.kbdiag" "/etc/kubeasz/clusters/${CLUSTER:?}/config.yml" && /etc/kubeasz/ezctl setup "$CLUSTER" 03'
  - id: distro-pause-image
    summary: {en: "name a pause image that the node can reach", zh: "指定一个本节点可以访问的 pause 镜像"}
    risk: restart
    when: k3s|rke2
    unless: rancher-in-docker
    caution:
      en: Offline, set ARCHIVE to the air-gap image archive of exactly this release.
      zh: 离线环境请把 ARCHIVE 设为与当前版本完全一致的离线镜像包。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && echo "pause-image: {{reachable-pause}}" > {{distro-drop-ins}}/90-pause.yaml'
      - '{{restart}}'
    offline: mkdir -p /var/lib/rancher/{{distro}}/agent/images && cp -n "${ARCHIVE:?the air-gap image archive}" /var/lib/rancher/{{distro}}/agent/images/ && {{restart}}
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-pause.yaml && {{restart}}
  - id: containerd-pause-image
    summary:
      en: point containerd at a pause image that the node can reach
      zh: 让 containerd 使用本节点可以访问的 pause 镜像
    risk: restart
    unless: k3s|rke2|k0s|microk8s|docker|crio|kubeasz|kubespray
    caution:
      en: The file must have the sandbox_image line (sandbox in containerd 2); "containerd config default" shows where it goes.
      zh: 配置文件中必须已有 sandbox_image 一行（containerd 2 中为 sandbox）；可用 “containerd config default” 查看它所在的位置。
    commands:
      - '{{backup}} /etc/containerd/config.toml /etc/containerd/config.toml.kbdiag'
      - sed -i -E "s#^(\s*sandbox(_image)?\s*=\s*).*#\1\"{{reachable-pause}}\"#" /etc/containerd/config.toml
      - systemctl restart containerd
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the pause image}"'
    verify:
      - containerd config dump | grep pause
      - '{{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: crio-pause-image
    unless: kubespray
    summary:
      en: point CRI-O at a pause image that the node can reach
      zh: 让 CRI-O 使用本节点可以访问的 pause 镜像
    risk: restart
    when: crio
    commands:
      - printf '[crio.image]\npause_image = "%s"\n' "{{reachable-pause}}" > /etc/crio/crio.conf.d/90-pause.conf
      - systemctl restart crio
    offline: podman load -i "${ARCHIVE:?an archive with the pause image}"
    verify: '{{verify-node}}'
    rollback: rm /etc/crio/crio.conf.d/90-pause.conf && systemctl restart crio
  - id: retag-docker
    summary: {en: "pull the image from a mirror, and give it the expected name", zh: "从镜像站拉取该镜像，并打上所需的标签"}
    risk: none
    when: docker
    stopgap: true
    caution:
      en: To make it last, set --pod-infra-container-image of cri-dockerd, or of the kubelet before 1.24.
      zh: 若要长期生效，请设置 cri-dockerd（1.24 之前为 kubelet）的 --pod-infra-container-image 参数。
    commands: docker pull "{{reachable-pause}}" && docker tag "{{reachable-pause}}" "{{failed-image}}"
    offline: docker load -i "${ARCHIVE:?an archive with the pause image}"
    verify: '{{verify-node}}'
    rollback: docker rmi "{{failed-image}}"
  - id: retag
    summary: {en: "pull the image from a mirror, and give it the expected name", zh: "从镜像站拉取该镜像，并打上所需的标签"}
    risk: none
    unless: docker|crio
    stopgap: true
    commands: '{{ctr}} images pull "{{reachable-pause}}" && {{ctr}} images tag "{{reachable-pause}}" "{{failed-image}}"'
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the pause image}"'
    verify: '{{verify-node}}'
    rollback: '{{ctr}} images rm "{{failed-image}}"'

references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/#override-pause-image-containerd
