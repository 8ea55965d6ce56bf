cause: cni-config-invalid
prior: usual
title:
  en: The CNI configuration is malformed, unsupported or left over
  zh: CNI 配置格式错误、版本不受支持或是遗留文件
explanation:
  en: The runtime uses the first file in the CNI directory, in alphabetical order. It does not parse, states a cniVersion that the plugins do not speak, or belongs to a network plugin that has been removed.
  zh: 容器运行时只使用 CNI 目录中按字母顺序排在最前的文件。该文件无法解析、声明的 cniVersion 不被插件支持，或属于已经卸载的网络插件。

variants:
  - when: flannel-config-unreadable|flannel-key-absent
    title:
      en: "flannel's own configuration is missing or does not parse"
      zh: "flannel 自身的配置缺失或无法解析"
    explanation:
      en: "flannel reads its range and back end from net-conf.json in its ConfigMap, or from a key in etcd. Old releases see only keys written with etcd's v2 API."
      zh: "flannel 从 ConfigMap 中的 net-conf.json 或 etcd 中的键读取网段和后端。旧版本只能看到通过 etcd v2 API 写入的键。"

terms:
  faulty-cni-file:
    - {is: '{{cniFile}}'}
    - {is: '$(ls {{cni-conf-dir}}/*.conf* | head -n 1)'}

signatures:
  - id: cni-config-unreadable
    role: fault
    match:
      - '(?:Error loading|failed to load) CNI config (?:list )?file(?: (?P<cniFile>/[\w./-]*\w))?'
      - 'perhaps this is a \.conflist|invalid cni config'
      - 'error parsing configuration(?: list)?: (?:missing ''|no ''|no name|invalid character|unexpected end)'
      - 'missing network name'
      - 'no plugin name provided|no IP ranges specified'
      - 'must be called as chained plugin'
      - 'IPAM config missing ''ipam'' key'
      - 'failed to load netconf'
      - 'ARGS: unknown args'
      - 'invalid characters found in network name'
    examples:
      - 'Error loading CNI config file /etc/cni/net.d/10-flannel.conf: no ''type'''
      - 'no ''type''; perhaps this is a .conflist?'
      - 'error parsing configuration list: unexpected end of JSON input'
      - 'missing network name'
      - 'failed to set up pod network: no IP ranges specified'
      - 'plugin type="portmap" failed (add): must be called as chained plugin'
      - 'plugin type="bridge" failed (add): IPAM config missing ''ipam'' key'
      - 'failed to setup network for sandbox "4f1": plugin type="bridge" failed (add): failed to load netconf: json: cannot unmarshal string into Go struct field NetConf.mtu'
      - 'plugin type="bridge" failed (add): ARGS: unknown args ["K8S_POD_NAMESPACE=kube-system"]'
      - 'failed to setup network for sandbox "4f1": invalid characters found in network name'
    source: kubernetes 1.20 pkg/kubelet/dockershim/network/cni/cni.go; containerd's go-cni opts.go; libcni conf.go; containernetworking plugins 1.9 plugins/ipam/host-local; plugins plugins/meta/bandwidth/main.go, plugins/ipam/host-local/backend/allocator/config.go, plugins/main/bridge/bridge.go; containerd vendor/github.com/containernetworking/cni/pkg/types/args.go, vendor/github.com/containernetworking/cni/pkg/utils/utils.go
  - id: cni-version-unsupported
    role: fault
    match:
      - 'incompatible CNI versions'
      - 'unsupported CNI result version|does not support config version'
      - 'cannot convert version (?:\[|0\.3\.x)'
    examples:
      - 'incompatible CNI versions; config is "1.0.0", plugin supports ["0.3.1" "0.4.0"]'
      - 'plugin flannel does not support config version ""'
      - 'cannot convert version ["" "0.1.0" "0.2.0"] to 0.4.0'
    source: libcni pkg/version and pkg/skel, in kubelet 1.23 and containerd 2.2; containernetworking cni 0.7 pkg/types
  - id: cni-config-rejected
    role: fault
    match:
      - 'Error validating CNI config|failed to find network info for sandbox'
      - 'cannot convert: no valid IP addresses'
      - 'failed to lookup master'
      - 'Invalid IP autodetection method'
    examples:
      - 'Error validating CNI config list'
      - 'failed to setup network for sandbox "4f2a": cannot convert: no valid IP addresses'
      - 'plugin type="macvlan" failed (add): failed to lookup master "eth0": Link not found'
      - '[ERROR][9] startup/autodetection_methods.go 78: Invalid IP autodetection method: eth0'
    source: kubernetes 1.20 pkg/kubelet/dockershim/network/cni/cni.go; containerd 2.2 internal/cri/server/sandbox_run.go; containernetworking cni pkg/types; plugins plugins/main/ipvlan/ipvlan.go; multus-cni pkg/server/exec_chroot.go; calico node/pkg/lifecycle/startup/autodetection/autodetection_methods.go
  - id: flannel-config-unreadable
    role: fatal
    match:
      - 'error parsing subnet config|failed to read net conf'
      - 'please define a correct \w*Network parameter'
      - 'Error fetching backend'
      - 'error decoding VXLAN backend config'
      - 'env variables POD_NAME and POD_NAMESPACE must be set'
    examples:
      - 'Failed to create SubnetManager: error parsing subnet config: invalid character ''}'''
      - 'please define a correct Network parameter in the flannel config'
      - 'Error fetching backend: unknown backend type: vxlam'
      - 'Error registering network: error decoding VXLAN backend config: json: cannot unmarshal string into Go struct field .VNI of type int'
      - 'Failed to create SubnetManager: env variables POD_NAME and POD_NAMESPACE must be set'
    source: flannel 0.11 and 0.27 subnet/kube/kube.go and subnet/config.go; flannel main.go, pkg/backend/vxlan/vxlan.go, pkg/subnet/kube/kube.go
  - id: flannel-key-absent
    role: fault
    match: '(?:network config|create SubnetManager): 100: Key not found'
    examples: 'Couldn''t fetch network config: 100: Key not found (/coreos.com) [12]'
    source: https://github.com/flannel-io/flannel/issues/1168
    reported: true
  - id: cni-version-empty
    role: fault
    match:
      - 'for sandbox.*the version is empty'
      - 'failed to convert major version part "":'
    examples:
      - 'failed to destroy network for sandbox "4f2a": invalid version "": the version is empty'
      - 'level=error msg="Error deleting network: failed to convert major version part "": strconv.Atoi: parsing "": invalid syntax"'
    source: https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/; containernetworking/cni pkg/version/plugin.go
    reported: true
  - id: network-plugin-removed
    role: context
    match:
      - '(?:kubectl delete -f \S*?|helm (?:uninstall|delete) )(?P<removed>flannel|calico|cilium|weave)'
      - '(?:uninstalled|removed|(?:switched|moved|migrated) from) (?P<removed>flannel|calico|cilium|weave)\b'
    examples:
      - 'kubectl delete -f kube-flannel.yml'
      - 'we switched from Weave to Calico'
    source: https://github.com/flannel-io/flannel/issues/2063
    reported: true

checks:
  - run: cat "$(ls {{cni-conf-dir}}/*.conf* | head -n 1)"
    answeredBy: CniConfig
    decidesFix: true
    why: {en: "the network configuration that is in use", zh: "查看实际使用的网络配置"}
    sample: |
      {
        "name": "cbr0",
        "cniVersion": "1.0.0",
        "plugins": [{"type": "flannel"}, {"type": "portmap"}]
      }
  - use: cni-agent-log

fixes:
  - id: set-version
    summary: {en: "state a version that old and new plugins both speak", zh: "改用新旧插件都支持的 cniVersion"}
    risk: restart
    when: cni-version-unsupported|cni-version-empty
    caution:
      en: If a plugin's pod writes the file, change its ConfigMap too, or upgrade the plugins.
      zh: 如果该文件由插件的 Pod 生成，请同时修改其 ConfigMap，或升级插件。
    commands:
      - file="{{faulty-cni-file}}" && {{backup}} "$file" /etc/cni-config.kbdiag
      - python3 -c 'import json,sys; c=json.load(open(sys.argv[1])); c["cniVersion"]="0.3.1"; json.dump(c,open(sys.argv[1],"w"),indent=2)' "$file"
      - '{{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: cp -a /etc/cni-config.kbdiag "$file"
  - id: move-aside
    unless: flannel-config-unreadable|flannel-key-absent
    summary: {en: "move the faulty or leftover file aside", zh: "移走有问题的或遗留的配置文件"}
    risk: restart
    caution:
      en: Check that the file is the faulty one. If it is that of the plugin you use, restart the plugin's pod, which writes it again.
      zh: 请先确认该文件就是有问题的文件。如果它属于正在使用的插件，请重启该插件的 Pod 以重新生成。
    commands:
      - mkdir -p /etc/cni/net.d.kbdiag && mv -v --backup=numbered "{{faulty-cni-file}}" /etc/cni/net.d.kbdiag/
      - '{{restart-runtime}}'
    verify: '{{verify-node}}'
    rollback: cp -an /etc/cni/net.d.kbdiag/. {{cni-conf-dir}}/
  - id: mend-flannel-config
    when: flannel-config-unreadable
    where: kubectl
    summary:
      en: "correct net-conf.json in flannel's ConfigMap"
      zh: "修正 flannel ConfigMap 中的 net-conf.json"
    risk: restart
    commands:
      - 'space=$({{kubectl}} get configmap -A | awk ''$2 == "kube-flannel-cfg" {print $1; exit}'')'
      - '{{kubectl}} -n "${space:?}" get configmap kube-flannel-cfg -o yaml > kube-flannel-cfg.kbdiag.yaml && {{kubectl}} -n "$space" edit configmap kube-flannel-cfg'
      - '{{kubectl}} -n "${space:?}" delete pod -l app=flannel'
    verify: '{{verify-node}}'
    rollback: 'sed ''/resourceVersion:/d'' kube-flannel-cfg.kbdiag.yaml | {{kubectl}} replace -f -'
  - id: write-flannel-key
    when: flannel-key-absent
    where: server
    summary:
      en: "write flannel's key with etcd's v2 API"
      zh: "用 etcd v2 API 写入 flannel 的配置键"
    risk: restart
    caution:
      en: "Set PREFIX to flanneld's -etcd-prefix, and give etcdctl the same endpoints and certificates. A key that exists is left alone."
      zh: "请将 PREFIX 设为 flanneld 的 -etcd-prefix，并为 etcdctl 指定相同的地址和证书。已存在的键不会被覆盖。"
    commands:
      - 'ETCDCTL_API=2 etcdctl mk "${PREFIX:-/coreos.com/network}/config" "{\"Network\":\"{{cluster-range}}\",\"Backend\":{\"Type\":\"vxlan\"}}"'
      - 'systemctl restart flanneld'
    verify: '{{verify-node}}'
    rollback: 'ETCDCTL_API=2 etcdctl rm "${PREFIX:-/coreos.com/network}/config"'

references:
  - https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/troubleshooting-cni-plugin-related-errors/
