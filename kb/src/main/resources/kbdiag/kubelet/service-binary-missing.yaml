cause: service-binary-missing
prior: usual
consequences: [runtime-not-running, kubelet-not-bootstrapped, unit-prestart-failed, service-not-started]
title:
  en: The program that the service starts is not there
  zh: 服务要启动的程序不存在
explanation:
  en: systemd cannot find the file named in ExecStart. It was never installed, has been removed, or lies in another directory, such as /usr/local/bin instead of /usr/bin.
  zh: systemd 找不到 ExecStart 指定的文件。它可能从未安装、已被删除，或位于其他目录（例如在 /usr/local/bin 而不是 /usr/bin）。

signatures:
  - id: unit-program-not-executed
    role: fatal
    match: 'ExecStart=(?P<path>/\S*/(?:kubelet|k3s|rke2|k0s|containerd|dockerd|cri-dockerd|crio|etcd|hyperkube|kube-[a-z-]+))\b.*status=203/EXEC'
    examples: 'Process: 952 ExecStart=/usr/bin/kubelet $KUBELET_EXTRA_ARGS (code=exited, status=203/EXEC)'
    source: systemd 257 src/core/unit.c and src/systemctl/systemctl-show.c
  - id: old-unit-program-absent
    role: fatal
    program: systemd
    match:
      - 'Failed at step EXEC spawning (?P<path>/\S*/(?:kubelet|k3s|rke2|k0s|containerd|dockerd|cri-dockerd|crio|etcd|hyperkube|kube-[a-z-]+)): No such file'
      - 'Command (?P<path>/\S*/(?:kubelet|k3s|rke2|k0s|containerd|dockerd|cri-dockerd|crio|etcd|kube-[a-z-]+)) is not executable: No such file'
      - 'Executable "(?:kubelet|k3s|rke2|k0s|containerd|dockerd|cri-dockerd|crio|etcd|kube-[a-z-]+)" not found in path'
    examples:
      - 'Failed at step EXEC spawning /usr/bin/kubelet: No such file or directory'
      - 'crio.service: Command /usr/local/bin/crio is not executable: No such file or directory'
      - '/etc/systemd/system/etcd.service:7: Executable "etcd" not found in path "/usr/sbin:/usr/bin"'
    source: systemd 219 src/core/execute.c; systemd 245 src/core/load-fragment.c; systemd 257 src/analyze/analyze-verify-util.c
  - id: node-unit-not-found
    role: fault
    program: systemd
    match: 'Unit (?:kubelet|k3s(?:-agent)?|rke2-(?:server|agent))\.service not found'
    examples: 'Failed to start kubelet.service: Unit kubelet.service not found.'
    source: systemd 257 src/core/dbus-unit.c
  - id: kubelet-not-installed
    role: fatal
    program: kubeadm
    match:
      - 'couldn''t get kubelet version:.{0,80}(?:not found|no such file)'
      - 'Executable k3s binary not found at'
      - 'couldn''t get kubelet version:.{0,160}exit status 127'
    examples:
      - '[ERROR KubeletVersion]: couldn''t get kubelet version: cannot execute ''kubelet --version'': executable file not found in $PATH'
      - '[ERROR] Executable k3s binary not found at /usr/local/bin/k3s'
      - '[ERROR KubeletVersion]: couldn''t get kubelet version: cannot execute ''kubelet --version'': exit status 127'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go and utils.go; k3s 1.21 install.sh; kubernetes 1.20.2 cmd/kubeadm/app/preflight/checks.go
  - id: some-unit-not-found
    role: fault
    program: systemd
    match: 'start (?:kubelet|k3s)\.service: Unit not found'
    examples: 'Failed to start kubelet.service: Unit not found.'
    source: https://github.com/kubernetes/kubernetes/issues/57904
    reported: true

checks:
  - run: ls -lL {{path}}
    why:
      en: whether the file exists
      zh: 查看该文件是否存在
    sample: "ls: cannot access '/usr/bin/kubelet': No such file or directory"
  - run: journalctl -b --no-pager | grep -E 'Failed (at step|to (locate|execute))|Unable to locate' | tail
    answeredBy: unit-exec-failed
    why:
      en: systemd says there why it could not run the program
      zh: systemd 会在这里说明无法执行该程序的原因
    sample: "Mar 04 10:00:01 node1 systemd[952]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: No such file or directory"

fixes:
  - id: link
    summary:
      en: if the program is installed elsewhere, link it to where the unit looks
      zh: 如果程序安装在别处，在 unit 指定的位置创建链接
    risk: restart
    commands:
      - P=$(command -v "$(basename {{path}})") && ln -s "$P" {{path}}
      - systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: '[ -L {{path}} ] && unlink {{path}}'
  - id: reinstall
    unless: k3s|rke2|k0s
    summary:
      en: otherwise install the same version of its package again
      zh: 否则重新安装同一版本的软件包
    risk: restart
    caution:
      en: A program that was not installed from a package must be copied from a healthy node of the same version.
      zh: 不是通过软件包安装的程序，需要从同版本的正常节点复制。
    commands:
      - 'if command -v dpkg; then P=$(dpkg -S {{path|/usr/bin/kubelet}} | cut -d: -f1) && apt-get install -y --reinstall --allow-change-held-packages "$P=$(dpkg-query -W -f ''${Version}'' "$P")"; else yum reinstall -y --disableexcludes=all "$(rpm -qf {{path|/usr/bin/kubelet}})"; fi'
      - systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    offline: 'install -m 755 "./$(basename {{path|/usr/bin/kubelet}})" {{path|/usr/bin/kubelet}} && systemctl restart {{failed-unit}}   # copied from a healthy node'
    verify: '{{verify-node}}'
    rollback: systemctl stop {{failed-unit}}
  - id: copy-binary
    when: k3s|rke2|k0s
    summary:
      en: otherwise copy the binary from a healthy node of the same version
      zh: 否则从同版本的正常节点复制该程序
    risk: restart
    caution:
      en: Set PEER to that node. Running the install script again also works, but it rewrites the unit and drops the options that it is not given.
      zh: 请把 PEER 设为该节点。重新运行安装脚本也可以，但它会重写 unit 文件，未再次传入的参数会丢失。
    commands:
      - scp -p "${PEER:?}:{{path|/usr/local/bin/k3s}}" {{path|/usr/local/bin/k3s}}
      - systemctl reset-failed {{failed-unit}}; systemctl restart {{failed-unit}}
    verify: '{{verify-node}}'
    rollback: systemctl stop {{failed-unit}}

references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemd.exec.html#Process%20Exit%20Codes
