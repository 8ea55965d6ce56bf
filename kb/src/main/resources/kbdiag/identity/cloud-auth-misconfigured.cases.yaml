- name: an EKS node is turned away
  cause: cloud-auth-misconfigured
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="ip-10-4-0-21.eu-west-1.compute.internal"

- name: the authenticator exits
  cause: cloud-auth-misconfigured
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Failed to watch *v1.Node: getting credentials: exec: executable /usr/bin/aws-iam-authenticator failed with exit code 1

- name: no sign of a cloud
  not: cloud-auth-misconfigured
  input: |
    E0304 10:00:01.118311     952 kubelet_node_status.go:96] "Unable to register node with API server" err="Unauthorized" node="worker3"

- name: only the name of the host shows EC2
  cause: cloud-auth-misconfigured
  kind: indirect
  input: |
    Mar 04 10:00:01 ip-10-4-0-21 kubelet: E0304 10:00:01.118311     952 reflector.go:205] Failed to list *v1.Service: Unauthoriz

- name: wrong credentials in the cloud-config
  cause: cloud-auth-misconfigured
  never: create-access-entry
  input: |
    F0304 10:00:01.118311     952 server.go:262] failed to run Kubelet: could not init cloud provider "openstack": Authentication failed

- name: a node group fails
  open: cloud-auth-misconfigured
  silent: true
  input: |
    Error: NodeCreationFailure: Instances failed to join the kubernetes cluster

- name: cloud credentials fail, in the words of kubelet and nodeadm and vpc-cni
  cause: cloud-auth-misconfigured
  input: |
    failed to run Kubelet: AWS cloud failed to find ClusterID
    nodeadm: fatal Command failed {"error": "operation error EC2: DescribeInstances, https response error StatusCode: 403, api error UnauthorizedOperation: You are not authorized to perform this operation"}
    {"level":"error","msg":"Initialization failure: ipamd init: failed to retrieve attached ENIs info: UnauthorizedOperation: You are not authorized"}

- name: cloud lookup fails, in the words of kubelet
  cause: cloud-auth-misconfigured
  input: |
    Unable to construct v1.Node object for kubelet: failed to get zone from cloud provider: 401

- name: kops and EKS do not know the node's role
  cause: cloud-auth-misconfigured
  input: |
    verify err: arn "arn:aws:sts::000000000000:assumed-role/ci/i-0a" does not contain acceptable node role
    AccessDenied: Your worker nodes do not have access to the cluster.
