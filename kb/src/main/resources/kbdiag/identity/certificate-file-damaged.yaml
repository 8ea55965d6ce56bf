cause: certificate-file-damaged
prior: rare
title: {en: "A certificate or key file is empty or damaged", zh: "证书或私钥文件为空或已损坏"}
explanation:
  en: A power cut or a full disk while a certificate was being written leaves an empty file, or a key that belongs to another certificate. The component cannot load it and exits.
  zh: 写入证书时断电或磁盘写满，会留下空文件，或留下与证书不配对的私钥。组件无法加载它，随即退出。
consequences: [kubelet-config-missing, kubelet-not-bootstrapped]

terms:
  certificate-directories:
    - {when: k3s|rke2, is: '/var/lib/rancher/{{distro}}/server/tls /var/lib/rancher/{{distro}}/agent/*.{crt,key}'}
    - {is: '/etc/kubernetes/pki /var/lib/kubelet/pki'}

variants:
  - when: node-password-empty
    title:
      en: The node's password file is empty
      zh: 节点的密码文件为空
    explanation:
      en: k3s and RKE2 write a random password to /etc/rancher/node/password at their first start. A power loss or a full disk can leave that file empty, and the server then gives the node no certificate.
      zh: k3s 和 RKE2 首次启动时会把随机密码写入 /etc/rancher/node/password。断电或磁盘写满可能使该文件为空，server 因而不再为该节点签发证书。
  - when: absent-file
    title:
      en: A certificate or key file is missing
      zh: 证书或密钥文件缺失
    explanation:
      en: The program is pointed at {{absent-file}}, which it cannot find. The file was never copied to this host, has another name, or is in a folder that its static pod does not mount.
      zh: 程序配置中指向的 {{absent-file}} 不存在。该文件可能从未复制到本机、名称不同，或位于静态 Pod 未挂载的目录中。

signatures:
  - id: pem-unreadable
    role: fault
    match:
      - 'failed to find (?:any|certificate) PEM data'
      - 'data does not contain (?:any|a) valid RSA or ECDSA'
      - 'private key does not match public key'
      - 'could not convert data from "\S+" into cert/key pair'
      - 'existed but (?:it|they) could not be loaded properly'
      - 'could not decode the first block from'
      - 'failed to initialize client certificate manager.{0,120}tls: '
      - 'tls: private key type does not match public key type'
      - 'unable to load root certificates'
      - 'tls: found a certificate rather than a key in the PEM'
      - 'x509: provided PrivateKey doesn''t match parent''s PublicKey'
      - 'x509: malformed certificate'
      - 'couldn''t load the certificate file.{0,160}asn1:'
      - 'certificate is not a certificate authority'
      - 'missing content for serving cert'
    unless: 'secret|ingress|webhook|(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/v2/|resolve (?:reference|image)|container registry)'
    examples:
      - 'tls: failed to find any PEM data in certificate input'
      - 'error reading /etc/kubernetes/pki/ca.crt: data does not contain any valid RSA or ECDSA certificates'
      - 'tls: private key does not match public key'
      - 'could not convert data from "/var/lib/kubelet/pki/kubelet-client-current.pem" into cert/key pair'
      - 'certificate and/or key existed but they could not be loaded properly'
      - 'could not decode the first block from "/var/lib/kubelet/pki/kubelet-client-current.pem" from expected PEM format'
      - '"command failed" err="failed to run Kubelet: failed to initialize client certificate manager: could not load key pair: tls: failed to parse private key"'
      - 'etcdmain: tls: private key type does not match public key type'
      - '"command failed" err="failed to run Kubelet: unable to load root certificates: unable to parse bytes as PEM block"'
      - 'failed to run Kubelet: tls: found a certificate rather than a key in the PEM for the private key'
      - 'kube-apiserver: error: x509: provided PrivateKey doesn''t match parent''s PublicKey'
      - 'level=fatal msg="starting kubernetes: preparing server: x509: malformed certificate"'
      - 'error execution phase certs/ca: failure loading ca certificate: couldn''t load the certificate file /etc/kubernetes/pki/ca.crt: asn1: syntax error: data truncated'
      - 'error execution phase certs/ca: ca certificate is not a certificate authority'
      - 'unable to set up dynamic certificate manager for kubelet server cert files: missing content for serving cert "kubelet-server-cert-files::/var/lib/kubelet/pki/kubelet.crt::/var/lib/kubelet/pki/kubelet.key"'
    source: Go crypto/tls, in kubelet 1.34; kubernetes 1.20 client-go util/cert/pem.go, util/keyutil/key.go and util/certificate/certificate_store.go; kubeadm 1.6 to 1.20 phases/certs; kubelet 1.6; kubernetes 1.20.2 pkg/kubelet/certificate/kubelet.go, cmd/kubeadm/app/util/pkiutil/pki_helpers.go, cmd/kubeadm/app/phases/certs/certs.go; kube-apiserver 1.18; containerd vendor/k8s.io/client-go/transport/transport.go, vendor/github.com/smallstep/pkcs7/internal/legacy/x509/parser.go; kube-apiserver 1.23
  - id: old-pem-unreadable
    role: fault
    match:
      - 'failed to parse (?:certificate|key) PEM data'
      - 'PEM routines:\w*:bad (?:end line|base64 decode)'
    unless: 'secret|ingress|webhook|registry'
    examples:
      - 'crypto/tls: failed to parse certificate PEM data'
      - '139871:error:0906D066:PEM routines:PEM_read_bio:bad end line:pem_lib.c:809:'
    source: https://github.com/kubernetes/kubernetes/issues/34956; OpenSSL's libcrypto
    reported: true
  - id: node-password-empty
    role: fault
    match: 'node password not set'
    examples: 'node password not set'
    source: k3s 0.5 to 1.21 pkg/server/router.go

checks:
  - run: find {{certificate-directories}} -type f -size 0 -exec ls -l {} +
    why: {en: "lists the certificates and keys that are empty", zh: "列出内容为空的证书和私钥文件"}
    sample: '-rw------- 1 root root 0 Mar  4 10:00 /var/lib/kubelet/pki/kubelet.key'

fixes:
  - id: find-file
    when: absent-file
    summary:
      en: compare the path with the files that are there, and restore the file or correct the path
      zh: 对照现有文件检查该路径，恢复文件或改正路径
    risk: none
    commands: 'ls -l "$(dirname {{absent-file}})"; grep -rsF {{absent-file}} /etc/kubernetes/manifests /etc/etcd /etc/systemd/system /usr/lib/systemd/system'
    verify: '{{verify-node}}'
  - id: new-password
    when: node-password-empty
    summary:
      en: move the empty password file aside, so that a new one is made
      zh: 移走空的密码文件，让其重新生成
    risk: restart
    caution:
      en: If the server knows an earlier password of this node, it will reject the new one until the node's node-password secret is deleted.
      zh: 如果 server 记录了该节点以前的密码，则需删除该节点的 node-password secret 后新密码才会被接受。
    commands: '! grep -q . /etc/rancher/node/password && mv --backup=numbered /etc/rancher/node/password /etc/rancher/node/password.kbdiag && systemctl restart {{distribution-unit}}'
    verify: '{{verify-node}}'
    rollback: 'mv /etc/rancher/node/password.kbdiag /etc/rancher/node/password'
  - id: issue-again
    unless: absent-file|node-password-empty
    summary: {en: "move the empty files aside, so that they are issued again", zh: "移走空文件，让它们重新签发"}
    risk: restart
    caution:
      en: A CA or service account key is left alone, and must come from a backup or another server. With kubeadm, "kubeadm init phase certs all" with your configuration makes the control plane's missing files.
      zh: 不会移动 CA 和 service account 私钥，它们必须从备份或其他 server 恢复。使用 kubeadm 时，带上原配置执行 “kubeadm init phase certs all” 可补齐控制平面缺少的文件。
    commands:
      - find {{certificate-directories}} -type f -size 0 ! -name '*ca.*' ! -name 'sa.*' ! -name 'service*.key' ! -name '*.kbdiag' -exec mv {} {}.kbdiag \;
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: find {{certificate-directories}} -name '*.kbdiag' -size 0 | while read -r f; do mv -n "$f" "${f%.kbdiag}"; done

references:
  - https://kubernetes.io/docs/setup/best-practices/certificates/
