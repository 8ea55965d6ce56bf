cause: cpu-count-too-low
prior: usual
title:
  en: The node has too few CPUs for a control plane
  zh: 节点的 CPU 数量不足以运行控制平面
explanation:
  en: kubeadm and minikube ask for at least two CPUs on a control-plane node. Workers need only one.
  zh: kubeadm 和 minikube 要求控制平面节点至少有两个 CPU，工作节点则只需一个。

signatures:
  - id: too-few-cpus
    role: fatal
    program: kubeadm
    match:
      - '\[ERROR NumCPU\]'
      - 'RSRC_INSUFFICIENT_CORES'
      - 'the number of available CPUs \d+ is less than'
      - 'RSRC_DOCKER_CORES'
      - 'Requested cpu count \d+ is less than the minimum'
    examples:
      - '[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2'
      - 'Exiting due to RSRC_INSUFFICIENT_CORES: Requested cpu count 2 is greater than the available cpus of 1'
      - 'the number of available CPUs 1 is less than the required 2'
      - 'X Exiting due to RSRC_DOCKER_CORES: Docker Desktop has less than 2 CPUs configured, but Kubernetes requires at least 2 to be available'
      - 'Requested cpu count 1 is less than the minimum allowed of 2'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; minikube cmd/minikube/cmd/start.go; kubernetes 1.20.2 cmd/kubeadm/app/preflight/checks.go; minikube pkg/minikube/reason/reason.go

checks:
  - run: nproc
    answeredBy: ["Processor:count", too-few-cpus]
    why:
      en: the number of CPUs
      zh: 查看 CPU 数量
    sample: "1"

fixes:
  - id: add-cpu
    summary:
      en: give the machine a second CPU, in its hypervisor or cloud console
      zh: 在虚拟化平台或云控制台中为该机器增加到两个 CPU
    risk: reboot
    caution:
      en: Most platforms change the number only while the machine is off.
      zh: 多数平台只能在关机状态下修改 CPU 数量。
    commands: systemctl poweroff
    verify: 'nproc   # then kubeadm init, and kubectl get nodes,pods -A'
    rollback: 'systemctl poweroff   # and set the earlier number'
  - id: ignore-check
    stopgap: true
    unless: minikube
    summary:
      en: for a test cluster, repeat kubeadm init without this check
      zh: 如果只是测试集群，可跳过该检查重新执行 kubeadm init
    risk: restart
    caution:
      en: Add the flags of your first attempt. With one CPU, some system pods may stay Pending.
      zh: 请带上第一次执行时的参数。只有一个 CPU 时，部分系统 Pod 可能一直处于 Pending。
    commands: kubeadm init --ignore-preflight-errors=NumCPU
    verify: kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes,pods -A
    rollback: 'kubeadm reset   # removes the new cluster'

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
