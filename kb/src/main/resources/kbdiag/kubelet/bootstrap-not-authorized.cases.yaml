- name: a cluster built by hand
  cause: bootstrap-not-authorized
  fix: node-bootstrapper
  input: |
    F0609 07:41:02.118311     952 server.go:274] failed to run Kubelet: cannot create certificate signing request: certificatesigningrequests.certificates.k8s.io is forbidden: User "kubelet-bootstrap" cannot create resource "certificatesigningrequests" in API group "certificates.k8s.io" at the cluster scope

- name: a token without the group
  cause: bootstrap-not-authorized
  input: |
    E0609 07:41:02.118311     952 certificate_manager.go:562] Failed while requesting a signed certificate from the control plane: User "system:bootstrap:x7k2pq" cannot create resource "certificatesigningrequests" in API group "certificates.k8s.io" at the cluster scope

- name: an anonymous request has no valid token
  not: bootstrap-not-authorized
  input: |
    E0609 07:41:02.118311     952 certificate_manager.go:562] Failed while requesting a signed certificate from the control plane: User "system:anonymous" cannot create resource "certificatesigningrequests" in API group "certificates.k8s.io" at the cluster scope

- name: the pager cuts the name of the user
  cause: bootstrap-not-authorized
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: error: failed to run Kubelet: cannot create certificate signing request: User "kubelet-b

- name: init stopped before its last phases
  cause: bootstrap-not-authorized
  fix: phase bootstrap-token
  input: |
    [discovery] Failed to request cluster info, will try again: [configmaps "cluster-info" is forbidden: User "system:anonymous" cannot get configmaps in the namespace "kube-public"]

- name: a certificate made for the user kubelet
  cause: bootstrap-not-authorized
  never: clusterrolebinding
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:92] Unable to register node "worker3" with API server: nodes is forbidden: User "kubelet" cannot create resource "nodes" in API group "" at the cluster scope

- name: the node may not even list what every node may
  cause: bootstrap-not-authorized
  input: |
    Failed to list *v1.Service: services is forbidden: User "system:node:w7" cannot list resource "services" in API group "" at the cluster scope
