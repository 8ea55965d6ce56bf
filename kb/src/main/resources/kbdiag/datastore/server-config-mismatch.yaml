cause: server-config-mismatch
prior: usual
title:
  en: This server's settings or token differ from the cluster's
  zh: 本 server 的配置或 token 与集群不一致
explanation:
  en: All servers of k3s or RKE2 must agree on the network ranges, the cluster domain, the disabled components and secrets encryption, and must hold the token that the cluster's stored data was encrypted with.
  zh: k3s 或 RKE2 的所有 server 在网段、集群域名、禁用的组件和 Secret 加密等配置上必须一致，并且必须使用加密集群数据时所用的那个 token。

variants:
  - when: server-files-newer
    title:
      en: Files on this server are newer than the cluster's copies
      zh: 本 server 上的文件比集群保存的副本更新
    explanation:
      en: Certificates or credentials on disk differ from those in the datastore, after a manual change, a restore or a start with another token. The server stops rather than overwrite either.
      zh: 磁盘上的证书或凭据与数据存储中的不一致，多因手工修改、恢复数据或换用其他 token 启动所致。为避免覆盖任何一方，server 会停止启动。
  - when: server-token-differs
    title:
      en: The token is not the one that this datastore was created with
      zh: token 与创建该数据存储时所用的不一致
    explanation:
      en: The cluster's keys are stored encrypted with its first token. Every server, and every restore from a snapshot, needs that same token. It is in server/token in the data directory of a server or of its backup.
      zh: 集群的密钥是用最初的 token 加密保存的。每台 server 以及每次从快照恢复都必须使用同一个 token，它保存在 server（或其备份）数据目录的 server/token 文件中。
  - when: server-has-no-etcd
    title:
      en: The first server keeps its data in SQLite, so no other server can join it
      zh: 首台 server 使用 SQLite 存储数据，其他 server 无法加入
    explanation:
      en: Only a cluster with embedded etcd takes further servers by address. With an external datastore, each server is given the datastore-endpoint instead.
      zh: 只有使用内嵌 etcd 的集群才能通过地址加入更多 server。使用外部数据存储时，应为每台 server 配置 datastore-endpoint。
  - when: secrets-undecryptable
    title:
      en: This server cannot decrypt the cluster's Secrets
      zh: 本 server 无法解密集群的 Secret
    explanation:
      en: Every API server needs each key that stored Secrets were written with. Encryption was switched off, a key was dropped too early, or a snapshot was restored without its keys. Do not delete the Secrets; they can be read again once the key is back.
      zh: 每个 API server 都必须持有写入现有 Secret 时用过的全部密钥。可能是加密被关闭、密钥被过早删除，或恢复快照时没有带上密钥。请勿删除这些 Secret，找回密钥后即可重新读取。

signatures:
  - id: server-settings-differ
    role: fatal
    match:
      - 'critical configuration (?:value )?mismatch'
      - 'failed to validate server configuration: critical'
    examples:
      - 'failed to validate server configuration: critical configuration value mismatch between servers'
      - 'preparing server: failed to validate server configuration: critical conf>'
    source: the k8e fork of k3s 1.31, pkg/cluster/bootstrap.go; k3s pkg/cluster/bootstrap.go
  - id: server-token-differs
    role: fatal
    match:
      - 'bootstrap data already found and enc'
      - 'found multiple bootstrap keys in storage'
      - 'encrypted with different token'
    examples:
      - 'Failed to reconcile with temporary etcd: bootstrap data already found and encrypted with different token'
      - 'found multiple bootstrap keys in storage'
      - 'found and encrypted with different token'
    source: k3s 1.21 pkg/cluster/storage.go
  - id: server-files-newer
    role: fatal
    match: 'newer than datastore and could cause'
    examples: '/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage.'
    source: the k8e fork of k3s 1.31, pkg/cluster/bootstrap.go
  - id: server-data-undecryptable
    role: fatal
    match: '(?:preparing server|bootstrap|reconcile).{0,120}cipher: message authentication failed'
    examples: 'starting kubernetes: preparing server: cipher: message authentication failed'
    source: k3s 1.21 pkg/cluster/encrypt.go, and Go's crypto/cipher
  - id: server-has-no-etcd
    role: fatal
    match:
      - 'bootstrap request from \S+ but embedded etcd is not enabled'
      - '(?:bootstrap|preparing server).{0,160} etcd disabled'
      - '/server-bootstrap"?: 400'
    examples:
      - 'Received HTTP bootstrap request from 10.4.0.21:40112, but embedded etcd is not enabled.'
      - 'starting kubernetes: preparing server: failed to get bootstrap data: etcd disabled'
      - 'https://cp1:6443/v1-k3s/server-bootstrap: 400 Bad Request'
    source: k3s 1.31 pkg/server/router.go and pkg/clientaccess/token.go
  - id: secrets-undecryptable
    role: fault
    match:
      - 'identity transformer tried to read encrypted data'
      - 'unable to transform key.{0,200}(?:no matching prefix found|invalid padding on input)'
      - 'no matching key was found for the provided'
      - 'failed to decrypt DEK'
    examples:
      - 'identity transformer tried to read encrypted data'
      - 'unable to transform key "/registry/secrets/kube-system/web": invalid padding on input'
      - 'no matching key was found for the provided AES transformer'
      - 'cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: failed to decrypt DEK, error: rpc error'
    source: apiserver 1.34 pkg/storage/value and pkg/server/options/encryptionconfig; apiserver pkg/storage/value/encrypt/envelope/kmsv2/envelope.go

checks:
  - use: unit-log

fixes:
  - id: start-etcd
    when: server-has-no-etcd
    where: server
    summary:
      en: move the first server from SQLite to etcd
      zh: 把首台 server 从 SQLite 迁移到 etcd
    risk: restart
    caution:
      en: For k3s 1.22 or later. etcd needs a fast disk and an odd number of servers. If this node was meant to be an agent, install it as one instead.
      zh: 适用于 k3s 1.22 及以上。etcd 需要较快的磁盘，且 server 数量应为奇数。如果本节点本应是 agent，请改为按 agent 安装。
    commands:
      - 'test -e /var/lib/rancher/k3s/server/db/state.db && systemctl stop k3s && {{backup}} -T /var/lib/rancher/k3s/server/db /var/lib/rancher/k3s/server/db.kbdiag && mkdir -p /etc/rancher/k3s/config.yaml.d && echo "cluster-init: true" >> /etc/rancher/k3s/config.yaml.d/90-cluster-init.yaml'
      - 'systemctl start k3s'
    verify: '{{verify-node}}'
    rollback: 'systemctl stop k3s && rm /etc/rancher/k3s/config.yaml.d/90-cluster-init.yaml && cd /var/lib/rancher/k3s/server && mv -T db db.etcd && cp -a db.kbdiag db && systemctl start k3s'
  - id: match-settings
    when: server-settings-differ
    summary:
      en: give this server the settings of the first one
      zh: 让本 server 使用与第一台 server 相同的配置
    risk: restart
    caution:
      en: Copy cluster-cidr, service-cidr, cluster-dns, cluster-domain, the disable and flannel options, egress-selector-mode, embedded-registry and secrets-encryption. Do not change them on the running servers.
      zh: 需要照抄 cluster-cidr、service-cidr、cluster-dns、cluster-domain、各 disable 和 flannel 选项、egress-selector-mode、embedded-registry 以及 secrets-encryption。不要去改正在运行的 server。
    commands:
      - F=/etc/rancher/{{distro|k3s}}/config.yaml; mkdir -p "${F%/*}"; [ ! -e $F ] || {{backup}} $F $F.kbdiag; ${EDITOR:-vi} $F
      - systemctl restart {{distribution-unit}}
    verify: '{{verify-node}}'
    rollback: cp -a /etc/rancher/{{distro|k3s}}/config.yaml.kbdiag /etc/rancher/{{distro|k3s}}/config.yaml
  - id: original-token
    when: server-token-differs|server-data-undecryptable
    summary:
      en: start it with the cluster's original token
      zh: 使用集群最初的 token 启动
    risk: restart
    caution:
      en: The token is in server/token under the data directory of a working server, or of the backup. Without it the stored data cannot be read; do not delete the bootstrap key.
      zh: token 位于正常 server（或备份）的数据目录下的 server/token 文件中。没有它就无法读取已保存的数据；不要删除 bootstrap 键。
    commands:
      - for f in {{distribution-option-files}}; do [ -s "$f" ] && {{backup}} "$f" "$f.kbdiag" && ${EDITOR:-vi} "$f"; done
      - systemctl daemon-reload && systemctl restart {{distribution-unit}}
    verify: '{{verify-node}}'
    rollback: for f in {{distribution-option-files}}; do [ -e "$f.kbdiag" ] && cp -a "$f.kbdiag" "$f"; done; systemctl daemon-reload
  - id: take-stored-files
    when: server-files-newer
    summary:
      en: move the named files aside, so that they are written again from the datastore
      zh: 移走报错中列出的文件，让它们从数据存储重新生成
    risk: restart
    caution:
      en: Be sure that the datastore is this cluster's own, and that the files were not changed on purpose.
      zh: 请确认数据存储确实属于本集群，且这些文件不是有意修改的。
    commands:
      - for f in $(journalctl -u {{distribution-unit}} -o cat --no-pager | grep 'newer than datastore' | tail -n 1 | grep -oE '/var/lib/rancher/[a-z0-9]+/server/(cred|tls)/[a-z0-9/-]+(\.[a-z]+)?'); do mv --backup=numbered "$f" "$f.kbdiag"; done
      - systemctl restart {{distribution-unit}}
    verify: '{{verify-node}}'
    rollback: find /var/lib/rancher/{{distro|k3s}}/server/cred /var/lib/rancher/{{distro|k3s}}/server/tls -name '*.kbdiag' | while read -r f; do cp -a "$f" "${f%.kbdiag}"; done
  - id: compare-keys
    when: secrets-undecryptable
    where: every-server
    summary:
      en: compare the encryption configuration on all servers, and restore the one that has every key
      zh: 对比所有 server 的加密配置，恢复包含全部密钥的那一份
    risk: none
    commands: 'sha256sum $(grep -hsoP -- ''--encryption-provider-config=\K\S+'' /etc/kubernetes/manifests/kube-apiserver.yaml) /var/lib/rancher/*/server/cred/encryption-config.json 2>/dev/null'
    verify: '{{verify-node}}'

references:
  - https://docs.k3s.io/cli/server#critical-configuration-values
  - https://docs.k3s.io/cli/token
