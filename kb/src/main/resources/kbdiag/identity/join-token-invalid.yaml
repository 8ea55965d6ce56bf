cause: join-token-invalid
prior: common
title: {en: "The join token is wrong or has expired", zh: "加入集群的 token 错误或已过期"}
explanation:
  en: The server does not accept the token, CA hash or certificate key that this node presents. A kubeadm token lasts 24 hours and a certificate key two. The token of k3s and RKE2 changes when the first server is installed again, and is easily cut short in copying.
  zh: server 不接受该节点提供的 token、CA 哈希或 certificate key。kubeadm 的 token 有效期为 24 小时，certificate key 为 2 小时。k3s 和 RKE2 的 token 在首台 server 重装后会改变，复制时也容易漏掉字符。
consequences: [kubelet-not-bootstrapped, kubelet-config-missing, certificate-ca-mismatch]

terms:
  join-server:
    - {is: '{{api-address}}:{{api-port|6443}}'}
    - {is: '"${SERVER:?the address and port of the server}"'}

signatures:
  - id: kubeadm-token-rejected
    role: fatal
    program: kubeadm
    match:
      - 'could not find a JWS signature'
      - 'failed to verify JWS signature'
      - 'is invalid for this cluster or it has expired'
      - 'bootstrap token (?:"\S*" was not of the form|is invalid)'
      - 'none of the public keys .* are pinned|cluster CA found in cluster-info ConfigMap is invalid'
      - 'invalid discovery token CA certificate hash'
      - 'This Secret might have expired|error decoding secret data with provided key'
      - 'there is no JWS signed token|is invalid for this cluster, can'
      - 'token (?:ID |secret )?\[\S*\] was not of form'
      - 'public key \S+ not pinned'
      - 'invalid public key hash|expected a \d+ byte SHA-256 hash'
      - 'error decoding certificate key'
      - 'validate the identity of the API Server.{0,60}encoding/hex: '
      - 'crypto/aes: invalid key size'
      - 'secrets "kubeadm-certs" is forbidden'
      - 'unknown hash format'
    examples:
      - 'could not find a JWS signature in the cluster-info ConfigMap for token ID "abcdef"'
      - 'failed to verify JWS signature'
      - 'token id "abcdef" is invalid for this cluster or it has expired.'
      - 'the bootstrap token "abc" was not of the form'
      - 'none of the public keys "sha256:91ac" are pinned'
      - 'invalid discovery token CA certificate hash'
      - 'Secret "kubeadm-certs" was not found in the "kube-system" Namespace. This Secret might have expired.'
      - 'there is no JWS signed token in the cluster-info ConfigMap. This token id "q1w2e3" is invalid for this cluster, can''t connect'
      - 'token ["abc"] was not of form ["^([a-z0-9]{6})"]'
      - 'public key sha256:91ac not pinned'
      - 'expected a 32 byte SHA-256 hash, found 31 bytes'
      - 'error decoding certificate key: encoding/hex: odd length hex string'
      - 'couldn''t validate the identity of the API Server: encoding/hex: odd length hex string'
      - 'error execution phase control-plane-prepare/download-certs: error downloading certs: crypto/aes: invalid key size 16'
      - 'error execution phase control-plane-prepare/download-certs: error downloading certs: error downloading the secret: secrets "kubeadm-certs" is forbidden: User "system:bootstrap:abcdef" cannot get resource "secrets"'
      - 'couldn''t validate the identity of the API Server: unknown hash format "sha265"'
    source: kubernetes 1.20 cmd/kubeadm/app/discovery/token, apis/kubeadm, phases/copycerts and util/pubkeypin; kubeadm 1.34; kubeadm 1.5 to 1.14; kube-apiserver 1.18; kubernetes 1.20.2 cmd/kubeadm/app/cmd/phases/join/controlplaneprepare.go; kubernetes 1.20 cmd/kubeadm/app/util/pubkeypin/pubkeypin.go
  - id: kubeadm-token-unsigned
    role: symptom
    program: kubeadm
    match: 'does not yet contain a JWS signature'
    examples: '[discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "abcdef", will try again'
    source: kubernetes 1.20 cmd/kubeadm/app/discovery/token/token.go
  - id: distro-token-rejected
    role: fault
    match:
      - 'token CA hash does not match'
      - 'invalid token CA hash length|failed to normalize (?:server )?token'
      - '(?:server is not ready|preparing server|configuration|validate token|bootstrap).*(?:invalid token format|: not authorized)'
      - '(?:/v1-k3s|/v1-rke2)/(?:config|server-bootstrap|[\w-]+\.crt)"?: 401'
      - 'token does not match the server'
      - 'token is not a valid token format|token credentials are the wrong format'
      - 'token is not valid: \S+ 401'
    examples:
      - 'token CA hash does not match the Cluster CA certificate hash: 91ac != 5f0e'
      - 'invalid token CA hash length'
      - 'Waiting to retrieve agent configuration; server is not ready: failed to retrieve configuration from server: not authorized'
      - 'https://127.0.0.1:6444/v1-k3s/config: 401 Unauthorized'
      - 'token does not match the server 91ac != 5f0e'
      - 'token is not a valid token format'
      - 'token is not valid: https://127.0.0.1:40211/apis: 401 Unauthorized'
    source: k3s 1.21 and 1.31 pkg/clientaccess/token.go, pkg/cluster/storage.go and pkg/agent/config/config.go; k3s 0.2 to 1.17 pkg/clientaccess/clientaccess.go
  - id: server-refuses-token
    role: fault
    match:
      - 'Failed to authenticate request from .*invalid username/password'
      - 'cannot create certificate signing request: (?:Unauthorized|the server has asked)'
      - 'failed to get config map: Unauthorized'
      - 'failed to get config map: the server has asked for the client to provide credentials'
      - 'bootstrap kubelet client configuration.{0,200}Unauthorized'
    examples:
      - 'Failed to authenticate request from 10.4.0.21:51946: invalid username/password combination'
      - 'failed to run Kubelet: cannot create certificate signing request: Unauthorized'
      - 'unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized'
      - 'error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: the server has asked for the client to provide credentials'
      - 'Error: failed to bootstrap kubelet client configuration: Unauthorized'
    source: k3s 1.21 pkg/server/auth.go; kubernetes 1.20 client-go util/certificate/csr/csr.go; kubernetes 1.20.2 staging/src/k8s.io/apimachinery/pkg/api/errors/errors.go; k0s cmd/worker/worker.go
  - id: other-token-rejected
    role: fatal
    match:
      - 'failed to decode join token|wrong token type \S+ expected type'
      - 'Connection failed\. Invalid token|Joining cluster failed\. (?:Fingerprint too short|Could not verify the identity)'
      - '401 received while downloading Rancher connection information'
      - '\$CATTLE_TOKEN was not set'
      - 'failed to decode token'
      - 'neither regular nor bootstrap kubeconfig files exist and no join token given'
    examples:
      - 'wrong token type controller-bootstrap, expected type: kubelet-bootstrap'
      - 'Connection failed. Invalid token (500).'
      - '[ERROR]  401 received while downloading Rancher connection information. Sleeping for 5 seconds and trying again'
      - '[FATAL] $CATTLE_TOKEN was not set'
      - 'Error: failed to decode token: illegal base64 data at input byte 12'
      - 'Error: neither regular nor bootstrap kubeconfig files exist and no join token given; dunno how to make kubelet authenticate to API server'
    source: k0s 1.34 cmd/worker and pkg/component/worker; microk8s scripts/wrappers/join.py; system-agent 0.3 install.sh; system-agent install.sh; k0s pkg/token/joinclient.go, pkg/component/worker/utils.go
  - id: discovery-gave-up
    role: symptom
    program: kubeadm
    match:
      - 'couldn''t validate the identity of the API Server'
      - 'Failed to request cluster[ -]info'
    unless: 'x509|JWS|pinned|dial tcp|lookup |proxyconnect|Forbidden|CA certificate hash|encoding/hex'
    examples:
      - 'error execution phase preflight: couldn''t validate the identity of the API Server: client rate limiter Wait returned an error: context deadline exceeded'
      - '[discovery] Failed to request cluster info, will try again'
    source: kubernetes 1.20 cmd/kubeadm/app/discovery
  - id: bootstrap-request-fails
    role: fault
    match: '/server-bootstrap"?: 500'
    examples: 'preparing server: https://cp1:6443/v1-k3s/server-bootstrap: 500 Internal Server Error'
    source: https://github.com/k3s-io/k3s/issues/2310
    reported: true
  - id: rancher-knows-no-cluster
    role: fault
    match: 'Response body: cluster not found'
    examples: 'Failed to connect to proxy. Response status: 400 - 400 Bad Request. Response body: cluster not found'
    source: https://github.com/rancher/rancher/issues/52232
    reported: true
  - id: token-listed-as-expired
    role: context
    program: kubeadm
    match: '<invalid> \d{4}-\S+ authentication,signing'
    examples: 'abcdef.[redacted] <invalid> 2021-05-02T08:00:00Z authentication,signing <none>'
    source: kubeadm cmd/token.go

checks:
  - use: unit-log
    when: k3s|rke2|k0s|microk8s
  - run: kubeadm join phase preflight {{join-server}} --token "${TOKEN:?the token that you used}" --discovery-token-unsafe-skip-ca-verification --v=2
    unless: k3s|rke2|k0s|microk8s
    retry: true
    why:
      en: says whether the server cannot be reached or does not know the token
      zh: 区分是连不上 server，还是 server 不认识该 token
    sample: I0304 10:00:01.118311    2210 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "abcdef", will try again

fixes:
  - id: register-again
    when: of-rancher
    where: kubectl
    summary:
      en: copy the cluster's present registration command from Rancher, and run it on the node
      zh: 从 Rancher 复制该集群当前的注册命令，并在节点上执行
    risk: none
    caution:
      en: Run this against Rancher's local cluster. A cluster that was deleted and made again has new tokens.
      zh: 请针对 Rancher 的 local 集群执行。删除后重建的集群会使用新的 token。
    commands: 'kubectl get clusterregistrationtokens.management.cattle.io -A'
    verify: '{{verify-node}}'
  - id: right-token
    unless: of-rancher
    summary:
      en: give this node the token from the server's server/token file
      zh: 把 server 上 server/token 文件中的 token 配置到本节点
    risk: restart
    when: k3s|rke2
    caution:
      en: Set TOKEN to the content of /var/lib/rancher/{{distro}}/server/token on a working server. A --token flag in the unit overrides the file.
      zh: 请把 TOKEN 设为正常 server 上 /var/lib/rancher/{{distro}}/server/token 的内容。unit 中的 --token 参数会覆盖配置文件。
    commands:
      - 'mkdir -p {{distro-drop-ins}} && (umask 077; printf ''token: "%s"\n'' "${TOKEN:?the token of the cluster}" > {{distro-drop-ins}}/90-token.yaml)'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm {{distro-drop-ins}}/90-token.yaml && {{restart}}
  - id: new-microk8s-token
    summary: {en: "make a new join command, because each works only once", zh: "重新生成 join 命令（每条只能使用一次）"}
    risk: none
    when: microk8s
    where: server
    commands: microk8s add-node --token-ttl 3600
    verify: '{{verify-node}}'
    rollback: microk8s remove-node "${NODE:?the name of the node}"
  - id: new-k0s-token
    summary: {en: "make a new token for the node's role", zh: "按节点角色生成新的 token"}
    risk: none
    when: k0s
    where: server
    commands: k0s token create --role=worker --expiry=1h
    verify: '{{verify-node}}'
    rollback: k0s token invalidate "${ID:?the id from k0s token list}"
  - id: new-token
    summary: {en: "make a new join command, and run it on the node", zh: "生成新的 join 命令，并在该节点上执行"}
    risk: none
    unless: k3s|rke2|k0s|microk8s|of-rancher
    where: server
    caution:
      en: A joining control plane also needs the key that "kubeadm init phase upload-certs --upload-certs" prints.
      zh: 加入控制平面节点时，还需要 “kubeadm init phase upload-certs --upload-certs” 输出的 key。
    commands: kubeadm token create --print-join-command
    verify:
      - kubeadm token list
      - '{{verify-node}}'
    rollback: kubeadm token delete "${TOKEN:?the new token}"

references:
  - https://docs.k3s.io/cli/token
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-token/
