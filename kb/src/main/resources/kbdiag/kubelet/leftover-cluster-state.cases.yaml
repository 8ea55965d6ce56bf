- name: init is run a second time
  cause: leftover-cluster-state
  not: port-in-use
  fix: kubeadm reset
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR Port-10259]: Port 10259 is in use
        [ERROR Port-10257]: Port 10257 is in use
        [ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: /etc/kubernetes/manifests/etcd.yaml already exists
        [ERROR DirAvailable--var-lib-etcd]: /var/lib/etcd is not empty

- name: an old kubeconfig
  cause: leftover-cluster-state
  input: |
    error execution phase kubeconfig/admin: a kubeconfig file "/etc/kubernetes/admin.conf" exists already but has got the wrong CA cert

- name: the checks were ignored
  cause: leftover-cluster-state
  verdict: inconclusive
  input: |
    [WARNING FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists
    [kubelet-check] Initial timeout of 40s passed.

- name: kubeasz on a host that had kubeadm
  cause: leftover-cluster-state
  fix: 10-kubeadm.conf
  never: kubeadm reset
  input: |
    root@worker3:~# ezctl setup demo 05
    root@worker3:~# systemctl status kubelet
    ● kubelet.service - Kubernetes Kubelet
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /usr/lib/systemd/system/kubelet.service.d
                 └─10-kubeadm.conf
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago

- name: k3s beside an old kubelet
  open: leftover-cluster-state
  input: |
    root@edge2:~# systemctl is-active kubelet
    active
    root@edge2:~# systemctl is-active k3s
    failed

- name: the first failure is still the cause
  cause: swap-enabled
  input: |
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap!"
    root@cp1:~# kubeadm init
        [ERROR FileAvailable--etc-kubernetes-manifests-etcd.yaml]: /etc/kubernetes/manifests/etcd.yaml already exists

- name: one foreign listener
  not: leftover-cluster-state
  input: |
    [ERROR Port-6443]: Port 6443 is in use

- name: a dangling link
  cause: leftover-cluster-state
  fix: test ! -d /var/lib/kubelet
  never: kubeadm reset
  input: |
    F0304 10:00:01.118311     952 server.go:262] failed to run Kubelet: error creating root directory "/var/lib/kubelet": mkdir /var/lib/kubelet: file exists

- name: an earlier etcd holds the database
  open: leftover-cluster-state
  never: kubeadm reset
  input: |
    2020-03-04 10:00:01.118311 W | etcdserver: another etcd process is using "/var/lib/etcd/member/snap/db" and holds the file lock, or loading backend file is taking >10 seconds

- name: the installer finds an earlier cluster or installation in its way
  cause: leftover-cluster-state
  input: |
    ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"
    FATA[0000] Failed to create cluster 'dev' because a cluster with that name already exists
    [ERROR] Cannot perform tar install on host with existing RKE2 RPMs - please run rke2-uninstall.sh first

- name: kubeadm finds a CA without its key, as an earlier join leaves one
  cause: leftover-cluster-state
  input: |
    invalid or incomplete external CA: failure loading key for apiserver: couldn't load the private key file /etc/kubernetes/pki/apiserver.key

- name: the first attempt's scheduler still listens
  cause: leftover-cluster-state
  kind: indirect
  input: |
    [ERROR Port-10259]: Port 10259 is in use
    root@cp5:~# ss -ltnp | grep 10259
    LISTEN 0 4096 127.0.0.1:10259 0.0.0.0:* users:(("kube-scheduler",pid=2210,fd=3))

- name: an old kubelet is in the way of the edge agent
  cause: leftover-cluster-state
  input: |
    Failed to check the running environment: Kubelet should not running on edge node when running edgecore
