cause: etcd-slow-disk
prior: usual
title:
  en: The datastore's disk is too slow
  zh: 数据存储所在的磁盘太慢
explanation:
  en: Every write waits for the disk. When that takes seconds, leases expire, controllers lose their elections and exit, and k3s or RKE2 restarts with them. SD cards, spinning or network disks, and disks shared with busy workloads are the usual reasons; a starved CPU looks the same.
  zh: 每次写入都要等待落盘。耗时达到秒级时，租约会过期，控制器因失去选主而退出，k3s 或 RKE2 也随之重启。常见原因是 SD 卡、机械盘、网络盘，或与繁忙的业务共用磁盘；CPU 严重不足时表现相同。

signatures:
  - id: etcd-sync-slow
    role: symptom
    program: etcd
    match:
      - 'slow fdatasync'
      - 'sync duration of \S+ expected less than'
      - 'timed out waiting for read index response'
      - 'The 90th percentile fsync latency is'
      - 'leader is overloaded likely from slow disk'
    examples:
      - '"msg":"slow fdatasync","took":"4.2s","expected-duration":"1s"'
      - 'wal: sync duration of 4.2s, expected less than 1s'
      - 'etcdmain: timed out waiting for read index response (local node might have slow network)'
      - 'The 90th percentile fsync latency is 21000000ns, which exceeds the maximum allowed: 10000000ns.'
      - '{"level":"warn","msg":"leader is overloaded likely from slow disk"}'
    source: etcd 3.3 wal/wal.go; etcd 3.6 server/storage/wal/wal.go; etcd server/etcdserver/read/read.go, server/etcdserver/raft.go; kubekey builtin/core/roles/precheck/etcd/tasks/main.yaml
  - id: datastore-slow
    role: context
    match:
      - 'apply (?:request|entries) took too long'
      - 'took too long \([\d.]+m?s\) to execute'
      - 'failed to send out heartbeat on time'
      - 'ReadIndex response took too long'
      - 'Slow SQL:? \(started'
      - 'server is likely overloaded'
    examples:
      - '"msg":"apply request took too long","took":"140.2ms"'
      - 'read-only range request with result "size:5" took too long (140.2ms) to execute'
      - 'leader failed to send out heartbeat on time; took too long, leader is overloaded likely from slow disk'
      - 'waiting for ReadIndex response took too long, retrying'
      - 'Slow SQL (started: 2025-06-09 08:00:01) (total time: 1.2s): SELECT'
      - 'etcdserver: server is likely overloaded'
    source: etcd 3.3 etcdserver/util.go and raft.go; etcd 3.6 server/etcdserver; kine pkg/metrics; etcd 2.3
  - id: datastore-stalled
    role: context
    match:
      - 'apply request took too long"?,? ?"took"[:=]"(?:\d+m)?[\d.]+s'
      - 'took too long \((?:\d+m)?[\d.]+s\) to execute'
      - 'Slow SQL.{0,120}total time: (?:\d+m\d+|\d\d+|[3-9])\.\d+s'
      - 'etcd3".{0,240}total time: (?:\d{4,}ms|[1-9][\d.]*s)'
    examples:
      - '"msg":"apply request took too long","took":"6.1s"'
      - 'request "header" took too long (6.1s) to execute'
      - 'Slow SQL (started: 2025-06-09 08:00:01) (total time: 14.2s): INSERT'
      - 'Trace[1]: "GuaranteedUpdate etcd3" type:*coordination.Lease (total time: 4210ms):'
    source: etcd 3.3 etcdserver/util.go; etcd 3.6 server/etcdserver/txn/util.go; kine pkg/metrics; kubernetes 1.20 staging/src/k8s.io/apiserver/pkg/storage/etcd3/store.go
  - id: lease-renewal-timed-out
    role: context
    match: '(?:error retrieving resource lock|Failed to update lock).{0,300}(?:context deadline exceeded|Client\.Timeout|request timed out)'
    examples: 'error retrieving resource lock kube-system/kube-scheduler: context deadline exceeded'
    source: kubernetes 1.20 client-go tools/leaderelection/leaderelection.go
  - id: leader-election-lost
    role: fatal
    match: 'leaderelection lost'
    examples: 'leaderelection lost for k3s'
    source: kubernetes 1.20 cmd/kube-controller-manager and cmd/kube-scheduler; wrangler pkg/leader
  - id: sqlite-locked
    role: fault
    match: '(?:Compact failed|rpc error|kine).{0,160}database is locked'
    unless: 'rpmdb|libpod'
    examples: 'Compact failed: failed to compact to revision 2002: database is locked'
    source: https://github.com/k3s-io/k3s/issues/11269
    reported: true
  - id: apiserver-start-hook-failed
    role: fatal
    match: 'PostStartHook "(?:rbac|scheduling|ca-registration|bootstrap-controller)[\w/-]*" failed: '
    unless: 'reason withheld|not finished|\[-\]'
    examples: 'PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition'
    source: apiserver 1.20 pkg/server/hooks.go; kubernetes 1.20 pkg/controlplane/controller.go
  - id: etcd-measured-slow
    role: fault
    match:
      - 'FAIL: Throughput too low: \d'
      - 'Slowest request took too long: \d'
      - '99th percentile (?:fsync|commit) durations (?:are )?\d'
    examples:
      - 'FAIL: Throughput too low: 61 writes/s'
      - 'Slowest request took too long: 2.310000s'
      - 'etcd cluster "main": 99th percentile fsync durations are 1.3s on etcd instance 10.3.0.2:2381.'
    source: etcdctl check perf; etcd contrib/mixin

checks:
  - use: etcd-own-log
  - use: kernel-log

fixes:
  - id: faster-disk
    unless: rancher-in-docker|microk8s
    summary:
      en: give the datastore an SSD of its own
      zh: 为数据存储提供独占的 SSD
    risk: restart
    where: server
    caution:
      en: Set FAST to an empty directory on the faster disk. Take one server at a time. The old data stays in place beneath the new mount.
      zh: 请把 FAST 设为高速磁盘上的一个空目录。每次只处理一台 server。旧数据仍保留在新挂载点之下。
    commands:
      - test -d "${FAST:?}" && systemctl stop {{unit}} && { {{crictl}} ps -q --name '^etcd$' 2>/dev/null | xargs -r {{crictl}} stop; }
      - '! pgrep -x etcd && cp -a {{etcd-data}}/. "${FAST:?}/" && chmod 700 "$FAST" && {{backup}} /etc/fstab /etc/fstab.kbdiag && echo "$FAST {{etcd-data}} none bind 0 0" >> /etc/fstab && mount {{etcd-data}}'
      - systemctl start {{unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{unit}}; ! pgrep -x etcd && umount {{etcd-data}} && mv {{etcd-data}} {{etcd-data}}.kbdiag && cp -a "${FAST:?}" {{etcd-data}} && cp -a /etc/fstab.kbdiag /etc/fstab; systemctl start {{unit}}
  - id: disk-priority
    stopgap: true
    summary:
      en: put the datastore first in the disk's queue, and move busy workloads off that disk
      zh: 提高数据存储的磁盘 I/O 优先级，并把繁忙的业务迁出该磁盘
    risk: none
    where: server
    caution:
      en: It lasts until the process restarts, and needs an I/O scheduler that knows priorities, such as BFQ.
      zh: 进程重启后即失效，且需要支持优先级的 I/O 调度器（如 BFQ）。
    commands: ionice -c2 -n0 -p $(pgrep -w '^(etcd|k3s-server|k8s-dqlite)$')
    verify: '{{verify-node}}'
    rollback: ionice -c0 -p $(pgrep -w '^(etcd|k3s-server|k8s-dqlite)$')

references:
  - https://etcd.io/docs/v3.5/op-guide/hardware/
  - https://etcd.io/docs/v3.5/tuning/
