- name: a removed member comes back
  cause: etcd-member-mismatch
  never: rm -
  input: |
    {"level":"warn","ts":"2025-06-09T08:00:01.000Z","msg":"server error","error":"the member has been permanently removed from the cluster"}

- name: a rebuilt server joins under its old address
  cause: etcd-member-mismatch
  input: |
    error execution phase control-plane-join/etcd: error creating local etcd static pod manifest file: etcdserver: Peer URLs already exists

- name: the server has a new member name
  cause: etcd-member-mismatch
  fix: etcd.kbdiag
  input: |
    Jun 09 08:00:04 cp1 k3s[840]: time="2025-06-09T08:00:04Z" level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [cp1-5f0c=https://10.4.0.9:2380], expect: cp1-77aa=https://10.4.0.9:2380"

- name: a deleted node is still a member
  cause: etcd-member-mismatch
  verdict: inconclusive
  input: |
    error execution phase check-etcd: etcd cluster is not healthy: failed to dial endpoint https://10.4.0.11:2379 with maintenance client: context deadline exceeded

- name: only its address changed
  not: etcd-member-mismatch
  input: |
    Jun 09 08:00:04 cp1 k3s[840]: time="2025-06-09T08:00:04Z" level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [cp1-5f0c=https://10.4.0.9:2380], expect: cp1-5f0c=https://10.4.0.30:2380"

- name: a replacement started as a new cluster
  cause: etcd-member-mismatch
  input: |
    2020-03-04 10:00:01.118311 E | rafthttp: failed to find member 91ac5f0e in cluster 77b1c2d3

- name: MicroK8s was installed again on a member
  cause: etcd-member-mismatch
  fix: remove-node
  input: |
    Connection failed. The joining node (10.4.0.21) is already known to dqlite (504).

- name: etcd peer unknown, in the words of etcd and k3s
  cause: etcd-member-mismatch
  input: |
    Error: etcdserver: member not found

- name: a rebuilt server joins under the address of its old member
  cause: etcd-member-mismatch
  kind: indirect
  input: |
    Mar 04 10:00:01 cp3 k3s[812]: time="2025-03-04T10:00:01Z" level=info msg="Adding member cp3-0a1b=https://10.0.0.7:2380 to etcd cluster [cp1-2c3d=https://10.0.0.5:2380 old3-4e5f=https://10.0.0.7:2380]"
    Mar 04 10:00:02 cp3 k3s[812]: time="2025-03-04T10:00:02Z" level=info msg="Waiting for other members to finish joining etcd cluster: etcdserver: unhealthy cluster"

- name: a member does not know its peers while it shuts down
  cause: etcd-quorum-lost
  not: etcd-member-mismatch
  input: |
    Mar 04 10:00:00 db1 etcd[393]: received terminated signal, shutting down...
    Mar 04 10:00:01 db1 etcd[393]: failed to find member 918adab673244175 in cluster d307a3dc53dae9d9
    Mar 04 10:01:08 db1 etcd[812]: publish error: etcdserver: request timed out
    Mar 04 10:01:09 db1 etcd[812]: health check for peer 918adab673244175 could not connect: dial tcp 10.4.0.12:2380: connect: connection refused

- name: with the list cut off, a new address is the likelier reason
  cause: node-ip-changed
  open: etcd-member-mismatch
  input: |
    k3s[700]: time="2024-01-09T10:00:00Z" level=info msg="Failed to test data store connection: this server is a not a member of the etcd cluster. Found [oa>

- name: a member that the leader knows comes back with an empty log
  cause: etcd-member-mismatch
  input: |
    panic: tocommit(410223) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?

- name: the members that etcd was given are not the cluster's, and the line is cut
  cause: etcd-member-mismatch
  input: |
    {"level":"fatal","ts":"2025-03-04T10:00:01.000Z","msg":"discovery failed","error":"error validating peerURLs {ClusterID:
