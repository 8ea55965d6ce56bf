- name: a write is refused
  cause: etcd-quota-exceeded
  not: disk-full
  fix: alarm disarm
  input: |
    E0609 07:41:02.118311     952 controller.go:187] "Failed to update lease" err="etcdserver: mvcc: database space exceeded"

- name: the file has stopped at 2 GiB
  cause: etcd-quota-exceeded
  input: |
    root@cp1:~# systemctl is-active k3s
    activating
    root@cp1:~# ls -l /var/lib/rancher/k3s/server/db/etcd/member/snap/db
    -rw------- 1 root root 2147491840 Jun  9 07:41 /var/lib/rancher/k3s/server/db/etcd/member/snap/db

- name: a full disk is another matter
  not: etcd-quota-exceeded
  input: |
    {"level":"fatal","ts":"2025-06-09T08:00:01.000Z","msg":"failed to save Raft hard state and entries","error":"write /var/lib/etcd/member/wal/0.tmp: no space left on device"}

- name: etcd's alert says that its database is at or near its quota
  cause: etcd-quota-exceeded
  input: |
    etcd cluster "main": database size exceeds the defined quota on etcd instance 10.3.0.2:2381, please defrag or increase the quota
