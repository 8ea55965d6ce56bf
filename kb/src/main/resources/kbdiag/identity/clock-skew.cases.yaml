- name: before, not after
  not: certificate-expired
  fix: set-ntp
  input: |
    Mar 04 10:00:01 worker3 k3s[655]: time="2024-03-04T10:00:01Z" level=error msg="CA cert validation failed: Get \"https://127.0.0.1:6444/cacerts\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2024-03-04T10:00:01Z is before 2025-01-20T08:00:00Z"

- name: no dates, but a new cluster
  not: certificate-expired
  input: |
    # kubeadm join 10.4.0.9:6443 --token [redacted]
    [discovery] Failed to request cluster info, will try again: [Get https://10.4.0.9:6443/api/v1/namespaces/kube-public/configmaps/cluster-info: x509: certificate has expired or is not yet valid]
    # timedatectl
    System clock synchronized: no

- name: the log is older than the release
  cause: clock-skew
  input: |
    # k3s --version
    k3s version v1.30.4+k3s1 (98262b5d)
    time="2019-02-14T10:12:01Z" level=error msg="Get \"https://127.0.0.1:6443/cacerts\": x509: certificate has expired or is not yet valid: cu>

- name: a token from the future and a drifting peer
  cause: clock-skew
  input: |
    E0304 10:00:01.118311       1 authentication.go:63] "Unable to authenticate the request" err="[invalid bearer token, service account token is not valid yet]"
    {"level":"warn","ts":"2025-03-04T10:00:02.118Z","caller":"rafthttp/probing_status.go:82","msg":"prober found high clock drift","clock-drift":"2m41s"}

- name: the cloud rejects the time of a request
  cause: clock-skew
  input: |
    E0304 10:00:01.118311     952 aws.go:1200] SignatureDoesNotMatch: Signature not yet current: 20250304T101501Z is still later than 20250304T100501Z

- name: the clock and the certificate are both shown
  cause: clock-skew
  input: |
    # systemctl is-active kubelet
    failed
    # date -u
    Tue Mar  4 10:00:01 UTC 2014
    # openssl x509 -noout -dates -in /etc/kubernetes/pki/ca.crt
    notBefore=Feb 11 08:00:00 2025 GMT
    notAfter=Feb 11 08:00:00 2035 GMT

- name: a synchronised clock and an old certificate
  cause: certificate-expired
  not: clock-skew
  input: |
    Unable to connect to the server: x509: certificate has expired or is not yet valid
    # timedatectl
    System clock synchronized: yes

- name: token from the future, in the words of Rancher agent
  cause: clock-skew
  input: |
    level=fatal msg="Server certificate is not valid, please check if the host has the correct time configured and if the server certificate has a notAfter date and time in the future. Certificate information is displayed above."

- name: the node refuses to go on until its clock is set
  cause: clock-skew
  input: |
    rpc error: code = FailedPrecondition desc = time is not in sync yet

- name: an old kubeadm joins, and the dates are rejected
  cause: clock-skew
  input: |
    failed to check server version: Get https://10.3.0.2:6443/version: x509: certificate has expired or is not yet valid

- name: sealos compares the nodes' clocks
  cause: clock-skew
  input: |
    Error: the time of 10.3.0.8:22 node is not synchronized

- name: chrony shows the clock far behind
  cause: clock-skew
  all: clock-skew
  kind: indirect
  input: |
    The worker does not join
    $ chronyc tracking
    System time     : 5210.114201337 seconds slow of NTP time

- name: chrony shows the clock all but right
  not: clock-skew
  input: |
    The worker does not join
    $ chronyc tracking
    System time     : 0.000412001 seconds slow of NTP time

- name: two hosts disagree by hours
  cause: clock-skew
  kind: indirect
  input: |
    [root@oak ~]# date
    Tue Jun  2 15:10:00 UTC 2020
    [root@elm ~]# date
    Tue Jun  2 09:10:20 UTC 2020
    [root@elm ~]# journalctl -u kubelet
    x509: certificate has expired or is not yet valid

- name: two hosts agree
  not: clock-skew
  input: |
    [root@oak ~]# date
    Tue Jun  2 15:10:00 UTC 2020
    [root@elm ~]# date
    Tue Jun  2 15:10:20 UTC 2020
    [root@elm ~]# journalctl -u kubelet
    x509: certificate has expired or is not yet valid

- name: a cut certificate error in a log older than the release
  cause: clock-skew
  kind: indirect
  input: |
    k3s version v1.29.3+k3s1
    time="2018-06-22T11:11:52Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": tls: failed to verify certificate: x509: cer>
