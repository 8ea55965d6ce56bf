- name: the dates say so
  not: clock-skew
  fix: certs renew
  input: |
    $ kubectl get nodes
    Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:01Z is after 2025-02-11T08:00:00Z

- name: the missing bootstrap file follows the expiry
  cause: certificate-expired
  input: |
    Mar 04 10:00:01 cp1 kubelet[952]: E0304 10:00:01.118311     952 bootstrap.go:265] part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2025-02-11 08:00:00 +0000 UTC
    Mar 04 10:00:01 cp1 kubelet[952]: E0304 10:00:01.118402     952 run.go:74] "command failed" err="failed to run Kubelet: unable to load bootstrap kubeconfig: stat /etc/kubernetes/bootstrap-kubelet.conf: no such file or directory"

- name: only the listing shows it
  cause: certificate-expired
  input: |
    # kubectl get nodes
    The connection to the server 10.4.0.9:6443 was refused - did you specify the right host or port?
    # date -u
    Tue Mar  4 10:00:01 UTC 2025
    # kubeadm certs check-expiration
    CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
    apiserver                  Feb 11, 2025 08:00 UTC   <invalid>       ca                      no

- name: an old Rancher container names no dates
  cause: certificate-expired
  input: |
    2021/03/04 10:00:01 [INFO] Waiting for k3s to start
    2021/03/04 10:00:03 [INFO] Waiting for server to become available: Get https://127.0.0.1:6443/version?timeout=30s: x509: certificate has expired or is not yet valid

- name: a peer's alert is a good lead
  open: clock-skew
  cause: certificate-expired
  input: |
    E0304 10:00:01.118311     952 controller.go:145] Get "https://10.4.0.9:6443/healthz": remote error: tls: expired certificate

- name: valid dates speak against it
  not: certificate-expired
  input: |
    # kubectl get nodes
    Unable to connect to the server: x509: certificate has expired or is not yet valid
    # date -u
    Tue Mar  4 10:00:01 UTC 2025
    # openssl x509 -noout -dates -in /etc/kubernetes/pki/apiserver.crt
    notBefore=Feb 11 08:00:00 2025 GMT
    notAfter=Feb 11 08:00:00 2026 GMT

- name: certificate past its end, in the words of curl
  cause: certificate-expired
  input: |
    curl: (60) SSL certificate problem: certificate has expired

- name: a node is not Ready on its first birthday
  cause: certificate-expired
  kind: indirect
  input: |
    NAME      STATUS     ROLES    AGE    VERSION
    worker1   NotReady   <none>   367d   v1.24.3

- name: an expired listing alone is a suspect and no more
  open: certificate-expired
  silent: true
  input: |
    $ kubeadm certs check-expiration
    scheduler.conf             Feb 02, 2023 10:15 UTC   <invalid>       no
    front-proxy-client         Feb 02, 2023 10:15 UTC   <invalid>       no

- name: the log is dated after the certificate's end
  cause: certificate-expired
  all: certificate-expired
  kind: indirect
  input: |
    $ openssl x509 -noout -enddate -in /etc/etcd/ssl/peer.pem
    notAfter=Aug  3 11:00:00 2023 GMT
    time="2023-08-21T09:00:02Z" level=fatal msg="giving up on the datastore"

- name: the log is dated before the certificate's end
  not: certificate-expired
  input: |
    $ openssl x509 -noout -enddate -in /etc/etcd/ssl/peer.pem
    notAfter=Aug  3 11:00:00 2024 GMT
    time="2023-08-21T09:00:02Z" level=fatal msg="giving up on the datastore"

- name: dates beside a complaint, with no clock
  cause: certificate-expired
  silent: true
  kind: indirect
  input: |
    The control plane does not come back
    $ openssl x509 -noout -dates -in server.crt
    notBefore=Aug  3 11:00:00 2022 GMT
    notAfter=Aug  3 11:00:00 2023 GMT

- name: MicroK8s counts the days left below zero
  cause: certificate-expired
  input: |
    The server certificate will expire in -4 days.
    Verify return code: 10 (certificate has expired)

- name: MicroK8s has days left
  not: certificate-expired
  input: |
    The server certificate will expire in 204 days.

- name: a clock past the end alone is a suspect and no more
  open: certificate-expired
  silent: true
  input: |
    $ openssl x509 -noout -enddate -in server.crt
    notAfter=Aug  3 11:00:00 2023 GMT
    $ openssl x509 -noout -enddate -in client.crt
    notAfter=Aug  3 11:00:00 2023 GMT
    $ date
    Mon Aug 21 09:00:02 UTC 2023
