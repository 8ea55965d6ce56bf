cause: certificate-san-mismatch
prior: usual
title: {en: "The server's certificate does not cover the address in use", zh: "服务端证书不包含所使用的地址"}
explanation:
  en: A certificate is valid only for the names and addresses written into it. A load balancer, a public address or a second interface must be added to them, or the client must use one that is listed.
  zh: 证书只对写入其中的域名和地址有效。负载均衡地址、公网地址或第二块网卡的地址必须加入证书，否则客户端只能使用证书中已有的地址。
consequences: [etcd-quorum-lost, datastore-unreachable]

terms:
  serving-certificate:
    - {when: k3s|rke2, is: '/var/lib/rancher/{{distro}}/server/tls/serving-kube-apiserver.crt'}
    - {when: kubeasz, is: '/etc/kubernetes/ssl/kubernetes.pem'}
    - {is: '/etc/kubernetes/pki/apiserver.crt'}
  missing-name:
    - {is: '{{wantedName}}'}
    - {is: '${SAN:?the name or address to add}'}

signatures:
  - id: certificate-lacks-name
    role: fault
    match:
      - 'certificate is valid for (?:.*, not (?P<wantedName>[\w.:-]*\w)|[\w.*:-]+)'
      - 'cannot validate certificate for (?P<wantedName>[\w.:-]+) because'
      - 'not valid for any names, but wanted to match (?P<wantedName>[\w.-]*\w)'
      - 'does not match any of DNSNames'
      - 'certificate relies on legacy Common Name'
      - 'no alternative certificate subject name matches'
      - 'Server certificate does not contain correct DNS and/or IP'
      - 'x509:? cert\w* is valid \d[\d., ]+ not (?P<wantedName>\d[\d.]+\d)'
      - 'Verify return code: \d+ \((?:hostname|IP address) mismatch'
    unless: '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/v2/|resolve (?:reference|image)|container registry)|Error response from daemon|failed calling (?:admission )?webhook|scrape (?:node|metrics)'
    examples:
      - 'x509: certificate is valid for 10.96.0.1, 10.4.0.9, not 192.0.2.40'
      - 'x509: cannot validate certificate for 10.4.0.9 because it doesn''t contain any IP SANs'
      - 'x509: certificate is not valid for any names, but wanted to match api.corp.example'
      - 'tls: "10.4.0.12" does not match any of DNSNames ["cp2" "localhost"]'
      - 'x509: certificate relies on legacy Common Name field, use SANs instead'
      - 'curl: (60) SSL: no alternative certificate subject name matches target host name ''10.0.0.5'''
      - 'level=fatal msg="Server certificate does not contain correct DNS and/or IP address entries in the Subject Alternative Names (SAN). Certificate information is displayed above."'
      - 'x509 certificate is valid 10.3.0.2, 127.0.0.1 not 10.8.0.2'
      - 'Verify return code: 62 (hostname mismatch)'
    source: Go crypto/x509, in kubelet 1.34; etcd 3.6 client/pkg/transport/listener_tls.go; curl lib/vtls/openssl.c; rancher cmd/agent/main.go; https://github.com/kubernetes/kubeadm/issues/3128; OpenSSL's s_client
    reported: true

checks:
  - run: openssl x509 -noout -text -in {{serving-certificate}}
    answeredBy: Certificate
    why: {en: "on a server; lists the names that the certificate covers", zh: "在 server 上执行，列出证书包含的名称"}
    sample: |
      Certificate:
              Validity
                  Not Before: Feb 11 08:00:00 2025 GMT
                  Not After : Feb 11 08:00:00 2026 GMT
                  X509v3 Subject Alternative Name:
                      DNS:cp1, DNS:kubernetes, IP Address:10.96.0.1, IP Address:10.4.0.9
  - use: addresses

fixes:
  - id: kubeasz-hosts
    when: kubeasz
    where: installer
    summary:
      en: add the address to MASTER_CERT_HOSTS, and have kubeasz issue the certificate again
      zh: 把该地址加入 MASTER_CERT_HOSTS，并由 kubeasz 重新签发证书
    risk: restart
    caution:
      en: Add only an address that really is this cluster's. Every API server restarts.
      zh: 只添加确实属于本集群的地址。所有 API server 都会重启。
    commands: 'F="/etc/kubeasz/clusters/{{kubeasz-cluster}}/config.yml"; {{backup}} "$F" "$F.kbdiag" && sed -i "/^MASTER_CERT_HOSTS:\s*$/a\  - {{missing-name}}" "$F" && ezctl setup "$CLUSTER" 04 -t change_cert,restart_master'
    verify: '{{verify-node}}'
    rollback: 'F="/etc/kubeasz/clusters/{{kubeasz-cluster}}/config.yml"; cp -a "$F.kbdiag" "$F" && ezctl setup "$CLUSTER" 04 -t change_cert,restart_master'
  - id: add-tls-san
    summary: {en: "add the address to tls-san", zh: "把该地址加入 tls-san"}
    risk: restart
    when: k3s|rke2
    where: every-server
    caution:
      en: Add only an address that really is this cluster's. A --tls-san flag in the unit overrides the file.
      zh: 只添加确实属于本集群的地址。unit 中的 --tls-san 参数会覆盖配置文件。
    commands:
      - mkdir -p {{distro-drop-ins}} && printf 'tls-san+:\n  - %s\n' "{{missing-name}}" > "{{distro-drop-ins}}/90-san-{{missing-name}}.yaml"
      - systemctl restart {{server-unit}}
    verify: '{{verify-node}}'
    rollback: rm "{{distro-drop-ins}}/90-san-{{missing-name}}.yaml" && systemctl restart {{server-unit}}
  - id: reissue
    summary:
      en: issue the API server's certificate again, with its present names and the missing one
      zh: 重新签发 API server 证书，保留现有名称并加入缺少的名称
    risk: restart
    unless: k3s|rke2|k0s|microk8s|rke|kubeasz
    where: every-server
    caution:
      en: Add only an address that really is this cluster's. Put it under apiServer.certSANs in the kubeadm-config ConfigMap too, for servers that join later.
      zh: 只添加确实属于本集群的地址。同时请把它写入 kubeadm-config ConfigMap 的 apiServer.certSANs，供之后加入的 server 使用。
    commands:
      - names="{{missing-name}},$(openssl x509 -noout -text -in /etc/kubernetes/pki/apiserver.crt | grep -oP '(DNS|IP Address):\K[^,]+' | paste -sd,)"
      - test -n "$names" && for f in crt key; do mv --backup=numbered /etc/kubernetes/pki/apiserver.$f /etc/kubernetes/pki/apiserver.$f.kbdiag; done
      - kubeadm init phase certs apiserver --kubernetes-version "$(kubeadm version -o short)" --apiserver-cert-extra-sans "$names" && {{crictl}} ps -q --name kube-apiserver | xargs -r {{crictl}} stop
    verify: '{{verify-node}}'
    rollback: for f in crt key; do cp -a /etc/kubernetes/pki/apiserver.$f.kbdiag /etc/kubernetes/pki/apiserver.$f; done
  - id: kubespray-addresses
    when: kubespray
    where: installer
    summary:
      en: add the address to supplementary_addresses_in_ssl_keys, so that the next run of Kubespray keeps it
      zh: 把该地址加入 supplementary_addresses_in_ssl_keys，避免 Kubespray 下次执行时丢失
    risk: none
    commands: 'F="{{kubespray-inventory}}/group_vars/k8s_cluster/k8s-cluster.yml"; {{backup}} "$F" "$F.kbdiag" && ${EDITOR:-vi} "$F"'
    verify: 'grep -rA5 ^supplementary_addresses_in_ssl_keys "{{kubespray-inventory}}"'
    rollback: 'F="{{kubespray-inventory}}/group_vars/k8s_cluster/k8s-cluster.yml"; cp -a "$F.kbdiag" "$F"'

references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init-phase/#cmd-phase-certs
  - https://docs.k3s.io/cli/server
