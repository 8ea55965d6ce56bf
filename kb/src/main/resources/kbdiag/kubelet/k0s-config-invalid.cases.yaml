- name: a range with no length
  cause: k0s-config-invalid
  input: |
    Jun 09 08:00:01 cp1 k0s[840]: Error: invalid node config: spec: network: podCIDR: Invalid value: "10.244.0.0": invalid CIDR address

- name: a misspelt field
  cause: k0s-config-invalid
  input: |
    Error: failed to load node config: error unmarshaling JSON: unknown field "netwrok"

- name: the kubelet's own node config
  not: k0s-config-invalid
  input: |
    I0609 07:41:02.118311     952 container_manager_linux.go:275] "Creating Container Manager object based on Node Config" nodeConfig={}

- name: k0s config refused, in the words of k0s
  cause: k0s-config-invalid
  input: |
    Error: node-local load balancing cannot be used in a single-node cluster

- name: k0s refuses its network or storage settings
  cause: k0s-config-invalid
  input: |
    spec: network: serviceCIDR: Invalid value: "10.96.0.0/40": invalid CIDR address
    calico.mode: Forbidden: dual-stack for calico is only supported for mode `bird`
    spec.storage.etcd.externalCluster.etcdPrefix cannot be empty

- name: the file of k0s is not YAML
  cause: k0s-config-invalid
  input: |
    root@ctl1:~# k0s controller --config /etc/k0s/k0s.yaml
    Error: error converting YAML to JSON: yaml: line 6: mapping values are not allowed in this context

- name: an old k0s refuses its network settings
  cause: k0s-config-invalid
  input: |
    unsupported network provider: weave
    network dual stack is supported only for calico mode `bird`
