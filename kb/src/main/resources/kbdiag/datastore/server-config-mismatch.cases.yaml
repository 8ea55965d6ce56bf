- name: another pod range
  cause: server-config-mismatch
  fix: config.yaml
  input: |
    Jun 09 08:00:01 cp2 rke2[840]: time="2025-06-09T08:00:01Z" level=fatal msg="starting kubernetes: preparing server: failed to validate server configuration: critical configuration value mismatch between servers"

- name: a new token on an old database
  cause: server-config-mismatch
  also: join-token-invalid
  all: server-config-mismatch
  not: datastore-unreachable
  input: |
    Jun 09 08:00:01 cp2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"

- name: the data cannot be decrypted
  cause: server-config-mismatch
  input: |
    Jun 09 08:00:01 cp2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="starting kubernetes: preparing server: cipher: message authentication failed"

- name: a file was edited
  cause: server-config-mismatch
  fix: mv --backup
  input: |
    Jun 09 08:00:01 cp2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="/var/lib/rancher/k3s/server/cred/passwd newer than datastore and could cause a cluster outage. Remove the file(s) from disk and restart to be recreated from datastore."

- name: every start compares them
  not: server-config-mismatch
  input: |
    Jun 09 08:00:01 cp2 k3s[840]: time="2025-06-09T08:00:01Z" level=info msg="Reconciling bootstrap data between datastore and disk"

- name: a second server for a cluster on SQLite
  cause: server-config-mismatch
  fix: cluster-init
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="starting kubernetes: preparing server: https://cp1:6443/v1-k3s/server-bootstrap: 400 Bad Request"

- name: a snapshot restored without its keys
  cause: server-config-mismatch
  fix: sha256sum
  input: |
    E0304 10:00:01.118311     952 cacher.go:420] failed to list *core.Secret: unable to transform key "/registry/secrets/kube-system/web": invalid padding on input

- name: secrets undecryptable, in the words of apiserver
  cause: server-config-mismatch
  input: |
    cacher (secrets): unexpected ListAndWatch error: failed to list *core.Secret: failed to decrypt DEK, error: rpc error

- name: the pager cuts the message before its reason
  cause: server-config-mismatch
  input: |
    preparing server: failed to validate server configuration: critical conf>
