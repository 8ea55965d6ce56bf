cause: host-out-of-memory
prior: usual
title: {en: "The host has too little memory", zh: "主机内存不足"}
explanation:
  en: "A server needs 2 GB at least, and RKE2 or Rancher 4 GB. With less, or when workloads take it all, the kernel kills the API server, etcd or the kubelet, or they stall."
  zh: "控制平面节点至少需要 2 GB 内存，RKE2 或 Rancher 需要 4 GB。内存不够或被业务占满时，内核会杀死 API Server、etcd 或 kubelet，或使它们失去响应。"
consequences: [runtime-not-running, etcd-slow-disk, etcd-quorum-lost, datastore-unreachable]

signatures:
  - id: memory-below-minimum
    role: fatal
    match:
      - '\[ERROR Mem\]'
      - 'RSRC_INSUFFICIENT_(?:CONTAINER|SYS|REQ)_MEMORY'
      - '(?:^|occurred: )the system RAM \(\d+ MB\) is less than'
      - 'assertion"?: ?"?ansible_\S*memtotal_mb'
      - 'This node does not have enough RAM to host'
      - 'RSRC_DOCKER_MEMORY'
      - 'Stop if memory is too small for'
    examples:
      - '[ERROR Mem]: the system RAM (972 MB) is less than the minimum 1700 MB'
      - 'Exiting due to RSRC_INSUFFICIENT_SYS_MEMORY'
      - 'the system RAM (981 MB) is less than the minimum 1700 MB'
      - '"assertion": "ansible_facts[''memtotal_mb''] >= minimal_node_memory_mb",'
      - 'This node does not have enough RAM to host the Kubernetes control plane services'
      - 'X Exiting due to RSRC_DOCKER_MEMORY: Docker Desktop only has 1024MiB available, less than the required 1800MiB for Kubernetes'
      - 'TASK [kubernetes/preinstall : Stop if memory is too small for nodes] ****'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks_linux.go; minikube pkg/minikube/reason/reason.go; kubespray roles/kubernetes/preinstall; microk8s microk8s-resources/actions/common/utils.sh; minikube pkg/minikube/reason/reason.go; kubespray roles/kubernetes/preinstall/tasks/0040-verify-settings.yml and roles/validate_inventory
  - id: component-oom-killed
    role: fault
    match:
      - 'Out of memory: Kill(?:ed)? process \d+ \((?:kube|k3s|rke2|k0s|etcd|containerd|dockerd|rancher|crio)'
      - '(?:kube|k3s|rke2|k0s|etcd|containerd|docker|crio)[\w.-]*\.service: (?:A process of this unit has been killed by the OOM|Failed with result .oom-kill)'
      - 'Killed \S*(?:kube|k3s|rke2|k0s|containerd|docker)\S* due to memory pressure'
      - 'sending SIG(?:TERM|KILL) to process \d+ uid \d+ "(?:kube|k3s|rke2|k0s|etcd|containerd|dockerd|crio)'
    unless: 'Memory cgroup out of memory'
    examples:
      - 'Out of memory: Killed process 2210 (k3s-server) total-vm:11214564kB'
      - 'k3s.service: A process of this unit has been killed by the OOM killer.'
      - 'systemd-oomd[612]: Killed /system.slice/k3s.service due to memory pressure for /system.slice being 71.2% > 50.00% for > 20s with reclaim activity'
      - 'earlyoom[388]: sending SIGKILL to process 912 uid 0 "kubelet": oom_score 702, oom_score_adj 0, VmRSS 402 MiB'
    source: linux mm/oom_kill.c; systemd 255 src/core/unit.c; systemd-stable src/oom/oomd-manager.c; earlyoom kill.c
  - id: host-oom
    role: fault
    match:
      - 'Out of memory: Kill(?:ed)? process'
      - 'System OOM encountered'
      - 'NodeHasInsufficientMemory'
      - 'node had condition: \[MemoryPressure'
      - 'failed to create new OS thread.{0,40}errno=12\b'
      - 'runtime: (?:out of memory|cannot allocate memory)'
      - 'constraint=CONSTRAINT_NONE.{0,200}global_oom'
      - 'node has conditions: \[[\w ]*MemoryPressure'
      - 'KubeletHasInsufficientMemory'
      - 'may not be enough to run the Kubernetes control plane'
      - 'node\(s\) had memory pressure|had (?:untolerated )?taint\W.{0,6}node\.kubernetes\.io/memory-pressure'
      - '\b(?:kubelet|k3s-server|k3s-agent|containerd|dockerd) invoked oom-killer'
    unless: 'Memory cgroup out of memory'
    examples:
      - 'Out of memory: Killed process 4410 (java)'
      - 'System OOM encountered'
      - 'NodeHasInsufficientMemory'
      - 'The node had condition: [MemoryPressure].'
      - 'runtime: failed to create new OS thread (have 2 already; errno=12)'
      - 'fatal error: runtime: out of memory'
      - 'oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),cpuset=/,global_oom,task=java'
      - 'Failed to admit pod web - node has conditions: [MemoryPressure]'
      - 'MemoryPressure True KubeletHasInsufficientMemory'
      - 'It may not be enough to run the Kubernetes control plane services.'
      - '1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }'
      - 'kernel: k3s-server invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=0'
    source: kubernetes 1.20 pkg/kubelet/oom, nodestatus and eviction; the Go runtime, in kubelet 1.34; microk8s scripts/inspect.sh; the scheduler of kubernetes 1.13 and 1.20; the kernel's lines as public logs show them; cadvisor utils/oomparser
    reported: true

checks:
  - run: free -m
    answeredBy: Memory
    why: {en: "how much memory there is, and how much is available", zh: "查看内存总量和可用量"}
    sample: "              total        used        free      shared  buff/cache   available\nMem:            972         880          40           1          52          30\nSwap:             0           0           0"
  - use: kernel-log

fixes:
  - id: add-memory
    where: hypervisor
    summary: {en: "give the machine 4 GB or more, then power it off and on", zh: "将内存增加到 4 GB 以上，然后关机再开机"}
    risk: reboot
    caution:
      en: "Set VM to its Proxmox id or libvirt name, and choose a size above what it has now. In a cloud, choose a larger instance type."
      zh: "将 VM 设为 Proxmox 的虚拟机编号或 libvirt 名称，并确保新值大于当前内存。云主机请更换为更大的规格。"
    commands:
      - 'if command -v qm; then qm set "${VM:?}" --memory "${MIB:-4096}"; else virt-xml "${VM:?}" --edit --memory "memory=${MIB:-4096},currentMemory=${MIB:-4096}"; fi'
    verify: 'free -m && {{verify-node}}'
    rollback: "# set the earlier size in the same way"
  - id: find-the-consumer
    stopgap: true
    summary: {en: "see what holds the memory, stop or limit it, and restart", zh: "找出占用内存的进程，停止或限制它，然后重启"}
    risk: restart
    commands:
      - ps -eo rss,pid,comm --sort=-rss | head
      - '{{restart}}'
    verify: 'free -m && {{verify-node}}'
    rollback: "# start again what you stopped"

references:
  - https://kubernetes.io/docs/tasks/administer-cluster/reserve-compute-resources/
