- name: the journal names the file
  cause: service-binary-missing
  fix: ln -s
  input: |
    Jun 09 07:41:02 worker3 systemd[952]: kubelet.service: Failed at step EXEC spawning /usr/bin/kubelet: No such file or directory

- name: an old systemd names no unit
  cause: service-binary-missing
  input: |
    Jun 09 07:41:02 old1 systemd[952]: Failed at step EXEC spawning /opt/k8s/bin/kubelet: No such file or directory

- name: kubeadm finds no kubelet
  cause: service-binary-missing
  not: version-skew
  input: |
    [ERROR KubeletVersion]: couldn't get kubelet version: cannot execute 'kubelet --version': executable file not found in $PATH

- name: the status, and the program elsewhere
  cause: service-binary-missing
  verdict: diagnosed
  input: |
    root@worker3:~# systemctl status kubelet
    ● kubelet.service - Kubernetes Kubelet
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago
        Process: 952 ExecStart=/usr/bin/kubelet $KUBELET_EXTRA_ARGS (code=exited, status=203/EXEC)
    root@worker3:~# which kubelet
    /usr/local/bin/kubelet
    root@worker3:~# ls -l /usr/bin/kubelet
    ls: cannot access '/usr/bin/kubelet': No such file or directory

- name: nothing is installed
  cause: service-binary-missing
  verdict: inconclusive
  input: |
    Failed to start kubelet.service: Unit kubelet.service not found.

- name: the exit code alone
  cause: service-binary-missing
  verdict: inconclusive
  input: |
    root@edge2:~# systemctl status k3s
    ● k3s.service - Lightweight Kubernetes
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago
       Main PID: 952 (code=exited, status=203/EXEC)

- name: the file is there and may not run
  not: service-binary-missing
  input: |
    Jun 09 07:41:02 edge2 systemd[952]: k3s.service: Failed at step EXEC spawning /usr/local/bin/k3s: Permission denied
    Jun 09 07:41:02 edge2 systemd[1]: k3s.service: Main process exited, code=exited, status=203/EXEC

- name: a listing shows the file
  not: service-binary-missing
  input: |
    Process: 952 ExecStart=/usr/local/bin/k3s server (code=exited, status=203/EXEC)
    root@edge2:~# ls -l /usr/local/bin/k3s
    -rwxr-xr-x 1 root root 66000000 Jun  9 07:00 /usr/local/bin/k3s

- name: systemd 219 does not say which unit
  open: service-binary-missing
  silent: true
  input: |
    Failed to start kubelet.service: Unit not found.

- name: a wrapper script cannot find the program
  cause: service-binary-missing
  input: |
    May 05 10:00:01 n1 systemd[1]: kubelet.service: Main process exited, code=exited, status=127/n/a

- name: a wrapper script finds the program and cannot execute it
  not: service-binary-missing
  open: [binary-arch-mismatch, filesystem-noexec]
  input: |
    May 05 10:00:01 n1 systemd[1]: kubelet.service: Main process exited, code=exited, status=126/n/a

- name: kubelet not installed, in the words of k3s installer and kubeadm
  cause: service-binary-missing
  input: |
    [ERROR] Executable k3s binary not found at /usr/local/bin/k3s
    [ERROR KubeletVersion]: couldn't get kubelet version: cannot execute 'kubelet --version': exit status 127

- name: systemd looks for the program and does not find it
  cause: service-binary-missing
  input: |
    crio.service: Command /usr/local/bin/crio is not executable: No such file or directory
    /etc/systemd/system/etcd.service:7: Executable "etcd" not found in path "/usr/sbin:/usr/bin"
