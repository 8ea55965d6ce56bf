- name: an underscore
  cause: hostname-invalid
  fix: set-hostname
  input: |
    E0304 10:00:01.118311     952 kubelet.go:2424] "Error getting node" err="node \"rack_3\" not found"
    E0304 10:00:02.118311     952 kubelet_node_status.go:92] "Unable to register node with API server" err="Node \"rack_3\" is invalid: metadata.name: Invalid value"

- name: renamed after the join
  cause: hostname-invalid
  fix: worker3
  input: |
    E0304 10:00:02.118311     952 kubelet_node_status.go:92] "Unable to register node with API server" err="nodes \"web7\" is forbidden: node \"worker3\" is not allowed to modify node \"web7\""

- name: only the host name shows it
  cause: hostname-invalid
  input: |
    [root@rack_3 ~]# systemctl is-active k3s
    activating
    [root@rack_3 ~]# getent hosts rack_3
    [root@rack_3 ~]# hostname
    rack_3

- name: the name resolves nowhere
  cause: hostname-invalid
  input: |
    [WARNING Hostname]: hostname "worker3" could not be reached
    E0304 10:00:02.118311     952 kubelet_node_status.go:520] Failed to set some node status fields: can't get ip address of node worker3. error: <nil>

- name: MicroK8s refuses the join
  cause: hostname-invalid
  fix: /etc/hosts
  input: |
    Connection failed. The hostname (worker3) of the joining node does not resolve to the IP "10.4.0.21". Refusing join (400).

- name: the warning alone is usual
  silent: true
  not: hostname-invalid
  input: |
    [preflight] Running pre-flight checks
        [WARNING Hostname]: hostname "worker3" could not be reached
        [WARNING Hostname]: hostname "worker3": lookup worker3 on 127.0.0.53:53: server misbehaving

- name: a certificate made for a name with capitals
  cause: hostname-invalid
  kind: indirect
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:92] Unable to register node "worker3" with API server: nodes is forbidden: User "system:node:Worker3" cannot create resource "nodes" in API group "" at the cluster scope

- name: MicroK8s on a name with capitals
  open: hostname-invalid
  input: |
    $ hostname
    Worker3
    $ journalctl -u snap.microk8s.daemon-kubelite
    Mar 04 10:00:01 Worker3 systemd[1]: snap.microk8s.daemon-kubelite.service: Main process exited, code=exited, status=1/FAILURE

- name: k3s 0.5 waits for its name
  cause: hostname-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="Timed out waiting for hostname worker3 to be resolvable"

- name: the cloud knows the machine by another name
  cause: hostname-invalid
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:68] Unable to construct v1.Node object for kubelet: failed to get instance ID from cloud provider: instance not found

- name: a renamed host registers again, and its pods stay on the old node
  cause: hostname-invalid
  input: |
    $ kubectl logs web-0
    Error from server: error dialing backend: x509: certificate is valid for shop2, localhost, not edge2
    $ kubectl get nodes
    NAME    STATUS     ROLES    AGE   VERSION
    edge2   NotReady   <none>   90d   v1.30.4
    shop2   Ready      <none>   9m    v1.30.4

- name: node name malformed, in the words of kubeadm and dockerd and KubeKey
  cause: hostname-invalid
  input: |
    nodeRegistration.name: Required value: --node-name or .nodeRegistration.name in the config file is a required value. It seems like this value couldn't be automatically detected in your environment
    Error response from daemon: hostname "a-very-long-name" is too long (maximum 64 bytes)
    The hostname "Node_1" is invalid. Hostnames must use only lowercase alphanumeric characters, '.', or '-', and must start and end with an alphanumeric character.
    OCI runtime create failed: runc create failed: unable to start container process: error during container init: sethostname: invalid argument

- name: a static pod takes the node's name, and is refused for it
  cause: hostname-invalid
  input: |
    invalid pod: [metadata.name: Invalid value: "kube-proxy-web_1": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, spec.nodeName: Invalid value: "web_1"
    hostname "web_1" a DNS-1123 subdomain must consist of lower case alphanumeric characters

- name: a label that holds the node's name is too long
  cause: hostname-invalid
  input: |
    invalid pod: [metadata.name: Invalid value: "kube-proxy-web_1": a lowercase
    Node "worker-0001.rack-seventeen.hall-three.campus-north.cluster.example.com" is invalid: metadata.labels: Invalid value: must be no more than 63 characters

- name: an installer asks for the node by its host name, capitals and all
  cause: hostname-invalid
  all: hostname-invalid
  input: |
    Error from server (NotFound): nodes "Rack-7" not found

- name: a placeholder in capitals is no name
  not: hostname-invalid
  input: |
    kubelet[801]: E0301 10:00:00.000000     801 kubelet.go:2424] "Error getting node" err="node \"REDACTED\" not found"

- name: the node joined under its short name
  cause: hostname-invalid
  kind: indirect
  input: |
    $ kubectl get nodes
    NAME    STATUS     ROLES    AGE   VERSION
    birch   NotReady   <none>   40d   v1.24.3
    $ journalctl -u kubelet
    E0301 10:00:00.000000     801 kubelet.go:2424] "Error getting node" err="node \"birch.example.org\" not found"
