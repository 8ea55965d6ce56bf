cause: host-tool-missing
prior: usual
title: {en: "A program that the node needs is not installed", zh: "节点所需的程序未安装"}
explanation:
  en: "kubeadm, the kubelet, Docker and CNI plugins call host programs such as conntrack, iptables, socat and mount helpers. Minimal images leave them out, and sudo or su may leave /usr/sbin off the PATH."
  zh: "kubeadm、kubelet、Docker 和 CNI 插件会调用 conntrack、iptables、socat、挂载助手等主机程序。精简镜像不带这些程序，sudo 或 su 也可能使 PATH 中缺少 /usr/sbin。"
consequences: [runtime-not-running, unit-prestart-failed]

variants:
  - when: lacks-sh
    title: {en: "A pod calls a shell on a host that has none", zh: "Pod 要调用主机的 shell，但主机上没有"}
    explanation:
      en: "Systems such as Talos have no shell, and none can be installed. Use a release of that pod which does not need one."
      zh: "Talos 等系统没有 shell，也无法安装。请改用不依赖主机 shell 的 Pod 版本。"
  - when: library-absent
    title:
      en: "A library that a program of the node needs is not installed"
      zh: "节点程序所需的共享库未安装"
    explanation:
      en: "A binary that was copied to the host, or a package installed without its dependencies, does not bring its libraries along."
      zh: "直接复制到主机的二进制文件，或跳过依赖安装的软件包，不会带上所需的共享库。"

terms:
  restart-tool-user:
    - {when: docker-lacks-tool, is: systemctl reset-failed docker; systemctl restart docker}
    - {is: '{{restart}}'}
  tool-package:
    - {when: [lacks-conntrack, rhel-family|suse-family|os-alpine|os-arch], is: conntrack-tools}
    - {when: lacks-crictl, is: cri-tools}
    - {when: lacks-iptables-save|lacks-iptables-restore|lacks-ip6tables, is: iptables}
    - {when: [lacks-tc, rhel-family], unless: el7, is: iproute-tc}
    - {when: [lacks-ip|lacks-tc, rhel-family], is: iproute}
    - {when: lacks-ip|lacks-tc, is: iproute2}
    - {when: lacks-nsenter|lacks-mount|lacks-findmnt, is: util-linux}
    - {when: lacks-modprobe, is: kmod}
    - {when: [lacks-sysctl, rhel-family], is: procps-ng}
    - {when: lacks-sysctl, is: procps}
    - {when: lacks-nft, is: nftables}
    - {when: lacks-newuidmap, is: uidmap}
    - {when: [lacks-iscsiadm, rhel-family], is: iscsi-initiator-utils}
    - {when: lacks-iscsiadm, is: open-iscsi}
    - {when: [mount-helper-absent, rhel-family|os-alpine|os-arch], is: nfs-utils cifs-utils}
    - {when: [mount-helper-absent, suse-family], is: nfs-client cifs-utils}
    - {when: mount-helper-absent, is: nfs-common cifs-utils}
    - {is: "{{tool|iptables}}"}

signatures:
  - id: required-tool-absent
    role: fatal
    match:
      - 'ERROR FileExisting-(?P<tool>[a-z]+)'
      - 'requires (?P<tool>conntrack|crictl) to be installed'
      - ': (?P<tool>conntrack|socat|sudo) is required\.'
      - '(?:chain DOCKER|network controller).{0,160}(?P<tool>iptables) not found'
      - '(?:^|errors occurred: |check errors: )(?P<tool>[a-z]+) not found in system path'
      - 'GUEST_MISSING_(?:CONNTRACK|CRICTL)'
      - 'Can not find curl or wget'
      - 'which (?P<tool>crictl|conntrack|socat): (?:exit|Process exited with) status 1'
    examples:
      - '[ERROR FileExisting-conntrack]: conntrack not found in system path'
      - 'Sorry, Kubernetes 1.28.3 requires conntrack to be installed in root''s path'
      - '[ERRO] node1: conntrack is required.'
      - 'failed to create NAT chain DOCKER: iptables not found'
      - 'ebtables not found in system path'
      - 'Exiting due to GUEST_MISSING_CONNTRACK'
      - 'Can not find curl or wget for downloading files'
      - 'Exiting due to RUNTIME_ENABLE: which crictl: exit status 1'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; minikube cmd/minikube/cmd/start.go; kubekey pkg/bootstrap/confirm; moby libnetwork/iptables/iptables.go; kubeadm 1.5; k3s install.sh; https://github.com/kubernetes/minikube/issues/15901
    reported: true
  - id: called-tool-absent
    role: fault
    match:
      - 'exec: \W{0,6}(?P<tool>iptables|iptables-save|iptables-restore|ip6tables|ipset|conntrack|socat|nsenter|ethtool|ebtables|ip|tc|mount|findmnt|nft|crictl|iscsiadm|newuidmap|slirp4netns|xz)\W{0,6}: executable file not found'
      - 'port forwarding: (?P<tool>socat|nsenter) not found'
      - '(?P<tool>iptables) binary was not found'
      - '(?:error (?:checking|creating|appending) (?:rule|chain)|ensure (?:chain|marking rule)).{0,120}executable file not found'
      - '(?P<tool>ipset) utility not found|getting ipset version.{0,20}executable file not found'
      - 'could not find nftables binary'
      - 'unable to execute (?P<tool>nft|iptables): No such file'
      - 'nsenter: failed to execute (?P<tool>sh|bash|iscsiadm|mount|findmnt|iptables|modprobe): No such file'
    unless: 'start(?:ing)? container process|OCI runtime exec|level=(?:warn|info)'
    examples:
      - 'failed to locate iptables: exec: "iptables": executable file not found in $PATH'
      - 'unable to do port forwarding: socat not found'
      - 'failed to setup IPTables. iptables binary was not found'
      - 'error checking rule: executable file not found in $PATH'
      - 'error getting ipset version, error: executable file not found in $PATH'
      - '"Error running ProxyServer" err="unable to create proxier: could not find nftables binary: exec"'
      - 'netavark: nftables error: unable to execute nft: No such file or directory (os error 2)'
      - 'nsenter: failed to execute iscsiadm: No such file or directory'
    source: containernetworking/plugins pkg/ip/ipmasq_iptables_linux.go; flannel pkg/trafficmngr/iptables; kubernetes 1.20 pkg/util/iptables, pkg/proxy/ipvs and pkg/kubelet/dockershim; cri-o vendor/sigs.k8s.io/knftables/nftables.go; https://github.com/kubernetes-sigs/kind/issues/3817; util-linux nsenter
    reported: true
  - id: mount-helper-absent
    role: fault
    match:
      - 'you might need a /sbin/mount\.'
      - 'bad superblock on [\w.-]+:/\S*, missing codepage or helper'
    examples:
      - 'bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
      - 'mount: /mnt/a: wrong fs type, bad option, bad superblock on nas.example:/srv/pv, missing codepage or helper program, or other error.'
    source: reports of NFS volumes; printed by util-linux mount; util-linux libmount
    reported: true
  - id: shell-lacks-tool
    role: fault
    match:
      - '(?:sh|sudo|line \d+|: \d+): (?P<tool>conntrack|socat|iptables|iptables-save|iptables-restore|ipset|ebtables|ethtool|modprobe|nsenter|kubeadm): (?:command )?not found'
      - 'env: \W?(?P<tool>conntrack|socat|iptables|iptables-save|iptables-restore|ipset|ebtables|ethtool|modprobe|nsenter|kubeadm)\W?: No such file'
    examples:
      - '/bin/sh: 1: conntrack: not found'
      - 'env: ''iptables'': No such file or directory'
    source: bash 5.2, dash 0.5 and coreutils 9.1
  - id: ansible-lacks-tool
    role: fatal
    match: 'Failed to find required executable "?(?P<tool>conntrack|socat|iptables|iptables-save|iptables-restore|ipset|ebtables|ethtool|modprobe|nsenter|rsync|ip|sysctl|tar|unzip)\b'
    examples: 'Failed to find required executable "modprobe" in paths: /sbin:/usr/sbin'
    source: ansible module_utils/common/process.py
  - id: library-absent
    role: fatal
    match: '(?:docker|containerd|crio|conmon|kube|crun|conntrack|iptables|ipset)[\w-]*: error while loading shared libraries: (?P<library>lib[\w.+-]+): cannot open'
    unless: 'libseccomp|not permitted|permission denied'
    examples: 'dockerd: error while loading shared libraries: libltdl.so.7: cannot open shared object file: No such file or directory'
    source: glibc 2.36 ld.so

checks:
  - run: which {{tool|iptables}}
    answeredBy: "HostTool:{{tool|iptables}}"
    why: {en: "whether it is installed and on the PATH", zh: "查看它是否已安装且位于 PATH 中"}
    sample: /usr/sbin/iptables
  - use: os
    decidesFix: true

fixes:
  - id: install-package
    unless: library-absent|lacks-sh
    summary: {en: "install the package that holds it", zh: "安装包含该程序的软件包"}
    risk: restart
    caution:
      en: "If kubeadm or another installer stopped, run it again afterwards."
      zh: "若是 kubeadm 或其他安装工具中止，安装后请重新执行。"
    commands:
      - '{{install}} {{tool-package}}'
      - '{{restart-tool-user}}'
    offline:
      - '{{install}} ./packages/*  # {{tool-package}} and its dependencies, downloaded on a host of the same release'
      - '{{restart-tool-user}}'
    verify: "{{verify-node}}"
    rollback: "# remove {{tool-package}} with the package manager"
  - id: install-library
    when: library-absent
    summary:
      en: "install the package that provides {{library}}"
      zh: "安装提供 {{library}} 的软件包"
    risk: restart
    commands:
      - 'if command -v yum; then yum install -y ''{{library}}()(64bit)''; else apt-get install -y apt-file && apt-file update && apt-get install -y $(apt-file -l search ''/{{library}}'' | head -n 1); fi'
      - '{{restart-all}}'
    offline:
      - '{{install}} ./packages/*  # the package of {{library}}, downloaded on a host of the same release'
      - '{{restart-all}}'
    verify: '{{verify-node}}'
    rollback: '# remove the package with the package manager'

references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/implementation-details/#preflight-checks
