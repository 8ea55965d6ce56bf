cause: registry-tls-untrusted
prior: usual
title: {en: "The runtime does not trust the registry's certificate", zh: "容器运行时不信任镜像仓库的证书"}
explanation:
  en: The certificate comes from a private CA or an inspecting proxy, has expired, or is for another name. The runtime reads the host's trusted CAs only when it starts.
  zh: 证书由私有 CA 或做 TLS 检查的代理签发、已经过期，或与仓库域名不符。容器运行时只在启动时读取主机信任的 CA。
consequences: [sandbox-image-unavailable, registry-unreachable]

variants:
  - when: registry-speaks-https
    title: {en: "The registry speaks HTTPS, and is asked in plain HTTP", zh: "镜像仓库使用的是 HTTPS，却被以 HTTP 访问"}
    explanation:
      en: The mirror's endpoint in the runtime's configuration starts with http://. Change it to https://, and have the runtime trust the registry's CA.
      zh: 容器运行时配置中的镜像仓库地址以 http:// 开头。请改为 https://，并让容器运行时信任该仓库的 CA。
  - when: registry-speaks-http
    title: {en: "The registry speaks plain HTTP", zh: "镜像仓库使用的是 HTTP"}
    explanation:
      en: Runtimes use HTTPS unless they are told that this registry has none. containerd does not read Docker's insecure-registries.
      zh: 除非明确配置，容器运行时一律使用 HTTPS 访问镜像仓库。containerd 不会读取 Docker 的 insecure-registries 配置。

terms:
  trusted-ca-directory:
    - {when: rhel-family, is: '/etc/pki/ca-trust/source/anchors'}
    - {when: suse-family, is: '/etc/pki/trust/anchors'}
    - {when: debian-family|os-alpine, is: '/usr/local/share/ca-certificates'}
    - {is: '"$(ls -d /etc/pki/ca-trust/source/anchors /etc/pki/trust/anchors /usr/local/share/ca-certificates 2>/dev/null | head -n 1)"'}

signatures:
  - id: registry-certificate-rejected
    role: fault
    match:
      - '(?:(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry)|Error response from daemon).*x509: (?:certificate (?:signed by|is valid for|is not valid for|relies on)|cannot validate|failed to load system roots)'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*tls: failed to verify certificate:? ?(?:x\w*:? ?\w*)?>?$'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*current time \S+ is after'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*remote error: tls:'
      - 'https?://[^\s/]+/v2/.*x509: certificate(?: s[a-z]*)?>?$'
    unless: 'proxyconnect'
    examples:
      - 'Get "https://hub.corp.example/v2/": x509: certificate signed by unknown authority'
      - 'Head "https://hub.corp.example/v2/web/manifests/1": tls: failed to verify certificate: x5>'
      - 'Get "https://hub.corp.example/v2/": x509: certificate has expired or is not yet valid: current time 2025-03-04T10:00:01Z is after 2025-02-11T08:00:00Z'
      - 'Get "https://hub.corp.example/v2/": remote error: tls: handshake failure'
      - 'Head "https://registry.example.com/v2/base/etcd/manifests/3.5": tls: failed to verify certificate: x509: certificate signed'
    source: Go crypto/x509, in kubelet 1.34
  - id: registry-speaks-http
    role: fault
    match: '(?:(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry)|Error response from daemon).*(?:gave HTTP response to HTTPS|first record does not look like a TLS|oversized record received)'
    unless: 'proxyconnect'
    examples: 'Get "https://10.4.0.50:5000/v2/": http: server gave HTTP response to HTTPS client'
    source: Go net/http and crypto/tls, in kubelet 1.34
  - id: registry-certificate-dates
    role: fault
    match: '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*certificate has expired or is not yet'
    unless: 'is (?:before|after) \d'
    examples: 'Get https://hub.corp.example/v2/: x509: certificate has expired or is not yet valid'
    source: Go crypto/x509, in kubelet 1.18, which names no dates
  - id: registry-certificate-file-missing
    role: fault
    match:
      - 'open /etc/docker/certs\.d/\S+ no such file'
      - 'Missing (?:client certificate \S+ for key|key \S+ for (?:client )?certificate)'
      - 'unable to read CA cert "'
      - 'get TLSConfig for registry.{0,120}failed to load CA file'
    examples:
      - 'open /etc/docker/certs.d/registry.access.redhat.com/redhat-ca.crt: no such file or directory'
      - 'missing client certificate client.cert for key client.key'
      - 'failed to pull image "reg.example.com/app:1": unable to read CA cert "/etc/containerd/certs.d/reg/ca.crt": open /etc/containerd/certs.d/reg/ca.crt: no such file or directory'
      - 'failed to pull image "reg.example.com/app:1": failed to resolve reference: get TLSConfig for registry "https://reg.example.com": failed to load CA file: open /etc/ssl/reg.crt: no such file or directory'
    source: containers/image pkg/tlsclientconfig; https://github.com/CentOS/sig-atomic-buildscripts/issues/329; containerd core/remotes/docker/config/hosts.go; containerd 1.7.20 pkg/cri/server/image_pull.go
    reported: true
  - id: registry-speaks-https
    role: fault
    match: 'http://[^\s/]+/v2/.*malformed HTTP response "\\+x15'
    examples: 'failed to do request: Head "http://registry.example.org:5000/v2/app/manifests/1": net/http: HTTP/1.x transport connection broken: malformed HTTP response "\x15\x03\x01\x00\x02\x02"'
    source: https://github.com/containerd/containerd/issues/2994
    reported: true

checks:
  - use: pull-again
  - use: clock

fixes:
  - id: kubeasz-plain-http
    when: [registry-speaks-http, kubeasz]
    where: installer
    summary:
      en: list the registry under INSECURE_REG in the cluster's kubeasz configuration
      zh: 在 kubeasz 集群配置的 INSECURE_REG 中加入该仓库
    risk: restart
    caution:
      en: Step 03 restarts the runtime on every node. Images and logins then travel unencrypted.
      zh: 第 03 步会重启所有节点上的运行时。此后镜像和登录凭据都以明文传输。
    commands:
      - 'f="/etc/kubeasz/clusters/${CLUSTER:?the name of the cluster}/config.yml" && {{backup}} "$f" "$f.kbdiag"'
      - 'sed -i "/^INSECURE_REG:$/a\\  - http://{{registry-host}}" "$f" && /etc/kubeasz/ezctl setup "$CLUSTER" 03'
    verify: '{{verify-node}}'
    rollback: 'cp -a "/etc/kubeasz/clusters/${CLUSTER:?}/config.yml.kbdiag" "/etc/kubeasz/clusters/${CLUSTER:?}/config.yml" && /etc/kubeasz/ezctl setup "$CLUSTER" 03'
  - id: distro-plain-http
    summary: {en: "tell the runtime that this registry uses HTTP", zh: "告知容器运行时该仓库使用 HTTP"}
    risk: restart
    when: [registry-speaks-http, k3s|rke2]
    caution:
      en: Images and passwords then travel unencrypted. If registries.yaml already has a mirrors section, the command changes nothing; add the endpoint there.
      zh: 此后镜像和密码将以明文传输。如果 registries.yaml 中已有 mirrors 段，该命令不会做任何修改，请手动在其中添加 endpoint。
    commands:
      - mkdir -p /etc/rancher/{{distro}} && touch {{registries-file}} && {{backup}} {{registries-file}} {{registries-file}}.kbdiag
      - 'grep -q ''^mirrors:'' {{registries-file}} || printf ''\nmirrors:\n  "%s":\n    endpoint: ["http://%s"]\n'' "{{registry-host}}" "{{registry-host}}" >> {{registries-file}}'
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: cp -a {{registries-file}}.kbdiag {{registries-file}} && {{restart}}
  - id: docker-plain-http
    unless: kubeasz
    summary: {en: "tell Docker that this registry uses HTTP", zh: "告知 Docker 该仓库使用 HTTP"}
    risk: none
    when: [registry-speaks-http, docker]
    caution:
      en: Images and passwords then travel unencrypted. If the unit has an --insecure-registry flag, add it there instead, because dockerd refuses both at once.
      zh: 此后镜像和密码将以明文传输。如果 unit 中已有 --insecure-registry 参数，请改在那里添加，两处同时配置会导致 dockerd 无法启动。
    commands:
      - test -s /etc/docker/daemon.json || echo '{}' > /etc/docker/daemon.json; {{backup}} /etc/docker/daemon.json /etc/docker/daemon.json.kbdiag
      - python3 -c 'import json,sys; p="/etc/docker/daemon.json"; c=json.load(open(p)); c.setdefault("insecure-registries",[]).append(sys.argv[1]); json.dump(c,open(p,"w"),indent=2)' "{{registry-host}}"
      - systemctl reload docker
    verify: '{{verify-node}}'
    rollback: cp -a /etc/docker/daemon.json.kbdiag /etc/docker/daemon.json && systemctl restart docker
  - id: containerd-plain-http
    summary: {en: "tell containerd that this registry uses HTTP", zh: "告知 containerd 该仓库使用 HTTP"}
    risk: restart
    when: registry-speaks-http
    unless: k3s|rke2|docker|crio|kubeasz
    caution:
      en: Images and passwords then travel unencrypted. config_path in config.toml must be /etc/containerd/certs.d. The last line sets it where it is empty, unless the file has mirrors or TLS settings of its own, which containerd refuses beside it.
      zh: 此后镜像和密码将以明文传输。config.toml 中的 config_path 必须是 /etc/containerd/certs.d。该项为空时，最后一行会设置它；但如果文件中已有 mirrors 或 TLS 配置则不会改动，因为 containerd 不允许两者并存。
    commands:
      - hosts="/etc/containerd/certs.d/{{registry-host}}/hosts.toml" && mkdir -p "${hosts%/*}" && touch "$hosts" && {{backup}} "$hosts" "$hosts.kbdiag"
      - printf '\n[host."http://%s"]\n  capabilities = ["pull", "resolve"]\n' "{{registry-host}}" >> "$hosts"
      - f=/etc/containerd/config.toml; grep -qE '^\s*config_path = .{2}$' $f && ! grep -qE '^\s*\[.*registry\.(mirrors\.|configs\..*\.tls)' $f && {{backup}} $f $f.kbdiag && sed -i -E 's#^(\s*config_path = ).{2}$#\1"/etc/containerd/certs.d"#' $f && systemctl restart containerd
    verify: '{{verify-node}}'
    rollback: cp -a "/etc/containerd/certs.d/{{registry-host}}/hosts.toml"{.kbdiag,}
  - id: trust-ca
    summary: {en: "add the registry's CA to those that the host trusts", zh: "把镜像仓库的 CA 加入主机的信任列表"}
    risk: restart
    unless: registry-speaks-http
    caution:
      en: Get the CA file from whoever runs the registry. A certificate that has expired, or lacks the registry's name among its SANs, must be issued again instead.
      zh: 请向仓库管理员索取 CA 文件。如果证书已过期，或其 SAN 中没有仓库的名称，则必须重新签发证书。
    commands:
      - cp --backup=numbered "${CA:?the CA file of the registry}" {{trusted-ca-directory}}/registry-ca.crt
      - if command -v update-ca-trust; then update-ca-trust; else update-ca-certificates; fi
      - '{{restart-runtime}}'
    verify:
      - '{{pull}} "{{failed-image}}"'
      - '{{verify-node}}'
    rollback: rm {{trusted-ca-directory}}/registry-ca.crt && { update-ca-trust || update-ca-certificates --fresh; }

references:
  - https://github.com/containerd/containerd/blob/main/docs/hosts.md
  - https://docs.k3s.io/installation/private-registry
