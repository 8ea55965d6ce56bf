# Lines that show which cgroup driver the kubelet or the runtime runs with.
signatures:
  - id: kubelet-driver-logged
    role: context
    match:
      - 'CgroupDriver":"(?P<driver>systemd|cgroupfs)",? ?"KubeletRootDir'
      - 'FLAG: --cgroup-driver="(?P<driver>systemd)'
    examples:
      - 'nodeConfig={"CgroupRoot":"/","CgroupDriver":"systemd","KubeletRootDir":"/var/lib/kubelet"}'
      - '{CgroupRoot:/ CgroupDriver:cgroupfs KubeletRootDir:/var/lib/kubelet}'
      - 'FLAG: --cgroup-driver="systemd"'
    source: kubernetes 1.20 pkg/kubelet/cm/container_manager_linux.go and staging/src/k8s.io/component-base/cli/flag/flags.go
  - id: driver-received-from-runtime
    role: context
    program: kubelet
    match: 'received from the CRI runtime" cgroupDriver="(?P<driver>systemd|cgroupfs)'
    examples: '"Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"'
    source: kubelet 1.34
  - id: docker-driver-logged
    role: context
    match:
      - 'CgroupDriver:(?P<driver>systemd|cgroupfs) (?:CgroupVersion:\d? )?NEventsListener'
      - 'detected "(?P<driver>systemd|cgroupfs)" as the Docker cgroup driver'
    examples:
      - 'Docker Info: &{LoggingDriver:json-file CgroupDriver:cgroupfs CgroupVersion:1 NEventsListener:0}'
      - '[WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".'
    source: kubernetes 1.20 pkg/kubelet/dockershim/docker_service.go and cmd/kubeadm/app/preflight/checks_linux.go
  - id: containerd-driver-logged
    role: context
    program: containerd
    match: 'runc:\{Type:io\.containerd\.runc\.v2[^}]{0,400}SystemdCgroup:(?P<systemd>true|false)\]'
    examples: 'Start cri plugin with config {Runtimes:map[runc:{Type:io.containerd.runc.v2 Options:map[ShimCgroup: SystemdCgroup:false] BaseRuntimeSpec:}]}'
    source: containerd 1.6 pkg/cri/cri.go
  - id: kind-node-image
    role: context
    match: 'Ensuring node image \(kindest/node:v(?P<version>1\.\d+\.\d+)'
    examples: 'Ensuring node image (kindest/node:v1.35.1)'
    source: kind pkg/cluster/internal/providers/docker/images.go
