cause: sysctl-forwarding-disabled
prior: common
title: {en: "The kernel does not forward or filter pod traffic", zh: "内核未开启转发或网桥过滤"}
explanation:
  en: Pods need net.ipv4.ip_forward, and on a bridge also net.bridge.bridge-nf-call-iptables, which exists only while the br_netfilter module is loaded. Both are lost at boot unless they are written to a file.
  zh: Pod 网络需要开启 net.ipv4.ip_forward；使用网桥时还需要 net.bridge.bridge-nf-call-iptables，而该参数只有加载 br_netfilter 模块后才存在。不写入配置文件的话，重启后两者都会失效。

signatures:
  - id: kubeadm-forwarding-off
    role: fatal
    program: kubeadm
    match:
      - '(?:ip_forward|bridge-nf-call-ip6?tables|/forwarding) contents are not set to'
      - '\[ERROR FileContent--proc-sys-net-ipv[46]'
      - 'expected sysctl value "net\.'
    unless: '\[WARNING'
    examples:
      - '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/sys/net/ipv4/ip_forward contents are not set to 1'
      - '[ERROR FileContent--proc-sys-net-ipv4-ip_forward]: /proc/s>'
      - 'level=fatal msg="expected sysctl value "net.ipv4.ip_forward" to be "1", got "0"; try adding "net.ipv4.ip_forward=1" to /etc/sysctl.conf and running `sudo sysctl --system`"'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; k3s 1.21 pkg/rootless/rootless.go
  - id: forwarding-warning
    role: context
    match:
      - 'bridge-nf-call-iptables is disabled|unset sysctl br-nf-call-iptables'
      - '\[WARNING FileContent--proc-sys-net'
    examples:
      - 'WARNING: bridge-nf-call-iptables is disabled'
      - '[WARNING FileContent--proc-sys-net-ipv4-ip_forward]'
    source: moby 29 daemon/daemon_unix.go and info_unix.go; kubernetes 1.20 pkg/proxy/iptables/proxier.go and cmd/kubeadm/app/preflight/checks.go
  - id: docker-forwarding-off
    role: fault
    match: 'IPv4 forwarding is disabled'
    examples: 'WARNING: IPv4 forwarding is disabled. Networking will not work.'
    source: moby 29 daemon/daemon_unix.go
  - id: reply-bypasses-nat
    role: fault
    match: 'reply from unexpected source: [\d.]+#53, expected'
    examples: ';; reply from unexpected source: 10.244.0.4#53, expected 10.96.0.10#53'
    source: https://github.com/rancher-archives/rke/issues/368
    reported: true

checks:
  - run: sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables
    answeredBy: Sysctl:net.ipv4.ip_forward
    why: {en: "both must be 1", zh: "两者都必须为 1"}
    sample: |
      net.ipv4.ip_forward = 0
      net.bridge.bridge-nf-call-iptables = 1

fixes:
  - id: switch-on
    summary: {en: "switch both on, now and at boot", zh: "立即开启这两个参数，并设置开机生效"}
    risk: none
    caution:
      en: A line in /etc/sysctl.conf that sets either to 0 wins at boot; the last command shows any.
      zh: 如果 /etc/sysctl.conf 中把它们设为 0，开机时会以该文件为准；最后一条命令会列出这类配置。
    commands:
      - modprobe br_netfilter && echo br_netfilter > /etc/modules-load.d/pod-forwarding.conf
      - printf '%s = 1\n' net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables net.bridge.bridge-nf-call-ip6tables > /etc/sysctl.d/99-zz-pod-forwarding.conf
      - sysctl -p /etc/sysctl.d/99-zz-pod-forwarding.conf
      - '! grep -sE ''^\s*net\.(ipv4\.ip_forward|bridge\.bridge-nf-call-iptables)\s*=\s*0'' /etc/sysctl.conf'
    verify:
      - sysctl net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables
      - '{{verify-node}}'
    rollback: rm /etc/sysctl.d/99-zz-pod-forwarding.conf /etc/modules-load.d/pod-forwarding.conf && sysctl --system

references:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/
