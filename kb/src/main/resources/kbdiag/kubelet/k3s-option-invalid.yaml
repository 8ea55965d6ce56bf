cause: k3s-option-invalid
prior: usual
title:
  en: k3s or RKE2 is given an option that it cannot accept
  zh: k3s 或 RKE2 的某个选项无效
explanation:
  en: An option is unknown to this version or role, is empty, or conflicts with another. Options come from the unit, its environment file, config.yaml and config.yaml.d; an agent accepts none of a server's.
  zh: 某个选项不被当前版本或角色支持、取值为空，或与其他选项冲突。选项来自 unit 文件、环境变量文件、config.yaml 和 config.yaml.d；agent 不接受 server 专用的选项。

variants:
  - when: k3s-reset-flag-left
    title:
      en: The cluster-reset option is still set
      zh: cluster-reset 选项仍未去掉
    explanation:
      en: cluster-reset is for one run by hand, without a server address. Remove it and start the service normally.
      zh: cluster-reset 只应手工执行一次，且不能同时指定 server 地址。请去掉该选项后正常启动服务。

signatures:
  - id: option-left-empty
    role: context
    match: '--(?:bind-address|advertise-address|node-ip|node-external-ip|node-name|flannel-iface|tls-san|token|server)\s+--[a-z]'
    examples: 'k3s server --node-ip --disable traefik'
    source: k3s pkg/cli/cmds, where each of these takes a value
  - id: flag-not-defined
    role: context
    match: 'flag provided but not defined:? -*(?P<option>[\w.-]*)'
    examples: 'Incorrect Usage: flag provided but not defined: -no-deploy'
    source: Go's flag package, in k3s 1.21 and etcd 3.5
  - id: k3s-option-refused
    role: fatal
    match:
      - '--(?:token|server) is required'
      - 'invalid flag use;'
      - '\binvalid (?:cluster-cidr|service-cidr|cluster-dns address|port range|tls-min-version|tls-cipher-suites|egress-selector-mode|node-ip|node-external-ip)\b'
      - 'must share the same IP version'
      - 'not compatible with dual-stack operation'
      - 'unknown flannel backend ''\w'
      - 'invalid value provided for --profile'
      - 'must be true when using --profile'
      - 'Invalid value \S+ for --[\w-]+ flag: must be one of'
      - 'multus (?:must be used alongside|is the first value)'
      - 'can''t set node-external-ip while using cloud provider'
      - 'requires --cloud-provider-name to be provided'
      - 'Only https:// URLs are supported'
      - 'because K3S_URL is defined, but K3S_TOKEN'
      - 'token must not be empty'
      - 'etcd: snapshot path (?:does not exist|must be a file)'
      - 'K3S_TOKEN is required to join'
      - 'is not compatible with dqlite|mirror requires embedded containerd'
      - 'failed to validate (?:cluster-cidr|service-cidr|cluster-dns|node-ip)\b'
      - 'cannot configure IPv4 (?:cluster-cidr|service-cidr|cluster-dns)'
      - 'no etcd restore path was specified|cannot use S3 config secret when restoring'
      - 'Invalid url, failed to parse'
      - 'You must select at least one role'
      - 'multiple global unicast addresses defined for'
      - 'incorrectly formatted control plane'
      - 'not a reference to a digest or version tag'
      - 'cis-1\.\d+ profile is deprecated'
    examples:
      - 'level=fatal msg="--token is required"'
      - 'invalid flag use; --server is required with --disable-etcd'
      - 'invalid cluster-cidr 10.42.0.0: invalid CIDR address: 10.42.0.0'
      - 'cluster-cidr: [10.42.0.0/16 fd00::/56] and service-cidr: [10.43.0.0/16], must share the same IP version (IPv4, IPv6 or dual-stack)'
      - 'flannel CNI and network policy enforcement are not compatible with dual-stack operation'
      - 'Cannot configure unknown flannel backend ''wireguard'''
      - 'invalid value provided for --profile flag'
      - '--protect-kernel-defaults must be true when using --profile=cis'
      - 'Invalid value weave for --cni flag: must be one of canal, calico, cilium'
      - 'multus must be used alongside another primary cni selection'
      - 'can''t set node-external-ip while using cloud provider'
      - '--cloud-provider-config requires --cloud-provider-name to be provided'
      - '[ERROR] Only https:// URLs are supported for K3S_URL (have 10.4.0.9:6443)'
      - 'Defaulted k3s exec command to ''agent'' because K3S_URL is defined, but K3S_TOKEN, K3S_TOKEN_FILE or K3S_CLUSTER_SECRET is not defined.'
      - 'level=fatal msg="token must not be empty"'
      - 'etcd: snapshot path does not exist: /root/snap'
      - 'K3S_TOKEN is required to join a cluster'
      - 'embedded registry mirror requires embedded containerd'
      - 'failed to validate cluster-cidr'
      - 'cannot configure IPv4 cluster-cidr'
      - 'no etcd restore path was specified'
      - 'Invalid url, failed to parse 10.4.0.9:6443'
      - '[FATAL] You must select at least one role.'
      - 'level=fatal msg="multiple global unicast addresses defined for eth1, please set ip from one of [10.0.0.5 10.0.0.6]"'
      - 'level=fatal msg="incorrectly formatted control plane resource request specified: kube-apiserver-cpu"'
      - 'level=fatal msg="Runtime image reg.example.com/rancher/rke2-runtime:latest is not a not a reference to a digest or version tag matching pattern ^v[0-9]"'
      - 'level=fatal msg="cis-1.23 profile is deprecated. Please use ''cis'' instead."'
    source: k3s 1.21 pkg/cli/agent, pkg/cli/server, pkg/clientaccess and install.sh; rke2 pkg/cli/cmds; k3s 1.0 pkg/cluster/join.go and pkg/dqlite; k3s 1.31 pkg/agent/run.go and pkg/etcd/etcd.go; system-agent install.sh; k3s 1.21 pkg/netutil/iface.go; rke2 pkg/podtemplate/config.go, pkg/bootstrap/bootstrap.go; https://github.com/rancher/rke2/issues/5781
    reported: true
  - id: k3s-option-retired
    role: context
    match: '(?:no-deploy|cluster-secret|no-flannel)(?: flag)? is deprecated\. Use'
    examples: 'level=fatal msg="cluster-secret is deprecated. Use --token instead."'
    source: the k8e fork of k3s 1.31, pkg/cli
  - id: k3s-reset-flag-left
    role: fatal
    match:
      - 'please remove the cluster-reset flag'
      - 'cannot perform cluster-reset while server URL is set'
    examples:
      - 'cluster-reset was successfully performed, please remove the cluster-reset flag and start k3s normally'
      - 'cannot perform cluster-reset while server URL is set - remove server from configuration before resetting'
    source: k3s 1.21 pkg/cluster/managed.go; the k8e fork of k3s 1.31, pkg/cli/server
  - id: command-line-misread
    role: context
    match:
      - 'No help topic for'
      - 'flag needs an argument: --?\w'
      - 'invalid (?:boolean )?value "[^"]*" for (?:flag )?-\w'
    examples:
      - 'No help topic for ''sever'''
      - 'Incorrect Usage: flag needs an argument: -token'
      - 'invalid boolean value "yes" for -cluster-init: parse error'
    source: k3s 1.21 vendor/github.com/urfave/cli and Go's flag package; gopkg.in/yaml.v2
  - id: k3s-usage
    role: advice
    match: '\((?:agent/(?:node|networking|runtime|flags)|experimental(?:/\w+)?|deprecated)\) [A-Z(]'
    examples: '--flannel-iface value (agent/networking) Override default flannel interface'
    source: k3s 1.21 pkg/cli/cmds
  - id: yaml-unparsable
    role: context
    match: 'yaml: (?:line \d+|unmarshal errors|did not find|mapping values|found character)'
    examples: 'level=fatal msg="yaml: line 3: could not find expected '':''"'
    source: k3s 1.21 vendor/gopkg.in/yaml.v2/decode.go
  - id: k3s-key-skipped
    role: context
    match: 'Unknown flag \S+ found in config\.yaml, skipping'
    examples: 'Unknown flag --sever found in config.yaml, skipping'
    source: k3s 1.31 pkg/configfilearg/parser.go
  - id: numbered-cis-profile
    role: context
    match: 'profile[:=] ?"?cis-1\.(?P<benchmark>\d+)"?(?:$| --)'
    examples: 'profile: "cis-1.23"'
    source: rke2-docs docs/security/hardening_guide.md

checks:
  - run: systemctl cat {{unit}}; grep -viE 'token|secret|password|datastore-endpoint' /etc/rancher/{{distro|k3s}}/config.yaml
    unless: rancher-in-docker
    why:
      en: the options that it is started with, without the secrets
      zh: 查看启动时使用的选项（不含密钥）
    sample: |
      # /etc/systemd/system/k3s.service
      [Service]
      ExecStart=/usr/local/bin/k3s server --no-deploy traefik
  - use: unit-log

fixes:
  - id: give-token
    when: no-token
    unless: rancher-in-docker
    summary:
      en: give this node the token from the server's server/token file
      zh: 把 server 上 server/token 文件中的 token 配置到本节点
    risk: restart
    caution:
      en: Set TOKEN to the content of /var/lib/rancher/{{distro|k3s}}/server/token on a working server. A k3s older than 1.21 may not read this file; run its installer again with K3S_TOKEN set.
      zh: 请把 TOKEN 设为正常 server 上 /var/lib/rancher/{{distro|k3s}}/server/token 的内容。1.21 之前的 k3s 可能不读取该文件，请设置 K3S_TOKEN 后重新运行安装脚本。
    commands:
      - 'D=/etc/rancher/{{distro|k3s}}/config.yaml.d; : "${TOKEN:?the token of the cluster}" && mkdir -p $D && (umask 077; printf ''token: "%s"\n'' "$TOKEN" >> $D/90-token.yaml)'
      - 'systemctl restart {{distribution-unit}}'
    verify: '{{verify-node}}'
    rollback: 'rm /etc/rancher/{{distro|k3s}}/config.yaml.d/90-token.yaml'
  - id: correct-option
    unless: rancher-in-docker
    summary:
      en: correct or remove the option that the message names
      zh: 修正或删除报错中指出的选项
    risk: restart
    caution:
      en: Running the install script again rewrites the unit, so keep options in config.yaml. On a node that Rancher provisioned, change the cluster's settings in Rancher.
      zh: 重新运行安装脚本会重写 unit 文件，因此选项最好写在 config.yaml 中。由 Rancher 部署的节点应在 Rancher 的集群配置中修改。
    commands:
      - for f in {{distribution-option-files}}; do [ -s "$f" ] && {{backup}} "$f" "$f.kbdiag" && ${EDITOR:-vi} "$f"; done
      - systemctl daemon-reload && systemctl restart {{distribution-unit}}
    verify: '{{verify-node}}'
    rollback: for f in {{distribution-option-files}}; do [ -e "$f.kbdiag" ] && cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload
  - id: clear-reset-mark
    when: [rancher-in-docker, k3s-reset-flag-left]
    summary:
      en: move aside the mark that an interrupted reset left in Rancher's data
      zh: 移走被中断的 reset 在 Rancher 数据目录中留下的标记文件
    risk: restart
    commands:
      - D=$(docker inspect -f '{{ range .Mounts }}{{ if eq .Destination "/var/lib/rancher" }}{{ .Source }}{{ end }}{{ end }}' {{rancher-id}})
      - mv "${D:?}/k3s/server/db/reset-flag" /root/reset-flag.kbdiag && {{restart}}
    verify: '{{verify-node}}'
    rollback: mv /root/reset-flag.kbdiag "${D:?}/k3s/server/db/reset-flag"

references:
  - https://docs.k3s.io/installation/configuration
  - https://docs.rke2.io/install/configuration
