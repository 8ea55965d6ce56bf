cause: runtime-config-invalid
prior: common
title:
  en: The container runtime's configuration is invalid
  zh: 容器运行时的配置有误
explanation:
  en: The runtime exits, or starts without its CRI, when its file does not parse or holds a key that this version rejects. The kubelet's errors about the socket only follow from that.
  zh: 配置文件无法解析，或含有当前版本不接受的配置项时，运行时会直接退出，或在没有 CRI 的情况下启动。kubelet 报出的套接字错误只是其后果。
consequences: [runtime-not-running, cri-plugin-disabled, cri-version-unsupported, runtime-endpoint-wrong, dockershim-removed]
variants:
  - when: storage-driver-ambiguous
    title:
      en: Docker is not told which storage driver to use
      zh: 未指定 Docker 使用哪个存储驱动
    explanation:
      en: Its directory holds the data of more than one driver, and it will not choose between them.
      zh: 数据目录中存有多个存储驱动的数据，Docker 不会自行选择。
  - when: containerd-legacy-cgroup-key
    title:
      en: containerd rejects the obsolete key systemd_cgroup
      zh: containerd 不接受已废弃的 systemd_cgroup 配置项
    explanation:
      en: systemd_cgroup belongs to a shim that is no longer used, and with it on, the CRI plugin does not load. The key that selects the systemd driver is SystemdCgroup, among runc's options.
      zh: systemd_cgroup 属于早已不用的旧版 shim，启用后 CRI 插件将无法加载。选择 systemd 驱动应使用 runc options 下的 SystemdCgroup。
  - when: containerd-runtime-type-lost
    title:
      en: containerd's runtime table has no valid runtime_type
      zh: containerd 的运行时配置表缺少有效的 runtime_type
    explanation:
      en: A table under runtimes replaces the default one whole, so a fragment with only SystemdCgroup loses the type. Give the table runtime_type = "io.containerd.runc.v2".
      zh: runtimes 下的配置表会整体替换默认值，因此只写 SystemdCgroup 会丢失类型。请在该表中加上 runtime_type = "io.containerd.runc.v2"。

signatures:
  - id: containerd-config-unparsable
    role: fatal
    program: containerd
    match:
      - 'failed to load TOML(?: from|:) (?P<file>/[^\s:]+)(?:.{0,60}?(?:\(|at row |line )(?P<line>\d+))?'
      - 'failed to (?:load|unmarshal) TOML'
      - 'Near line (?P<line>\d+) \(last key parsed'
      - '^containerd: toml:'
    examples:
      - 'containerd: failed to load TOML: /etc/containerd/config.toml: (14, 3): parsing error'
      - 'containerd: failed to unmarshal TOML: toml: table plugins already exists'
      - 'containerd: Near line 12 (last key parsed ''plugins''): bare keys cannot contain ''.'''
      - 'containerd: toml: cannot load TOML value of type string into a Go integer'
    source: containerd 1.3, 1.7 and 2.3 server/config/config.go; https://github.com/kubernetes/website/issues/22591
    reported: true
  - id: containerd-setting-invalid
    role: fault
    program: containerd
    match:
      - 'invalid (?:disabled plugin|required plugin|plugin key) URI'
      - 'invalid (?:plugin|cri image) config'
      - 'expected containerd config version'
      - '`(?:no_pivot|runtime_engine|runtime_root)` only works for runtime'
      - 'root and state must be different paths'
      - 'cannot load TOML value of type'
      - '`cni\.bin_dir` and `cni\.bin_dirs` cannot be set'
      - 'failed to load base OCI spec from file'
      - 'drop-in config version'
      - 'no unpack platforms defined'
      - 'required plugin \S+ not included'
      - 'unsupported config version `\d'
      - 'config version `\d+` is not supported'
    unless:
      - 'no corresponding runtime configured'
      - 'require kernel version'
    examples:
      - 'invalid disabled plugin URI "cri" expect io.containerd.x.vx'
      - 'failed to load plugin io.containerd.grpc.v1.cri error="invalid plugin config: invalid stream idle timeout"'
      - 'expected containerd config version'
      - '`no_pivot` only works for runtime io.containerd.runtime.v1.linux'
      - 'root and state must be different paths'
      - 'toml: cannot load TOML value of type string into a Go slice'
      - '`cni.bin_dir` and `cni.bin_dirs` cannot be set at the same time'
      - 'failed to load base OCI spec from file'
      - 'containerd: failed to load config: drop-in config version 3 higher than root config version 2'
      - 'Failed to create pod sandbox: failed to pull and unpack image "registry.k8s.io/pause:3.10": unable to initialize unpacker: no unpack platforms defined: invalid argument'
      - 'containerd: required plugin io.containerd.grpc.v1.cri not included'
      - 'containerd: unsupported config version `3`'
      - 'containerd config version `3` is not supported, the max version is `2`'
    source: containerd 1.7 and 2.3 server/config/config.go and cri/config/config.go; containerd 2.2 cmd/containerd/server and internal/cri/config; moby vendor/github.com/containerd/containerd/v2/cmd/containerd/server/config/config.go; containerd plugins/services/snapshots/service.go, core/unpack/unpacker.go, cmd/containerd/server/server.go; containerd 1.7.20 services/server/config/config.go
  - id: containerd-legacy-cgroup-key
    role: fault
    program: containerd
    match: 'systemd_cgroup`? only works for runtime'
    examples: 'invalid plugin config: `systemd_cgroup` only works for runtime io.containerd.runtime.v1.linux'
    source: containerd 1.7 pkg/cri/config/config.go
  - id: containerd-mirrors-conflict
    role: fault
    program: containerd
    match: 'cannot be set when `?config_path`? is provided'
    examples: '`mirrors` cannot be set when `config_path` is provided'
    source: containerd 1.7 pkg/cri/config/config.go
  - id: hosts-toml-unparsable
    role: fault
    program: containerd
    match:
      - 'failed to decode hosts\.toml'
      - 'invalid `host` tree'
    examples:
      - 'failed to decode hosts.toml'
      - 'failed to pull image "reg.example.com/app:1": failed to resolve reference: invalid `host` tree'
    source: containerd 1.7 remotes/docker/config/hosts.go; containerd 1.6.20 remotes/docker/config/hosts.go
  - id: registries-yaml-read
    role: context
    match: 'Using private registry config file at'
    examples: 'Using private registry config file at'
    source: wharfie pkg/registries/registries.go, in k3s 1.21
  - id: yaml-syntax-error
    role: context
    match: '\byaml: (?:line (?P<line>\d+): |unmarshal errors)'
    examples: 'yaml: line 5: did not find expected key'
    source: gopkg.in/yaml.v2, in k3s 1.21
  - id: crio-config-invalid
    role: fatal
    program: crio
    match:
      - 'unable to decode configuration (?P<file>/[^\s:]+)'
      - 'validating (?:runtime|root|api|image|network) config'
      - 'mixing sysregistry v1/v2'
      - 'loading registries configuration "(?P<file>/[^\s:"]+)'
      - 'conmon cgroup should be ''pod'' or'
      - 'parse conmon version'
    unless:
      - 'executable file not found|no such file|invalid runtime_path|not found in \$PATH|overlay'
      - 'already existing connection'
      - 'unable to load AppArmor profile'
    examples:
      - 'unable to decode configuration /etc/crio/crio.conf.d/10-crio.conf: toml: line 4'
      - 'validating runtime config: cgroupfs manager conmon cgroup should be ''pod'' or empty'
      - 'mixing sysregistry v1/v2'
      - 'loading registries configuration "/etc/containers/registries.conf": toml: line 2'
      - 'cgroupfs manager conmon cgroup should be ''pod'' or empty'
      - 'parse conmon version: No Major.Minor.Patch elements found'
    source: cri-o 1.36 pkg/config/config.go and its containers/image
  - id: registries-yaml-unparsable
    role: fatal
    match:
      - '(?:cannot unmarshal|not found in type).{0,60} (?:registries|templates)\.(?:Registry|Mirror|AuthConfig|TLSConfig)'
      - '(?:cannot unmarshal).{0,60}map\[string\](?:registries|templates)\.'
      - 'registries\.yaml.{0,20}yaml: (?:line|unmarshal)'
    examples:
      - 'line 3: cannot unmarshal !!seq into registries.Mirror'
      - 'line 2: cannot unmarshal !!seq into map[string]registries.Mirror'
      - '/etc/rancher/k3s/registries.yaml: yaml: line 4: did not find expected key'
    source: k3s 1.21 pkg/agent/containerd/containerd.go; gopkg.in/yaml.v2
  - id: runtime-unit-not-started
    role: context
    match: 'Failed to start (?:\S+ - )?(?:Docker Application Container|containerd container runtime|Container Runtime Interface for OCI)'
    examples: 'Failed to start Docker Application Container Engine.'
    source: systemd, with the units of moby 29, containerd 2.2 and cri-o 1.36
  - id: image-policy-refuses
    role: fault
    match:
      - 'Source image rejected:'
      - 'no policy\.json file found'
      - '/etc/containers/policy\.json: no such file'
      - 'invalid policy in'
    examples:
      - 'Source image rejected: A signature was required, but no signature exists'
      - 'no policy.json file found at any of the following'
      - 'open /etc/containers/policy.json: no such file or directory'
      - 'Failed to create pod sandbox: invalid policy in "/etc/containers/policy.json": Unknown key "keyPaths"'
    source: containers/image copy/single.go and signature/policy_config.go; image signature/policy_config.go
  - id: storage-driver-ambiguous
    role: fatal
    program: dockerd
    match: 'contains (?:several valid|other) graphdrivers'
    examples: 'error initializing graphdriver: /var/lib/docker contains several valid graphdrivers: devicemapper, overlay2'
    source: moby 19.03 daemon/graphdriver/driver.go; https://github.com/coreos/bugs/issues/466
    reported: true

terms:
  runtime-config-file:
    # These distributions write config.toml anew at each start.
    - when: [containerd-config-unparsable|containerd-setting-invalid|containerd-template-invalid|containerd-runtime-type-lost, k3s|rke2]
      is: "$(ls -U /var/lib/rancher/{{distro}}/agent/etc/containerd/config{-v3,}.toml.tmpl /etc/rancher/{{distro}}/registries.yaml 2>/dev/null | head -n 1)"
    - {when: microk8s, unless: docker-file, is: /var/snap/microk8s/current/args/containerd-template.toml}
    - is: '{{file}}'
    - {when: [registries-yaml-unparsable, k3s|rke2], is: "/etc/rancher/{{distro}}/registries.yaml"}
    - {when: docker-file, is: /etc/docker/daemon.json}
    - {when: crio, is: /etc/crio/crio.conf}
    - {when: docker-alone, unless: containerd, is: /etc/docker/daemon.json}
    - {is: /etc/containerd/config.toml}
  restart-configured-runtime:
    - {when: docker-file, is: "systemctl reset-failed docker; systemctl restart docker"}
    - {when: k3s|rke2|k0s|microk8s, is: "{{restart}}"}
    - {when: crio, is: systemctl restart crio}
    - {when: containerd, is: "containerd config dump > /dev/null && systemctl restart containerd"}
    - is: '{{restart-runtime}}'

checks:
  - use: containerd-disabled-plugins
    when: cri-service-unknown
  - use: embedded-containerd-log
  - use: runtime-log
  - run: cat {{runtime-config-file}}
    answeredBy: "ConfigFile:{{runtime-config-file}}"
    why:
      en: kbdiag parses the file and shows where it breaks
      zh: kbdiag 会解析该文件并指出出错位置
    sample: |
      version = 2
      [plugins."io.containerd.grpc.v1.cri"]
        sandbox_image = "registry.k8s.io/pause:3.9"

fixes:
  - id: name-storage-driver
    when: storage-driver-ambiguous
    summary:
      en: name the driver that holds your images
      zh: 指定保存着现有镜像的那个存储驱动
    risk: restart
    caution:
      en: Set DRIVER to one that the message names; du -sh /var/lib/docker/* shows which holds the data. The images of the others vanish from view, and stay on disk.
      zh: 请把 DRIVER 设为报错中列出的某个驱动；用 du -sh /var/lib/docker/* 可以看出数据在哪个驱动下。其他驱动的镜像将不再可见，但仍保留在磁盘上。
    commands:
      - '{{keep-daemon-json}}'
      - 'export DRIVER="${DRIVER:?the storage driver}" && {{edit-daemon-json}} ''d["storage-driver"] = os.environ["DRIVER"]'''
      - systemctl reset-failed docker; systemctl restart docker
    verify: '{{verify-node}}'
    rollback: '{{restore-daemon-json}}'
  - id: legacy-cgroup-key
    when: containerd-legacy-cgroup-key
    summary:
      en: switch systemd_cgroup off, and SystemdCgroup on
      zh: 关闭 systemd_cgroup，改为启用 SystemdCgroup
    risk: restart
    commands:
      - '{{backup}} /etc/containerd/config.toml /etc/containerd/config.toml.kbdiag'
      - sed -i -E 's/^(\s*systemd_cgroup\s*=\s*)true/\1false/; s/^(\s*SystemdCgroup\s*=\s*)false/\1true/' /etc/containerd/config.toml
      - grep -q SystemdCgroup /etc/containerd/config.toml || sed -i '/runtimes\.runc\.options\]/a SystemdCgroup = true' /etc/containerd/config.toml
      - systemctl restart containerd && systemctl try-restart kubelet
    verify: '{{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: mirrors-or-config-path
    when: containerd-mirrors-conflict
    unless: k3s|rke2
    summary:
      en: empty config_path, so that the mirrors in config.toml apply
      zh: 清空 config_path，使 config.toml 中的 mirrors 生效
    risk: restart
    caution:
      en: The hosts.toml files under that path are then ignored. To keep those, remove the registry.mirrors and configs tables instead.
      zh: 此后该路径下的 hosts.toml 将不再生效。若要保留它们，请改为删除 registry.mirrors 和 configs 表。
    commands:
      - '{{backup}} /etc/containerd/config.toml /etc/containerd/config.toml.kbdiag'
      - sed -i -E 's/^(\s*config_path\s*=).*/\1 ""/' /etc/containerd/config.toml
      - systemctl restart containerd && systemctl try-restart kubelet
    verify: '{{verify-node}}'
    rollback: cp -a /etc/containerd/config.toml.kbdiag /etc/containerd/config.toml && systemctl restart containerd
  - id: correct-file
    unless: containerd-legacy-cgroup-key
    summary:
      en: correct {{runtime-config-file}} where the message points, and keep the rest
      zh: 按报错位置修正 {{runtime-config-file}}，其余内容保持不变
    risk: restart
    caution:
      en: Look for curly quotes, a missing quote or comma, and a table that stands twice. k3s and RKE2 write config.toml at each start, so correct config.toml.tmpl or registries.yaml there.
      zh: 留意中文引号、缺失的引号或逗号，以及重复出现的表。k3s 和 RKE2 每次启动都会重写 config.toml，应修改 config.toml.tmpl 或 registries.yaml。
    commands:
      - '{{backup}} {{runtime-config-file}} {{runtime-config-file}}.kbdiag'
      - '${EDITOR:-vi} +{{line|1}} {{runtime-config-file}}'
      - '{{restart-configured-runtime}}'
    verify: '{{verify-node}}'
    rollback: cp -a {{runtime-config-file}}.kbdiag {{runtime-config-file}}
  - id: comment-out-line
    when: [containerd-config-unparsable, line]
    unless: k3s|rke2|k0s|microk8s
    stopgap: true
    summary:
      en: comment out the setting on line {{line}}, so that its default applies
      zh: 注释掉第 {{line}} 行的配置项，使其恢复默认值
    risk: restart
    caution:
      en: That setting is lost until you put it back correctly.
      zh: 在你改正并恢复之前，该配置项不再生效。
    commands:
      - '{{backup}} {{runtime-config-file}} {{runtime-config-file}}.kbdiag'
      - sed -i -E '{{line}}s/^(\s*[^[[:space:]])/#\1/' {{runtime-config-file}}
      - containerd config dump > /dev/null && systemctl restart containerd && systemctl try-restart kubelet
    verify: '{{verify-node}}'
    rollback: cp -a {{runtime-config-file}}.kbdiag {{runtime-config-file}}
  - id: drop-unknown-key
    when: docker-key-unknown
    stopgap: true
    summary:
      en: take {{key}} out of daemon.json
      zh: 从 daemon.json 中去掉 {{key}}
    risk: restart
    commands:
      - '{{keep-daemon-json}}'
      - '{{edit-daemon-json}} ''v = d.pop("{{key}}"); "{{key}}" == "graph" and d.setdefault("data-root", v)'''
      - systemctl reset-failed docker; systemctl restart docker
    verify: '{{verify-node}}'
    rollback: '{{restore-daemon-json}}'

references:
  - https://github.com/containerd/containerd/blob/main/docs/cri/config.md
  - https://docs.docker.com/reference/cli/dockerd/#daemon-configuration-file
