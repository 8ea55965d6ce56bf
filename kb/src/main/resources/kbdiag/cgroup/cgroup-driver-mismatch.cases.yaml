- name: Docker is the side to change
  cause: cgroup-driver-mismatch
  verdict: diagnosed
  fix: native\.cgroupdriver=systemd
  never: 'cgroupDriver: systemd'
  input: |
    Oct 02 11:20:14 birch kubelet[3120]: E1002 11:20:14.402113    3120 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""

- name: a pager cuts the drivers off
  cause: cgroup-driver-mismatch
  input: |
    Oct 02 11:20:14 birch kubelet[3120]: E1002 11:20:14.402113    3120 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgro>

- name: the kubelet is the side to change
  cause: cgroup-driver-mismatch
  fix: 'cgroupDriver: systemd'
  never: SystemdCgroup = true
  input: |
    Oct 02 11:21:40 birch containerd[702]: time="2024-10-02T11:21:40Z" level=error msg="RunPodSandbox failed" error="runc create failed: expected cgroupsPath to be of format \"slice:prefix:name\" for systemd cgroups, got \"/kubepods/burstable/pod7a\" instead"

- name: Docker wants a slice
  cause: cgroup-driver-mismatch
  fix: 'cgroupDriver: systemd'
  input: |
    Error response from daemon: cgroup-parent for systemd cgroup should be a valid slice named as "xxx.slice"

- name: CRI-O refuses a slice
  cause: cgroup-driver-mismatch
  fix: cgroup_manager
  input: |
    Failed to create pod sandbox: rpc error: code = Unknown desc = cri-o configured with cgroupfs cgroup manager, but received systemd slice as parent: /kubepods.slice/kubepods-burstable.slice

- name: both sides log their drivers
  cause: cgroup-driver-mismatch
  fix: SystemdCgroup = true
  input: |
    Oct 02 11:30:01 birch containerd[702]: time="2024-10-02T11:30:01Z" level=info msg="Start cri plugin with config {Runtimes:map[runc:{Type:io.containerd.runc.v2 Options:map[ShimCgroup: SystemdCgroup:false] BaseRuntimeSpec:}]}"
    Oct 02 11:30:05 birch kubelet[811]: I1002 11:30:05.100200     811 container_manager_linux.go:270] "Creating Container Manager object based on Node Config" nodeConfig={"CgroupDriver":"systemd","KubeletRootDir":"/var/lib/kubelet","CgroupVersion":2}
    Oct 02 11:33:10 birch kubelet[811]: E1002 11:33:10.100200     811 pod_workers.go:1298] "Error syncing pod, skipping" err="back-off 20s restarting failed container=kube-scheduler pod=kube-scheduler-birch_kube-system"
    Oct 02 11:33:15 birch kubelet[811]: E1002 11:33:15.100200     811 pod_workers.go:1298] "Error syncing pod, skipping" err="back-off 20s restarting failed container=etcd pod=etcd-birch_kube-system"

- name: kubeadm 1.23 times out on a Docker host
  cause: cgroup-driver-mismatch
  asks: docker info
  input: |
    root@birch:~# docker --version
    Docker version 19.03.15, build 99e3ed8919
    root@birch:~# kubeadm init
    [init] Using Kubernetes version: v1.23.6
    [kubelet-check] It seems like the kubelet isn't running or healthy.

- name: Docker's driver against kubeadm's default, set by a flag
  cause: cgroup-driver-mismatch
  fix: systemctl cat docker
  input: |
    root@birch:~# kubeadm init
    [init] Using Kubernetes version: v1.22.4
    [kubelet-check] It seems like the kubelet isn't running or healthy.
    root@birch:~# ps -ef | grep dockerd
    root       910     1  0 10:02 ?        00:00:04 /usr/bin/dockerd --exec-opt native.cgroupdriver=cgroupfs

- name: daemon.json was edited and Docker was not restarted
  cause: cgroup-driver-mismatch
  conflict: true
  fix: restart docker
  never: json\.dump
  input: |
    root@birch:~# cat /var/lib/kubelet/config.yaml | grep Driver
    cgroupDriver: systemd
    root@birch:~# cat /etc/docker/daemon.json
    {"log-driver": "local", "exec-opts": ["native.cgroupdriver=systemd"]}
    root@birch:~# docker info | grep Cgroup
     Cgroup Driver: cgroupfs
     Cgroup Version: 1

- name: system pods restart on a cgroup v2 host
  cause: cgroup-driver-mismatch
  asks: SystemdCgroup
  input: |
    root@birch:~# stat -fc %T /sys/fs/cgroup
    cgroup2fs
    root@birch:~# kubectl -n kube-system get pods
    NAME                   READY   STATUS             RESTARTS      AGE
    etcd-birch             1/1     Running            6 (2m ago)    14m
    kube-proxy-x7d2k       0/1     CrashLoopBackOff   5 (40s ago)   14m
    kube-scheduler-birch   0/1     CrashLoopBackOff   7 (12s ago)   14m
    root@birch:~# kubectl -n kube-system logs etcd-birch -p | tail -1
    {"level":"info","ts":"2024-10-02T11:31:00.000Z","caller":"osutil/interrupt_unix.go:64","msg":"received signal; shutting down","signal":"terminated"}

- name: the systemd driver without systemd
  cause: cgroup-driver-mismatch
  fix: cgroupfs
  input: |
    E1002 11:20:14.402113    3120 run.go:72] "command failed" err="failed to run Kubelet: systemd not running on this host, cannot use systemd cgroups manager"

- name: a new kubelet follows CRI-O whatever its file says
  silent: true
  ruledOut: cgroup-driver-mismatch
  input: |
    root@birch:~# crio --version
    crio version 1.32.1
    root@birch:~# kubelet --version
    Kubernetes v1.32.2
    root@birch:~# grep cgroup_manager /etc/crio/crio.conf
    cgroup_manager = "systemd"
    root@birch:~# grep cgroupDriver /var/lib/kubelet/config.yaml
    cgroupDriver: cgroupfs

- name: the kubelet says that it follows the runtime
  silent: true
  ruledOut: cgroup-driver-mismatch
  input: |
    I1002 11:30:05.100200     811 server.go:1397] "Using cgroup driver setting received from the CRI runtime" cgroupDriver="systemd"

- name: Docker beside containerd is not the kubelet's runtime
  not: cgroup-driver-mismatch
  input: |
    root@birch:~# kubeadm version -o short
    v1.29.3
    root@birch:~# docker info | grep 'Cgroup Driver'
     Cgroup Driver: cgroupfs
    root@birch:~# grep SystemdCgroup /etc/containerd/config.toml
        SystemdCgroup = true
    root@birch:~# grep cgroupDriver /var/lib/kubelet/config.yaml
    cgroupDriver: systemd

- name: an old kubeadm follows Docker's driver
  silent: true
  input: |
    [init] Using Kubernetes version: v1.18.6
    [preflight] Running pre-flight checks
        [WARNING IsDockerSystemdCheck]: detected "cgroupfs" as the Docker cgroup driver. The recommended driver is "systemd".

- name: the kubelet reaches Docker through cri-dockerd
  cause: cgroup-driver-mismatch
  fix: native\.cgroupdriver=systemd
  input: |
    root@birch:~# kubelet --version
    Kubernetes v1.28.2
    root@birch:~# cri-dockerd --version
    cri-dockerd 0.3.4 (e88b1605)
    root@birch:~# cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///var/run/cri-dockerd.sock --cgroup-driver=systemd"
    root@birch:~# docker info | grep 'Cgroup Driver'
     Cgroup Driver: cgroupfs

- name: containerd under Docker is not the kubelet's runtime
  not: cgroup-driver-mismatch
  input: |
    root@birch:~# grep SystemdCgroup /etc/containerd/config.toml
        SystemdCgroup = false
    root@birch:~# cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///var/run/cri-dockerd.sock --cgroup-driver=systemd"

- name: the API server goes away during kubeadm init
  cause: cgroup-driver-mismatch
  fix: SystemdCgroup = true
  input: |
    root@birch:~# cat /etc/containerd/config.toml
    [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
      SystemdCgroup = true
    root@birch:~# kubeadm init
    [init] Using Kubernetes version: v1.27.3
    error execution phase addon/coredns: unable to create deployment: Post "https://10.4.0.9:6443/apis/apps/v1": dial tcp 10.4.0.9:6443: connect: connection refused

- name: the API server goes away after kubeadm init
  cause: cgroup-driver-mismatch
  asks: SystemdCgroup
  input: |
    root@birch:~# lsb_release -d
    Description:	Debian GNU/Linux 12 (bookworm)
    root@birch:~# kubeadm init | grep success
    Your Kubernetes control-plane has initialized successfully!
    root@birch:~# kubectl get nodes
    The connection to the server 10.4.0.9:6443 was refused - did you specify the right host or port?
- name: an old kubelet fails beside Docker, and containerd's setting does not count
  cause: cgroup-driver-mismatch
  input: |
    $ kubelet --version
    Kubernetes v1.23.6
    $ systemctl is-active kubelet
    failed
    $ cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--network-plugin=cni --cgroup-driver=systemd"
    $ docker info | grep Cgroup
     Cgroup Driver: cgroupfs
    $ grep Systemd /etc/containerd/config.toml
                SystemdCgroup = true

- name: a container's cgroup is a directory named like a slice
  cause: cgroup-driver-mismatch
  kind: indirect
  fix: SystemdCgroup
  input: |
    The pods of this worker keep restarting.
    root@yew:~# grep memory /proc/5120/cgroup
    4:memory:/system.slice/containerd.service/kubepods-besteffort-pod7d1e_42.slice:cri-containerd:90ab

- name: a container's cgroup is a scope of systemd
  not: cgroup-driver-mismatch
  input: |
    The pods of this worker keep restarting.
    root@yew:~# grep memory /proc/5120/cgroup
    4:memory:/kubepods.slice/kubepods-besteffort.slice/kubepods-besteffort-pod7d1e_42.slice/cri-containerd-90ab.scope
