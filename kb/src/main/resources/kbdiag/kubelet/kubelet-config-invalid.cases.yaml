- name: a slip of indentation
  cause: kubelet-config-invalid
  not: [kubelet-config-missing, kubelet-not-bootstrapped]
  input: |
    root@worker3:~# vi /var/lib/kubelet/config.yaml
    root@worker3:~# journalctl -u kubelet
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to decode: yaml: line 12: did not find expected key"

- name: a value out of range
  cause: kubelet-config-invalid
  verdict: diagnosed
  input: |
    E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to validate kubelet configuration, error: invalid configuration: maxPods (--max-pods) -1 must not be a negative number"

- name: a role label on k3s
  cause: kubelet-config-invalid
  fix: /etc/rancher/k3s/config.yaml
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: Error: failed to validate kubelet flags: unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [node-role.kubernetes.io/worker]

- name: more is reserved than there is
  cause: kubelet-config-invalid
  input: |
    E0609 07:41:02.118311     952 kubelet.go:1511] "Failed to start ContainerManager" err="invalid Node Allocatable configuration. Resource \"memory\" has a reservation of 8Gi but capacity of 4Gi"

- name: a broken kubeconfig
  cause: kubelet-config-invalid
  input: |
    F0609 07:41:02.118311     952 server.go:274] failed to run Kubelet: invalid kubeconfig: error loading config file "/etc/kubernetes/kubelet.conf": yaml: line 4: mapping values are not allowed in this context

- name: a stray word
  cause: kubelet-config-invalid
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="unknown command systemd"

- name: the file itself shows it
  cause: kubelet-config-invalid
  input: |
    root@worker3:~# systemctl is-active kubelet
    failed
    root@worker3:~# cat /var/lib/kubelet/config.yaml
    apiVersion: kubelet.config.k8s.io/v1beta1
    kind: KubeletConfiguration
    clusterDNS: [10.96.0.10
    evictionHard:
      memory.available: 100Mi
    root@worker3:~#

- name: the refusal of cgroup v1 is worded as a validation
  not: kubelet-config-invalid
  input: |
    E0609 07:41:02.118311     952 run.go:72] "command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1"

- name: a loopback address for the node
  cause: kubelet-config-invalid
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:586] Failed to set some node status fields: failed to validate nodeIP: nodeIP can't be loopback address

- name: a label with a space
  cause: kubelet-config-invalid
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:92] Unable to register node "worker3" with API server: Node "worker3" is invalid: metadata.labels: Invalid value: "rack 4"

- name: a word for a number
  cause: kubelet-config-invalid
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: invalid argument "many" for "--max-pods" flag: strconv.ParseInt: parsing "many": invalid syntax

- name: a reserved cgroup that nobody made
  cause: kubelet-config-invalid
  input: |
    F0304 10:00:01.118311     952 kubelet.go:1380] Failed to start ContainerManager Failed to enforce Kube Reserved Cgroup Limits on "/kube.slice": ["kube"] cgroup does not exist

- name: kubelet config refused, in the words of kubelet
  cause: kubelet-config-invalid
  input: |
    "command failed" err="failed to construct kubelet dependencies: Cipher suite TLS_RSA_WITH_X not supported or doesn't exist"
    "command failed" err="failed to construct kubelet dependencies: unknown tls version "TLS12""
    "command failed" err="failed to run Kubelet: reserved-cpus: 0-7 is not a subset of online-cpus: 0-3"
    "command failed" err="failed to run Kubelet: failed to create kubelet: invalid MaxFiles 1, must be > 1"
    "command failed" err="failed to run Kubelet: unsupported on machines with more than 8 NUMA Nodes"
    "command failed" err="failed to run Kubelet: unknown CPU Manager Policy option: "full-pcpu""
    "command failed" err="initialize logging: format: Invalid value: "jsn": Unsupported log format"
    failed to run Kubelet: --qos-reserved value failed to parse: percentage value must be between 0% and 100%
    "Failed to register CRI auth plugins" err="plugin binary executable /etc/eks/image-credential-provider/ecr-credential-provider did not exist"
    "command failed" err="failed to run Kubelet: the total amount "1Gi" of type "memory" is not equal to the value "1124Mi" determined by Node Allocatable feature"
    failed to run Kubelet: invalid configuration: cgroups-per-qos was specified and cgroup-root was not specified. To enable the QoS cgroup hierarchy you need to specify a valid cgroup-root
    "command failed" err="failed to run Kubelet: nodeIP must be a valid IP address"
    error: invalid configuration: memorySwap.swapBehavior "UnlimitedSwap" must be one of: "", "LimitedSwap" or "NoSwap", path: &TypeMeta{Kind:,APIVersion:,}

- name: kubelet kubeconfig unparsable, in the words of kubelet
  cause: kubelet-config-invalid
  input: |
    failed to run Kubelet: exec plugin: invalid apiVersion "client.authentication.k8s.io/v1alpha1"
    failed to run Kubelet: invalid kubeconfig: invalid configuration: client-cert-data and client-cert are both specified for default-auth. client-cert-data will override.
    failed to run Kubelet: specifying a root certificates file with the insecure flag is not allowed

- name: a setting of the kubelet needs a feature gate that is off
  cause: kubelet-config-invalid
  input: |
    the DynamicKubeletConfig feature gate must be enabled in order to use the --dynamic-config-dir flag
    invalid configuration: cpuCFSQuotaPeriod 5ms requires feature gate CustomCPUCFSQuotaPeriod

- name: the critical pods' share of the shutdown is too long
  cause: kubelet-config-invalid
  kind: indirect
  input: |
    shutdownGracePeriod: 45s
    shutdownGracePeriodCriticalPods: 2m0s
    kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: the critical pods' share of the shutdown fits
  not: kubelet-config-invalid
  input: |
    shutdownGracePeriod: 1m
    shutdownGracePeriodCriticalPods: 20s
    kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: pulls are both serial and parallel
  cause: kubelet-config-invalid
  kind: indirect
  input: |
    maxParallelImagePulls: 4
    serializeImagePulls: true
    kubelet.service: Main process exited, code=exited, status=1/FAILURE
