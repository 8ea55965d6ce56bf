- name: k3s's installer finds no service manager
  cause: systemd-not-running
  fix: wsl.conf
  input: |
    [ERROR]  Can not find systemd or openrc to use as a process supervisor for k3s

- name: systemctl cannot start the runtime in WSL
  cause: systemd-not-running
  fix: wsl.conf
  input: |
    # uname -r
    5.15.153.1-microsoft-standard-WSL2
    # systemctl start containerd
    System has not been booted with systemd as init system (PID 1). Can't operate.
    Failed to connect to bus: Host is down

- name: systemd runs, and the unit fails
  not: systemd-not-running
  input: |
    Mar 04 10:00:01 wk2 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE

- name: init system absent, in the words of systemctl and kubespray
  cause: systemd-not-running
  input: |
    Failed to get D-Bus connection: Operation not permitted
    TASK [kubernetes/preinstall : Stop if non systemd OS type] ****

- name: kubeadm finds no init system to start the kubelet with
  cause: systemd-not-running
  input: |
    [preflight] No supported init system detected, won't ensure kubelet is running.

- name: CRI-O finds no systemd
  cause: cgroup-driver-mismatch
  open: systemd-not-running
  input: |
    failed to add conmon to systemd sandbox cgroup: dial unix /run/systemd/private: connect: no such file or directory

- name: snapd has no socket in WSL
  cause: systemd-not-running
  kind: indirect
  input: |
    dev@fern:~$ uname -r
    5.15.90.1-microsoft-standard-WSL2
    dev@fern:~$ sudo snap list
    error: Get "http://localhost/v2/snaps": dial unix /run/snapd.socket: connect: no such file or directory

- name: a distribution's own kernel gets no advice for WSL
  cause: systemd-not-running
  fix: installer again on that host
  never: wsl.conf
  input: |
    # uname -r
    6.1.0-28-amd64
    # systemctl start containerd
    System has not been booted with systemd as init system (PID 1). Can't operate.

- name: a container gets no advice for WSL
  cause: systemd-not-running
  never: wsl.conf
  input: |
    # systemd-detect-virt
    docker
    # systemctl start containerd
    System has not been booted with systemd as init system (PID 1). Can't operate.
