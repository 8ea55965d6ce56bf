cause: swap-enabled
prior: common
title:
  en: Swap is on
  zh: swap 未关闭
explanation:
  en: The kubelet exits while swap is on, unless failSwapOn is false. swapoff alone lasts only until the next boot.
  zh: 除非 failSwapOn 设为 false，否则 swap 开启时 kubelet 会直接退出。只执行 swapoff 的话，重启后 swap 又会开启。

variants:
  - when: in-container
    title:
      en: The host of this container has swap on
      zh: 容器所在的宿主机开启了 swap
    explanation:
      en: A container sees its host's swap and cannot switch it off. Tell the kubelet to tolerate it.
      zh: 容器看到的是宿主机的 swap，且无法自行关闭，应配置 kubelet 允许 swap。

signatures:
  - id: kubelet-swap-on
    role: fatal
    program: kubelet
    match:
      - 'running with swap on'
      - 'or set --fail-swap-on flag to false'
      - '/proc/swaps contained'
      - 'run Kubelet: running with s'
    unless: '\[(ERROR|WARNING) Swap\]|WARNING:|will be a fatal error'
    examples:
      - 'failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false'
      - 'disable swap! or set --fail-swap-on flag to false'
      - '/proc/swaps contained: [Filename Type Size Used Priority /dev/dm-1 partition 2097148 0 -2]'
      - 'failed to run Kubelet: running with sw'
    source: kubernetes 1.20 pkg/kubelet/cm/container_manager_linux.go; kubelet 1.34
  - id: kubelet-sees-swap
    role: context
    program: kubelet
    match: '"Swap is on" /proc/swaps contents'
    examples: '"Swap is on" /proc/swaps contents=<'
    source: kubelet 1.34
  - id: kubeadm-swap-error
    role: fatal
    program: kubeadm
    match: '\[ERROR Swap\]'
    examples: '[ERROR Swap]: running with swap on is not supported. Please disable swap'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go
  - id: kubeadm-swap-warning
    role: context
    program: kubeadm
    match: '\[WARNING Swap\]'
    examples: '[WARNING Swap]: swap is enabled; production deployments should disable swap unless testing the NodeSwap feature gate of the kubelet'
    source: kubeadm 1.23 and 1.34
  - id: kubespray-swap-check-failed
    role: fatal
    match: '"assertion": "ansible_swaptotal_mb == 0'
    examples: 'fatal: [w6]: FAILED! => {"assertion": "ansible_swaptotal_mb == 0", "changed": false, "evaluated_to": false}'
    source: kubespray 2.5 roles/kubernetes/preinstall/tasks/verify-settings.yml

checks:
  - run: cat /proc/swaps
    answeredBy: Swap
    why:
      en: any line below the header means that swap is on
      zh: 表头之下只要有内容，就说明 swap 已开启
    sample: |
      Filename        Type    Size     Used  Priority
      /swap.img       file    2097148  0     -2
  - use: unit-log

fixes:
  - id: switch-off
    unless: in-container
    summary:
      en: switch swap off, now and at boot
      zh: 立即关闭 swap，并禁止其开机启用
    risk: restart
    caution:
      en: swapoff needs as much free memory as there is swap in use (free -h). A service that makes swap itself (dphys-swapfile, zramswap) must be disabled too.
      zh: swapoff 要求空闲内存不少于已用的 swap（可用 free -h 查看）。自行创建 swap 的服务（dphys-swapfile、zramswap）也需要禁用。
    commands:
      - '{{backup}} /etc/fstab /etc/fstab.kbdiag'
      - sed -i -E 's/^([^#].*\sswap\s)/#\1/' /etc/fstab
      - swapoff -a && systemctl mask swap.target
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback:
      - cp -a /etc/fstab.kbdiag /etc/fstab
      - systemctl unmask swap.target && swapon -a
  - id: tolerate
    unless: k3s|rke2|k0s|microk8s
    summary:
      en: keep swap, and tell the kubelet to tolerate it
      zh: 保留 swap，并配置 kubelet 允许 swap
    risk: restart
    caution:
      en: kubeadm rewrites this file at init, join and upgrade, so set failSwapOn in its KubeletConfiguration too. On cgroup v1, memory limits do not count what is swapped out.
      zh: kubeadm 在 init、join 和 upgrade 时会重写此文件，因此也要在其 KubeletConfiguration 中设置 failSwapOn。在 cgroup v1 下，换出的内存不计入内存限制。
    commands:
      - '{{backup}} /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.kbdiag'
      - 'sed -i -e ''/^failSwapOn:/d'' -e ''/^kind:/a failSwapOn: false'' /var/lib/kubelet/config.yaml'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a /var/lib/kubelet/config.yaml.kbdiag /var/lib/kubelet/config.yaml && {{restart}}

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/
