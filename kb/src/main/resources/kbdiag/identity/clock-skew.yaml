cause: clock-skew
prior: usual
title: {en: "The clock is wrong", zh: "系统时间不正确"}
explanation:
  en: A certificate or token made by one host is "not yet valid" on a host whose clock is behind. The message says "expired or is not yet valid" in both cases. Boards with no battery, restored snapshots and air-gapped hosts with no time server lose their time.
  zh: 在时钟落后的主机上，其他主机签发的证书或 token 会被判为“尚未生效”，而两种情况的报错都是 “expired or is not yet valid”。没有电池的开发板、从快照恢复的虚拟机以及没有时间服务器的离线主机都容易出现时间错误。
consequences: [certificate-expired, registry-tls-untrusted, cloud-auth-misconfigured, cni-credentials-expired]

signatures:
  - id: certificate-not-yet-valid
    role: fault
    match:
      - 'current time \S+ is before'
      - 'current time (?:19[67]\d|200\d)-'
      - 'certificate is not (?:valid yet|yet valid)'
      - 'certificate CN=\S+(?: \S+)? is not valid before'
      - 'server time isn''t set properly'
    examples:
      - 'x509: certificate has expired or is not yet valid: current time 2020-01-01T00:03:12Z is before 2025-02-20T08:11:45Z'
      - 'x509: certificate has expired or is not yet valid: current time 1970-01-01T00:0>'
      - 'failure loading ca certificate: the certificate is not valid yet'
      - 'admin/client-admin.crt: certificate CN=system:admin is not valid before 2025-02-20T08:11:45Z'
      - 'server time isn''t set properly: 1970-01-01 00:00:12 +0000 UTC'
    source: Go crypto/x509, in kubelet 1.34; kubernetes 1.20 cmd/kubeadm/app/util/pkiutil/pki_helpers.go; k3s 1.21 pkg/cli/cmds/log.go and 1.31 pkg/certmonitor
  - id: token-from-the-future
    role: fault
    match:
      - 'token (?:is )?not valid yet|token used before issued'
      - 'Server certificate is not valid, please check if the host has the correct time'
    examples:
      - 'Unable to authenticate the request: [invalid bearer token, square/go-jose/jwt: validation failed, token not valid yet (nbf)]'
      - 'level=fatal msg="Server certificate is not valid, please check if the host has the correct time configured and if the server certificate has a notAfter date and time in the future. Certificate information is displayed above."'
    source: kube-apiserver 1.23; rancher cmd/agent/main.go
  - id: cloud-signature-out-of-time
    role: fault
    match: 'Signature not yet current|Signature expired: \d'
    examples: 'SignatureDoesNotMatch: Signature not yet current: 20250304T101501Z is still later than 20250304T100501Z'
    source: the request signing of AWS, as its clients quote it
    reported: true
  - id: etcd-clock-drift
    role: context
    program: etcd
    match:
      - 'clock difference against peer \S+ is too high'
      - 'prober found high clock drift'
    examples:
      - 'the clock difference against peer 91ac5f0e is too high [41.2s > 1s]'
      - 'prober found high clock drift'
    source: etcd 3.4 and 3.6 etcdserver/api/rafthttp/probing_status.go
  - id: time-not-synced
    role: fault
    match:
      - 'time is not in sync yet'
      - 'the time of \S+ node is not synchronized'
    examples:
      - 'rpc error: code = FailedPrecondition desc = time is not in sync yet'
      - 'Error: the time of 10.3.0.8:22 node is not synchronized'
    source: https://github.com/siderolabs/talos/issues/6493; sealos's host checker
    reported: true
  - id: clock-far-from-time-server
    role: context
    match: 'System time ?: (?:[3-9]\d\d|\d{4,})\.\d+ seconds (?:slow|fast) of NTP'
    examples: 'System time : 5210.114201337 seconds slow of NTP time'
    source: chronyc tracking

checks:
  - use: clock

fixes:
  - id: synchronise
    summary: {en: "set the clock from a time server, and keep it so", zh: "与时间服务器同步，并保持同步"}
    risk: restart
    where: every-node
    caution:
      en: The time jumps. Certificates that were issued while the clock was ahead must be issued again. Offline, set NOW to the right time in UTC, or name a local server in chrony.conf.
      zh: 时间会发生跳变。时钟超前期间签发的证书需要重新签发。离线环境请把 NOW 设为正确的 UTC 时间，或在 chrony.conf 中指定内网时间服务器。
    commands:
      - timedatectl set-ntp true || { {{install}} chrony && timedatectl set-ntp true; }
      - if command -v chronyc; then chronyc makestep; fi; sleep 15
      - '{{restart}}'
    offline:
      - timedatectl set-ntp false; date -u -s "${NOW:?the right time, such as 2025-03-04 10:00}" && hwclock --systohc
      - '{{restart}}'
    verify:
      - timedatectl
      - '{{verify-node}}'
    rollback: timedatectl set-ntp false

references:
  - https://chrony-project.org/faq.html
