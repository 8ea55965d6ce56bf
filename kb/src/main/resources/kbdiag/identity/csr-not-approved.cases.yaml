- name: the kubelet gives up waiting
  cause: csr-not-approved
  input: |
    E0304 10:00:01.118311     952 certificate_manager.go:378] Certificate request was not signed: timed out waiting for the condition

- name: the request is listed as pending
  cause: csr-not-approved
  kind: indirect
  input: |
    $ kubectl get csr
    NAME        AGE   REQUESTOR                 CONDITION
    csr-7kq2m   9m    system:bootstrap:q1w2e3   Pending

- name: no serving certificate
  open: csr-not-approved
  input: |
    E0304 10:00:01.118311     952 log.go:245] http: TLS handshake error from 10.4.0.9:40112: no serving certificate available for the kubelet

- name: an issued request
  not: csr-not-approved
  input: |
    $ kubectl get csr
    NAME        AGE   REQUESTOR                 CONDITION
    csr-7kq2m   9m    system:bootstrap:q1w2e3   Approved,Issued

- name: the kubelet's port has no certificate to shake hands with
  cause: csr-not-approved
  input: |
    Error from server: Get "https://10.0.0.6:10250/containerLogs/kube-system/web/web": remote error: tls: internal error

- name: Talos says that the request waits
  cause: csr-not-approved
  input: |
    new diagnostic {"id": "kubelet-csr", "message": "kubelet server certificate rotation is enabled, but CSR is not approved"}

- name: a request for a client certificate waits, whoever made it
  cause: csr-not-approved
  input: |
    csr-k2m9d   14m   kubernetes.io/kube-apiserver-client-kubelet   system:serviceaccount:machines:bootstrapper   Pending

- name: the kubelet finds its request from an earlier start, and waits on it again
  cause: csr-not-approved
  input: |
    I0412 08:00:01.100000    2210 csr.go:77] csr for this node is still valid
