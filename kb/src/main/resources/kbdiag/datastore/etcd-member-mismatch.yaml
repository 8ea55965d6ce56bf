cause: etcd-member-mismatch
prior: usual
consequences: [datastore-unreachable, etcd-quorum-lost]
title:
  en: This etcd member and its cluster no longer agree on who belongs
  zh: 本 etcd 成员与集群的成员信息不一致
explanation:
  en: The member was removed, carries the data of another cluster, or lost its data while the cluster still lists it. It must be removed from the cluster and join again with an empty data directory.
  zh: 该成员已被移除、带着另一个集群的数据，或是数据已丢失而集群中仍有它的记录。需要先把它从集群中移除，再以空的数据目录重新加入。

signatures:
  - id: etcd-membership-refused
    role: fatal
    program: etcd
    match:
      - 'cluster ID mismatch'
      - 'member \w+ has already been bootstrapped'
      - 'has been permanently removed from the cluster'
      - 'data-dir used by this member must be removed'
      - 'member count is unequal'
      - 'unmatched member while checking PeerURLs'
      - 'PeerURLs: no match found for existing member'
      - 'rejected Raft message (?:from removed|to mismatch) member'
      - 'node has been deleted from the cluster'
      - 'error validating peerURLs'
    examples:
      - 'request cluster ID mismatch (got 50ff3c95 want eea12049)'
      - 'member 91ac has already been bootstrapped'
      - 'the member has been permanently removed from the cluster'
      - 'data-dir used by this member must be removed'
      - 'error validating peerURLs: member count is unequal'
      - 'unmatched member while checking PeerURLs'
      - 'PeerURLs: no match found for existing member'
      - 'rejected Raft message from removed member'
      - 'this node has been deleted from the cluster'
      - '{"level":"fatal","ts":"2025-03-04T10:00:01.000Z","msg":"discovery failed","error":"error validating peerURLs {ClusterID:'
    source: etcd 3.3 etcdserver and rafthttp; etcd 3.6 server/etcdserver; k3s 1.21 pkg/etcd/etcd.go; etcd server/etcdserver/bootstrap.go
  - id: etcd-old-member-listed
    role: fault
    match:
      - 'etcdserver: (?:Peer URLs already exists|too many learner members)'
      - 'duplicate node name found, please use a unique'
    examples:
      - 'etcdserver: Peer URLs already exists'
      - 'etcd cluster join failed: duplicate node name found, please use a unique name for this node'
    source: etcd 3.6 api/v3rpc/rpctypes/error.go; the k8e fork of k3s 1.31, pkg/etcd/etcd.go
  - id: etcd-server-not-listed
    role: fault
    match: 'not a member of the etcd cluster'
    examples: 'this server is a not a member of the etcd cluster. Found [cp1-5f0c=https://10.4.0.9:2380], expect: cp1-77aa=https://10.4.0.9:2380'
    source: k3s 1.21 pkg/etcd/etcd.go
  - id: etcd-peer-unknown
    role: fault
    match:
      - 'failed to find member \S+ in cluster|failed to find remote peer in cluster'
      - 'peer \S+ failed to find local node|could not recognize local member'
      - 'streaming request ignored \(ID mismatch|ignored streaming request; ID mismatch'
      - 'rejected (?:the )?stream from .{0,40}it was removed|reject message from removed member'
      - 'has previously registered with discovery service'
      - 'Address \S+ is not member of the cluster'
      - 'etcdserver: member not found'
    examples:
      - 'rafthttp: failed to find member 91ac5f0e in cluster 77b1c2d3'
      - 'peer 91ac5f0e failed to find local node 77b1c2d3'
      - 'streaming request ignored (ID mismatch got 91ac want 5f0e)'
      - 'rejected the stream from peer 91ac since it was removed'
      - 'member "cp1" has previously registered with discovery service token'
      - 'Address 10.4.0.9:6443 is not member of the cluster'
      - 'Error: etcdserver: member not found'
    source: etcd 2.3 to 3.5 rafthttp, etcdserver and etcdmain; k3s 1.17 pkg/dqlite; etcd api/v3rpc/rpctypes/error.go; k3s 1.21 pkg/etcd/etcd.go
  - id: dqlite-knows-node
    role: fatal
    match: 'is already known to dqlite'
    examples: 'Connection failed. The joining node (10.4.0.21) is already known to dqlite (504).'
    source: https://github.com/canonical/microk8s/issues/4133
    reported: true
  - id: etcd-member-added
    role: context
    match: 'Adding member \S+=https://(?P<address>[\d.]+):2380 to etcd cluster'
    examples: 'Adding member cp3-0a1b=https://10.0.0.7:2380 to etcd cluster [cp1-2c3d=https://10.0.0.5:2380]'
    source: k8e (a fork of k3s) pkg/etcd/etcd.go
  - id: etcd-log-starts-afresh
    role: fatal
    program: etcd
    match: 'tocommit\(\d+\) is out of range \[lastIndex\(\d\)'
    examples: 'panic: tocommit(410223) is out of range [lastIndex(0)]. Was the raft log corrupted, truncated, or lost?'
    source: etcd raft/log.go

checks:
  - use: etcd-own-log
  - run: "{{kubectl}} get nodes"
    answeredBy: NodeState
    decidesFix: true
    why:
      en: run on another server, it shows whether the rest of the cluster is healthy
      zh: 在另一台 server 上执行，查看集群其余部分是否正常
    sample: |
      NAME   STATUS   ROLES           AGE   VERSION
      cp2    Ready    control-plane   97d   v1.31.2

fixes:
  - id: forget-microk8s-node
    when: dqlite-knows-node
    where: server
    summary:
      en: remove the node's earlier entry, and join again
      zh: 删除该节点以前的记录，然后重新加入
    risk: none
    caution:
      en: Only if no working member has that address now.
      zh: 仅当当前没有正常成员使用该地址时才可执行。
    commands: 'microk8s remove-node "${ADDRESS:?the address of the joining node}" --force'
    verify: '{{verify-node}}'
  - id: rejoin-distribution
    when: k3s|rke2
    unless: rancher-in-docker
    summary:
      en: join this server again with empty etcd data
      zh: 清空本机的 etcd 数据后重新加入
    risk: restart
    where: server
    caution:
      en: Only while the other servers are healthy. First delete this node with kubectl on one of them, and set server in config.yaml to it. A lone server needs --cluster-reset instead.
      zh: 仅当其他 server 正常时才可执行。请先在其中一台上用 kubectl 删除本节点，并把 config.yaml 中的 server 指向它。只有一台 server 时应改用 --cluster-reset。
    commands: grep -q '^server:' /etc/rancher/{{distro}}/config.yaml && systemctl stop {{unit}} && { [ {{distro}} = k3s ] || rke2-killall.sh; } && mv -T --backup=numbered {{etcd-data}}/etcd {{etcd-data}}/etcd.kbdiag && systemctl start {{unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{unit}} && mv -T --backup=numbered {{etcd-data}}/etcd.kbdiag {{etcd-data}}/etcd
  - id: replace-member
    unless: k3s|rke2|rancher-in-docker|dqlite-knows-node
    summary:
      en: on a healthy member, remove the stale entry; then move the failing member's data aside and join it again
      zh: 在正常的成员上移除过期记录，然后移走故障成员的数据并让其重新加入
    risk: restart
    where: server
    caution:
      en: Only while most members are healthy. Set MEMBER to the failing one's id in the list. It joins with kubeadm join --control-plane, or with etcdctl member add and --initial-cluster-state=existing.
      zh: 仅当多数成员正常时才可执行。请把 MEMBER 设为列表中故障成员的 ID。之后用 kubeadm join --control-plane 加入，或用 etcdctl member add 配合 --initial-cluster-state=existing 加入。
    commands:
      - '{{etcd-client}} member list'
      - '{{etcd-client}} snapshot save {{etcd-data}}/before-removal.db && {{etcd-client}} member remove "${MEMBER:?}"'
    verify: '{{etcd-client}} endpoint health --cluster && {{verify-node}}'
    rollback: '{{etcd-client}} member add "${NAME:?}" --peer-urls="${PEER_URL:?}"   # as the list showed them'

references:
  - https://etcd.io/docs/v3.5/op-guide/runtime-configuration/
