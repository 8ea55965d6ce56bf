- name: the kubelet ran earlier
  cause: kubelet-config-missing
  verdict: diagnosed
  not: kubelet-not-bootstrapped
  fix: kubelet-config
  input: |
    Jun 09 07:30:00 worker3 kubelet[700]: I0609 07:30:00.210114     700 server.go:486] "Kubelet version" kubeletVersion="v1.31.2"
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to read kubelet config file \"/var/lib/kubelet/config.yaml\", error: open /var/lib/kubelet/config.yaml: no such file or directory"

- name: the node still has its credentials
  cause: kubelet-config-missing
  not: kubelet-not-bootstrapped
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"
    root@worker3:~# ls -l /etc/kubernetes
    total 12
    -rw------- 1 root root 1962 Mar  4 10:00 kubelet.conf
    drwxr-xr-x 2 root root 4096 Mar  4 10:00 manifests
    root@worker3:~# kubectl get nodes
    NAME      STATUS     ROLES    AGE   VERSION
    worker3   NotReady   <none>   97d   v1.31.2

- name: a hand-made unit names the wrong path
  cause: kubelet-config-missing
  verdict: diagnosed
  input: |
    F0609 07:41:02.118311     952 server.go:199] failed to load Kubelet config file /opt/k8s/kubelet.yml, error failed to read kubelet config file "/opt/k8s/kubelet.yml", error: open /opt/k8s/kubelet.yml: no such file or directory

- name: kubeasz writes the file itself
  cause: kubelet-config-missing
  fix: ezctl
  input: |
    root@worker3:~# ezctl setup demo 05
    root@worker3:~# journalctl -u kubelet
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"

- name: an upgrade of the package alone
  cause: kubelet-config-missing
  input: |
    root@worker3:~# yum update kubelet
    root@worker3:~# journalctl -u kubelet
    Jun 09 07:41:02 worker3 kubelet[952]: F0609 07:41:02.118311     952 server.go:190] open /var/lib/kubelet/config.yaml: no such file or directory

- name: the kubeconfig is gone
  cause: kubelet-config-missing
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: invalid kubeconfig: stat /etc/kubernetes/kubelet.conf: no such file or directory"

- name: the client certificate was deleted
  cause: kubelet-config-missing
  input: |
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 bootstrap.go:241] unable to read existing bootstrap client config: invalid configuration: [unable to read client-cert /var/lib/kubelet/pki/kubelet-client-current.pem for default-auth due to open /var/lib/kubelet/pki/kubelet-client-current.pem: no such file or directory]
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118411     952 run.go:74] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"

- name: state alone shows it
  cause: kubelet-config-missing
  input: |
    root@worker3:~# systemctl is-active kubelet
    failed
    root@worker3:~# cat /etc/default/kubelet
    KUBELET_EXTRA_ARGS=--config=/etc/kubelet/node.yaml
    root@worker3:~# ls /etc/kubelet/node.yaml
    ls: cannot access '/etc/kubelet/node.yaml': No such file or directory

- name: kubeadm never got as far as the file
  cause: swap-enabled
  not: [kubelet-config-missing, kubelet-not-bootstrapped]
  input: |
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"
    root@cp1:~# kubeadm init
    [ERROR Swap]: running with swap on is not supported. Please disable swap

- name: the file has appeared since
  not: [kubelet-config-missing, kubelet-not-bootstrapped]
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="open /var/lib/kubelet/config.yaml: no such file or directory"
    root@worker3:~# ls -l /var/lib/kubelet/config.yaml
    -rw-r--r-- 1 root root 1040 Jun  9 07:45 /var/lib/kubelet/config.yaml

- name: kubelet client certificate absent, in the words of kubelet
  cause: kubelet-config-missing
  input: |
    "command failed" err="failed to run Kubelet: unable to read existing bootstrap client config from /etc/kubernetes/kubelet.conf: invalid configuration"

- name: the file that --cloud-config names cannot be opened
  cause: kubelet-config-missing
  input: |
    Couldn't open cloud provider configuration /etc/kubernetes/cloud.conf

- name: the configuration is an empty file
  cause: kubelet-config-missing
  kind: indirect
  input: |
    root@e7:~# ls -l /var/lib/kubelet/config.yaml
    -rw-r--r-- 1 root root 0 Mar  2 09:12 /var/lib/kubelet/config.yaml
    root@e7:~# systemctl is-active kubelet
    activating

- name: the listing of a node that was set up lacks the configuration
  cause: kubelet-config-missing
  kind: indirect
  input: |
    root@e7:~# ls /etc/kubernetes
    kubelet.conf  manifests  pki
    root@e7:~# ls /var/lib/kubelet
    kubeadm-flags.env  pki  pods
    root@e7:~# systemctl is-active kubelet
    activating
