- name: the kubelet cannot parse its key
  cause: certificate-file-damaged
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: E0304 10:00:01.118311     952 run.go:74] "command failed" err="failed to run Kubelet: tls: failed to find any PEM data in certificate input"

- name: an empty key on a failed node
  cause: certificate-file-damaged
  input: |
    # systemctl is-active kubelet
    failed
    # ls -l /var/lib/kubelet/pki/kubelet.key
    -rw------- 1 root root 0 Mar  4 10:00 /var/lib/kubelet/pki/kubelet.key

- name: an application's secret is not the node's
  not: certificate-file-damaged
  input: |
    W0304 10:00:01.118311       7 store.go:88] error obtaining X.509 certificate from secret web/tls: tls: private key does not match public key

- name: an old kubelet with empty files
  cause: certificate-file-damaged
  input: |
    F0304 10:00:01.118311     952 server.go:129] crypto/tls: failed to parse certificate PEM data

- name: the password was lost in a power cut
  cause: certificate-file-damaged
  fix: node/password
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="node password not set"

- name: etcd's certificate was not copied
  cause: certificate-file-damaged
  fix: dirname
  input: |
    Mar 04 10:00:01 cp2 etcd[952]: open /etc/etcd/ssl/etcd.pem: no such file or directory

- name: pem unreadable, in the words of kubelet and etcd and go
  cause: certificate-file-damaged
  input: |
    "command failed" err="failed to run Kubelet: failed to initialize client certificate manager: could not load key pair: tls: failed to parse private key"
    etcdmain: tls: private key type does not match public key type
    "command failed" err="failed to run Kubelet: unable to load root certificates: unable to parse bytes as PEM block"
    failed to run Kubelet: tls: found a certificate rather than a key in the PEM for the private key
    kube-apiserver: error: x509: provided PrivateKey doesn't match parent's PublicKey
    level=fatal msg="starting kubernetes: preparing server: x509: malformed certificate"
    error execution phase certs/ca: failure loading ca certificate: couldn't load the certificate file /etc/kubernetes/pki/ca.crt: asn1: syntax error: data truncated
    error execution phase certs/ca: ca certificate is not a certificate authority

- name: the kubelet's own serving certificate is empty
  cause: certificate-file-damaged
  fix: '-size 0'
  input: |
    May 12 09:30:10 w1 kubelet[574]: E0512 09:30:10.315746     574 run.go:72] "command failed" err="failed to run Kubelet: failed to create kubelet: failed to initialize file based certificate manager: unable to set up dynamic certificate manager for kubelet server cert files: missing content for serving cert \"kubelet-server-cert-files::/var/lib/kubelet/pki/kubelet.crt::/var/lib/kubelet/pki/kubelet.key\""

- name: etcd's certificate is not where it is configured
  cause: certificate-file-damaged
  input: |
    listener failed open /opt/tls/etcd-server.pem: no such file or directory

- name: an empty key alone is a suspect and no more
  open: certificate-file-damaged
  silent: true
  input: |
    $ ls -l /var/lib/kubelet/pki
    -rw------- 1 root root    0 Jan  9 04:40 kubelet.key

- name: openssl finds a certificate cut short
  cause: certificate-file-damaged
  input: |
    139871:error:0906D066:PEM routines:PEM_read_bio:bad end line:pem_lib.c:809:
