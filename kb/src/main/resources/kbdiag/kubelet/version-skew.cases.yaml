- name: kubeadm refuses a newer kubelet
  cause: version-skew
  input: |
    [ERROR KubeletVersion]: the kubelet version is higher than the control plane version. This is not a supported version skew and may lead to a malfunctional cluster. Kubelet version: "1.31.2" Control plane version: "1.29.9"

- name: a newer kubeadm joins an older cluster
  cause: version-skew
  not: join-token-invalid
  input: |
    error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get component configs: configmaps "kubelet-config" is forbidden: User "system:bootstrap:x7k2pq" cannot get resource "configmaps" in API group "" in the namespace "kube-system"

- name: the cluster's settings are too old to read
  cause: version-skew
  input: |
    error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to decode cluster configuration data: no kind "ClusterConfiguration" is registered for version "kubeadm.k8s.io/v1beta2"

- name: an unattended upgrade of the kubelet
  cause: version-skew
  input: |
    E0609 07:41:02.118311     952 csi_plugin.go:271] Failed to initialize CSINodeInfo: error updating CSINode annotation: timed out waiting for the condition; caused by: the server could not find the requested resource
    E0609 07:41:03.118311     952 reflector.go:158] failed to list *v1.Service: "spec.clusterIP" is not a known field selector: only "metadata.name", "metadata.namespace"

- name: a symptom and the two versions
  cause: version-skew
  verdict: diagnosed
  input: |
    Warning  Failed     4s (x3 over 20s)  kubelet  Error: services have not yet been read at least once, cannot construct envvars
    root@worker3:~# kubelet --version
    Kubernetes v1.32.1
    root@worker3:~# kubectl version
    Client Version: v1.32.1
    Server Version: v1.29.9

- name: a warning, and then a timeout
  cause: version-skew
  input: |
    root@cp1:~# kubelet --version
    Kubernetes v1.31.2
    root@cp1:~# kubeadm version -o short
    v1.28.2
    root@cp1:~# kubeadm init --ignore-preflight-errors=all
        [WARNING KubeletVersion]: the kubelet version is higher than the control plane version.
    [kubelet-check] Initial timeout of 40s passed.

- name: k3s was taken back a release
  cause: version-skew
  never: rm -rf
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: {"level":"fatal","ts":"2025-06-09T08:00:01.709Z","msg":"invalid downgrade; server version is lower than determined cluster version","current-server-version":"3.4.13","determined-cluster-version":"3.5"}

- name: an agent ahead of its server
  cause: version-skew
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2021-06-09T08:00:01Z" level=error msg="Failed to retrieve agent config: incompatible down-level server detected; servers must be upgraded to at least v1.20.4+k3s1"

- name: a server ahead of its peers
  cause: version-skew
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2021-12-09T08:00:01Z" level=fatal msg="starting kubernetes: preparing server: json: cannot unmarshal string into Go value of type bootstrap.File"

- name: the same symptom with equal versions
  not: version-skew
  input: |
    Warning  Failed     4s (x3 over 20s)  kubelet  Error: services have not yet been read at least once, cannot construct envvars
    root@worker3:~# kubelet --version
    Kubernetes v1.32.1
    root@worker3:~# kubectl version
    Client Version: v1.32.1
    Server Version: v1.32.3

- name: the older cluster withholds the settings of kube-proxy
  cause: version-skew
  kind: indirect
  input: |
    unable to fetch the kubeadm-config ConfigMap: failed to get component configs: configmaps "kube-proxy" is forbidden: User "system:bootstrap:q1w2e3" cannot get resource "configmaps" in API group "" in the namespace "kube-system"

- name: etcd downgraded, in the words of etcd
  cause: version-skew
  input: |
    {"level":"fatal","msg":"illegal v2store content","error":"detected disallowed custom content in v2store for stage --v2-deprecation=write-only"}
    {"level":"fatal","msg":"discovery failed","error":"cannot downgrade storage, WAL contains newer entries, as the target version (3.5.0) is lower than the version (3.6.0) detected from WAL logs"}

- name: the installer does not support this pair of versions
  cause: version-skew
  input: |
    X Exiting due to K8S_DOWNGRADE_UNSUPPORTED: Unable to safely downgrade existing Kubernetes v1.28.3 cluster to v1.24.0
    Failed to validate cluster: v1.27.6-rancher1-1 is an unsupported Kubernetes version and system images are not populated: etcd image is not populated
    "command failed" err="emulation version 1.28 is not between [1.31, 1.34.0]"
    Connection failed. joining this MicroK8s cluster requires x509 authentication. update MicroK8s to version 1.28 or newer and retry the join operation (500).
    X Exiting due to K8S_OLD_UNSUPPORTED: Kubernetes 1.12.0 is not supported by this release of minikube
    The specified etcd version is too old. For Kubernetes v1.33.1, the minimum required etcd version is v3.5.11.
    TASK [kubernetes/preinstall : Stop if unsupported version of Kubernetes] ****
    [upgrade/version] FATAL: the --version argument is invalid due to these errors: - Kubeadm version 1.27.3 is too old

- name: join may not read settings, in the words of kubeadm
  cause: version-skew
  input: |
    error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get component configs: could not download the kubelet configuration from ConfigMap "kubelet-config-1.19": not found

- name: server lacks resource, in the words of kubelet
  cause: version-skew
  input: |
    Failed while requesting a signed certificate from the master: cannot create certificate signing request: the server could not find the requested resource

- name: an old kubeadm joins a newer cluster
  cause: version-skew
  kind: indirect
  input: |
    kubeadm version: &version.Info{Major:"1", Minor:"21", GitVersion:"v1.21.14"}
    Server Version: version.Info{Major:"1", Minor:"24", GitVersion:"v1.24.3"}
    kubeadm join hangs.
