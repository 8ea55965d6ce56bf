cause: etcd-quota-exceeded
prior: rare
consequences: [datastore-unreachable, etcd-slow-disk, etcd-quorum-lost]
title:
  en: etcd's database has reached its quota
  zh: etcd 数据库已达到配额上限
explanation:
  en: At its quota, 2 GiB by default, etcd raises the NOSPACE alarm and refuses writes, however much disk is free. The alarm stays until space is reclaimed and it is cleared.
  zh: 达到配额（默认 2 GiB）后，无论磁盘还有多少空间，etcd 都会触发 NOSPACE 告警并拒绝写入。必须回收空间并手动解除告警才能恢复。

signatures:
  - id: etcd-over-quota
    role: fault
    program: etcd
    match:
      - 'database space exceeded'
      - 'exceeded backend quota'
      - 'alarm\W{1,4}NOSPACE'
      - 'NOSPACE (?:alarm|disarm failed)'
      - 'etcdserver: no space\b'
    unless: 'no space left|disarmed successfully'
    examples:
      - 'etcdserver: mvcc: database space exceeded'
      - 'message exceeded backend quota; raising alarm'
      - 'memberID:1380 alarm:NOSPACE'
      - 'NOSPACE disarm failed: context deadline exceeded'
      - '"error":"etcdserver: no space"'
    source: etcd 3.6 api/v3rpc/rpctypes/error.go and server/etcdserver; the k8e fork of k3s 1.31, pkg/etcd/etcd.go
  - id: etcd-quota-alert
    role: fault
    match: 'database size exceeds the defined quota'
    examples: 'etcd cluster "main": database size exceeds the defined quota on etcd instance 10.3.0.2:2381, please defrag or increase the quota'
    source: etcd contrib/mixin

checks:
  - use: etcd-health
  - use: etcd-own-log

fixes:
  - id: raise-quota
    when: k3s|rke2
    unless: rancher-in-docker
    summary:
      en: raise the quota to 8 GiB; the server defragments and clears the alarm as it starts
      zh: 把配额提高到 8 GiB；server 启动时会整理碎片并解除告警
    risk: restart
    where: every-server
    caution:
      en: The disk needs room for twice the database. Then find what fills it, often events or reports.
      zh: 磁盘需留有两倍于数据库大小的空间。之后请查明是什么占满了数据库，常见的是事件或各类报告对象。
    commands:
      - mkdir -p /etc/rancher/{{distro}}/config.yaml.d && printf 'etcd-arg+:\n  - quota-backend-bytes=8589934592\n' >> /etc/rancher/{{distro}}/config.yaml.d/90-etcd-quota.yaml
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: mv /etc/rancher/{{distro}}/config.yaml.d/90-etcd-quota.yaml /root/ && {{restart}}
  - id: compact
    summary:
      en: drop old revisions, defragment, and clear the alarm
      zh: 压缩历史版本、整理碎片并解除告警
    risk: restart
    where: every-server
    caution:
      en: A member answers nothing while it defragments, so take one at a time. If the database stays large, raise --quota-backend-bytes. k3s and RKE2 do not put etcdctl on the host. For an etcd service with TLS, first export ETCDCTL_ENDPOINTS, ETCDCTL_CACERT, ETCDCTL_CERT and ETCDCTL_KEY.
      zh: 整理碎片期间该成员不会响应，请逐台执行。如果数据库仍然很大，请调高 --quota-backend-bytes。k3s 和 RKE2 不会在主机上安装 etcdctl。如果 etcd 是启用了 TLS 的独立服务，请先导出 ETCDCTL_ENDPOINTS、ETCDCTL_CACERT、ETCDCTL_CERT 和 ETCDCTL_KEY。
    commands:
      - '{{etcd-client}} snapshot save {{etcd-data}}/before-compaction.db'
      - '{{etcd-client}} compact "$({{etcd-client}} endpoint status -w json | grep -oE ''"revision":[0-9]+'' | head -n 1 | cut -d: -f2)"'
      - '{{etcd-client}} --command-timeout=10m defrag && {{etcd-client}} alarm disarm'
    verify: '{{etcd-client}} alarm list && {{verify-node}}'
    rollback: 'ls -l {{etcd-data}}/before-compaction.db   # only history was dropped; this snapshot still has it'

references:
  - https://etcd.io/docs/v3.5/op-guide/maintenance/
