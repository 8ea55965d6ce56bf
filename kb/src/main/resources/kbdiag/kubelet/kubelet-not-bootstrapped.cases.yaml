- name: the loop in the journal is from before init
  not: [kubelet-not-bootstrapped, kubelet-config-missing]
  input: |
    [kubelet-start] Writing kubelet configuration to file "/var/lib/kubelet/config.yaml"
    [kubelet-check] Initial timeout of 40s passed.
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"

- name: a kubelet that logs its version has a configuration
  not: kubelet-not-bootstrapped
  input: |
    Jun 09 07:41:01 cp1 kubelet[952]: I0609 07:41:01.210114     952 server.go:486] "Kubelet version" kubeletVersion="v1.31.2"
    Jun 09 07:41:02 cp1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: the oldest packages waited for kubelet.conf
  cause: kubelet-not-bootstrapped
  input: |
    Mar 02 11:00:04 old1 kubelet[1210]: error: failed to run Kubelet: invalid kubeconfig: stat /etc/kubernetes/kubelet.conf: no such file or directory

- name: no history is known
  cause: kubelet-not-bootstrapped
  verdict: inconclusive
  open: kubelet-config-missing
  asks: /etc/kubernetes
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: failed to load Kubelet config file /var/lib/kubelet/config.yaml, error failed to read kubelet config file \"/var/lib/kubelet/config.yaml\", error: open /var/lib/kubelet/config.yaml: no such file or directory"

- name: just installed, with the line cut by a pager
  cause: kubelet-not-bootstrapped
  verdict: diagnosed
  not: kubelet-config-missing
  input: |
    root@worker3:~# apt-get install -y kubelet kubeadm
    root@worker3:~# journalctl -u kubelet
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kub>

- name: an old kubelet waits for the CA
  cause: kubelet-not-bootstrapped
  verdict: diagnosed
  input: |
    Mar 02 11:00:04 old1 kubelet[1210]: error: unable to load client CA file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory
    root@old1:~# ls /etc/kubernetes
    manifests

- name: a reset explains the loss
  cause: kubelet-not-bootstrapped
  not: kubelet-config-missing
  input: |
    Jun 09 07:30:00 worker3 kubelet[700]: I0609 07:30:00.210114     700 server.go:486] "Kubelet version" kubeletVersion="v1.31.2"
    [reset] Deleting contents of stateful directories: [/var/lib/kubelet]
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"

- name: the loop before init is history once the kubelet fails at something else
  cause: swap-enabled
  not: [kubelet-not-bootstrapped, kubelet-config-missing]
  input: |
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"
    Jun 09 07:41:32 cp1 kubelet[1040]: E0609 07:41:32.118311    1040 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap!"

- name: kubeadm did write the file
  not: kubelet-not-bootstrapped
  input: |
    [kubelet-start] Writing kubelet configuration to file "/var/lib/kubelet/config.yaml"
    [kubelet-check] It seems like the kubelet isn't running or healthy.
    Jun 09 07:41:02 cp1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: user data written for Amazon Linux 2
  cause: kubelet-not-bootstrapped
  fix: describe-cluster
  never: kubeadm
  input: |
    !!!!!!!!!! ERROR: bootstrap.sh has been removed from AL2023-based EKS AMIs.

- name: eks user data unusable, in the words of nodeadm
  cause: kubelet-not-bootstrapped
  input: |
    nodeadm[812]: fatal Command failed {"error": "config provider at index 0 failed: MIME type is not multipart"}

- name: the packaged unit exits, and kubeadm's flags were never written
  cause: kubelet-not-bootstrapped
  kind: indirect
  input: |
    Process: 640 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS (code=exited, status=1/FAILURE)
    root@new4:~# ls /var/lib/kubelet/kubeadm-flags.env
    ls: cannot access '/var/lib/kubelet/kubeadm-flags.env': No such file or directory
