cause: glibc-too-old
prior: usual
title: {en: "The host's glibc is older than the program needs", zh: "主机的 glibc 版本低于程序的要求"}
explanation:
  en: "The program was linked on a newer distribution. Use a static build, or the package made for this distribution. Never replace glibc by hand, since every program on the host depends on it."
  zh: "该程序是在更新的发行版上链接的。请改用静态构建，或本发行版专用的软件包。切勿手动替换 glibc，主机上的所有程序都依赖它。"
consequences: [runtime-not-running, cni-binary-missing, runc-incompatible, unit-prestart-failed]

variants:
  - when: os-alpine
    title:
      en: "The program needs glibc, and Alpine has none"
      zh: "该程序依赖 glibc，而 Alpine 没有 glibc"
    explanation:
      en: "Alpine uses musl, so the kernel finds no loader for the program and reports the file as missing. Use a static build or Alpine's own package."
      zh: "Alpine 使用 musl，内核找不到该程序所需的加载器，于是报告文件不存在。请改用静态构建或 Alpine 自己的软件包。"

terms:
  glibc-binary:
    - is: "{{binary}}"
    - is: '$(command -v containerd)'

signatures:
  - id: glibc-version-absent
    role: fatal
    match:
      - '(?P<binary>/[\w./-]+): /\S+: version \W?GLIBC_(?P<glibc>[\d.]+)\W{0,2} not found'
      - 'version \W?GLIBC(?:XX)?_[\d.]+\W{0,2} not found'
      - '(?:Requires:|nothing provides) libc\.so\.6\(GLIBC_'
      - 'Depends: libc6 \(>= [\d.]+\) but'
      - 'libc\.so\.6\(GLIBC_[\d.]+\)\S* is needed by'
      - 'undefined symbol: \w+, version GLIBC_'
    examples:
      - '/usr/local/bin/containerd: /lib64/libc.so.6: version `GLIBC_2.34'' not found (required by /usr/local/bin/containerd)'
      - 'containerd: /lib64/libc.so.6: version `GLIBC_2.32'' not found'
      - 'Requires: libc.so.6(GLIBC_2.34)(64bit)'
      - 'containerd.io : Depends: libc6 (>= 2.38) but 2.36-9 is to be installed'
      - 'libc.so.6(GLIBC_2.32)(64bit) is needed by cri-dockerd-3:0.3.4-3.fc35.x86_64'
      - '/usr/bin/crun: symbol lookup error: /usr/bin/crun: undefined symbol: statx, version GLIBC_2.28'
    source: glibc 2.36 ld.so; RPM's dependency on a symbol version; the messages of apt, rpm and ld.so

checks:
  - run: ldd --version
    answeredBy: "ComponentVersion:glibc"
    why: {en: "the host's glibc", zh: "查看主机的 glibc 版本"}
    sample: ldd (GNU libc) 2.17

fixes:
  - id: static-build
    summary: {en: "replace the program with a static build", zh: "将该程序换成静态构建的版本"}
    risk: restart
    caution:
      en: "Set NEW to the unpacked file. containerd publishes containerd-static archives, whose shim and ctr must be replaced too; for others take the last release that ran here. A file copied in by a pod needs an earlier image."
      zh: "将 NEW 设为解压后的文件。containerd 提供 containerd-static 压缩包，其中的 shim 和 ctr 也要一并替换；其他程序请使用此前能在本机运行的版本。若文件由 Pod 复制而来，则需回退其镜像。"
    commands:
      - 'f={{glibc-binary}}; {{backup}} $f $f.kbdiag && install -m 755 "${NEW:?}" $f && {{restart-runtime}}'
    verify: "{{verify-node}}"
    rollback: 'f={{glibc-binary}}; cp -a --remove-destination $f.kbdiag $f'

references:
  - https://github.com/containerd/containerd/blob/main/docs/getting-started.md
