cause: kernel-module-missing
prior: common
title: {en: "A kernel module is not loaded or not installed", zh: "内核模块未加载或未安装"}
explanation:
  en: "The node needs a module that is not loaded. If modprobe cannot find it, it is in a separate package, the kernel was upgraded without a reboot, or a vendor's kernel was built without it."
  zh: "节点需要的模块没有加载。若 modprobe 找不到该模块，可能是它位于单独的软件包中、升级内核后尚未重启，或厂商内核没有编译它。"
variants:
  - when: kernel-replaced
    title: {en: "The running kernel's modules are no longer on disk", zh: "正在运行的内核的模块已不在磁盘上"}
    explanation:
      en: "An upgrade replaced the kernel's package, so nothing more can be loaded. Reboot into the installed kernel."
      zh: "升级替换了内核软件包，因此无法再加载任何模块。请重启进入已安装的内核。"
  - when: ip6tables-mark-broken
    title:
      en: This kernel's MARK target does not work for IPv6
      zh: 该内核的 MARK 目标在 IPv6 下不可用
    explanation:
      en: Some stable kernels of late 2024, and distribution kernels built from them, broke it. Loading modules does not help there; boot a newer kernel, or the previous one.
      zh: 2024 年末的部分稳定版内核（以及基于它们的发行版内核）存在该缺陷。此时加载模块无效，请改用更新的内核或回退到上一个内核。
  - when: [rancher-in-docker, legacy-iptables]
    title:
      en: "The host has not loaded the iptables modules that Rancher needs"
      zh: "主机未加载 Rancher 所需的 iptables 模块"
    explanation:
      en: "Up to 2.14, Rancher's image uses legacy iptables. A host that uses only nftables, such as RHEL 9, has not loaded those modules, and the container cannot load them."
      zh: "2.14 及之前的 Rancher 镜像使用 legacy iptables。RHEL 9 等只使用 nftables 的主机没有加载相应模块，而容器自己无法加载。"
  - when: kernel-built-without
    title:
      en: "The kernel was built without a feature that containers need"
      zh: "内核编译时缺少容器所需的功能"
    explanation:
      en: "Message queues (CONFIG_POSIX_MQUEUE) and keyrings (CONFIG_KEYS) cannot be loaded as modules. Vendors' kernels for boards and routers often leave them out."
      zh: "消息队列（CONFIG_POSIX_MQUEUE）和密钥环（CONFIG_KEYS）无法以模块方式加载。开发板和路由器厂商的内核常常不包含它们。"
consequences: [runtime-not-running, sysctl-forwarding-disabled, snapshotter-unsupported-filesystem, unit-prestart-failed]

terms:
  needed-modules:
    - when: raw-table
      is: iptable_raw
    - when: legacy-iptables|iptables-table-absent|iptables-unavailable
      is: iptable_nat iptable_filter iptable_mangle
    - when: ipset-module-absent|ipset-refused
      is: ip_set ip_set_hash_ip ip_set_hash_net xt_set
    - when: ipvs-modules-absent
      is: ip_vs ip_vs_rr ip_vs_wrr ip_vs_sh nf_conntrack
    - when: nf-tables-absent
      is: nf_tables nft_compat nft_chain_nat
    - when: iptables-extension-absent
      is: xt_conntrack xt_comment xt_addrtype xt_mark xt_multiport xt_statistic xt_nat
    - is: "{{modules}}"
    - when: link-type-unsupported
      is: veth bridge
    - is: overlay br_netfilter
  module-package:
    - when: [raspberry-pi, vxlan-unsupported]
      is: linux-modules-extra-raspi
    - when: os-ubuntu
      is: linux-modules-extra-$(uname -r)
    - when: rhel-family
      unless: el7
      is: kernel-modules-extra-$(uname -r)
    - when: suse-family
      is: kernel-default

signatures:
  - id: iptables-table-absent
    role: fault
    match:
      - 'initialize iptables table \W?\w+\W{0,2} (?:Table does not|iptables who)'
      - 'do you need to insmod'
      - 'initialize iptables table \W?\w{0,8}\W{0,3}$'
    unless: 'ip6tables'
    examples:
      - 'iptables v1.8.7 (legacy): can''t initialize iptables table `nat'': Table does not exist (do you need to insmod?)'
      - 'do you need to insmod'
      - 'can''t initialize iptables table `filter'''
    source: iptables 1.8.9 xtables-legacy-multi and libip4tc
  - id: iptables-extension-absent
    role: fault
    match:
      - 'not supported, missing kernel module'
      - 'Couldn.?t load match \W?(?:comment|conntrack|addrtype|mark|multiport|statistic|set|physdev|limit|recent|nfacct)'
      - 'Couldn.?t load target \W?(?:MASQUERADE|DNAT|MARK|REJECT|NFLOG)'
      - '(?:-j MASQUERADE|-m addrtype).{0,120}No chain/target/match by that name'
      - 'No iptables support for family: IPv4'
      - 'tables\S* v[\d.]+ \(\w+\): unknown option "--(?:xor-mark|set-xmark|set-mark|dport|to-destination|comment|ctstate)'
      - 'tables\S* v[\d.]+ \(\w+\): unknown option \W{0,6}--notrack'
    unless: 'ip6tables'
    examples:
      - 'Warning: Extension addrtype revision 0 not supported, missing kernel module?'
      - 'iptables v1.8.4 (legacy): Couldn''t load match `comment'':No such file or directory'
      - 'iptables v1.8.4 (legacy): Couldn''t load target `MASQUERADE'':No such file or directory'
      - 'iptables --wait -t nat -A PREROUTING -m addrtype --dst-type LOCAL -j DOCKER: iptables: No chain/target/match by that name.'
      - '"Error running ProxyServer" err="No iptables support for family: IPv4"'
      - 'iptables v1.8.7 (legacy): unknown option "--dport"'
      - 'iptables v1.8.7 (legacy): unknown option "--notrack"'
    source: iptables 1.8.9 libxtables and libip4tc; kube-proxy 1.34; https://github.com/kubernetes/minikube/issues/10496; https://github.com/cilium/cilium/issues/21446
    reported: true
  - id: nf-tables-absent
    role: fault
    match:
      - 'Failed to initialize nft: Protocol not supported'
      - 'Could not fetch rule set generation id: Invalid argument'
      - 'CHAIN_ADD failed \((?:No such file|Operation not supported)'
    unless: 'ip6tables'
    examples:
      - 'iptables/1.8.7 Failed to initialize nft: Protocol not supported'
      - 'Could not fetch rule set generation id: Invalid argument'
      - 'iptables v1.8.10 (nf_tables): CHAIN_ADD failed (No such file or directory): chain PREROUTING'
    source: iptables 1.8.9 xtables-nft-multi
  - id: iptables-unavailable
    role: fatal
    program: kube-proxy
    match: 'iptables is not available on this host'
    unless: 'executable file not found'
    examples: 'iptables is not available on this host'
    source: kube-proxy 1.34
  - id: ipset-module-absent
    role: fault
    match:
      - 'Cannot open session to kernel'
      - 'Kernel error received: set type not supported'
    examples:
      - 'ipset v7.17: Cannot open session to kernel.'
      - 'Kernel error received: set type not supported'
    source: ipset 7.17 libipset
  - id: kernel-config-refused
    role: fatal
    program: kubeadm
    match:
      - 'ERROR SystemVerification\]: failed to parse kernel config'
      - 'ERROR SystemVerification\]: unexpected kernel config: CONFIG_(?:NETFILTER|OVERLAY|BRIDGE|VETH|IP_)'
      - '(?:^|errors occurred: )(?:failed to parse kernel config|unexpected kernel config: CONFIG_(?:NETFILTER|OVERLAY|BRIDGE|VETH|IP_))'
      - 'CONFIG_(?:NF_|NETFILTER|IP_|BRIDGE)\w*: .{0,80}\(rejected'
    examples:
      - '[ERROR SystemVerification]: failed to parse kernel config: unable to load kernel module: "configs"'
      - '[ERROR SystemVerification]: unexpected kernel config: CONFIG_NETFILTER_XT_MATCH_COMMENT'
      - 'failed to parse kernel config: unable to load kernel module "configs"'
      - 'CONFIG_NF_CONNTRACK: Netfilter connection tracking support: unknown (rejected)'
    source: system-validators validators/kernel_validator.go; kubeadm 1.6; k0s internal/pkg/sysinfo
  - id: vxlan-unsupported
    role: fatal
    match:
      - 'flannel exited: .{0,80}operation not supported'
      - 'registering network: .{0,60}operation not supported'
      - 'vxlan.{0,80}: operation not supported'
    unless: 'offload|checksum'
    examples:
      - 'flannel exited: operation not supported'
      - 'Error registering network: operation not supported'
      - 'failed to create vxlan interface: operation not supported'
    source: flannel main.go and pkg/backend/vxlan/device.go; k3s 1.21 pkg/agent/flannel/setup.go
  - id: link-type-unsupported
    role: fault
    match:
      - '(?:failed to make veth pair|pair interfaces|could not add "cni0"|create bridge|creating default "bridge" network).{0,80}(?:operation not supported|package not installed)'
      - 'could not create wireguard interface'
      - 'maybe kernel module for vxlan is not available'
    examples:
      - 'failed to add the host (veth1) <=> sandbox (veth2) pair interfaces: operation not supported'
      - 'level=fatal msg="flannel exited: failed to register flannel network: could not create wireguard interface: not supported"'
      - 'level=fatal msg="failed to start: daemon creation failed: creating device cilium_vxlan: maybe kernel module for vxlan is not available?" subsys=daemon'
    source: containernetworking/plugins pkg/ip/link_linux.go and plugins/main/bridge; moby libnetwork/drivers/bridge; flannel pkg/backend/wireguard/device.go; https://github.com/cilium/cilium/issues/36189
    reported: true
  - id: br-netfilter-absent
    role: fault
    match:
      - 'bridge-nf-call-ip6?tables does not exist'
      - 'Failed to check br_netfilter'
      - '(?:cannot stat|无法获取|stat) /proc/sys/net/bridge/bridge-nf-call-iptables'
      - 'cannot stat /proc/sys/net/bridge/bridge-nf-call-(?:ip6|arp)tables'
      - 'ensure that br_netfilter kernel module is loaded'
    unless: '\[WARNING FileContent|level=warn'
    examples:
      - '[ERROR FileContent--proc-sys-net-bridge-bridge-nf-call-iptables]: /proc/sys/net/bridge/bridge-nf-call-iptables does not exist'
      - 'Failed to check br_netfilter: stat /proc/sys/net/bridge/bridge-nf-call-iptables: no such file or directory'
      - 'sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-iptables: No such file or directory'
      - 'sysctl: cannot stat /proc/sys/net/bridge/bridge-nf-call-ip6tables: No such file or directory'
      - 'cannot restrict inter-container communication: please ensure that br_netfilter kernel module is loaded'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; flannel main.go; procps sysctl; moby 19.03 libnetwork/drivers/bridge
  - id: ipvs-modules-absent
    role: fault
    program: kube-proxy
    match:
      - 'IPVS proxier will not be used because'
      - 'can.?t use the IPVS proxier'
      - 'set sysctl net/ipv4/vs/.*no such file'
      - 'Ipvs not supported by the kernel'
      - 'Could not get ipvs family information from the kernel'
    unless: '\[WARNING|ipset'
    examples:
      - 'IPVS proxier will not be used because the following required kernel modules are not loaded: [ip_vs]'
      - 'can''t use the IPVS proxier: Ipvs not supported'
      - 'can''t set sysctl net/ipv4/vs/conntrack: open /proc/sys/net/ipv4/vs/conntrack: no such file or directory'
      - 'Ipvs not supported by the kernel'
      - 'unable to create proxier: can''t use ipvs: Could not get ipvs family information from the kernel. It is possible that ipvs is not enabled in your kernel.'
    source: kubernetes 1.20 pkg/proxy/ipvs/proxier.go; kube-proxy 1.34; k3s 1.21 vendor/github.com/moby/ipvs/netlink.go
  - id: conntrack-module-absent
    role: fault
    match:
      - '/(?P<module>nf_conntrack)(?:_max|/parameters/hashsize): no such file'
      - 'open /proc/sys/net/netfilter/(?P<module>nf_conntrack)_tcp_\w+: no such file'
    unless: 'Failed to set sysctl|cannot stat'
    examples:
      - 'open /proc/sys/net/netfilter/nf_conntrack_max: no such file or directory'
      - 'open /proc/sys/net/netfilter/nf_conntrack_tcp_timeout_established: no such file or directory'
    source: kubernetes 1.20 cmd/kube-proxy/app/conntrack.go
  - id: overlay-module-absent
    role: fault
    match:
      - '(?P<module>overlay). not found as a supported filesystem'
      - 'failed to mount (?P<module>overlay): no such device'
      - 'error creating (?P<module>overlay) mount to \S+ no such device'
      - '(?:failed to mount|mount source).*(?P<module>overlay).*(?:err|[\]}"]): no such device(?:$|[:"])'
      - 'unknown filesystem type \W?(?P<module>overlay)\b'
    examples:
      - '''overlay'' not found as a supported filesystem on this host.'
      - 'failed to mount overlay: no such device'
      - 'error creating overlay mount to /var/lib/docker/overlay2/41d2/merged: no such device'
      - 'failed to mount rootfs component &{overlay overlay [workdir=/var/lib/w]}: no such device: unknown'
      - 'mount: /mnt/t: unknown filesystem type ''overlay''.'
    source: moby 1.13 and 19.03 daemon/graphdriver/overlay2/overlay.go; containerd 1.3 runtime/v2/runc/container.go; util-linux libmount
  - id: module-not-found
    role: context
    match: 'Module (?P<module>overlay|br_netfilter|bridge|vxlan|veth|ip_tables|iptable_\w+|nf_tables|nf_conntrack|nf_nat|ip_vs\w*|ip_set|xt_\w+|wireguard|ipip|dummy|tun|nft_\w+)(?:_ipv4)? not found'
    examples: 'modprobe: FATAL: Module vxlan not found in directory /lib/modules/5.15.0-1034-raspi'
    source: kmod 30 modprobe
  - id: module-exec-format
    role: context
    match:
      - 'could not insert .{0,60}(?:Exec format error|Unknown symbol|Required key)'
      - 'could not open moddep file'
    examples:
      - 'modprobe: ERROR: could not insert ''overlay'': Exec format error'
      - 'modprobe: ERROR: could not open moddep file ''/lib/modules/5.4.0-42-generic/modules.dep.bin'''
    source: kmod 30 modprobe
  - id: module-load-warning
    role: context
    match: 'Failed to load kernel module (?:overlay|br_netfilter|iptable_\w+|nf_conntrack)\b'
    examples: 'Failed to load kernel module br_netfilter with modprobe'
    source: k3s 1.21 pkg/agent/syssetup/setup.go
  - id: ip6tables-mark-broken
    role: fault
    match: 'ip6tables\S* v[\d.]+ \(\w+\): unknown option "--(?:xor-mark|set-xmark|set-mark)'
    examples: 'ip6tables-restore v1.8.9 (nf_tables): unknown option "--xor-mark"'
    source: https://github.com/k3s-io/k3s/issues/11175; https://github.com/rancher/rke2/issues/8042
    reported: true
  - id: nft-rule-refused
    role: fault
    match: '/dev/stdin:\d\d+:[\d-]+ ?: Error: Could not process rule: (?:No such file|(?:Operation )?not supported)'
    unless: 'delete (?:table|chain|element)'
    examples: '/dev/stdin:57:31-44: Error: Could not process rule: No such file or directory'
    source: https://github.com/siderolabs/pkgs/issues/951
    reported: true
  - id: kernel-package-removed
    role: context
    match: 'Removing linux-(?:image|modules|modules-extra)-(?P<release>\d[\w.+-]+)'
    examples: 'Removing linux-modules-5.15.0-91-generic (5.15.0-91.101) ...'
    source: dpkg; https://github.com/MichaIng/DietPi/issues/3126
    reported: true

checks:
  - run: lsmod | grep -E 'iptable_|nf_tables|br_netfilter|overlay|vxlan|ip_vs|nf_conntrack'
    answeredBy: KernelModules
    why: {en: "which of the modules that a node needs are loaded", zh: "查看节点所需的模块中哪些已加载"}
    sample: "nf_tables             356352  187 nft_compat\noverlay               151552  12"
  - use: os
    decidesFix: true

fixes:
  - id: load-modules
    unless: kernel-config-refused|kernel-built-without
    summary: {en: "load the modules on the host, now and at boot", zh: "在主机上立即加载模块，并设为开机加载"}
    risk: restart
    caution:
      en: "If modprobe finds none, and ls /lib/modules lacks the running kernel (uname -r), reboot into the installed one. For a node in a container, run it on that container's host."
      zh: "若 modprobe 找不到模块，且 ls /lib/modules 中没有当前内核（uname -r），请重启进入已安装的内核。节点是容器时，请在其宿主机上执行。"
    commands:
      - 'modprobe -a {{needed-modules}}'
      - 'mkdir -p /etc/modules-load.d && printf ''%s\n'' {{needed-modules}} >> /etc/modules-load.d/kbdiag.conf'
      - '{{restart-all}}'
    verify: "{{verify-node}}"
    rollback: rm /etc/modules-load.d/kbdiag.conf
  - id: kernel-config
    when: kernel-config-refused
    summary:
      en: "if only the configs module is missing, give kubeadm the kernel's build options"
      zh: "若只是缺少 configs 模块，为 kubeadm 提供内核的编译选项文件"
    risk: none
    caution:
      en: "Set CONFIG to that file, copied from /boot of a container's host or from the kernel's vendor. Then run kubeadm again."
      zh: "将 CONFIG 设为该文件（从容器宿主机的 /boot 复制，或向内核厂商获取），然后重新执行 kubeadm。"
    commands:
      - 'mkdir -p /boot && cp -n "${CONFIG:?}" /boot/config-$(uname -r)'
    verify: "{{verify-node}}"
    rollback: "# the file is only read by checks, and can stay"
  - id: install-modules
    unless: kernel-built-without
    summary:
      en: "if modprobe cannot find them, install the package that holds them"
      zh: "若 modprobe 找不到模块，安装包含它们的软件包"
    risk: restart
    commands:
      - '{{install}} {{module-package}}'
      - 'modprobe -a {{needed-modules}} && {{restart}}'
    offline:
      - '{{install}} ./kernel-packages/* && modprobe -a {{needed-modules}} && {{restart}}'
    verify: "{{verify-node}}"
    rollback: "# the package only adds modules, and can stay"
  - id: legacy-iptables
    when: nf-tables-absent
    unless: rhel-family
    summary:
      en: "if the kernel has no nf_tables at all, use legacy iptables"
      zh: "若内核完全没有 nf_tables，改用 legacy iptables"
    risk: restart
    commands:
      - update-alternatives --set iptables /usr/sbin/iptables-legacy && update-alternatives --set ip6tables /usr/sbin/ip6tables-legacy
      - '{{restart-runtime}}'
    verify: "{{verify-node}}"
    rollback: update-alternatives --auto iptables && update-alternatives --auto ip6tables
  - id: rebuild-kernel
    when: kernel-built-without
    summary:
      en: "build the kernel with the missing options, or boot a general-purpose image"
      zh: "启用缺少的选项后重新编译内核，或改用通用系统镜像"
    risk: reboot
    caution:
      en: "Install the result as the board's maker describes, and keep the earlier kernel bootable."
      zh: "请按开发板厂商的说明安装新内核，并保留可启动的旧内核。"
    commands: 'cd "${SOURCE:?the source tree of the kernel}" && {{backup}} .config .config.kbdiag && scripts/config -e POSIX_MQUEUE -e KEYS && make olddefconfig && make -j"$(nproc)"'
    verify: '{{verify-node}}'
    rollback: 'cp -a .config.kbdiag .config  # and boot the earlier kernel'

references:
  - https://docs.k3s.io/installation/requirements#operating-systems
