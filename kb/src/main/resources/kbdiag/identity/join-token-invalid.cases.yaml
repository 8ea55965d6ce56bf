- name: a day-old kubeadm token
  cause: join-token-invalid
  fix: token create
  input: |
    I0304 10:00:01.118311    2210 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "abcdef", will try again
    error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"

- name: an agent with the wrong token
  cause: join-token-invalid
  fix: 90-token
  input: |
    time="2025-03-04T10:00:01Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized"

- name: the kubelet's bootstrap token is refused
  cause: join-token-invalid
  input: |
    F0304 10:00:01.118311     952 server.go:262] failed to run Kubelet: cannot create certificate signing request: Unauthorized

- name: a MicroK8s token is used twice
  cause: join-token-invalid
  fix: add-node
  input: |
    $ microk8s join 10.4.0.9:25000/91ac/5f0e
    Connection failed. Invalid token (500).

- name: a discovery that times out may be anything
  not: join-token-invalid
  open: [join-token-invalid, firewall-blocking]
  input: |
    error execution phase preflight: couldn't validate the identity of the API Server: client rate limiter Wait returned an error: context deadline exceeded

- name: a token that is not given is a missing option
  cause: k3s-option-invalid
  not: join-token-invalid
  fix: 90-token
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="--token is required"

- name: a token that cannot decrypt the datastore is a mismatch between servers
  cause: server-config-mismatch
  not: join-token-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="starting kubernetes: preparing server: bootstrap data already found and encrypted with different token"

- name: kubeadm 1.8 with a token of yesterday
  cause: join-token-invalid
  input: |
    [discovery] Failed to connect to API Server "10.4.0.9:6443": there is no JWS signed token in the cluster-info ConfigMap. This token id "q1w2e3" is invalid for this cluster, can't connect

- name: k3s 0.x after its server was installed again
  cause: join-token-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="token does not match the server 91ac != 5f0e"

- name: an old agent with a wrong password
  cause: join-token-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="token is not valid: https://127.0.0.1:40211/apis: 401 Unauthorized"

- name: an old server with a wrong password
  cause: join-token-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="starting kubernetes: preparing server: https://cp1:6443/v1-k3s/server-bootstrap: 500 Internal Server Error"

- name: the cluster was made again in Rancher
  cause: join-token-invalid
  never: kubeadm token
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="Failed to connect to proxy. Response status: 400 - 400 Bad Request. Response body: cluster not found"

- name: other token rejected, in the words of system-agent install and k0s
  cause: join-token-invalid
  input: |
    [FATAL] $CATTLE_TOKEN was not set
    Error: failed to decode token: illegal base64 data at input byte 12
    Error: neither regular nor bootstrap kubeconfig files exist and no join token given; dunno how to make kubelet authenticate to API server

- name: server refuses token, in the words of kubeadm
  cause: join-token-invalid
  input: |
    error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: the server has asked for the client to provide credentials

- name: kubeadm token rejected, in the words of kubeadm
  cause: join-token-invalid
  input: |
    error execution phase control-plane-prepare/download-certs: error downloading certs: crypto/aes: invalid key size 16
    error execution phase control-plane-prepare/download-certs: error downloading certs: error downloading the secret: secrets "kubeadm-certs" is forbidden: User "system:bootstrap:abcdef" cannot get resource "secrets"

- name: the first request for a certificate is anonymous
  cause: join-token-invalid
  kind: indirect
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: error: failed to run Kubelet: cannot create certificate signing request: User "system:anonymous" cannot create certificatesigningrequests.certificates.k8s.io at the cluster scope

- name: the CA's hash is mistyped
  cause: join-token-invalid
  input: |
    couldn't validate the identity of the API Server: unknown hash format "sha265"

- name: a k0s worker's token is refused
  cause: join-token-invalid
  input: |
    Error: failed to bootstrap kubelet client configuration: Unauthorized

- name: kubeadm lists a token whose time has run out
  cause: join-token-invalid
  input: |
    abcdef.[redacted] <invalid> 2021-05-02T08:00:00Z authentication,signing <none>
