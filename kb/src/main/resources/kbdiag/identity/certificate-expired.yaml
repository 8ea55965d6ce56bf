cause: certificate-expired
prior: common
title: {en: "A certificate has expired", zh: "证书已过期"}
explanation:
  en: The cluster's own certificates last one year. kubeadm renews them only on an upgrade, and k3s and RKE2 only on a restart. Once one has expired, the components stop trusting each other. Check the clock first, because a clock that runs ahead looks the same.
  zh: 集群内部证书的有效期为一年。kubeadm 只在升级时续期，k3s 和 RKE2 只在重启时续期。证书一旦过期，各组件之间就无法互信。请先核对系统时间，时钟超前也会出现同样的现象。
consequences: [kubelet-config-missing, kubelet-not-bootstrapped, etcd-quorum-lost, datastore-unreachable, apiserver-address-wrong]

variants:
  - when: kubelet-certificate-expired
    title: {en: "The kubelet's client certificate has expired", zh: "kubelet 客户端证书已过期"}
    explanation:
      en: The kubelet could not renew its certificate in time, so it looks for bootstrap-kubelet.conf, which kubeadm removed after the join. The missing file is only the consequence. On a control plane the other certificates have usually expired too.
      zh: kubelet 未能及时续期证书，于是转而查找 bootstrap-kubelet.conf，而该文件在节点加入后已被 kubeadm 删除。文件缺失只是结果。在控制平面节点上，其他证书通常也已过期。

terms:
  kubelet-certificate:
    - {when: k3s|rke2, is: '/var/lib/rancher/{{distro}}/agent/client-kubelet.crt'}
    - {when: kubeasz, is: '/etc/kubernetes/ssl/kubelet.pem'}
    - {when: rke, is: '/etc/kubernetes/ssl/kube-node.pem'}
    - {when: microk8s, is: '/var/snap/microk8s/current/certs/kubelet.crt'}
    - {when: k0s, is: '/var/lib/k0s/kubelet/pki/kubelet-client-current.pem'}
    - {is: '/var/lib/kubelet/pki/kubelet-client-current.pem'}
  server-unit:
    - {when: rke2, is: 'rke2-server'}
    - {is: 'k3s'}

signatures:
  - id: certificate-past-its-end
    role: fault
    match:
      - 'current time \S+ is after \d'
      - 'the certificate has expired(?:$|:|")'
      - 'certificate CN=\S+(?: \S+)? expired at'
      - 'SSL certificate problem: certificate has expired'
      - 'certificate will expire in -\d+ days'
      - 'Verify return code: 10 \('
    unless: '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/v2/|resolve (?:reference|image)|container registry)'
    examples:
      - 'x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:01Z is after 2025-02-11T08:00:00Z'
      - 'failure loading apiserver certificate: the certificate has expired'
      - 'kubelet/client-kubelet.crt: certificate CN=system:node:cp1,O=system:nodes expired at 2025-02-11T08:00:00Z'
      - 'curl: (60) SSL certificate problem: certificate has expired'
      - 'The server certificate will expire in -4 days.'
      - 'Verify return code: 10 (certificate has expired)'
    source: Go crypto/x509, in kubelet 1.34; kubernetes 1.20 cmd/kubeadm/app/util/pkiutil/pki_helpers.go; k3s 1.31 pkg/certmonitor; curl lib/vtls/openssl.c (the reason is OpenSSL's); MicroK8s scripts/wrappers/refresh_certs.py; OpenSSL's s_client
  - id: kubelet-certificate-expired
    role: fault
    program: kubelet
    match:
      - 'bootstrap client certificate (?:in \S+ )?is expired'
      - 'currently active client certificate has expired'
      - 'Current certificate is expired'
    examples:
      - 'part of the existing bootstrap client certificate in /etc/kubernetes/kubelet.conf is expired: 2025-02-11 08:00:00 +0000 UTC'
      - 'The currently active client certificate has expired, but the server is not responsive.'
      - 'Current certificate is expired'
    source: kubernetes 1.20 pkg/kubelet/certificate; kubelet 1.34
  - id: peer-calls-certificate-expired
    role: fault
    match: 'tls: expired certificate'
    examples: 'remote error: tls: expired certificate'
    source: Go crypto/tls alerts, in kubelet 1.34

checks:
  - run: kubeadm certs check-expiration
    unless: k3s|rke2|rancher-in-docker|k0s|microk8s|kubeasz|rke
    answeredBy: Certificate
    why:
      en: when each certificate of the control plane ends (kubeadm alpha certs before 1.20)
      zh: 查看控制平面各证书的到期时间（1.20 之前为 kubeadm alpha certs）
    sample: |
      CERTIFICATE                EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
      apiserver                  Feb 11, 2025 08:00 UTC   <invalid>       ca                      no
  - run: openssl x509 -noout -dates -in {{kubelet-certificate}}
    unless: rancher-in-docker
    answeredBy: Certificate
    why: {en: "when the kubelet's client certificate starts and ends", zh: "查看 kubelet 客户端证书的起止时间"}
    sample: |
      notBefore=Feb 11 08:00:00 2024 GMT
      notAfter=Feb 11 08:00:00 2025 GMT
  - use: clock

fixes:
  - id: renew-kubeadm
    summary: {en: "renew the control plane's certificates, and restart its pods", zh: "续期控制平面证书，并重启控制平面 Pod"}
    risk: restart
    unless: k3s|rke2|rancher-in-docker|k0s|microk8s|kubeasz|rke
    where: every-server
    caution:
      en: The clock must be right and the CA itself still valid. Copy the new admin.conf to wherever kubectl reads it.
      zh: 系统时间必须正确，且 CA 本身未过期。之后请把新的 admin.conf 复制到 kubectl 读取的位置。
    commands:
      - '{{backup}} -T /etc/kubernetes /etc/kubernetes.kbdiag.$(date +%F)'
      - kubeadm certs renew all || kubeadm alpha certs renew all
      - mv /etc/kubernetes/manifests /etc/kubernetes/manifests.off && sleep 30 && mv -T /etc/kubernetes/manifests.off /etc/kubernetes/manifests
      - systemctl restart kubelet
    verify:
      - kubeadm certs check-expiration
      - '{{verify-node}}'
    rollback: cp -a /etc/kubernetes.kbdiag.$(date +%F)/. /etc/kubernetes/ && systemctl restart kubelet
  - id: renew-kubelet
    summary:
      en: give the kubelet of a control plane node a new client certificate
      zh: 为控制平面节点的 kubelet 重新签发客户端证书
    risk: restart
    unless: k3s|rke2|rancher-in-docker|k0s|microk8s|kubeasz|rke
    caution:
      en: This needs /etc/kubernetes/pki/ca.key. For a worker, run the kubeadm line on a control plane node with the worker's name, and copy the result over.
      zh: 需要 /etc/kubernetes/pki/ca.key。若是工作节点，请在控制平面节点上用该工作节点的名称执行 kubeadm 命令，再把结果复制过去。
    commands:
      - '{{backup}} /etc/kubernetes/kubelet.conf /etc/kubernetes/kubelet.conf.kbdiag'
      - server=$(awk '/server:/ {print $2}' /etc/kubernetes/kubelet.conf)
      - '(umask 077; kubeadm kubeconfig user --org system:nodes --client-name "system:node:$(hostname | tr A-Z a-z)" | sed "s#server: .*#server: $server#" > /etc/kubernetes/kubelet.conf.new)'
      - test -s /etc/kubernetes/kubelet.conf.new && mv /etc/kubernetes/kubelet.conf.new /etc/kubernetes/kubelet.conf && mv --backup=numbered -T /var/lib/kubelet/pki /var/lib/kubelet/pki.kbdiag
      - systemctl restart kubelet
    verify: '{{verify-node}}'
    rollback: cp -a /etc/kubernetes/kubelet.conf.kbdiag /etc/kubernetes/kubelet.conf && cp -a /var/lib/kubelet/pki.kbdiag/. /var/lib/kubelet/pki/
  - id: rotate
    summary:
      en: rotate the certificates on each server, then restart the agents
      zh: 在每台 server 上轮换证书，然后重启各 agent
    risk: restart
    when: k3s|rke2
    unless: rancher-in-docker
    where: every-server
    caution:
      en: The clock must be right. Releases with no certificate command renew on the restart alone.
      zh: 系统时间必须正确。没有 certificate 子命令的旧版本只需重启即可续期。
    commands:
      - cp -a --backup=numbered -T /var/lib/rancher/{{distro}}/server/tls /var/lib/rancher/{{distro}}/server/tls.kbdiag
      - systemctl stop {{server-unit}}
      - '{{distro}} certificate rotate'
      - systemctl start {{server-unit}}
    verify: '{{verify-node}}'
    rollback: cp -a /var/lib/rancher/{{distro}}/server/tls.kbdiag/. /var/lib/rancher/{{distro}}/server/tls/ && systemctl restart {{server-unit}}
  - id: renew-rancher
    summary:
      en: make Rancher's embedded k3s issue its serving certificate again
      zh: 让 Rancher 内置的 k3s 重新签发服务证书
    risk: restart
    when: rancher-in-docker
    caution:
      en: The container must stay up long enough for docker exec. The two secrets hold only serving certificates, which are made again.
      zh: 容器需要保持运行足够长的时间以便执行 docker exec。这两个 secret 只包含服务证书，会自动重新生成。
    commands:
      - docker cp {{rancher-id}}:/var/lib/rancher/k3s/server/tls ./rancher-tls.kbdiag
      - docker exec {{rancher-id}} kubectl --insecure-skip-tls-verify -n kube-system delete secret k3s-serving
      - docker exec {{rancher-id}} kubectl --insecure-skip-tls-verify -n cattle-system delete secret serving-cert
      - docker exec {{rancher-id}} mv /var/lib/rancher/k3s/server/tls/dynamic-cert.json /var/lib/rancher/dynamic-cert.json.kbdiag
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: docker cp ./rancher-tls.kbdiag/. {{rancher-id}}:/var/lib/rancher/k3s/server/tls && {{restart}}
  - id: rotate-rke
    summary: {en: "rotate the certificates with RKE", zh: "用 RKE 轮换证书"}
    risk: restart
    when: rke
    where: installer
    commands:
      - '{{backup}} cluster.rkestate cluster.rkestate.kbdiag'
      - rke cert rotate
    verify: '{{verify-node}}'
    rollback: cp -a cluster.rkestate.kbdiag cluster.rkestate && rke up
  - id: refresh-microk8s
    summary: {en: "issue MicroK8s's serving certificates again", zh: "重新签发 MicroK8s 的服务证书"}
    risk: restart
    when: microk8s
    commands:
      - microk8s refresh-certs --cert server.crt
      - microk8s refresh-certs --cert front-proxy-client.crt
    verify: '{{verify-node}}'
    rollback: microk8s refresh-certs --undo
  - id: kubespray-renewal
    when: kubespray
    where: installer
    summary:
      en: set auto_renew_certificates to true, so that Kubespray installs a monthly renewal
      zh: 把 auto_renew_certificates 设为 true，让 Kubespray 配置每月自动续期
    risk: none
    commands: 'F="{{kubespray-inventory}}/group_vars/k8s_cluster/k8s-cluster.yml"; {{backup}} "$F" "$F.kbdiag" && sed -i ''s/^auto_renew_certificates: false/auto_renew_certificates: true/'' "$F"'
    verify: 'grep -r ^auto_renew_certificates: "{{kubespray-inventory}}"'
    rollback: 'F="{{kubespray-inventory}}/group_vars/k8s_cluster/k8s-cluster.yml"; cp -a "$F.kbdiag" "$F"'

references:
  - https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
  - https://docs.k3s.io/cli/certificate
