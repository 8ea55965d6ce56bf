- name: Calico is refused
  cause: cni-credentials-expired
  fix: rollout restart
  input: |
    Failed to create pod sandbox: plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized

- name: Multus is refused
  cause: cni-credentials-expired
  input: |
    Failed to create pod sandbox: plugin type="multus" failed (add): Multus: [default/web]: error getting pod: Unauthorized

- name: the kubelet's own login is another matter
  not: cni-credentials-expired
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized"

- name: the plugin passes on the bare refusal
  cause: cni-credentials-expired
  input: |
    Failed to create pod sandbox: failed to setup network for sandbox "4f2a": plugin type="calico" failed (add): Unauthorized

- name: calico token refused, in the words of calico
  cause: cni-credentials-expired
  input: |
    cni-installer/<nil> <nil>: Unable to create token for CNI kubeconfig error=Unauthorized

- name: an old Calico gives no reason for the refusal
  cause: cni-credentials-expired
  input: |
    NetworkPlugin cni failed to set up pod "web-0_shop" network: connection is unauthorized
    error adding container to network "storage": error at storage engine: Unauthorized

- name: Multus passes on the refusal of Calico's token
  cause: cni-credentials-expired
  input: |
    plugin type="multus" name="multus-cni-network" failed (add): [shop/web-0:k8s-pod-network]: error adding container to network "k8s-pod-network": Unauthorized
