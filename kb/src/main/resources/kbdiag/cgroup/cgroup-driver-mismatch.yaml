cause: cgroup-driver-mismatch
prior: common
title: {en: "The kubelet and the runtime use different cgroup drivers", zh: "kubelet 与容器运行时的 cgroup 驱动不一致"}
explanation:
  en: "Both must use the same driver, which on a systemd host should be systemd. With Docker the kubelet exits; with containerd, pods fail to start or are restarted every few minutes."
  zh: "两者必须使用同一种驱动，在 systemd 主机上应统一为 systemd。使用 Docker 时 kubelet 会直接退出；使用 containerd 时 Pod 无法启动，或每隔几分钟就被重启。"
variants:
  - when: systemd-driver-without-systemd
    title:
      en: "The systemd cgroup driver is set on a host without systemd"
      zh: "主机没有运行 systemd，却配置了 systemd cgroup 驱动"
    explanation:
      en: "The systemd driver needs a running systemd. On OpenRC, or in WSL or a container without it, the kubelet and the runtime must both use cgroupfs."
      zh: "systemd 驱动要求 systemd 正在运行。在 OpenRC、未启用 systemd 的 WSL 或容器中，kubelet 和运行时都必须使用 cgroupfs。"
  - when: docker-not-restarted
    title: {en: "Docker still runs with its old cgroup driver", zh: "Docker 仍在使用旧的 cgroup 驱动"}
    explanation:
      en: "daemon.json asks for systemd, but the running Docker uses cgroupfs. It reads the file only when it starts."
      zh: "daemon.json 已配置为 systemd，但运行中的 Docker 仍是 cgroupfs。Docker 只在启动时读取该配置。"

terms:
  driver-python:
    - is: '$(command -v python3 || command -v python || echo /usr/libexec/platform-python)'

signatures:
  - id: cgroup-driver-differs
    role: fatal
    program: kubelet
    match:
      - 'cgroup driver:\W{0,8}(?P<kubelet>systemd|cgroupfs)\W{0,8}is diff'
      - 'different from docker cgroup(?: driver:\W{0,8}(?P<docker>systemd|cgroupfs))?'
      - 'misconfiguration: kubelet cg'
      - '(?:run|create) Kubelet: misconf'
    examples:
      - 'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"'
      - 'is different from docker cgroup driver: "systemd"'
      - 'misconfiguration: kubelet cgroup dri>'
      - 'failed to run Kubelet: misconfiguration'
    source: kubernetes 1.20 pkg/kubelet/dockershim/docker_service.go; cri-dockerd core/docker_service.go
  - id: runtime-wants-slice
    role: fault
    match:
      - 'expected cgroupsPath to be of'
      - 'slice:prefix:name\W{0,8} for systemd'
      - 'systemd cgroup manager, but did not receive slice'
      - 'invalid slice name: /kubepods'
    examples:
      - 'runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod1" instead'
      - '"slice:prefix:name" for systemd cgroups'
      - 'cri-o configured with systemd cgroup manager, but did not receive slice as parent: /kubepods/burstable/pod1'
      - 'invalid slice name: /kubepods'
    source: runc 1.1 libcontainer/specconv/spec_linux.go and libcontainer/cgroups/systemd/common.go; cri-o internal/config/cgmgr/systemd_linux.go
  - id: docker-wants-slice
    role: fault
    match: 'cgroup-parent for systemd cgroup should be'
    examples: 'Error response from daemon: cgroup-parent for systemd cgroup should be a valid slice named as "xxx.slice"'
    source: moby 19.03 daemon/daemon_unix.go
  - id: runtime-refuses-slice
    role: fault
    match:
      - 'cgroupfs cgroup manager, but received systemd slice'
    examples:
      - 'cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice'
    source: cri-o internal/config/cgmgr/cgroupfs_linux.go
  - id: systemd-driver-without-systemd
    role: fault
    match:
      - 'systemd not running on this host'
      - 'systemd cgroup flag passed, but systemd support'
      - 'systemd cgroup manager not available'
      - 'dial unix /run/systemd/private: connect: no such file'
    examples:
      - 'systemd not running on this host, cannot use systemd cgroups manager'
      - 'systemd cgroup flag passed, but systemd support'
      - 'systemd cgroup manager not available'
      - 'failed to add conmon to systemd sandbox cgroup: dial unix /run/systemd/private: connect: no such file or directory'
    source: runc 1.0.0-rc10 utils_linux.go; runc 1.1 libcontainer/cgroups/manager/new.go; kubernetes 1.20 pkg/kubelet/cm/cgroup_manager_linux.go; go-systemd dbus/dbus.go; https://github.com/cri-o/cri-o/issues/3301
    reported: true
  - id: system-pod-backs-off
    role: symptom
    program: kubelet
    match: 'restarting failed container[= ](?P<pod>etcd|kube-apiserver|kube-scheduler|kube-controller-manager|kube-proxy)\b'
    examples: 'back-off 40s restarting failed container=kube-scheduler pod=kube-scheduler-cp1_kube-system'
    source: kubernetes 1.20 pkg/kubelet/kuberuntime/kuberuntime_manager.go
  - id: kubeadm-lost-api-server
    role: symptom
    program: kubeadm
    match: 'error execution phase (?:addon|upload-config|bootstrap-token|mark-control-plane|upload-certs).{0,400}(?:connection refused|unexpected EOF|GOAWAY)'
    examples: 'error execution phase addon/kube-proxy: unable to create daemonset: dial tcp 10.4.0.9:6443: connect: connection refused'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd/phases/init and workflow/runner.go
  - id: etcd-told-to-stop
    role: context
    program: etcd
    match: 'received signal; shutting down'
    examples: 'received signal; shutting down'
    source: etcd 3.5 pkg/osutil/interrupt_unix.go
  - id: slice-used-as-directory
    role: context
    match: '^\d+:[\w,=]*:\S*/kubepods[\w-]*\.slice:cri-containerd:'
    examples: '4:memory:/system.slice/containerd.service/kubepods-besteffort-pod7d1e_42.slice:cri-containerd:90ab'
    source: containerd 1.6 pkg/cri/server/helpers_linux.go; https://github.com/containerd/containerd/issues/7276
    reported: true

checks:
  - run: docker info | grep -i cgroup
    when: docker|kubelet-on-docker|kubeadm-kubelet-unhealthy|unit-exited
    unless: kubelet-on-containerd|crio
    answeredBy: "RuntimeDriver:docker"
    why: {en: "Docker's driver, which must equal the kubelet's", zh: "查看 Docker 的驱动，它必须与 kubelet 的一致"}
    sample: " Cgroup Driver: cgroupfs\n Cgroup Version: 1"
  - run: containerd config dump | grep SystemdCgroup
    unless: kubelet-on-docker|crio|k3s|rke2|k0s|microk8s
    answeredBy: ["RuntimeDriver:containerd", runtime-wants-slice]
    decidesFix: true
    why:
      en: "true means systemd; false, or no line, means cgroupfs"
      zh: "true 表示 systemd；false 或没有输出表示 cgroupfs"
    sample: "            SystemdCgroup = false"
  - run: crio config 2>/dev/null | grep cgroup_manager
    when: crio
    answeredBy: "RuntimeDriver:crio"
    why: {en: "CRI-O's driver, which must equal the kubelet's", zh: "查看 CRI-O 的驱动，它必须与 kubelet 的一致"}
    sample: 'cgroup_manager = "cgroupfs"'
  - run: grep cgroupDriver /var/lib/kubelet/config.yaml
    unless: k3s|rke2|k0s|microk8s
    answeredBy: KubeletDriver
    why:
      en: "the kubelet's driver, unless a --cgroup-driver flag overrides it"
      zh: "查看 kubelet 的驱动（--cgroup-driver 参数的优先级更高）"
    sample: "cgroupDriver: systemd"
  - use: unit-log
    when: k3s|rke2|k0s|microk8s

fixes:
  - id: both-cgroupfs
    when: systemd-driver-without-systemd
    summary: {en: "set both sides to cgroupfs", zh: "将两侧都改为 cgroupfs"}
    risk: restart
    caution:
      en: "Only where systemd is not process 1 (ps -p 1). Restart the runtime too."
      zh: "仅适用于 1 号进程不是 systemd 的主机（用 ps -p 1 确认）。之后还需重启运行时。"
    commands:
      - 'for f in /var/lib/kubelet/config.yaml /etc/containerd/config.toml /etc/docker/daemon.json; do [ ! -f $f ] || { {{backup}} $f $f.kbdiag && sed -i -E ''s/(cgroupDriver: *|cgroupdriver=)systemd/\1cgroupfs/; s/(SystemdCgroup *= *)true/\1false/'' $f; }; done'
      - '{{restart-all}}'
    verify: "{{verify-node}}"
    rollback: for f in /var/lib/kubelet/config.yaml /etc/containerd/config.toml /etc/docker/daemon.json; do [ ! -f $f.kbdiag ] || cp -a $f.kbdiag $f; done
  - id: restart-docker
    when: docker-not-restarted
    summary: {en: "restart Docker, so that it reads daemon.json", zh: "重启 Docker，使 daemon.json 生效"}
    risk: restart
    caution: {en: "Every container on this host restarts.", zh: "本机所有容器都会重启。"}
    commands:
      - 'systemctl restart docker && {{restart}}'
    verify: 'docker info | grep ''Cgroup Driver'' && {{verify-node}}'
    rollback: sed -i.kbdiag 's/cgroupdriver=systemd/cgroupdriver=cgroupfs/' /etc/docker/daemon.json && systemctl restart docker
  - id: docker-flag-to-systemd
    when: docker-driver-flag
    unless: runtime-systemd|systemd-driver-without-systemd
    summary:
      en: "change the flag in Docker's unit; also setting it in daemon.json would stop Docker"
      zh: "修改 Docker 单元文件中的参数；若同时写入 daemon.json，Docker 将无法启动"
    risk: restart
    caution: {en: "Every container on this host restarts.", zh: "本机所有容器都会重启。"}
    commands:
      - 'systemctl cat docker | sed -n ''s|^# \(/.*\)|\1|p'' | xargs sed -i.kbdiag ''s/native.cgroupdriver=cgroupfs/native.cgroupdriver=systemd/'''
      - 'systemctl daemon-reload && systemctl restart docker && {{restart}}'
    verify: 'docker info | grep ''Cgroup Driver'' && {{verify-node}}'
    rollback: 'systemctl cat docker | sed -n ''s|^# \(/.*\)|\1|p'' | xargs -I@ cp -a @.kbdiag @ && systemctl daemon-reload && systemctl restart docker'
  - id: docker-to-systemd
    unless: runtime-systemd|kubelet-on-containerd|crio|docker-not-restarted|docker-driver-flag|systemd-driver-without-systemd
    summary:
      en: "merge the systemd driver into Docker's daemon.json"
      zh: "将 systemd 驱动合并进 Docker 的 daemon.json"
    risk: restart
    caution:
      en: "Every container on this host restarts. If systemctl cat docker shows --exec-opt, change it there instead."
      zh: "本机所有容器都会重启。若 systemctl cat docker 中已有 --exec-opt，请改那里，不要改此文件。"
    commands:
      - 'mkdir -p /etc/docker && cd /etc/docker && { [ -s daemon.json ] || echo ''{}'' > daemon.json; } && {{backup}} daemon.json daemon.json.kbdiag'
      - '{{driver-python}} -c ''import json; p="/etc/docker/daemon.json"; c=json.load(open(p)); c["exec-opts"]=[o for o in c.get("exec-opts",[]) if "cgroupdriver" not in o]+["native.cgroupdriver=systemd"]; json.dump(c,open(p,"w"),indent=2)'''
      - 'systemctl restart docker && {{restart}}'
    verify: 'docker info | grep ''Cgroup Driver'' && {{verify-node}}'
    rollback: cp -a /etc/docker/daemon.json.kbdiag /etc/docker/daemon.json && systemctl restart docker
  - id: containerd-to-systemd
    unless: runtime-systemd|kubelet-on-docker|crio|k3s|rke2|k0s|microk8s|systemd-driver-without-systemd
    summary:
      en: "set SystemdCgroup = true in the table that containerd reads"
      zh: "在 containerd 实际读取的配置表中设置 SystemdCgroup = true"
    risk: restart
    caution:
      en: "Drain the node first if it runs workloads; pods made with the old driver are created again."
      zh: "若节点上有业务，请先 drain；用旧驱动创建的 Pod 会被重建。"
    commands:
      - 'f=/etc/containerd/config.toml; mkdir -p /etc/containerd && touch $f && {{backup}} $f $f.kbdiag'
      - 'f=/etc/containerd/config.toml; grep -q ''^ *version *='' $f && grep -q ''^ *\[.*runtimes\.runc\.options\]'' $f || { containerd config dump > $f.new && mv $f.new $f; }'
      - 'sed -i -E -e ''/^\s*\[.*runtimes\.runc\.options\]/,/^\s*\[/{/SystemdCgroup/d}'' -e ''/^\s*\[.*runtimes\.runc\.options\]/a SystemdCgroup = true'' /etc/containerd/config.toml'
      - 'systemctl restart containerd && {{restart}}'
    verify: 'containerd config dump | grep SystemdCgroup && {{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: crio-to-systemd
    when: crio
    unless: runtime-systemd|systemd-driver-without-systemd
    summary: {en: "set CRI-O to the systemd driver in a drop-in", zh: "用 drop-in 文件将 CRI-O 改为 systemd 驱动"}
    risk: restart
    commands:
      - mkdir -p /etc/crio/crio.conf.d && printf '[crio.runtime]\ncgroup_manager = "systemd"\n' > /etc/crio/crio.conf.d/99-kbdiag-cgroup.conf
      - 'systemctl restart crio && {{restart}}'
    verify: "{{verify-node}}"
    rollback: rm /etc/crio/crio.conf.d/99-kbdiag-cgroup.conf && systemctl restart crio
  - id: kubelet-to-systemd
    unless: kubelet-systemd|k3s|rke2|k0s|microk8s|systemd-driver-without-systemd
    summary:
      en: "set the kubelet to systemd, in its file and in any flag that overrides the file"
      zh: "将 kubelet 改为 systemd 驱动，包括配置文件以及会覆盖它的启动参数"
    risk: restart
    caution:
      en: "Drain the node first if it runs workloads. With kubeadm, also set cgroupDriver in the kubelet-config ConfigMap, or an upgrade undoes this."
      zh: "若节点上有业务，请先 drain。使用 kubeadm 时还要修改 kubelet-config ConfigMap 中的 cgroupDriver，否则升级时会被还原。"
    commands:
      - '{{backup}} /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.kbdiag'
      - 'sed -i -e ''/^cgroupDriver:/d'' -e ''/^kind:/a cgroupDriver: systemd'' /var/lib/kubelet/config.yaml'
      - grep -lsE 'cgroup-driver[= ]cgroupfs' /var/lib/kubelet/kubeadm-flags.env /etc/default/kubelet /etc/sysconfig/kubelet /etc/systemd/system/kubelet.service /etc/systemd/system/kubelet.service.d/*.conf | xargs -r sed -i.kbdiag -E 's/(cgroup-driver[= ])cgroupfs/\1systemd/'
      - 'systemctl daemon-reload && {{restart}}'
    verify: "{{verify-node}}"
    rollback:
      - 'for f in /var/lib/kubelet/*.kbdiag /etc/default/kubelet.kbdiag /etc/sysconfig/kubelet.kbdiag /etc/systemd/system/kubelet.service.kbdiag /etc/systemd/system/kubelet.service.d/*.kbdiag; do [ ! -f $f ] || cp -a $f ${f%.kbdiag}; done'
      - 'systemctl daemon-reload && {{restart}}'
  - id: distribution-to-systemd
    when: k3s|rke2
    unless: kubelet-systemd|systemd-driver-without-systemd
    summary: {en: "pass the systemd driver to the embedded kubelet", zh: "为内置 kubelet 指定 systemd 驱动"}
    risk: restart
    caution:
      en: "If a config.toml.tmpl or --kubelet-arg of yours sets the driver, remove that instead; both sides are then set alike."
      zh: "若你在 config.toml.tmpl 或 --kubelet-arg 中自行指定了驱动，应改为删除该设置，两侧即会自动保持一致。"
    commands:
      - 'mkdir -p /etc/rancher/{{distro}}/config.yaml.d'
      - 'printf ''kubelet-arg+:\n  - cgroup-driver=systemd\n'' > /etc/rancher/{{distro}}/config.yaml.d/90-kbdiag-cgroup-driver.yaml'
      - '{{restart}}'
    verify: "{{verify-node}}"
    rollback: 'rm /etc/rancher/{{distro}}/config.yaml.d/90-kbdiag-cgroup-driver.yaml && {{restart}}'
  - id: kubeasz-variable
    when: kubeasz
    where: installer
    summary:
      en: "set CGROUP_DRIVER in both kubeasz roles, so that the next run keeps the fix"
      zh: "在 kubeasz 的两个 role 中统一 CGROUP_DRIVER，避免下次执行时被还原"
    risk: none
    caution:
      en: "It takes effect with ezctl setup CLUSTER 03 (runtime) and 05 (nodes), which restart them."
      zh: "执行 ezctl setup <集群名> 03（运行时）和 05（节点）后生效，届时这些服务会重启。"
    commands:
      - 'for f in /etc/kubeasz/roles/docker/vars/main.yml /etc/kubeasz/roles/kube-node/vars/main.yml; do {{backup}} $f $f.kbdiag && sed -i ''/^ *#/!s/cgroupfs/systemd/g'' $f; done'
    verify: grep -A5 CGROUP_DRIVER /etc/kubeasz/roles/docker/vars/main.yml /etc/kubeasz/roles/kube-node/vars/main.yml
    rollback: for f in /etc/kubeasz/roles/docker/vars/main.yml /etc/kubeasz/roles/kube-node/vars/main.yml; do cp -a $f.kbdiag $f; done

references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/#cgroup-drivers
