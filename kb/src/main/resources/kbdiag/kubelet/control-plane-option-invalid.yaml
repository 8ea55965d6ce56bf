cause: control-plane-option-invalid
prior: rare
consequences: [apiserver-address-wrong]
title:
  en: The API server refuses one of its options
  zh: API server 的某个选项无效
explanation:
  en: An option has a value that this version does not accept, or names a file that the API server cannot read. A file on the host must also be mounted into its pod.
  zh: 某个选项的取值不被当前版本接受，或它指向的文件 API server 读不到。主机上的文件还必须挂载进 API server 的 Pod。

signatures:
  - id: apiserver-option-refused
    role: fatal
    program: kube-apiserver
    match:
      - 'loading audit policy file'
      - 'error (?:opening|while parsing) encryption provider configuration'
      - 'failed to read plugin config'
      - 'service-account-(?:issuer|key-file) (?:is a required flag|are required flags)'
      - 'authorization-mode \S+ is not a valid mode'
      - '--etcd-servers must be specified'
      - 'oidc-client-id (?:should|must) be specified together'
      - '--service-cluster-ip-range(?:\S* must| is too large)'
      - 'invalid port value \d+: only zero is allowed'
      - 'invalid authentication config: '
      - 'invalid authorization config'
      - 'failed to read egress selector config'
      - 'unknown api groups'
      - 'in enable-admission-plugins and disable-admission-plugins'
      - 'failed to parse service-account-issuer-key-file'
      - 'couldn''t init admission plugin'
      - 'ensureLogFile:'
      - 'admission-plugins flags are mutually exclusive'
      - 'authorization-mode (?:ABAC|Webhook)''s authorization \w+ file not passed'
      - 'cannot specify --authorization-\S+ without mode'
      - 'at least one authorization-mode must be passed|has mode specified more than once'
      - '--api-audiences should be specified together'
      - 'service-account-(?:issuer contained a|jwks-uri (?:must|requires|may only))'
      - 'invalid audit (?:log format|\w+ mode)'
      - '--(?:storage-backend|etcd-servers-overrides) invalid,'
      - 'kubernetes service port range \S+ doesn''t contain'
    examples:
      - 'loading audit policy file: failed to read file path "/etc/kubernetes/audit.yaml"'
      - 'error opening encryption provider configuration file "/etc/kubernetes/enc.yaml"'
      - 'failed to initialize admission: failed to read plugin config: unable to read admission control configuration'
      - '[service-account-issuer is a required flag, --service-account-signing-key-file and --service-account-issuer are required flags]'
      - 'authorization-mode "RBCA" is not a valid mode'
      - '--etcd-servers must be specified'
      - 'oidc-issuer-url and oidc-client-id should be specified together'
      - 'specified --service-cluster-ip-range is too large; for 32-bit addresses, the mask must be >= 12'
      - 'invalid port value 8080: only zero is allowed'
      - 'invalid authentication config: parse error on line 1, column 47'
      - 'Error: invalid authorization config: open /etc/kubernetes/webhook.yaml: no such file or directory'
      - 'Error: failed to read egress selector config: unable to read egress selector configuration from "/etc/kubernetes/egress.yaml"'
      - 'Error: unknown api groups settings.k8s.io'
      - 'Error: [PodSecurityPolicy] in enable-admission-plugins and disable-admission-plugins overlapped'
      - 'Error: failed to parse service-account-issuer-key-file: open /etc/kubernetes/pki/sa.key: no such file or directory'
      - 'Error: failed to initialize admission: couldn''t init admission plugin "PodSecurity": defaults.enforce: Invalid value'
      - '"command failed" err="ensureLogFile: open /var/log/kubernetes/audit.log: no such file or directory"'
      - 'admission-control and enable-admission-plugins/disable-admission-plugins flags are mutually exclusive'
      - 'authorization-mode Webhook''s authorization config file not passed'
      - 'cannot specify --authorization-policy-file without mode ABAC'
      - 'at least one authorization-mode must be passed'
      - '--service-account-signing-key-file, --service-account-issuer, and --api-audiences should be specified together'
      - 'service-account-jwks-uri requires https scheme, parsed as: http://keys.example.org'
      - 'invalid audit log format yaml, allowed formats are "legacy,json"'
      - '--storage-backend invalid, allowed values: etcd3.'
      - 'kubernetes service port range 30000-32767 doesn''t contain 443'
    source: apiserver pkg/server/options; kubernetes 1.20 cmd/kube-apiserver/app and pkg/kubeapiserver/options; kube-apiserver 1.9; kubernetes 1.20.2 cmd/kube-apiserver/app/server.go; apiserver pkg/server/options/egress_selector.go, pkg/server/options/api_enablement.go, pkg/server/options/admission.go, pkg/admission/plugins.go, pkg/server/options/audit.go; kubernetes 1.20 cmd/kube-apiserver/app/options/validation.go
  - id: admission-plugin-unknown
    role: fatal
    program: kube-apiserver
    match:
      - 'admission-plugins plugin \S+ is unknown'
      - 'unknown admission plugin:'
    examples:
      - 'enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
      - 'unknown admission plugin: Initializers'
    source: apiserver pkg/server/options/admission.go and pkg/admission/plugins.go

checks:
  - run: tail -n 20 /var/log/pods/kube-system_kube-apiserver-*/kube-apiserver/*.log
    unless: k3s|k0s|microk8s|rancher-in-docker
    why:
      en: the API server's last words
      zh: 查看 API server 退出前的日志
    sample: '2025-03-04T10:00:01.118311Z stderr F Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown'
  - use: unit-log

fixes:
  - id: correct-manifest
    unless: k3s|rke2|kubeasz
    summary:
      en: correct the option in the API server's manifest, and mount any file that it names
      zh: 在 API server 的清单中修正该选项，并挂载它引用的文件
    risk: restart
    where: server
    caution:
      en: Change extraArgs and extraVolumes in the kubeadm-config ConfigMap too. An API server that runs as a service has its options in its unit. Never just remove the encryption configuration, because stored Secrets need it.
      zh: 还要同步修改 kubeadm-config ConfigMap 中的 extraArgs 和 extraVolumes。以服务方式运行的 API server，其选项在 unit 文件中。切勿直接去掉加密配置，已保存的 Secret 依赖它。
    commands:
      - '{{backup}} /etc/kubernetes/manifests/kube-apiserver.yaml /root/kube-apiserver.yaml.kbdiag'
      - ${EDITOR:-vi} /etc/kubernetes/manifests/kube-apiserver.yaml
    verify: '{{verify-node}}'
    rollback: cp -a /root/kube-apiserver.yaml.kbdiag /etc/kubernetes/manifests/kube-apiserver.yaml
  - id: correct-distribution
    when: k3s|rke2
    summary:
      en: correct kube-apiserver-arg, or supply the file that it names
      zh: 修正 kube-apiserver-arg，或补上它引用的文件
    risk: restart
    where: server
    caution:
      en: Never just remove the encryption configuration, because stored Secrets need it.
      zh: 切勿直接去掉加密配置，已保存的 Secret 依赖它。
    commands:
      - for f in $(grep -ls kube-apiserver-arg {{distribution-option-files}}); do {{backup}} "$f" "$f.kbdiag" && ${EDITOR:-vi} "$f"; done
      - systemctl daemon-reload && {{restart}}
    verify: '{{verify-node}}'
    rollback: for f in {{distribution-option-files}}; do [ -e "$f.kbdiag" ] && cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload
  - id: kubeasz-template
    when: kubeasz
    where: installer
    summary:
      en: make the same change in the templates of kubeasz, so that its next run keeps it
      zh: 在 kubeasz 的模板中做同样的修改，避免下次执行时被还原
    risk: none
    commands: 'for F in /etc/kubeasz/roles/kube-master/templates/kube-apiserver.service.j2; do {{backup}} "$F" "$F.kbdiag" && ${EDITOR:-vi} "$F"; done'
    verify: 'for F in /etc/kubeasz/roles/kube-master/templates/kube-apiserver.service.j2; do diff "$F.kbdiag" "$F"; done'
    rollback: 'for F in /etc/kubeasz/roles/kube-master/templates/kube-apiserver.service.j2; do cp -a "$F.kbdiag" "$F"; done'
  - id: kubespray-variable
    when: kubespray
    where: installer
    summary:
      en: correct kube_kubeadm_apiserver_extra_args in the inventory of Kubespray, so that its next run keeps the fix
      zh: 在 Kubespray 的 inventory 中改正 kube_kubeadm_apiserver_extra_args，避免下次执行时被还原
    risk: none
    commands: 'for F in $(grep -rlE --include="*.y*ml" ''^(kube_kubeadm_apiserver_extra_args):'' "{{kubespray-inventory}}"); do {{backup}} "$F" "$F.kbdiag" && ${EDITOR:-vi} "$F"; done'
    verify: 'grep -rE -A5 --include="*.y*ml" ''^(kube_kubeadm_apiserver_extra_args):'' "{{kubespray-inventory}}"'
    rollback: 'for F in $(find "{{kubespray-inventory}}" -name "*.kbdiag"); do cp -a "$F" "${F%.kbdiag}"; done'

references:
  - https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
