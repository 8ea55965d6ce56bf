cause: conntrack-sysctl-readonly
prior: usual
title:
  en: "kube-proxy cannot set nf_conntrack_max inside a container"
  zh: "kube-proxy 无法在容器内设置 nf_conntrack_max"
explanation:
  en: "Since 5.12.2, and in older kernels that took the change, only the host can set nf_conntrack_max. kube-proxy exits when it tries from a container, and takes k3s or Rancher down with it. Releases from mid-2021 on no longer try."
  zh: "从内核 5.12.2 起（以及合入了该改动的旧内核），只有宿主机能设置 nf_conntrack_max。kube-proxy 在容器内尝试设置时会退出，并导致 k3s 或 Rancher 一同退出。2021 年年中之后的版本已不再这样做。"
consequences: [directory-permissions, container-not-privileged]

signatures:
  - id: conntrack-sysctl-refused
    role: fatal
    program: kube-proxy
    match:
      - 'nf_conntrack_max: (?:permission denied|read-only)'
      - 'nf_conntrack/parameters/hashsize: (?:operation not supported|permission denied|read-only)'
      - '/proc/sys/net/netfilter/nf_conntrack_tcp_\w+: (?:permission denied|read-only)'
      - 'write /sys/module/nf_conntrack/p[a-z/]*>?$'
      - 'net/netfilter/nf_conntrack_max: (?:perm|read-)'
    unless: 'Failed to set sysctl'
    examples:
      - 'open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
      - 'write /sys/module/nf_conntrack/parameters/hashsize: operation not supported'
      - 'open /proc/sys/net/netfilter/nf_conntrack_tcp_timeout_established: read-only file system'
      - 'write /sys/module/nf_conntrack/param'
      - 'F0611 10:02:44.120391       1 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permi>'
    source: kubernetes 1.20 cmd/kube-proxy/app/conntrack.go; https://github.com/docker/for-win/issues/5173; | conntrack-sysctl-readonly
    reported: true
  - id: conntrack-sysctl-skipped
    role: harmless
    program: k3s
    match: 'Failed to set sysctl: open /proc/sys/net/netfilter/nf_conntrack_'
    examples: 'Failed to set sysctl: open /proc/sys/net/netfilter/nf_conntrack_max: permission denied'
    source: k3s 1.21 pkg/agent/syssetup/setup.go
    note: {en: "k3s goes on with the host's conntrack settings", zh: "k3s 会沿用宿主机的 conntrack 设置并继续运行"}
  - id: conntrack-sysctl-set
    role: context
    match: 'Set sysctl.{0,10}net/netfilter/nf_conntrack_max\W{1,3}(?:to|value=) ?(?P<size>\d+)'
    examples: 'Set sysctl ''net/netfilter/nf_conntrack_max'' to 131072'
    source: kubernetes 1.20 cmd/kube-proxy/app/conntrack.go

checks:
  - run: docker cp {{rancher-id}}:/var/lib/rancher/k3s.log - | tar -xO | tail -n 200
    when: rancher-in-docker
    why: {en: "k3s runs inside the Rancher container and logs only there", zh: "k3s 运行在 Rancher 容器内，日志只写在容器里"}
    sample: "F0304 10:00:01.118311      27 server.go:495] open /proc/sys/net/netfilter/nf_conntrack_max: permission denied"
  - use: kernel

terms:
  conntrack-size:
    - is: "{{size}}"
    - is: '$(( $(nproc) > 4 ? $(nproc) * 32768 : 131072 ))'

fixes:
  - id: size-on-host
    summary:
      en: "on the container's host, set the size that kube-proxy wants, so that it leaves it alone"
      zh: "在容器的宿主机上预先设好 kube-proxy 需要的值，使其不再尝试修改"
    risk: restart
    caution:
      en: "Restart the node's container afterwards. Upgrading Rancher, k3s, k3d, kind or minikube ends the need for it."
      zh: "之后请重启节点所在的容器。升级 Rancher、k3s、k3d、kind 或 minikube 后即无需此设置。"
    commands:
      - modprobe nf_conntrack && echo nf_conntrack > /etc/modules-load.d/kbdiag-conntrack.conf
      - 'echo $(( {{conntrack-size}} / 4 )) > /sys/module/nf_conntrack/parameters/hashsize'
      - 'echo net.netfilter.nf_conntrack_max={{conntrack-size}} > /etc/sysctl.d/99-zz-kbdiag-conntrack.conf && sysctl -p /etc/sysctl.d/99-zz-kbdiag-conntrack.conf'
    verify: "{{verify-node}}"
    rollback: rm /etc/sysctl.d/99-zz-kbdiag-conntrack.conf /etc/modules-load.d/kbdiag-conntrack.conf
  - id: kube-proxy-leaves-it
    unless: k3s|rke2|rancher-in-docker
    where: kubectl
    summary: {en: "tell kube-proxy to leave the table's size alone", zh: "让 kube-proxy 不再调整 conntrack 表的大小"}
    risk: restart
    commands:
      - kubectl -n kube-system get configmap kube-proxy -o yaml > kube-proxy.kbdiag.yaml
      - 'sed ''s/maxPerCore: .*/maxPerCore: 0/'' kube-proxy.kbdiag.yaml | kubectl replace -f -'
      - kubectl -n kube-system rollout restart daemonset kube-proxy
    verify: "{{verify-node}}"
    rollback: grep -v resourceVersion kube-proxy.kbdiag.yaml | kubectl replace -f -

references:
  - https://github.com/kubernetes-sigs/kind/issues/2240
