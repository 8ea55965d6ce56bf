cause: etcd-data-corrupt
prior: usual
consequences: [datastore-unreachable, etcd-quorum-lost, apiserver-address-wrong]
title:
  en: The datastore's files are damaged
  zh: 数据存储的文件已损坏
explanation:
  en: The database, its log or its snapshots no longer agree, usually after a power loss, a hard reset or a full disk. A member of a healthy cluster can fetch the data again; a lone one needs a backup. Deleting the files deletes the cluster.
  zh: 数据库、日志或快照之间已不一致，通常由断电、强制重启或磁盘写满引起。健康集群中的成员可以重新同步数据；单节点则只能从备份恢复。直接删除这些文件等于删除整个集群。

signatures:
  - id: etcd-files-damaged
    role: fatal
    program: etcd
    match:
      - 'recovering backend from snapshot error'
      - 'failed to recover v3 backend from snapshot'
      - 'snap: (?:snapshot file doesn''t exist|crc mismatch)'
      - 'wal(?:pb)?: (?:crc mismatch|file not found|snapshot (?:not found|mismatch)|max entry size limit|conflicting metadata|slice bounds|file sequence numbers)'
      - '(?:read wal error|failed to read WAL).{0,120}cannot be repaired'
      - 'database file \(.{0,160}(?:of the backend is missing|does not match with snapshot)'
      - 'Was the raft log corrupted'
      - 'state\.commit \d+ is out of range'
      - 'etcdserver: corrupt cluster'
      - 'found data inconsistency with peers'
      - 'alarm[: ]CORRUPT'
      - 'failed to unmarshal mvccpb\.'
      - '(?:cannot|failed to) open database.{0,160}member/snap/db.{0,30}(?:invalid database|checksum error|file size too small|version mismatch)'
      - 'failed to recover from snapshot|recovered store from snapshot error'
      - 'open wal error: wal: |WAL error \(.{0,80}cannot be repaired'
      - 'snap: empty snapshot'
      - 'panic: cannot use none as id'
      - 'failed to unmarshal lease'
      - 'failed to find database snapshot file'
      - 'store\.keyindex: put with unexpected smaller revision'
      - 'range failed to find revision pair'
      - 'alarm must be disarmed manually'
      - 'missing log entry \[last:'
      - 'failed to open WAL.{0,40}file not found'
      - 'discovery failed.{0,160}proto: wrong wireType'
    unless:
      - 'permission denied|no space left'
      - 'lastIndex\(\d\)'
    examples:
      - 'recovering backend from snapshot error: database snapshot file path error'
      - 'panic: failed to recover v3 backend from snapshot'
      - 'failed to find database snapshot file (snap: snapshot file doesn''t exist)'
      - 'walpb: crc mismatch'
      - 'failed to read WAL, cannot be repaired'
      - 'database file (/var/lib/etcd/member/snap/db) of the backend is missing'
      - 'tocommit(107) is out of range [lastIndex(84)]. Was the raft log corrupted, truncated, or lost?'
      - '91ac state.commit 520 is out of range [300, 410]'
      - 'etcdserver: corrupt cluster'
      - '91ac found data inconsistency with peers'
      - 'memberID:1380 alarm:CORRUPT'
      - 'failed to unmarshal mvccpb.KeyValue'
      - 'cannot open database at /var/lib/etcd/member/snap/db (invalid database)'
      - 'failed to recover from snapshot'
      - 'WAL error (unexpected EOF) cannot be repaired'
      - 'snap: empty snapshot'
      - 'panic: cannot use none as id'
      - '{"level":"panic","msg":"failed to unmarshal lease proto item","error":"proto: illegal wireType 7"}'
      - '{"level":"fatal","msg":"discovery failed","error":"failed to find database snapshot file (snap: x)"}'
      - 'panic: store.keyindex: put with unexpected smaller revision [{12 0} / {14 0}]'
      - '{"level":"fatal","msg":"range failed to find revision pair","revision-main":1234}'
      - 'level=info msg="Failed to test data store connection: failed to report and disarm etcd alarms: CORRUPT alarm must be disarmed manually"'
      - 'panic: missing log entry [last: 1204, append at: 1290]'
      - '{"level":"fatal","msg":"failed to open WAL","error":"fileutil: file not found"}'
      - '{"level":"fatal","msg":"discovery failed","error":"proto: wrong wireType = 0 for field Data"}'
    source: etcd 3.3 etcdserver, wal, snap, mvcc and raft/log.go; etcd 3.6 server/etcdserver and server/storage; etcd 2.3 to 3.5 etcdserver; etcd server/storage/schema/lease.go, server/storage/backend.go, server/storage/mvcc/kvstore_txn.go, server/etcdserver/bootstrap.go, server/etcdmain/etcd.go; etcd 3.3.27 mvcc/key_index.go, raft/storage.go; k8e (a fork of k3s) pkg/etcd/etcd.go
  - id: bolt-pages-damaged
    role: context
    match:
      - 'freepages: failed to get all reachable pages'
      - 'invalid freelist page'
      - 'panic: (?:page \d+ already freed|invalid page type)'
      - 'Page expected to be:'
      - 'panic: (?:invalid page allocation|cannot free page 0 or 1)'
      - 'panic: pgid \(\d+\) above high water mark'
      - 'assertion failed: (?:write: circular dependency|\w+: zero-length \w+ key|page \d+: has unexpected type)'
      - 'meta\(\): invalid meta pages'
    examples:
      - 'panic: freepages: failed to get all reachable pages (page 81: multiple references)'
      - 'panic: invalid freelist page: 0, page type is unknown<00>'
      - 'panic: page 12 already freed'
      - 'panic: assertion failed: Page expected to be: 81, but self identifies as 0'
      - 'panic: invalid page allocation: 1'
      - 'panic: pgid (7021) above high water mark (512)'
      - 'panic: assertion failed: write: circular dependency occurred'
      - 'panic: bolt.DB.meta(): invalid meta pages'
    source: bbolt db.go, cursor.go, internal/common/page.go and internal/freelist; bbolt internal/freelist and node.go; bbolt bucket.go and internal/common
  - id: etcd-stack-frame
    role: context
    match:
      - 'etcd\S*/backend\.(?:newBackend|\(\*backend\)\.defrag)\('
      - '/mvcc\.(?:bytesToRev|\(\*store\)\.restore)\('
      - 'lease\.\(\*lessor\)\.initAndRecover'
      - '/etcdserver\.NewServer\.func\d\('
      - 'raft\.\(\*(?:raftLog|Log)\)\.\w+\('
    examples:
      - 'go.etcd.io/etcd/server/v3/mvcc/backend.newBackend('
      - 'go.etcd.io/etcd/server/v3/mvcc.bytesToRev('
      - 'go.etcd.io/etcd/server/v3/lease.(*lessor).initAndRecover('
      - 'github.com/coreos/etcd/etcdserver.NewServer.func1(0xc420)'
      - 'go.etcd.io/etcd/raft.(*raftLog).commitTo(0xc000, 0x12)'
    source: etcd 3.3 mvcc/backend; etcd 3.5 server/mvcc/backend; etcd 3.6 server/storage/backend; etcd 3.3 etcdserver/server.go; https://github.com/etcd-io/etcd/issues/945
    reported: true
  - id: sqlite-damaged
    role: fault
    match:
      - 'database disk image is malformed'
      - '(?:kine|storage endpoint).{0,120}file is (?:encrypted or is )?not a database'
      - 'btreeInitPage\(\) returns error code'
    unless: 'rpmdb|libpod|/var/lib/containers'
    examples:
      - 'error while range on /registry/health: database disk image is malformed'
      - 'creating storage endpoint: building kine: file is not a database'
      - 'Page 311: btreeInitPage() returns error code 11'
    source: https://github.com/k3s-io/k3s/issues/2623; SQLite's integrity check
    reported: true
  - id: dqlite-damaged
    role: fatal
    match:
      - 'raft_start\(\): io:'
      - 'load closed segment'
      - 'is past last snapshot'
    examples:
      - 'start node: raft_start(): io: load closed segment 0000000000000101-0000000000000100: entries count in preamble is zero'
      - 'microk8s.daemon-k8s-dqlite[812]: Error: Failed to start server: start node: load closed segment 0000000001-0000000099: entries batch 12 starting at byte 1024: data checksum mismatch'
      - 'microk8s.daemon-k8s-dqlite[812]: Error: closed segment 0000000101-0000000199 is past last snapshot snapshot-1-90-1234'
    source: https://github.com/canonical/microk8s/issues/2144, https://github.com/canonical/microk8s/issues/3485; dqlite src/raft/uv_segment.c, src/raft/uv.c
    reported: true
  - id: dqlite-does-not-start
    role: fault
    match: 'raft_start\(\):'
    examples: 'starting kubernetes: preparing server: start cluster and https: raft_start(): '
    source: https://github.com/k3s-io/k3s/issues/1545
    reported: true
  - id: etcd-log-once-repaired
    role: context
    program: etcd
    match: 'ignored file .{0,80}\.wal\.broken'
    examples: 'wal: ignored file 0000000000000003-000000000004a1f0.wal.broken in wal'
    source: etcd wal/util.go and wal/repair.go

checks:
  - use: etcd-own-log
  - run: "{{kubectl}} get nodes"
    answeredBy: NodeState
    decidesFix: true
    why:
      en: run on another server, it shows whether the cluster lives on and can refill this member
      zh: 在另一台 server 上执行，查看集群是否仍然可用、能否为本成员重新同步数据
    sample: |
      NAME   STATUS   ROLES           AGE   VERSION
      cp2    Ready    control-plane   97d   v1.31.2

fixes:
  - id: restore-distribution
    when: k3s|rke2
    unless: sqlite-damaged|rancher-in-docker
    summary:
      en: on a lone server, restore the newest snapshot
      zh: 单台 server 的集群：从最新的快照恢复
    risk: data-loss
    where: server
    caution:
      en: Changes since the snapshot are lost. If other servers are healthy, do not restore; join this one again instead. Add any flags that the unit has.
      zh: 快照之后的变更会丢失。如果其他 server 仍然正常，不要恢复快照，而应让本机重新加入。unit 中带有的参数也要一并加上。
    commands:
      - S=$(ls -t {{etcd-data}}/snapshots/* | head -n 1); test -s "$S" && systemctl stop {{unit}} && { [ {{distro}} = k3s ] || rke2-killall.sh; }
      - test -s "$S" && cp -aT --backup=numbered {{etcd-data}} {{etcd-data}}.kbdiag && {{distro}} server --cluster-reset --server= --cluster-reset-restore-path="$S"
      - systemctl start {{unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{unit}} && mv {{etcd-data}} {{etcd-data}}.restored && cp -a {{etcd-data}}.kbdiag {{etcd-data}}
  - id: rejoin-distribution
    when: k3s|rke2
    unless: sqlite-damaged|rancher-in-docker
    summary:
      en: if the other servers are healthy, join this one again with empty data
      zh: 如果其他 server 正常，清空本机数据后重新加入
    risk: restart
    where: server
    caution:
      en: First delete this node with kubectl on a healthy server, and set server in config.yaml to that one, or this node starts a new, empty cluster.
      zh: 请先在正常的 server 上用 kubectl 删除本节点，并把 config.yaml 中的 server 指向那台机器，否则本机会新建一个空集群。
    commands: grep -q '^server:' /etc/rancher/{{distro}}/config.yaml && systemctl stop {{unit}} && { [ {{distro}} = k3s ] || rke2-killall.sh; } && mv -T --backup=numbered {{etcd-data}}/etcd {{etcd-data}}/etcd.kbdiag && systemctl start {{unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{unit}} && mv -T --backup=numbered {{etcd-data}}/etcd.kbdiag {{etcd-data}}/etcd
  - id: recover-sqlite
    when: sqlite-damaged
    unless: microk8s|k0s|rancher-in-docker
    summary:
      en: restore state.db from a backup, or else salvage what SQLite can still read
      zh: 从备份恢复 state.db；没有备份时，抢救 SQLite 仍能读出的数据
    risk: data-loss
    where: server
    caution:
      en: It needs sqlite3 3.29 or later. Objects on damaged pages are lost.
      zh: 需要 sqlite3 3.29 及以上版本。位于损坏页上的对象会丢失。
    commands:
      - D=/var/lib/rancher/k3s/server; command -v sqlite3 && systemctl stop k3s && mv -T --backup=numbered $D/db $D/db.kbdiag && mkdir -m 700 $D/db && sqlite3 $D/db.kbdiag/state.db .recover | sqlite3 $D/db/state.db
      - '[ "$(sqlite3 $D/db/state.db ''select count(*) from kine'')" -gt 0 ] && systemctl start k3s'
    verify: '{{verify-node}}'
    rollback: systemctl stop k3s && mv -T --backup=numbered /var/lib/rancher/k3s/server/db.kbdiag /var/lib/rancher/k3s/server/db
  - id: restore-service
    when: etcd-service
    unless: k3s|rke2|k0s|microk8s|rke|kubeasz|rancher-in-docker|sqlite-damaged|dqlite-damaged
    summary:
      en: on a lone member, restore a snapshot
      zh: 单成员的集群：从快照恢复
    risk: data-loss
    where: server
    caution:
      en: Set SNAPSHOT to the backup, and DATA, NAME and PEER_URL as the service has them. Changes since the backup are lost. If other members are healthy, remove and add this one with etcdctl member instead.
      zh: 请把 SNAPSHOT 设为备份文件，并按该服务的配置设置 DATA、NAME 和 PEER_URL。备份之后的变更会丢失。如果其他成员仍然正常，应改用 etcdctl member 移除并重新添加本成员。
    commands:
      - >-
        {{etcd-restore}} "${SNAPSHOT:?}" --data-dir "${DATA:?the data directory}/restored" --name "${NAME:?}" --initial-cluster "$NAME=${PEER_URL:?}" --initial-advertise-peer-urls "$PEER_URL"
        && chown -R --reference="$DATA/member" "$DATA/restored" && systemctl stop etcd && mv -T --backup=numbered "$DATA/member" "$DATA/member.kbdiag"
        && mv "$DATA/restored/member" "$DATA/" && rmdir "$DATA/restored" && { systemctl reset-failed etcd; systemctl start etcd; }
    verify: '{{etcd-client}} endpoint health && {{verify-node}}'
    rollback: systemctl stop etcd && mv -T "${DATA:?}/member" "$DATA/member.restored" && mv -T "$DATA/member.kbdiag" "$DATA/member"
  - id: restore-kubeadm
    unless: k3s|rke2|k0s|microk8s|rke|kubeasz|rancher-in-docker|sqlite-damaged|dqlite-damaged|etcd-service
    summary:
      en: on a lone control-plane node, restore a snapshot
      zh: 单控制平面节点的集群：从快照恢复
    risk: data-loss
    where: server
    caution:
      en: Set SNAPSHOT to the backup; etcdutl (etcdctl before 3.5) must be installed. Changes since then are lost. If other members are healthy, remove and add this one with etcdctl member instead.
      zh: 请把 SNAPSHOT 设为备份文件，并确保已安装 etcdutl（3.5 之前为 etcdctl）。备份之后的变更会丢失。如果其他成员仍然正常，应改用 etcdctl member 移除并重新添加本成员。
    commands:
      - M=/etc/kubernetes/manifests/etcd.yaml; N=$(sed -n 's/.*- --name=//p' $M); U=$(sed -n 's/.*- --initial-advertise-peer-urls=//p' $M)
      - >-
        {{etcd-restore}} "${SNAPSHOT:?}" --data-dir /var/lib/etcd.restored --name "$N" --initial-cluster "$N=$U" --initial-advertise-peer-urls "$U" && mv $M /root/etcd.yaml.kbdiag && sleep 30 && mv -T --backup=numbered /var/lib/etcd/member /var/lib/etcd-member.kbdiag && mv /var/lib/etcd.restored/member /var/lib/etcd/ && cp -a /root/etcd.yaml.kbdiag $M
    verify: '{{verify-node}}'
    rollback: mv /etc/kubernetes/manifests/etcd.yaml /root/ && sleep 30 && mv /var/lib/etcd/member /var/lib/etcd.restored/ && mv /var/lib/etcd-member.kbdiag /var/lib/etcd/member && mv /root/etcd.yaml /etc/kubernetes/manifests/
  - id: keep-a-copy
    when: k0s|microk8s|rke|kubeasz|rancher-in-docker|dqlite-damaged
    summary:
      en: copy the damaged data, and then restore with the installer's own procedure
      zh: 先复制一份损坏的数据，再按安装工具自带的流程恢复
    risk: none
    where: server
    commands: tar -czf "/root/datastore-$(date +%s).tgz" {{etcd-data}}
    verify: 'ls -l /root/datastore-*.tgz   # and after the restore, kubectl get nodes,pods -A'
    rollback: 'true   # this only copies'

references:
  - https://etcd.io/docs/v3.5/op-guide/data_corruption/
  - https://docs.k3s.io/datastore/backup-restore
