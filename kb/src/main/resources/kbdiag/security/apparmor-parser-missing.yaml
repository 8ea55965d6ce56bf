cause: apparmor-parser-missing
prior: usual
title:
  en: AppArmor is on, but apparmor_parser is not installed
  zh: AppArmor 已启用，但未安装 apparmor_parser
explanation:
  en: When the kernel has AppArmor on, the runtime loads a profile for every container with apparmor_parser. Minimal images of Debian, SUSE and Armbian leave that program out.
  zh: 内核启用 AppArmor 后，运行时要用 apparmor_parser 为容器加载配置。Debian、SUSE、Armbian 的精简镜像往往不带这个程序。
consequences: [apparmor-denial, runtime-binary-missing, host-tool-missing]

signatures:
  - id: apparmor-parser-not-found
    role: fault
    match:
      - 'apparmor_parser"?: (?:executable file|command) not found'
      - 'apparmor_parser"?: (?:stat \S+ )?no such file'
      - 'apparmor_parser.{0,40}executable file not found'
      - 'enabled, but apparmor_parser missing'
      - 'find `apparmor_parser` binary'
    unless: '^(?:-?bash|sh|sudo):'
    examples:
      - 'get apparmor_parser version: exec: "apparmor_parser": executable file not found in $PATH'
      - 'fork/exec /sbin/apparmor_parser: no such file or directory'
      - 'running `apparmor_parser -Kr /var/lib/docker/tmp/x` failed: executable file not found in $PATH'
      - '- apparmor: enabled, but apparmor_parser missing (fail)'
      - 'validating runtime config: unable to load AppArmor profile: installing default AppArmor profile "crio-default" failed: find `apparmor_parser` binary: apparmor_parser binary neither found in /sbin nor $PATH'
    source: containerd 1.3 contrib/apparmor/template.go; moby 19.03 profiles/apparmor/apparmor.go; k3s 1.21 contrib/util/check-config.sh; containers/common pkg/apparmor/apparmor_linux.go
  - id: apparmor-profile-not-loaded
    role: fault
    match:
      - 'AppArmor enabled on system but the'
      - 'get apparmor_parser version'
      - 'apparmor failed to apply profile.{0,80}no such file'
      - 'installing default AppArmor profile "\S+" failed'
    examples:
      - 'AppArmor enabled on system but the docker-default profile could not be loaded'
      - 'get apparmor_parser version'
      - 'apparmor failed to apply profile: write /proc/self/attr/exec: no such file or directory'
      - 'unable to load AppArmor profile: installing default AppArmor profile "crio-default" failed'
    source: moby 19.03 daemon/apparmor_default.go; containerd 1.7 contrib/apparmor; runc 1.1 libcontainer/apparmor/apparmor_linux.go; cri-o internal/config/apparmor/apparmor_linux.go
    unless: 'failed with output: (?:Warning from|AppArmor parser)'

checks:
  - run: which apparmor_parser
    answeredBy: "HostTool:apparmor_parser"
    why:
      en: whether the program is on the PATH
      zh: 查看该程序是否在 PATH 中
    sample: /usr/sbin/apparmor_parser

fixes:
  - id: install-suse
    when: suse-family
    summary:
      en: install apparmor-parser
      zh: 安装 apparmor-parser
    risk: restart
    commands:
      - zypper install -y apparmor-parser
      - '{{restart-runtime}}'
    offline: rpm -Uvh ./apparmor-parser-*.rpm && {{restart-runtime}}
    verify: '{{verify-node}}'
    rollback: zypper remove -y apparmor-parser
  - id: install
    unless: suse-family
    summary:
      en: install the apparmor package
      zh: 安装 apparmor 软件包
    risk: restart
    commands:
      - '{{install}} apparmor'
      - '{{restart-runtime}}'
    offline: dpkg -i ./apparmor_*.deb && {{restart-runtime}}
    verify: '{{verify-node}}'
    rollback: apt-get remove -y apparmor

references:
  - https://kubernetes.io/docs/tutorials/security/apparmor/
