cause: systemd-not-running
prior: rare
title: {en: "The host does not run systemd", zh: "主机没有运行 systemd"}
explanation:
  en: "Installers set the runtime and the node up as services. A container, a chroot, or WSL without its systemd setting has no service manager to start them."
  zh: "安装工具会把运行时和节点注册为服务。而容器、chroot 以及未启用 systemd 的 WSL 中没有服务管理器，无法启动这些服务。"
consequences: [runtime-not-running, service-not-started]

signatures:
  - id: init-system-absent
    role: fault
    match:
      - 'Can not find systemd or openrc'
      - 'not been booted with systemd as init'
      - 'Failed to get D-Bus connection: Operation not permitted'
      - 'Stop if non systemd OS type'
      - 'No supported init system detected, won''t'
    examples:
      - 'Can not find systemd or openrc to use as a process supervisor for k3s'
      - 'System has not been booted with systemd as init system (PID 1). Can''t operate.'
      - 'Failed to get D-Bus connection: Operation not permitted'
      - 'TASK [kubernetes/preinstall : Stop if non systemd OS type] ****'
      - '[preflight] No supported init system detected, won''t ensure kubelet is running.'
    source: k3s install.sh; systemd 255 src/shared/bus-util.c; systemd-stable src/fsck/fsck.c; kubespray roles/kubernetes/preinstall/tasks/0040-verify-settings.yml; kubernetes 1.5 cmd/kubeadm/app/preflight/checks.go

checks:
  - run: uname -r
    answeredBy: "ComponentVersion:kernel"
    decidesFix: true
    why: {en: "microsoft in the kernel's name means WSL", zh: "内核名称中含有 microsoft 即表示 WSL"}
    sample: 5.15.153.1-microsoft-standard-WSL2

fixes:
  - id: wsl-systemd
    unless: outside-wsl
    summary:
      en: "in WSL, switch systemd on"
      zh: "在 WSL 中启用 systemd"
    risk: reboot
    caution:
      en: "Then run wsl --shutdown in Windows, and the installer again. In a container or chroot, use a virtual machine, kind or k3d instead."
      zh: "然后在 Windows 中执行 wsl --shutdown，并重新运行安装工具。若是容器或 chroot，请改用虚拟机、kind 或 k3d。"
    commands:
      - 'touch /etc/wsl.conf && {{backup}} /etc/wsl.conf /etc/wsl.conf.kbdiag'
      - 'python3 -c ''import configparser as p; c=p.RawConfigParser(); c.optionxform=str; c.read("/etc/wsl.conf"); c.read_dict({"boot": {"systemd": "true"}}); c.write(open("/etc/wsl.conf","w"))'''
    verify: 'systemctl is-system-running'
    rollback: 'cp -a /etc/wsl.conf.kbdiag /etc/wsl.conf'
  - id: host-with-systemd
    when: outside-wsl
    summary:
      en: "install on a host that boots with systemd; in place of a plain container, use kind or k3d"
      zh: "改在以 systemd 启动的主机上安装；若想用容器，请使用 kind 或 k3d"
    risk: none
    commands: '# run the installer again on that host'
    verify: 'systemctl is-system-running'
    rollback: '# nothing on this host was changed'
  - id: run-without-service
    when: k3s
    summary:
      en: "run the k3s binary directly"
      zh: "直接运行 k3s 二进制文件"
    stopgap: true
    risk: none
    caution:
      en: "Put the k3s release file for this CPU in the current directory first. Nothing restarts it."
      zh: "请先把适合本机 CPU 的 k3s 发布文件放到当前目录。进程退出后不会自动重启。"
    commands: 'nohup ./k3s server >> /var/log/k3s.log 2>&1 &'
    verify: '{{verify-node}}'
    rollback: '# stop the k3s process'

references:
  - https://learn.microsoft.com/windows/wsl/systemd
