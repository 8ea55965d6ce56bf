cause: kubeadm-config-invalid
prior: usual
consequences: [kubelet-not-bootstrapped]
title:
  en: kubeadm's configuration or arguments are invalid
  zh: kubeadm 的配置文件或参数无效
explanation:
  en: kubeadm stops before it changes the node when its file does not parse, is in a format that this release does not read, or when the arguments are incomplete. A command copied across several lines often loses a part.
  zh: 配置文件无法解析、格式不被当前版本支持，或参数不完整时，kubeadm 会在改动节点之前中止。跨行复制的命令经常会丢失一部分。

variants:
  - when: kubeadm-no-stable-endpoint
    title:
      en: The cluster was made without a control-plane endpoint
      zh: 创建集群时没有指定控制平面端点
    explanation:
      en: A second control-plane node can join only if the cluster has a controlPlaneEndpoint that the API server's certificate covers.
      zh: 只有集群配置了 controlPlaneEndpoint，且 API server 证书包含该地址，才能加入第二个控制平面节点。
  - when: kubeadm-shared-certificates-absent
    title:
      en: The joining control-plane node lacks the cluster's certificates
      zh: 待加入的控制平面节点缺少集群证书
    explanation:
      en: It needs --certificate-key, and the uploaded certificates are deleted after two hours.
      zh: 加入时需要 --certificate-key，而上传的证书两小时后就会被删除。

signatures:
  - id: kubeadm-format-refused
    role: fatal
    program: kubeadm
    match:
      - 'configuration file uses an old API spec'
      - 'is registered for version "kubeadm\.k8s\.io'
      - 'experimental API spec: .{0,80}is not allowed'
      - 'unknown configuration schema\.GroupVersionKind\{Group:"kubeadm\.k8s\.io'
    examples:
      - 'your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2"'
      - 'no kind "ClusterConfiguration" is registered for version "kubeadm.k8s.io/v1beta4"'
      - 'experimental API spec: "kubeadm.k8s.io/v1beta4" is not allowed.'
      - 'unknown configuration schema.GroupVersionKind{Group:"kubeadm.k8s.io", Version:"v1beta3", Kind:"JoinConfiguration"} for scheme definitions in'
    source: kubernetes 1.20 cmd/kubeadm/app/util/config/common.go; kubeadm 1.34; kubernetes 1.20 cmd/kubeadm/app/util/config/strict/strict.go
  - id: kubeadm-settings-refused
    role: fatal
    program: kubeadm
    match:
      - 'kind and apiVersion is mandatory information'
      - 'is specified twice in YAML file'
      - 'no InitConfiguration or ClusterConfiguration kind was found'
      - 'can not mix ''--config'' with arguments'
      - 'unable to read config from'
      - 'bootstrapToken or file must be set'
      - 'couldn''t parse subnet'
      - 'must be a valid IP address or a valid RFC-1123'
      - 'as "apiserver-advertise-address"'
      - 'cannot use "(?:[1-9a-f]|::1)\S* as the bind address for the API Server'
      - 'couldn''t parse Kubernetes version'
      - 'Go struct field (?:Cluster|Init|Join)Configuration'
      - 'unknown command \S+ for "kubeadm'
      - 'could not interpret GroupVersionKind'
      - 'unable to decode config from|couldn''t unmarshal YAML'
      - 'unknown API version for kubeadm configuration'
      - 'discoveryToken or discoveryFile must be set|discoveryTokenAPIServers not set|bootstrapToken and file cannot both be set'
      - 'must specify (?:master address|--token) \(see'
      - 'doesn''t match patterns for neither semantic version'
      - 'error parsing API AdvertiseAddress'
      - 'is not a valid feature name|unrecognized feature-gate key'
      - 'specify individual checks if ''all'' is used'
      - 'Subnet: Invalid value.{0,60}subnet is too small'
      - 'must be a valid number between 1 and 65535'
      - 'altname is not a valid IP address'
      - 'unable to fetch file\. URL.{0,120}status: 404'
      - 'either \.Etcd\.Local or \.Etcd\.External is required'
      - 'invalid image repository format'
      - 'the URL without scheme is not allowed'
      - 'not a valid HTTPS URL or a file on disk'
      - 'couldn''t find authentication credentials for the TLS'
      - 'unable to decode config: v1\w+\.\w+Configuration'
    examples:
      - 'invalid configuration for GroupVersionKind /, Kind=: kind and apiVersion is mandatory information that must be specified'
      - 'invalid configuration: kind "InitConfiguration" is specified twice in YAML file'
      - 'no InitConfiguration or ClusterConfiguration kind was found in the YAML file'
      - 'can not mix ''--config'' with arguments [pod-network-cidr]'
      - 'unable to read config from "kubeadm.yaml"'
      - 'discovery: Invalid value: "": bootstrapToken or file must be set'
      - 'networking.podSubnet: Invalid value: "10.244.0.0": couldn''t parse subnet'
      - 'hostport cp_1:6443: host ''cp_1'' must be a valid IP address or a valid RFC-1123 DNS subdomain'
      - 'couldn''t use "cp1" as "apiserver-advertise-address", must be ipv4 or ipv6 address'
      - 'cannot use "127.0.0.1" as the bind address for the API Server'
      - 'couldn''t parse Kubernetes version "1.31"'
      - 'json: cannot unmarshal object into Go struct field ClusterConfiguration.apiServer.extraArgs'
      - 'unknown command "10.244.0.0/16" for "kubeadm init"'
      - 'could not interpret GroupVersionKind; unmarshal error: error converting YAML to JSON'
      - 'unable to decode config from bytes: couldn''t unmarshal YAML'
      - 'unknown API version for kubeadm configuration'
      - 'discoveryToken or discoveryFile must be set'
      - 'must specify master address (see --help)'
      - 'version "latest1" doesn''t match patterns for neither semantic version nor labels'
      - 'error parsing API AdvertiseAddress cp1: is not a valid textual representation of an IP address'
      - 'unrecognized feature-gate key: CoreDNS'
      - 'don''t specify individual checks if ''all'' is used'
      - 'networking.serviceSubnet: Invalid value: "10.96.0.0/30": subnet is too small'
      - 'hostport lb.example.com:64430x: port 64430x must be a valid number between 1 and 65535, inclusive'
      - 'apiServer.certSANs: Invalid value: "my_host": altname is not a valid IP address, DNS label or a DNS label with subdomain wildcards'
      - 'unable to fetch file. URL: "https://dl.k8s.io/release/stable-1.99.txt", status: 404 Not Found'
      - 'etcd: Invalid value: "": either .Etcd.Local or .Etcd.External is required'
      - 'imageRepository: Invalid value: "https://reg.example.com": invalid image repository format'
      - 'etcd.external.endpoints: Invalid value: "10.0.0.9:2379": the URL without scheme is not allowed'
      - 'discovery.file.kubeConfigPath: Invalid value: "cluster.conf": not a valid HTTPS URL or a file on disk'
      - 'error execution phase preflight: couldn''t find authentication credentials for the TLS boostrap process. Please use Token discovery, a discovery file with embedded authentication credentials'
      - 'unable to decode config: v1alpha2.MasterConfiguration.API: AdvertiseAddress: ReadString: expects " or n, but found 0'
    source: kubernetes 1.20 cmd/kubeadm/app/util, util/config and apis/kubeadm/validation; kubeadm 1.5 to 1.23; kubernetes 1.20.2 cmd/kubeadm/app/util/endpoint.go, cmd/kubeadm/app/apis/kubeadm/validation/validation.go, cmd/kubeadm/app/util/version.go, cmd/kubeadm/app/cmd/init.go, cmd/kubeadm/app/discovery/discovery.go; kubeadm 1.34; kubernetes 1.11 cmd/kubeadm/app/util/config/masterconfig.go
    unless: 'cannot use "0\.0\.0\.0" as the bind address'
  - id: kubeadm-no-stable-endpoint
    role: fatal
    program: kubeadm
    match: 'have a stable controlPlaneEndpoint'
    unless: 'Please ensure|The cluster has'
    examples: 'unable to add a new control plane instance a cluster that doesn''t have a stable controlPlaneEndpoint address'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd/phases/join/preflight.go
  - id: kubeadm-shared-certificates-absent
    role: fatal
    program: kubeadm
    match:
      - 'failure loading certificate for .{0,200}no such file'
      - 'the Secret does not include the required certificate'
    examples:
      - 'failure loading certificate for CA: couldn''t load the certificate file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory'
      - 'the Secret does not include the required certificate or key - name: external-etcd.crt'
    source: kubernetes 1.20 cmd/kubeadm/app/phases/copycerts and phases/certs/certs.go; kubeadm 1.18
  - id: too-many-arguments
    role: fault
    match: 'accepts at most 1 arg\(s\), received'
    examples: 'accepts at most 1 arg(s), received 3'
    source: kubeadm 1.18; cobra args.go
  - id: kubeadm-usage
    role: context
    program: kubeadm
    match:
      - '\bkubeadm (?:init|join|reset|upgrade \w+)(?: \[api-server-endpoint\])? \[flags\]'
      - 'The path to the ''real'' host root filesystem'
    examples:
      - 'kubeadm join [api-server-endpoint] [flags]'
      - '--rootfs string [EXPERIMENTAL] The path to the ''real'' host root filesystem.'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd
  - id: kubeadm-ca-hash-absent
    role: fatal
    program: kubeadm
    match: 'using token-based discovery without'
    examples: 'discovery.bootstrapToken: Invalid value: "": using token-based discovery without caCertHashes can be unsafe.'
    source: kubernetes 1.20 cmd/kubeadm/app/apis/kubeadm/validation/validation.go

checks:
  - run: kubeadm version -o short
    answeredBy: "ComponentVersion:kubeadm"
    why:
      en: the release decides which formats kubeadm reads
      zh: kubeadm 的版本决定了它支持哪些配置格式
    sample: v1.31.2

fixes:
  - id: migrate
    when: kubeadm-format-refused
    summary:
      en: convert the file to this release's format
      zh: 把配置文件转换为当前版本的格式
    risk: none
    caution:
      en: Set CONFIG to the file. A format that this kubeadm no longer reads must be converted by the older kubeadm that the message names.
      zh: 请把 CONFIG 设为该文件。当前 kubeadm 已无法读取的格式，须用报错中指出的旧版 kubeadm 来转换。
    commands: kubeadm config migrate --old-config "${CONFIG:?}" --new-config "$CONFIG.migrated"
    verify: 'kubeadm init --dry-run --config "$CONFIG.migrated"   # then without --dry-run, and kubectl get nodes,pods -A'
    rollback: 'true   # the original is untouched'
  - id: upload-certificates
    when: kubeadm-shared-certificates-absent
    summary:
      en: upload the certificates again, and join with the command that this prints
      zh: 重新上传证书，并使用输出的命令加入
    risk: none
    where: server
    commands: kubeadm token create --print-join-command --certificate-key "$(kubeadm init phase upload-certs --upload-certs | tail -n 1)"
    verify: '{{verify-node}}'
    rollback: kubectl -n kube-system delete secret kubeadm-certs
  - id: set-endpoint
    when: kubeadm-no-stable-endpoint
    summary:
      en: add controlPlaneEndpoint to the cluster's ClusterConfiguration
      zh: 在集群的 ClusterConfiguration 中添加 controlPlaneEndpoint
    risk: none
    where: kubectl
    caution:
      en: An address other than the first node's must be added to the API server's certificate and to every kubeconfig. A new cluster is simpler to make again with --control-plane-endpoint.
      zh: 如果使用的不是第一个节点的地址，还须把它加入 API server 证书和所有 kubeconfig。新建的集群直接带 --control-plane-endpoint 重建更简单。
    commands: kubectl -n kube-system get configmap kubeadm-config -o yaml >> kubeadm-config.kbdiag && kubectl -n kube-system edit configmap kubeadm-config
    verify: '{{verify-node}}'
    rollback: 'kubectl -n kube-system edit configmap kubeadm-config   # as in kubeadm-config.kbdiag'
  - id: compare-with-defaults
    unless: kubeadm-no-stable-endpoint|kubeadm-shared-certificates-absent
    summary:
      en: correct what the message names, beside this release's own template
      zh: 对照当前版本的配置模板，修正报错中指出的内容
    risk: none
    commands: kubeadm config print init-defaults
    verify: 'kubeadm init --dry-run --config "${CONFIG:?}"   # then without --dry-run, and kubectl get nodes,pods -A'
    rollback: 'true   # this only prints'

references:
  - https://kubernetes.io/docs/reference/config-api/kubeadm-config.v1beta4/
