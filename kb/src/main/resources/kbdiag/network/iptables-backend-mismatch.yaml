cause: iptables-backend-mismatch
prior: usual
title:
  en: The iptables in use does not fit the host's rules or kernel
  zh: 所用的 iptables 与主机的规则或内核不匹配
explanation:
  en: iptables has two back ends, legacy and nftables, which do not see each other's rules. A container may bring the one that the host's kernel lacks, or a version that cannot read rules which a newer one wrote. iptables 1.8.0 to 1.8.4 also have bugs that break k3s.
  zh: iptables 有 legacy 和 nftables 两种后端，彼此看不到对方的规则。容器自带的后端可能是主机内核不支持的那一种，也可能因版本较旧而无法读取新版本写入的规则。此外，iptables 1.8.0 至 1.8.4 存在会影响 k3s 的缺陷。
consequences: [runtime-not-running]

variants:
  - when: nft-crashes
    title: {en: "kube-proxy's nft is older than the host's rules", zh: "kube-proxy 自带的 nft 比主机上的规则版本旧"}
    explanation:
      en: A newer nft on the host has written sets that make the nft in kube-proxy's image crash.
      zh: 主机上较新的 nft 写入的集合，会导致 kube-proxy 镜像中的 nft 崩溃。
  - when: ipset-too-old
    title:
      en: "The network plugin's ipset is older than the host's sets"
      zh: "网络插件自带的 ipset 比主机上的集合版本旧"
    explanation:
      en: "kube-proxy or the host made IP sets in a revision that the ipset inside the network plugin does not know."
      zh: "kube-proxy 或主机创建的 IP 集合，其版本不被网络插件自带的 ipset 支持。"

signatures:
  - id: iptables-cannot-read-rules
    role: fault
    match:
      - 'is incompatible, use .nft. tool|contains incompatible base-chains|Parsing nftables rule failed'
      - 'there are incompatible nft rules'
      - 'should be older than v1\.8\.0'
      - 'cmp sreg undef'
    examples:
      - 'iptables v1.8.7 (nf_tables): table `filter'' is incompatible, use ''nft'' tool.'
      - 'iptables-save failed because there are incompatible nft rules in the table'
      - '- /usr/sbin iptables v1.8.2 (nf_tables): should be older than v1.8.0, newer than v1.8.3, or in legacy mode (fail)'
      - 'iptables v1.8.9 (nf_tables): Error: cmp sreg undef'
    source: iptables 1.8.9 xtables-nft-multi; calico 3.31 felix/iptables/table.go; k3s 1.21 contrib/util/check-config.sh; https://github.com/k3s-io/k3s/issues/11493
    reported: true
  - id: iptables-nft-refused
    role: fault
    match:
      - '\(nf_tables\): +(?:CHAIN|RULE|TABLE)_\w+ failed'
      - 'INVALID_IPV: ''ipv4'' is not a valid backend'
    examples:
      - 'iptables v1.8.2 (nf_tables): CHAIN_ADD failed (No such file or directory): chain PREROUTING'
      - 'failed to create NAT chain DOCKER: COMMAND_FAILED: INVALID_IPV: ''ipv4'' is not a valid backend or is unavailable'
    source: iptables 1.8.9 xtables-nft-multi; https://github.com/docker/for-linux/issues/1541
    reported: true
  - id: iptables-nft-lacks-target
    role: fault
    match: 'Chain ''(?:MASQUERADE|DNAT)'' does not exist'
    examples: 'iptables v1.8.7 (nf_tables): Chain ''MASQUERADE'' does not exist'
    source: https://github.com/moby/moby/issues/46400
    reported: true
  - id: iptables-both-in-use
    role: context
    match: 'tables-legacy tables present'
    examples: '# Warning: iptables-legacy tables present, use iptables-legacy to see them'
    source: iptables 1.8.9 xtables-nft-multi
  - id: iptables-rules-fail
    role: symptom
    match:
      - 'Failed to (?:ensure|execute|setup) iptables'
      - 'iptables.*(?:Bad rule \(does a matching|unknown option "--(?:random-fully|wait))'
      - 'tables\S*-save command failed|Failed to program iptables'
    unless: 'not found in|permission denied|insmod'
    examples:
      - 'Failed to ensure iptables rules: Error checking rule existence'
      - 'iptables v1.4.21: unknown option "--random-fully"'
      - 'iptables-legacy-save command failed after retries'
    source: flannel 0.27 pkg/trafficmngr/iptables; kubernetes 1.20 pkg/proxy/iptables/proxier.go; calico 3.31 felix/iptables/table.go
  - id: ipset-too-old
    role: fault
    match: 'Kernel and userspace incompatible'
    examples: 'ipset v7.11: Kernel and userspace incompatible: settype hash:ip with revision 6 not supported by userspace.'
    source: https://github.com/projectcalico/calico/issues/9551
    reported: true
  - id: nft-crashes
    role: fault
    program: kube-proxy
    match: '(?:failed to run nft|nftables sync failed).{0,12}signal: segmentation fault'
    examples: 'E0304 10:00:01.118311       1 proxier.go:1788] "nftables sync failed" err="signal: segmentation fault (core dumped)" ipFamily="IPv4"'
    source: https://github.com/kubernetes/kubernetes/issues/136786
    reported: true

checks:
  - run: iptables --version
    answeredBy: IptablesBackend
    decidesFix: true
    why: {en: "the host's version and back end", zh: "查看主机 iptables 的版本和后端"}
    sample: iptables v1.8.4 (nf_tables)
  - run: lsmod | grep -E 'tables|table_'
    answeredBy: KernelModules
    why: {en: "which back end's modules are loaded", zh: "查看已加载的是哪种后端的内核模块"}
    sample: nf_tables             344064  412 nft_compat

fixes:
  - id: bundled-iptables
    summary: {en: "use the iptables that comes with k3s", zh: "改用 k3s 自带的 iptables"}
    risk: restart
    when: k3s
    unless: rke2|rancher-in-docker|iptables-table-absent|ipset-too-old|nft-crashes
    caution:
      en: The option must be listed in "k3s server --help"; old releases lack it. Rules that were added with nft to iptables' own tables must move to a table of their own.
      zh: 请先确认 “k3s server --help” 中有该选项，旧版本不支持。用 nft 直接写入 iptables 各表的规则必须移到单独的表中。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && echo ''prefer-bundled-bin: true'' > {{distro-drop-ins}}/90-iptables.yaml'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-iptables.yaml && {{restart}}
  - id: legacy-modules
    summary: {en: "load the legacy tables on the host, now and at boot", zh: "在主机上加载 legacy 表模块，并设置开机加载"}
    risk: restart
    when: iptables-table-absent|rancher-in-docker
    caution:
      en: If the kernel has no such modules, only a newer image, which picks the back end by itself, helps (Rancher 2.15).
      zh: 如果内核没有这些模块，只能换用能自动选择后端的新版镜像（Rancher 2.15）。
    commands:
      - modprobe -a iptable_filter iptable_nat iptable_mangle && printf '%s\n' iptable_filter iptable_nat iptable_mangle > /etc/modules-load.d/iptables-legacy.conf
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm /etc/modules-load.d/iptables-legacy.conf
  - id: host-to-legacy
    summary: {en: "switch the host to the legacy back end", zh: "把主机切换到 legacy 后端"}
    risk: reboot
    unless: rhel-family|rancher-in-docker|ipset-too-old|nft-crashes
    caution:
      en: Only where iptables-legacy exists, as on Debian and Ubuntu. The reboot clears the other back end's rules.
      zh: 仅适用于提供 iptables-legacy 的系统，如 Debian 和 Ubuntu。重启会清除另一种后端的规则。
    commands: update-alternatives --set iptables /usr/sbin/iptables-legacy && update-alternatives --set ip6tables /usr/sbin/ip6tables-legacy && reboot
    verify: '{{verify-node}}'
    rollback: update-alternatives --auto iptables && update-alternatives --auto ip6tables && reboot
  - id: update-iptables
    summary: {en: "update the host's iptables", zh: "升级主机的 iptables"}
    risk: restart
    when: rhel-family
    unless: rancher-in-docker|ipset-too-old|nft-crashes
    commands:
      - yum update -y 'iptables*'
      - '{{restart}}'
    offline: yum install -y --disablerepo='*' ./iptables*.rpm
    verify: '{{verify-node}}'
    rollback: yum history undo -y last
  - id: proxy-to-iptables
    when: nft-crashes
    unless: k3s|rke2
    stopgap: true
    where: kubectl
    summary: {en: "run kube-proxy in iptables mode until its image has a newer nft", zh: "在 kube-proxy 镜像更新 nft 之前，先改用 iptables 模式"}
    risk: restart
    caution:
      en: It changes every node, and each needs the kernel's iptables modules. A network plugin in nftables mode must be changed too.
      zh: 此操作影响所有节点，各节点都需要内核的 iptables 模块。处于 nftables 模式的网络插件也需一并更改。
    commands:
      - '{{kubectl}} -n kube-system get configmap kube-proxy -o yaml > kube-proxy.kbdiag.yaml'
      - 'sed -E ''s/mode: "?nftables"?/mode: iptables/'' kube-proxy.kbdiag.yaml | {{kubectl}} replace -f -'
      - '{{kubectl}} -n kube-system rollout restart daemonset kube-proxy'
    verify: '{{verify-node}}'
    rollback: grep -v resourceVersion kube-proxy.kbdiag.yaml | {{kubectl}} replace -f - && {{kubectl}} -n kube-system rollout restart daemonset kube-proxy
  - id: upgrade-plugin
    when: ipset-too-old
    where: kubectl
    summary:
      en: "upgrade the network plugin"
      zh: "升级网络插件"
    risk: restart
    caution:
      en: "Follow the plugin's upgrade notes. If the line comes from k3s itself, upgrade k3s instead."
      zh: "请遵循该插件的升级说明。若这行日志来自 k3s 本身，请改为升级 k3s。"
    commands: '{{kubectl}} apply -f "${MANIFEST:?the manifest of a current release, with your settings}"'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} apply -f "${EARLIER:?the manifest in use before}"'

references:
  - https://docs.k3s.io/known-issues#iptables
