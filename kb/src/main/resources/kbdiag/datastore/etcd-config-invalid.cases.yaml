- name: a setting given twice
  cause: etcd-config-invalid
  input: |
    Jun 09 08:00:01 db1 etcd[840]: {"level":"fatal","ts":"2025-06-09T08:00:01.000Z","msg":"conflicting environment variable is shadowed by corresponding command-line flag (either unset environment variable or disable flag))","environment-variable":"ETCD_NAME"}

- name: a flag of an older release
  cause: etcd-config-invalid
  input: |
    Jun 09 08:00:01 db1 etcd[840]: flag provided but not defined: -enable-v2

- name: a variable that it merely reads
  not: etcd-config-invalid
  input: |
    2021-06-09 08:00:01.000000 I | pkg/flags: recognized and used environment variable ETCD_NAME=db1

- name: http in one member list
  open: etcd-config-invalid
  input: |
    2020-03-04 10:00:01.118311 I | embed: rejected connection from "10.4.0.21:43334" (error "tls: first record does not look like a TLS handshake", ServerName "")

- name: etcd 2 under another name than its list has
  cause: etcd-config-invalid
  input: |
    2016-03-04 10:00:01.118311 C | etcdmain: --initial-cluster must include cp1=http://10.4.0.9:2380 given --initial-advertise-peer-urls=http://10.4.0.9:2380

- name: a peer certificate for servers only
  cause: etcd-config-invalid
  input: |
    Mar 04 10:00:01 worker3 etcd[952]: rejected connection from "10.4.0.21:43334" (error "tls: failed to verify client's certificate: x509: certificate specifies an incompatible key usage", ServerName "")

- name: etcd settings refused, in the words of etcd
  cause: etcd-config-invalid
  input: |
    {"level":"fatal","msg":"discovery failed","error":"unknown auto-compaction-mode "hour""}
    {"level":"fatal","msg":"discovery failed","error":"unexpected TLS cipher suite "TLS_X""}
    {"level":"warn","msg":"failed to verify flags","error":"error converting YAML to JSON: yaml: line 12: did not find expected key"}
    {"level":"fatal","msg":"discovery failed","error":"cipher suites cannot be configured when only TLS1.3 is enabled"}
    {"level":"fatal","msg":"discovery failed","error":"TLS key/cert (--cert-file, --key-file) must be provided for client url https://10.0.0.5:2379 with HTTPS scheme"}
    etcdmain: discovery URL should not be set when joining existing initial cluster
    {"level":"warn","error":"--logger=capnslog is removed in v3.5"}

- name: a flag that etcd 3.6 dropped, with no program shown
  cause: etcd-config-invalid
  input: |
    flag provided but not defined: -enable-v2
