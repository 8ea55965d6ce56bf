cause: k0s-config-invalid
prior: rare
title:
  en: The configuration of k0s is invalid
  zh: k0s 的配置无效
explanation:
  en: A k0s controller validates k0s.yaml before it starts anything, and exits at an unknown field or a bad value.
  zh: k0s controller 在启动任何组件之前都会校验 k0s.yaml，遇到未知字段或错误取值就会退出。

signatures:
  - id: k0s-config-refused
    role: fatal
    program: k0s
    match:
      - 'invalid node config:'
      - 'failed to load node config:'
      - 'load balancing cannot be used in a single-node cluster'
      - '(?:pod|service)CIDR: Invalid value: \S+ (?:invalid CIDR address|if DualStack|podCIDR and serviceCIDR|must be an IPv6|IPv6 service CIDR prefix)'
      - 'dual-stack for calico is only supported for mode'
      - 'spec\.storage\.etcd\.externalCluster(?:\.\w+ cannot| is invalid)'
      - 'unsupported network provider: \w|network dual stack is supported only'
    unless: 'permission denied'
    examples:
      - 'Error: invalid node config: spec: network: podCIDR: Invalid value: "10.244.0.0": invalid CIDR address'
      - 'Error: failed to load node config: error unmarshaling JSON: unknown field "netwrok"'
      - 'Error: node-local load balancing cannot be used in a single-node cluster'
      - 'spec: network: serviceCIDR: Invalid value: "10.96.0.0/40": invalid CIDR address'
      - 'calico.mode: Forbidden: dual-stack for calico is only supported for mode `bird`'
      - 'spec.storage.etcd.externalCluster.etcdPrefix cannot be empty'
      - 'unsupported network provider: weave'
      - 'network dual stack is supported only for calico mode `bird`'
    source: k0s cmd/controller/controller.go; k0s pkg/apis/k0s/v1beta1/network.go and storage.go; k0s 0.13 and 1.23 pkg/apis

checks:
  - run: k0s config validate --config /etc/k0s/k0s.yaml; journalctl -u k0scontroller -n 20 --no-pager
    why:
      en: names every field that is wrong
      zh: 列出所有有误的字段
    sample: 'Error: invalid node config: spec: network: podCIDR: Invalid value: "10.244.0.0": invalid CIDR address'

fixes:
  - id: correct-file
    summary:
      en: correct the field that the message names
      zh: 修正报错中指出的字段
    risk: restart
    caution:
      en: If k0sctl manages the cluster, correct k0sctl.yaml instead and apply it.
      zh: 如果集群由 k0sctl 管理，应修改 k0sctl.yaml 并重新 apply。
    commands:
      - '{{backup}} /etc/k0s/k0s.yaml /etc/k0s/k0s.yaml.kbdiag'
      - ${EDITOR:-vi} /etc/k0s/k0s.yaml
      - k0s config validate --config /etc/k0s/k0s.yaml && systemctl restart k0scontroller
    verify: k0s kubectl get nodes,pods -A
    rollback: cp -a /etc/k0s/k0s.yaml.kbdiag /etc/k0s/k0s.yaml

references:
  - https://docs.k0sproject.io/stable/configuration-validation/
