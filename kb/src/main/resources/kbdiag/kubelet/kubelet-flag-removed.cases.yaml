- name: a dockershim flag after an upgrade
  cause: kubelet-flag-removed
  fix: network-plugin
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: Error: failed to parse kubelet flag: unknown flag: --network-plugin

- name: a feature gate that went GA
  cause: kubelet-flag-removed
  fix: IPv6DualStack
  input: |
    E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: IPv6DualStack"

- name: the API server's insecure port
  cause: kubelet-flag-removed
  fix: manifests
  input: |
    Error: unknown flag: --insecure-port

- name: kubeadm's own old flag
  cause: kubelet-flag-removed
  never: kubeadm-flags.env.*sed
  input: |
    root@cp1:~# kubeadm init --experimental-upload-certs
    unknown flag: --experimental-upload-certs

- name: the usage has pushed the error out of sight
  cause: kubelet-flag-removed
  verdict: diagnosed
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]:       --volume-stats-agg-period duration     Specifies interval for kubelet to calculate and cache the volume disk usage for all pods and volumes.
    Jun 09 07:41:02 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: a built-in cloud provider
  cause: kubelet-flag-removed
  input: |
    E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: unknown cloud provider \"openstack\""

- name: an upgrade and no log
  open: kubelet-flag-removed
  input: |
    root@worker3:~# apt-get upgrade -y
    root@worker3:~# systemctl is-active kubelet
    failed

- name: a deprecated flag is still accepted
  silent: true
  input: |
    Jun 09 07:40:53 worker3 kubelet[702]: Flag --cgroup-driver has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.

- name: dockerd's flags are not the kubelet's
  not: kubelet-flag-removed
  input: |
    Jun 09 07:40:53 worker3 dockerd[702]: unknown flag: --graph

- name: exit status 2 and nothing else
  open: kubelet-flag-removed
  silent: true
  input: |
    ● kubelet.service - Kubernetes Kubelet
       Loaded: loaded (/etc/systemd/system/kubelet.service; enabled)
       Active: failed (Result: start-limit) since Wed 2020-03-04 10:00:01 UTC; 8s ago
     Main PID: 952 (code=exited, status=2)

- name: only the end of the usage is left
  cause: kubelet-flag-removed
  kind: indirect
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: Insecure values: TLS_ECDHE_ECDSA_WITH_RC4_128_SHA, TLS_RSA_WITH_RC4_128_SHA.
    Mar 04 10:00:01 worker3 kubelet[952]: --topology-manager-scope string
    Mar 04 10:00:01 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: unknown feature gate cut, in the words of kubelet
  cause: kubelet-flag-removed
  input: |
    "command failed" err="failed to set feature gates: X is enabled, but depends on features that are disabled: [Y]"
- name: the next start got past the flags
  silent: true
  input: |
    Mar 04 10:00:01 node1 kubelet[570]: E0304 10:00:01.100000 570 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"
    Mar 04 10:00:20 node1 kubelet[583]: I0304 10:00:20.601804 583 plugin_manager.go:118] "Starting Kubelet Plugin Manager"
- name: the flag came back after a good start
  cause: kubelet-flag-removed
  input: |
    Mar 04 10:00:01 node1 kubelet[570]: E0304 10:00:01.100000 570 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"
    Mar 04 10:00:20 node1 kubelet[583]: I0304 10:00:20.601804 583 plugin_manager.go:118] "Starting Kubelet Plugin Manager"
    Mar 04 10:00:50 node1 kubelet[600]: E0304 10:00:50.100000 600 run.go:72] "command failed" err="failed to parse kubelet flag: unknown flag: --network-plugin"

- name: a flag from the days before kubeconfig files
  cause: kubelet-flag-removed
  kind: indirect
  input: |
    root@old2:~# kubelet --version
    Kubernetes v1.9.6
    root@old2:~# systemctl status kubelet | grep Process
      Process: 771 ExecStart=/usr/bin/kubelet --api-servers=http://10.4.0.9:8080 (code=exited, status=1/FAILURE)

- name: RKE2's message stands right under its pasted configuration
  verdict: inconclusive
  open: kubelet-flag-removed
  input: |
    # /etc/rancher/rke2/config.yaml
    node-name: worker3
    Kubelet exited: exit status 1
