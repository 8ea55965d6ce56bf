- name: a private CA
  cause: registry-tls-untrusted
  fix: update-ca
  input: |
    Failed to pull image "hub.corp.example/web:1": failed to do request: Head "https://hub.corp.example/v2/web/manifests/1": tls: failed to verify certificate: x509: certificate signed by unknown authority

- name: plain HTTP stops the pause image too
  cause: registry-tls-untrusted
  fix: http://
  input: |
    failed to get sandbox image "10.4.0.50:5000/pause:3.9": failed to pull image "10.4.0.50:5000/pause:3.9": failed to do request: Head "https://10.4.0.50:5000/v2/pause/manifests/3.9": http: server gave HTTP response to HTTPS client

- name: no dates point at the clock
  cause: clock-skew
  not: registry-tls-untrusted
  input: |
    Error response from daemon: Get https://registry-1.docker.io/v2/: x509: certificate has expired or is not yet valid

- name: the link to the CA is dead
  cause: registry-tls-untrusted
  input: |
    [root@w1 ~]# docker pull hub.corp.example/web:2
    open /etc/docker/certs.d/hub.corp.example/ca.crt: no such file or directory

- name: registry certificate file missing, in the words of containerd
  cause: registry-tls-untrusted
  input: |
    failed to pull image "reg.example.com/app:1": unable to read CA cert "/etc/containerd/certs.d/reg/ca.crt": open /etc/containerd/certs.d/reg/ca.crt: no such file or directory
    failed to pull image "reg.example.com/app:1": failed to resolve reference: get TLSConfig for registry "https://reg.example.com": failed to load CA file: open /etc/ssl/reg.crt: no such file or directory

- name: a certificate error that is cut short
  cause: registry-tls-untrusted
  input: |
    Head "https://registry.example.com/v2/base/etcd/manifests/3.5": tls: failed to verify certificate: x509: certificate signed

- name: Docker is installed too, but the kubelet uses containerd
  cause: registry-tls-untrusted
  fix: restart containerd
  never: restart docker
  input: |
    root@w1:~# docker --version
    Docker version 20.10.24+dfsg1, build 297e128
    root@w1:~# cat /var/lib/kubelet/kubeadm-flags.env
    KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///run/containerd/containerd.sock"
    root@w1:~# journalctl -u containerd
    May 12 09:30:10 w1 containerd[610]: level=error msg="PullImage \"registry.example:5000/web:2\" failed" error="failed to pull and unpack image \"registry.example:5000/web:2\": failed to do request: Head \"https://registry.example:5000/v2/web/manifests/2\": x509: certificate signed by unknown authority"

- name: the registry is asked in plain HTTP and answers in TLS
  cause: registry-tls-untrusted
  input: |
    failed to do request: Head "http://registry.example.org:5000/v2/app/manifests/1": net/http: HTTP/1.x transport connection broken: malformed HTTP response "\x15\x03\x01\x00\x02\x02"

- name: the bare error follows a pull by hand
  cause: registry-tls-untrusted
  not: certificate-ca-mismatch
  input: |
    $ crictl pull registry.example.org/app:1
    x509: certificate signed by unknown authority

- name: the bare error follows another command
  cause: certificate-ca-mismatch
  input: |
    $ crictl pull registry.example.org/app:1
    Image is up to date for sha256:0a1b
    $ journalctl -u kubelet
    x509: certificate signed by unknown authority

- name: a registry known by its private address has nothing on 443
  cause: registry-tls-untrusted
  open: registry-unreachable
  kind: indirect
  input: |
    Error response from daemon: Get "https://192.168.4.20/v2/": dial tcp 192.168.4.20:443: connect: connection refused

- name: a registry refuses the port that it was given
  cause: registry-unreachable
  input: |
    Error response from daemon: Get "https://192.168.4.20:5000/v2/": dial tcp 192.168.4.20:5000: connect: connection refused

- name: a proxy that opens TLS stands before the registry
  cause: registry-tls-untrusted
  input: |
    $ curl -sS https://registry.k8s.io/v2/
    curl: (60) SSL certificate problem: unable to get local issuer certificate
