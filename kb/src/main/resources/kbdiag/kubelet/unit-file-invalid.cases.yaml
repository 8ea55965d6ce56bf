- name: a drop-in adds a second ExecStart
  cause: unit-file-invalid
  input: |
    Jun 09 07:41:02 worker3 systemd[1]: kubelet.service: Service has more than one ExecStart= setting, which is only allowed for Type=oneshot services. Refusing.

- name: no working directory
  cause: unit-file-invalid
  fix: mkdir -p
  not: service-binary-missing
  input: |
    root@worker3:~# systemctl status kubelet
    ● kubelet.service - Kubernetes Kubelet
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago
       Main PID: 952 (code=exited, status=200/CHDIR)

    Jun 09 07:35:00 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=200/CHDIR

- name: 255 is the kubelet's own
  not: unit-file-invalid
  input: |
    Jun 09 07:35:00 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=255/EXCEPTION

- name: systemd 219 names the program and not the unit
  cause: unit-file-invalid
  not: service-binary-missing
  fix: WorkingDirectory
  input: |
    Mar 04 10:00:01 worker3 systemd: Failed at step CHDIR spawning /usr/local/bin/kubelet: No such file or directory

- name: systemd 219 blames a limit
  cause: unit-file-invalid
  kind: indirect
  input: |
    Job for kubelet.service failed because a configured resource limit was exceeded.

- name: a newer systemd blames resources
  cause: unit-file-invalid
  kind: indirect
  input: |
    Job for etcd.service failed because of unavailable resources or another system error.

- name: the unit names its program by a relative path
  cause: unit-file-invalid
  input: |
    /etc/systemd/system/kubelet.service:9: Executable path is not absolute: bin/kubelet

- name: the unit's user does not exist, or OpenRC refuses the script
  cause: unit-file-invalid
  input: |
    etcd.service: Failed to determine user credentials: No such process
    Invalid respawn-max value '0'

- name: the unit requires one that was never installed
  cause: unit-file-invalid
  not: runtime-not-running
  input: |
    Failed to start containerd.service: Unit data.mount not found.

- name: the unit itself is not installed
  not: unit-file-invalid
  input: |
    Failed to start containerd.service: Unit containerd.service not found.

- name: a command substitution in the unit
  cause: unit-file-invalid
  kind: indirect
  input: |
    Process: 640 ExecStart=/usr/local/bin/k3s agent --node-ip=$(hostname -i) (code=exited, status=1/FAILURE)

- name: Docker's own unit names a file that is not there
  cause: unit-file-invalid
  not: unit-override-stale
  input: |
    ● docker.service - Docker Application Container Engine
       Loaded: loaded (/usr/lib/systemd/system/docker.service; enabled; vendor preset: disabled)
       Active: failed (Result: resources) since Tue 2021-03-02 10:00:01 UTC; 4s ago
    Mar 02 10:00:01 d4 systemd[1]: docker.service: Failed to load environment files: No such file or directory
