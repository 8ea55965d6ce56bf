- name: a new kubeadm cluster
  cause: cni-not-installed
  fix: kube-flannel
  input: |
    Mar 04 10:00:01 cp1 kubelet[952]: E0304 10:00:01.118311     952 kubelet.go:2855] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"

- name: only the listings show it
  cause: cni-not-installed
  input: |
    # kubectl get nodes
    NAME   STATUS     ROLES           AGE   VERSION
    cp1    NotReady   control-plane   9m    v1.30.2
    # kubectl get pods -n kube-system
    NAME                       READY   STATUS    RESTARTS   AGE
    coredns-5d78c9869d-x7k2p   0/1     Pending   0          9m
    kube-proxy-q4m8d           1/1     Running   0          9m
    # ls -l /etc/cni/net.d
    total 0

- name: k3s without flannel
  cause: cni-not-installed
  input: |
    # cat /etc/rancher/k3s/config.yaml
    flannel-backend: none
    # journalctl -u k3s -n 1
    E0304 10:00:01.118311     952 kubelet.go:2855] "Container runtime network not ready" networkReady="cni plugin not initialized"

- name: it follows an API server that is down
  not: cni-not-installed
  input: |
    E0304 10:00:01.118311     952 kubelet.go:2424] "Error getting node" err="node \"cp1\" not found"
    E0304 10:00:02.118311     952 kubelet.go:2855] "Container runtime network not ready" networkReady="cni plugin not initialized"

- name: a plugin whose agent is down leaves the reason open
  not: cni-not-installed
  open: pod-cidr-misconfigured
  asks: /var/log/pods
  input: |
    Failed to create pod sandbox: plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory
    # kubectl get pods -n kube-flannel
    NAME                    READY   STATUS             RESTARTS   AGE
    kube-flannel-ds-x7k2p   0/1     CrashLoopBackOff   7          14m

- name: the manifest is too old to apply
  cause: cni-not-installed
  input: |
    error: unable to recognize "kube-flannel.yml": no matches for kind "DaemonSet" in version "extensions/v1beta1"

- name: flannel came without its role
  cause: cni-not-installed
  input: |
    E0304 10:00:01.118311       1 main.go:127] Failed to create SubnetManager: error retrieving pod spec for 'kube-system/kube-flannel-ds-x2': the server does not allow access to the requested resource

- name: Multus waits for the main plugin
  open: cni-not-installed
  input: |
    Failed to create pod sandbox: Multus: have you checked that your default network is ready? still waiting for readinessindicatorfile

- name: cni agent silent, in the words of calico and multus
  cause: cni-not-installed
  input: |
    plugin type="calico" failed (add): Calico is currently not ready to process requests
    [error] failed to find the primary CNI plugin: failed to find the cluster master CNI plugin: could not find a plugin configuration in /host/etc/cni/net.d
    plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): failed to send CNI request: Post "http://dummy/cni": dial unix /run/multus/multus.sock: connect: no such file or directory

- name: flannel may not update its node
  cause: cni-not-installed
  input: |
    E0304 10:00:01.118311       1 network.go:102] failed to register network: failed to acquire lease: the server does not allow access to the requested resource (put nodes worker3)

- name: CRI-O says that a sandbox has no network at all
  cause: cni-not-installed
  input: |
    FATA[0000] run pod sandbox: failed to create pod network sandbox k8s_web_shop_0(0a1b): no CNI configuration file in /etc/cni/net.d/. Has your network provider started?
