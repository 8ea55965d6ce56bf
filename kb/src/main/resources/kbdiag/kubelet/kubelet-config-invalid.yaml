cause: kubelet-config-invalid
prior: usual
title:
  en: The kubelet's configuration is invalid
  zh: kubelet 配置无效
explanation:
  en: The kubelet exits when its configuration does not parse, or when a setting or flag has a value that it cannot accept. The message names the line or field.
  zh: 配置文件无法解析，或某个配置项、参数的取值不被接受时，kubelet 会直接退出。报错中给出了具体的行或字段。

variants:
  - when: kubelet-label-refused
    title:
      en: The kubelet may not give itself this label or taint
      zh: kubelet 不能给自己设置该标签或污点
    explanation:
      en: A kubelet may set only a few labels under kubernetes.io and k8s.io, and node-role is not among them. Take it out of the node's settings and apply it with kubectl label.
      zh: kubelet 只能设置 kubernetes.io 和 k8s.io 下的少数标签，node-role 不在其中。请从节点配置中删除，改用 kubectl label 设置。
  - when: kubelet-reservation-invalid
    title:
      en: The kubelet's reserved resources do not fit this node
      zh: kubelet 的预留资源与本节点不符
    explanation:
      en: kubeReserved, systemReserved and evictionHard together must be less than the node has, and the static CPU policy needs some CPU reserved.
      zh: kubeReserved、systemReserved 与 evictionHard 之和必须小于节点容量；使用 static CPU 策略时还必须预留 CPU。
  - when: reserved-cgroup-absent
    title:
      en: The kubelet is told to enforce a reservation on a cgroup that it cannot use
      zh: kubelet 被要求对一个无法使用的 cgroup 强制执行资源预留
    explanation:
      en: The kubelet does not create kubeReservedCgroup or systemReservedCgroup. Each must exist with every controller and use less than is reserved; otherwise leave only pods in enforceNodeAllocatable.
      zh: kubelet 不会创建 kubeReservedCgroup 或 systemReservedCgroup。它们必须已存在、具备全部控制器，且用量低于预留值；否则请在 enforceNodeAllocatable 中只保留 pods。

signatures:
  - id: kubelet-config-unparsable
    role: fatal
    program: kubelet
    match:
      - 'kubelet (?:config|dropin) file.{0,260}(?:failed to decode|unmarshal|error converting|yaml: line|no kind|is missing in)'
      - 'Go struct field Kubelet\w*Configuration'
      - 'v1beta1\.KubeletConfiguration\.\w+:'
      - 'no kind "KubeletConfiguration" is registered'
      - 'failed to merge kubelet configs'
    unless: 'no such file|lenient decoding'
    examples:
      - 'failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to decode: yaml: line 12: did not find expected key'
      - 'json: cannot unmarshal string into Go struct field KubeletConfiguration.maxPods of type int32'
      - 'v1beta1.KubeletConfiguration.ClusterDNS: []string: decode slice: expect [ or n'
      - 'no kind "KubeletConfiguration" is registered for version "kubelet.config.k8s.io/v1"'
      - 'failed to merge kubelet configs: failed to walk through kubelet dropin directory'
    source: kubernetes 1.20 pkg/kubelet/kubeletconfig/configfiles and util/codec; kubelet 1.34
  - id: kubelet-config-refused
    role: fatal
    program: kubelet
    match:
      - 'failed to validate kubelet (?:configuration|flags)'
      - 'invalid configuration: \w+ \(--[\w-]+\)'
      - 'parse kubelet flag.{0,12}(?:invalid argument|bad flag syntax|flag needs an argument)'
      - 'unsupported eviction signal'
      - 'grace period must be specified for the soft eviction'
      - 'eviction (?:percentage )?threshold \S+ must be'
      - 'run Kubelet:.{0,120}(?:quantities must match|failed to parse quantity|cannot reserve|unknown policy|unknown authorization mode|no authorization mode|bad --node-ip|dual-stack --node-ip|invalid cpuset)'
      - 'plugin binary directory \S+ did not exist'
      - 'invalid (?:High|Low)ThresholdPercent|can not be higher than HighThresholdPercent'
      - 'invalid eviction grace period|invalid minimum garbage collection age'
      - 'are not known to be namespaced'
      - 'resource quantity for \S+ cannot be negative'
      - 'No authentication method configured'
      - 'Cipher suite \S+ not supported or doesn''t exist'
      - 'unknown tls version'
      - 'is not a subset of online-cpus'
      - 'invalid MaxFiles \d'
      - 'unsupported on machines with more than'
      - 'unknown CPU Manager Policy option'
      - 'Unsupported log format'
      - '--qos-reserved value failed'
      - 'plugin binary executable.{0,160}did not exist'
      - 'determined by Node Allocatable feature'
      - 'cgroups-per-qos was specified and cgroup-root was not'
      - 'nodeIP must be a valid IP address'
      - 'memorySwap\.swapBehavior "\w+" must be'
    unless: 'cgroup v1|feature gate|feature-gates|containerRuntimeEndpoint|container.runtime.endpoint'
    examples:
      - 'failed to validate kubelet configuration, error: invalid configuration: maxPods (--max-pods) -1 must not be a negative number'
      - 'invalid configuration: imageGCLowThresholdPercent (--image-gc-low-threshold) 90 must be less than imageGCHighThresholdPercent'
      - 'failed to parse kubelet flag: invalid argument "many" for "--max-pods" flag'
      - 'failed to run Kubelet: unsupported eviction signal memory.free'
      - 'grace period must be specified for the soft eviction threshold memory.available'
      - 'eviction percentage threshold nodefs.available must be <= 100%: 110%'
      - 'failed to run Kubelet: quantities must match the regular expression'
      - 'Failed to register CRI auth plugins: plugin binary directory /opt/providers did not exist'
      - 'LowThresholdPercent 90 can not be higher than HighThresholdPercent 85'
      - 'invalid eviction grace period specified: -1s'
      - 'the sysctl "vm.swappiness" are not known to be namespaced'
      - 'resource quantity for "memory" cannot be negative: -1'
      - 'failed to run Kubelet: No authentication method configured'
      - '"command failed" err="failed to construct kubelet dependencies: Cipher suite TLS_RSA_WITH_X not supported or doesn''t exist"'
      - '"command failed" err="failed to construct kubelet dependencies: unknown tls version "TLS12""'
      - '"command failed" err="failed to run Kubelet: reserved-cpus: 0-7 is not a subset of online-cpus: 0-3"'
      - '"command failed" err="failed to run Kubelet: failed to create kubelet: invalid MaxFiles 1, must be > 1"'
      - '"command failed" err="failed to run Kubelet: unsupported on machines with more than 8 NUMA Nodes"'
      - '"command failed" err="failed to run Kubelet: unknown CPU Manager Policy option: "full-pcpu""'
      - '"command failed" err="initialize logging: format: Invalid value: "jsn": Unsupported log format"'
      - 'failed to run Kubelet: --qos-reserved value failed to parse: percentage value must be between 0% and 100%'
      - '"Failed to register CRI auth plugins" err="plugin binary executable /etc/eks/image-credential-provider/ecr-credential-provider did not exist"'
      - '"command failed" err="failed to run Kubelet: the total amount "1Gi" of type "memory" is not equal to the value "1124Mi" determined by Node Allocatable feature"'
      - 'failed to run Kubelet: invalid configuration: cgroups-per-qos was specified and cgroup-root was not specified. To enable the QoS cgroup hierarchy you need to specify a valid cgroup-root'
      - '"command failed" err="failed to run Kubelet: nodeIP must be a valid IP address"'
      - 'error: invalid configuration: memorySwap.swapBehavior "UnlimitedSwap" must be one of: "", "LimitedSwap" or "NoSwap", path: &TypeMeta{Kind:,APIVersion:,}'
    source: kubernetes 1.20 cmd/kubelet/app, pkg/kubelet/apis/config/validation, pkg/kubelet/eviction/helpers.go and pkg/kubelet/cm; kubelet 1.34; kubernetes 1.20 pkg/kubelet; kubelet 1.34; component-base cli/flag/ciphersuites_flag.go, logs/api/v1/options.go; kubelet 1.23; kubernetes 1.20.2 pkg/kubelet/logs/container_log_manager.go, pkg/kubelet/cm/topologymanager/topology_manager.go, pkg/kubelet/cm/container_manager_linux.go, pkg/kubelet/kubelet_node_status.go; https://github.com/canonical/microk8s/issues/4704
    reported: true
  - id: kubelet-label-refused
    role: context
    program: kubelet
    match:
      - 'unknown ''kubernetes\.io'' or ''k8s\.io'' labels'
      - 'invalid node labels:'
      - 'invalid taint (?:effect|spec)'
      - 'is not allowed to (?:modify labels|set the following labels)'
      - 'Node "[^"\s]+" is invalid: \[?metadata\.labels'
    examples:
      - 'unknown ''kubernetes.io'' or ''k8s.io'' labels specified with --node-labels: [node-role.kubernetes.io/worker]'
      - 'invalid node labels: ''a b'' - name part must consist of alphanumeric characters'
      - 'invalid taint effect: NoSchedul, unsupported taint effect'
      - 'nodes "worker3" is forbidden: is not allowed to modify labels: node-role.kubernetes.io/master'
      - 'Node "worker3" is invalid: metadata.labels: Invalid value: "rack 4"'
    source: kubernetes 1.20 cmd/kubelet/app/options/options.go and pkg/util/taints; kubelet 1.34; kubernetes 1.20 plugin/pkg/admission/noderestriction
    unless: 'Node "[^"\s]{64,}" is invalid'
  - id: kubelet-reservation-invalid
    role: fatal
    program: kubelet
    match:
      - 'invalid Node Allocatable configuration'
      - 'the static policy requires systemreserved'
      - 'unable to (?:determine reserved CPU resources|reserve the required amount of CPUs)'
    examples:
      - 'Failed to start ContainerManager invalid Node Allocatable configuration. Resource "memory" has a reservation of 8Gi but capacity of 4Gi'
      - '[cpumanager] the static policy requires systemreserved.cpu + kubereserved.cpu to be greater than zero'
      - '[cpumanager] unable to determine reserved CPU resources for static policy'
    source: kubernetes 1.20 pkg/kubelet/cm/node_container_manager_linux.go and cpumanager
  - id: kubelet-kubeconfig-unparsable
    role: fatal
    program: kubelet
    match:
      - '(?:invalid|unable to load(?: bootstrap)?) kubeconfig:.{0,200}(?:yaml:|json:|illegal base64|couldn''t get version|no server found|context was not found)'
      - 'error loading config file "\S*kubelet[\w.-]*": (?:yaml|json|illegal base64|couldn)'
      - 'exec plugin: invalid apiVersion'
      - 'kubeconfig: .{0,80}-data and \S+ are both specified for'
      - 'specifying a root certificates file with the insecure flag is not allowed'
    examples:
      - 'invalid kubeconfig: error loading config file "/etc/kubernetes/kubelet.conf": yaml: line 4: mapping values are not allowed in this context'
      - 'error loading config file "/etc/kubernetes/kubelet.conf": yaml: control characters are not allowed'
      - 'failed to run Kubelet: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"'
      - 'failed to run Kubelet: invalid kubeconfig: invalid configuration: client-cert-data and client-cert are both specified for default-auth. client-cert-data will override.'
      - 'failed to run Kubelet: specifying a root certificates file with the insecure flag is not allowed'
    source: kubernetes 1.20 cmd/kubelet/app/server.go and client-go tools/clientcmd/loader.go; kubernetes 1.20.2 staging/src/k8s.io/client-go/plugin/pkg/client/auth/exec/exec.go, staging/src/k8s.io/client-go/tools/clientcmd/validation.go, staging/src/k8s.io/client-go/transport/transport.go
  - id: stray-argument
    role: context
    match: 'unknown command'
    examples: '"command failed" err="unknown command systemd"'
    source: kubernetes 1.20 cmd/kubelet/app/server.go; kubelet 1.34
  - id: node-ip-unusable
    role: fault
    program: kubelet
    match: 'nodeIP can''t be (?:loopback|a )'
    examples: 'failed to validate nodeIP: nodeIP can''t be loopback address'
    source: kubernetes 1.20 pkg/kubelet/kubelet_node_status.go
  - id: flag-value-refused
    role: context
    match:
      - 'invalid argument "[^"]*" for "?--[\w-]+'
      - 'unsupported container runtime "'
    unless: 'feature.gate|runtime "docker"'
    examples:
      - 'invalid argument "many" for "--max-pods" flag'
      - 'unsupported container runtime "containerd" specified'
    source: kubelet 1.18; kubelet 1.5 to 1.14 pkg/kubelet/kubelet.go
  - id: reserved-cgroup-absent
    role: fatal
    program: kubelet
    match: 'Failed to enforce (?:Kube|System) Reserved Cgroup Limits'
    unless: 'permission denied|read-only'
    examples: 'Failed to start ContainerManager Failed to enforce Kube Reserved Cgroup Limits on "/kube.slice": ["kube"] cgroup does not exist'
    source: kubelet 1.9 to 1.34 pkg/kubelet/cm
  - id: kubelet-setting-needs-gate
    role: fatal
    program: kubelet
    match:
      - 'feature gate must be enabled in order to use the --'
      - 'invalid configuration: .{0,100}requires feature gate'
    examples:
      - 'the DynamicKubeletConfig feature gate must be enabled in order to use the --dynamic-config-dir flag'
      - 'invalid configuration: cpuCFSQuotaPeriod 5ms requires feature gate CustomCPUCFSQuotaPeriod'
    source: kubernetes 1.20 cmd/kubelet/app/options/options.go and pkg/kubelet/apis/config/validation/validation.go

checks:
  - run: cat /var/lib/kubelet/config.yaml
    unless: k3s|rke2|k0s|microk8s|rancher-in-docker
    answeredBy: "ConfigFile:/var/lib/kubelet/config.yaml"
    why:
      en: shows whether the file parses, and what it sets
      zh: 查看该文件能否解析及其配置内容
    sample: |
      apiVersion: kubelet.config.k8s.io/v1beta1
      kind: KubeletConfiguration
      cgroupDriver: systemd
  - use: unit-log

fixes:
  - id: correct-file
    unless: k3s|rke2|k0s|microk8s|kubelet-label-refused
    summary:
      en: correct the line or field that the message names
      zh: 修正报错中指出的行或字段
    risk: restart
    caution:
      en: Correct it at its source too (kubeadm's kubelet-config ConfigMap, or the installer's variables), or the next upgrade brings it back.
      zh: 还要在源头修正（kubeadm 的 kubelet-config ConfigMap 或安装工具的变量），否则下次升级时问题会重现。
    commands:
      - '{{backup}} /var/lib/kubelet/config.yaml /var/lib/kubelet/config.yaml.kbdiag'
      - ${EDITOR:-vi} /var/lib/kubelet/config.yaml
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a /var/lib/kubelet/config.yaml.kbdiag /var/lib/kubelet/config.yaml && {{restart}}
  - id: correct-flags
    unless: k3s|rke2|k0s
    summary:
      en: if the value comes from a flag, correct it where it is set
      zh: 如果该值来自命令行参数，请在设置它的文件中修正
    risk: restart
    commands:
      - for f in {{kubelet-flag-files}}; do grep -qs -- ' --\|="\?--' "$f" && {{backup}} "$f" "$f.kbdiag" && ${EDITOR:-vi} "$f"; done
      - systemctl daemon-reload && {{restart}}
    verify: '{{verify-node}}'
    rollback: for f in {{kubelet-flag-files}}; do [ -e "$f.kbdiag" ] && cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload
  - id: correct-distribution
    when: k3s|rke2
    summary:
      en: correct kubelet-arg, node-label or node-taint in the distribution's configuration
      zh: 在发行版的配置中修正 kubelet-arg、node-label 或 node-taint
    risk: restart
    caution:
      en: Options given to the install script are in the unit instead. On a node that Rancher provisioned, change the cluster's settings in Rancher.
      zh: 传给安装脚本的参数保存在 unit 文件中。由 Rancher 部署的节点应在 Rancher 的集群配置中修改。
    commands:
      - '{{backup}} /etc/rancher/{{distro}}/config.yaml /etc/rancher/{{distro}}/config.yaml.kbdiag'
      - ${EDITOR:-vi} /etc/rancher/{{distro}}/config.yaml
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a /etc/rancher/{{distro}}/config.yaml.kbdiag /etc/rancher/{{distro}}/config.yaml && {{restart}}
  - id: kubeasz-template
    when: kubeasz
    where: installer
    summary:
      en: make the same change in the templates of kubeasz, so that its next run keeps it
      zh: 在 kubeasz 的模板中做同样的修改，避免下次执行时被还原
    risk: none
    commands: 'for F in /etc/kubeasz/roles/kube-node/templates/kubelet{.service,-config.yaml}.j2; do {{backup}} "$F" "$F.kbdiag" && ${EDITOR:-vi} "$F"; done'
    verify: 'for F in /etc/kubeasz/roles/kube-node/templates/kubelet{.service,-config.yaml}.j2; do diff "$F.kbdiag" "$F"; done'
    rollback: 'for F in /etc/kubeasz/roles/kube-node/templates/kubelet{.service,-config.yaml}.j2; do cp -a "$F.kbdiag" "$F"; done'
  - id: kubespray-variable
    when: kubespray
    where: installer
    summary:
      en: correct the kubelet_ variables in the inventory of Kubespray, so that its next run keeps the fix
      zh: 在 Kubespray 的 inventory 中改正 以 kubelet_ 开头的变量，避免下次执行时被还原
    risk: none
    commands: 'for F in $(grep -rlE --include="*.y*ml" ''^(kubelet_\w+):'' "{{kubespray-inventory}}"); do {{backup}} "$F" "$F.kbdiag" && ${EDITOR:-vi} "$F"; done'
    verify: 'grep -rE -A5 --include="*.y*ml" ''^(kubelet_\w+):'' "{{kubespray-inventory}}"'
    rollback: 'for F in $(find "{{kubespray-inventory}}" -name "*.kbdiag"); do cp -a "$F" "${F%.kbdiag}"; done'

references:
  - https://kubernetes.io/docs/reference/config-api/kubelet-config.v1beta1/
