- name: after a power loss
  cause: etcd-data-corrupt
  never: rm -
  input: |
    {"level":"panic","ts":"2025-06-09T08:00:01.000Z","caller":"etcdserver/server.go:515","msg":"failed to recover v3 backend from snapshot","error":"failed to find database snapshot file (snap: snapshot file doesn't exist)"}

- name: damaged pages, and the stack names etcd
  cause: etcd-data-corrupt
  verdict: diagnosed
  input: |
    panic: freepages: failed to get all reachable pages (page 81: multiple references)
    go.etcd.io/etcd/server/v3/mvcc/backend.newBackend({{0xc0001, 0x1c}})

- name: k3s on SQLite
  cause: etcd-data-corrupt
  fix: recover
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2025-06-09T08:00:01Z" level=error msg="error while range on /registry/health: database disk image is malformed"

- name: MicroK8s
  cause: etcd-data-corrupt
  input: |
    Jun 09 08:00:04 cp3 microk8s.daemon-k8s-dqlite[840]: time="2025-06-09T08:00:04Z" level=fatal msg="Failed to start server: start node: raft_start(): io: load closed segment 0000000000000101-0000000000000100: entries count in preamble is zero"

- name: the etcd pod loops
  open: etcd-data-corrupt
  input: |
    E0609 07:41:02.118311     952 pod_workers.go:965] "Error syncing pod, skipping" err="back-off 5m0s restarting failed container=etcd pod=etcd-cp1_kube-system"

- name: containerd uses the same kind of database
  not: etcd-data-corrupt
  input: |
    Jun 09 08:00:01 worker3 containerd[611]: panic: invalid freelist page: 0, page type is unknown<00>

- name: dqlite gives no reason
  cause: etcd-data-corrupt
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="starting kubernetes: preparing server: start cluster and https: raft_start(): "

- name: etcd files damaged, in the words of etcd and k3s
  cause: etcd-data-corrupt
  input: |
    {"level":"panic","msg":"failed to unmarshal lease proto item","error":"proto: illegal wireType 7"}
    {"level":"fatal","msg":"discovery failed","error":"failed to find database snapshot file (snap: x)"}
    panic: store.keyindex: put with unexpected smaller revision [{12 0} / {14 0}]
    {"level":"fatal","msg":"range failed to find revision pair","revision-main":1234}
    level=info msg="Failed to test data store connection: failed to report and disarm etcd alarms: CORRUPT alarm must be disarmed manually"
    panic: missing log entry [last: 1204, append at: 1290]
    {"level":"fatal","msg":"failed to open WAL","error":"fileutil: file not found"}
    {"level":"fatal","msg":"discovery failed","error":"proto: wrong wireType = 0 for field Data"}

- name: dqlite damaged, in the words of dqlite
  cause: etcd-data-corrupt
  input: |
    microk8s.daemon-k8s-dqlite[812]: Error: Failed to start server: start node: load closed segment 0000000001-0000000099: entries batch 12 starting at byte 1024: data checksum mismatch
    microk8s.daemon-k8s-dqlite[812]: Error: closed segment 0000000101-0000000199 is past last snapshot snapshot-1-90-1234

- name: the free list hands out a page that cannot be
  cause: etcd-data-corrupt
  input: |
    panic: invalid page allocation: 1
    panic: pgid (7021) above high water mark (512)

- name: SQLite's own check finds a damaged page
  cause: etcd-data-corrupt
  input: |
    Page 311: btreeInitPage() returns error code 11

- name: a repaired log, and an exit with no reason
  cause: etcd-data-corrupt
  kind: indirect
  input: |
    etcd[610]: wal: ignored file 0000000000000003-000000000004a1f0.wal.broken in wal
    systemd[1]: etcd.service: Main process exited, code=exited, status=2/INVALIDARGUMENT

- name: a repaired log alone
  silent: true
  input: |
    etcd[610]: wal: ignored file 0000000000000003-000000000004a1f0.wal.broken in wal

- name: the database has no bytes
  cause: etcd-data-corrupt
  kind: indirect
  input: |
    $ ls -l /var/lib/etcd/member/snap
    -rw------- 1 root root    0 Jan  9 04:40 db
