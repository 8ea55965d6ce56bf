cause: binary-arch-mismatch
prior: usual
title: {en: "A host program is for another architecture, or is a broken download", zh: "主机程序的架构不符，或下载的文件已损坏"}
explanation:
  en: "The kernel cannot execute the file. It was downloaded for another CPU or system, is an error page saved under the program's name, or was left empty by a full disk or a power loss."
  zh: "内核无法执行该文件：它可能是其他 CPU 或系统的版本，可能是以程序名保存下来的错误页面，也可能因磁盘写满或断电而变成了空文件。"
consequences: [runtime-not-running, service-binary-missing, cni-binary-missing, unit-prestart-failed]

variants:
  - when: program-loader-absent|shell-misses-node-program
    title: {en: "A host program was built for another userland", zh: "主机程序是为另一种用户空间构建的"}
    explanation:
      en: "A dynamically linked program is reported as missing when its loader is. A 64-bit build meets that on a 32-bit system, even under a 64-bit kernel, and a glibc build meets it on Alpine."
      zh: "动态链接的程序缺少加载器时，会被报告为文件不存在。64 位程序在 32 位系统上（即使内核是 64 位）会如此，基于 glibc 的程序在 Alpine 上也会如此。"

terms:
  suspect-binary:
    - is: "{{binary}}"
    - when: k3s|rke2
      is: '$(command -v {{distro}})'
    - is: '$(command -v kubelet)'

signatures:
  - id: host-exec-format
    role: fatal
    match:
      - 'fork/exec (?P<binary>\S+): exec format error'
      - '(?P<binary>/[\w./-]+): cannot execute binary file'
      - 'cannot execute binary file'
      - 'bash: (?P<binary>\S+): ?无法执行二进制文件'
      - '(?:EXEC spawning|Failed to execute) (?P<binary>/\S+): Exec format'
      - '(?:Failed to execute command|unable to execute \S+): Exec format'
      - '(?:netplugin|plugin type=)\W?.{0,120}exec format error'
    examples:
      - 'fork/exec /usr/bin/runc: exec format error'
      - '-bash: /usr/local/bin/k3s: cannot execute binary file: Exec format error'
      - 'cannot execute binary file'
      - '-bash: /usr/bin/kubelet: 无法执行二进制文件: 可执行文件格式错误'
      - 'k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Exec format error'
      - 'kubelet.service: Failed to execute command: Exec format error'
      - 'plugin type="loopback" failed (add): netplugin failed with no error message: exec format error'
    source: Go's os/exec; bash 5.2; systemd 239 src/core/execute.c and 255 src/core/exec-invoke.c; containernetworking/cni pkg/invoke/raw_exec.go
  - id: download-is-no-program
    role: fatal
    match:
      - '(?P<binary>[\w./-]*(?:kube\w+|k3s|k3d|k0s|rke2?|runc|kind|crictl|containerd)): (?:line )?\d+: syntax error'
      - '(?P<binary>[\w./-]*(?:kube\w+|k3s|k3d|k0s|rke2?|runc|kind|crictl|containerd)): (?:line )?1: [^ ]+ (?:command )?not found'
      - 'package architecture \(\w+\) does not match system'
      - 'Download sha256 does not match'
      - '(?:^|ERROR\] )Unsupported architecture \w+$'
      - 'line 1: `<(?:\?xml|!DOCTYPE|html)'
    examples:
      - '/usr/local/bin/kubelet: line 1: syntax error near unexpected token `<'''
      - '/usr/local/bin/k3s: line 1: Not: command not found'
      - 'package architecture (amd64) does not match system (arm64)'
      - '[ERROR] Download sha256 does not match 91ac, got 77aa'
      - '[ERROR] Unsupported architecture mips64'
      - '/usr/local/bin/kubelet: line 1: `<?xml version=''1.0'' encoding=''UTF-8''?><Error><Code>NoSuchKey</Code>'
    source: bash 5.2; dpkg 1.21; k3s 1.21 install.sh; k3s install.sh; https://github.com/kubernetes/kubernetes/issues/131583
    reported: true
  - id: program-loader-absent
    role: fatal
    match: '(?:kube[\w-]+|k3s|k0s|rke2|runc|crun|crictl|containerd[\w-]*|dockerd|crio|etcd): cannot execute: required file not found'
    examples: '-bash: /usr/local/bin/containerd: cannot execute: required file not found'
    source: bash 5.2 execute_cmd.c
  - id: shell-misses-node-program
    role: context
    match: 'sh: \S*/(?:kube[\w-]+|runc|crun|containerd[\w-]*|dockerd|crio): (?:No such file|not found)'
    examples: '-bash: ./kubeadm: No such file or directory'
    source: bash; https://github.com/kubernetes/kubernetes/issues/97646
    reported: true

checks:
  - run: file -L {{suspect-binary}}
    answeredBy: BinaryFormat
    why: {en: "it must be an ELF executable for this CPU", zh: "它必须是适用于本机 CPU 的 ELF 可执行文件"}
    sample: "/usr/local/bin/k3s: ELF 64-bit LSB executable, x86-64, version 1 (SYSV), statically linked, stripped"
  - run: uname -m
    answeredBy: Arch
    why: {en: "the host's architecture", zh: "查看主机的 CPU 架构"}
    sample: aarch64

fixes:
  - id: replace-binary
    summary: {en: "put the build for this CPU in its place", zh: "换成适用于本机 CPU 的版本"}
    risk: restart
    caution:
      en: "Set URL to the same release's Linux file for this CPU (uname -m; x86_64 is amd64, aarch64 is arm64). If a package owns the file, reinstall that package instead."
      zh: "将 URL 设为同一版本中适用于本机 CPU 的 Linux 文件（见 uname -m：x86_64 即 amd64，aarch64 即 arm64）。若该文件由软件包安装，请改为重装该软件包。"
    commands:
      - 'curl -fLo /root/replacement "${URL:?}"'
      - 'f={{suspect-binary}}; test -s /root/replacement && {{backup}} $f $f.kbdiag && install -m 755 /root/replacement $f && {{restart}}'
    offline:
      - 'f={{suspect-binary}}; test -s ./replacement && {{backup}} $f $f.kbdiag && install -m 755 ./replacement $f && {{restart}}'
    verify: "{{verify-node}}"
    rollback: 'f={{suspect-binary}}; cp -a --remove-destination $f.kbdiag $f'

references:
  - https://kubernetes.io/releases/download/
