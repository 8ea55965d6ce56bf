- name: a script of the unit fails
  cause: unit-prestart-failed
  verdict: diagnosed
  fix: prepare.sh
  input: |
    root@worker3:~# systemctl status kubelet
    ● kubelet.service - Kubernetes Kubelet
         Active: failed (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2min ago
        Process: 950 ExecStartPre=/opt/bin/prepare.sh (code=exited, status=1/FAILURE)

- name: the journal alone
  cause: unit-prestart-failed
  input: |
    Jun 09 07:41:02 worker3 systemd[950]: kubelet.service: Failed at step EXEC spawning /sbin/swapoff: No such file or directory
    Jun 09 07:41:02 worker3 systemd[1]: kubelet.service: Control process exited, code=exited, status=203/EXEC

- name: a step hangs
  cause: unit-prestart-failed
  input: |
    Jun 09 07:41:02 edge2 systemd[1]: k3s.service: start-pre operation timed out. Terminating.

- name: k3s allows its modprobe to fail
  not: unit-prestart-failed
  input: |
    root@edge2:~# systemctl status k3s
    ● k3s.service - Lightweight Kubernetes
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago
        Process: 950 ExecStartPre=/sbin/modprobe br_netfilter (code=exited, status=1/FAILURE)
        Process: 952 ExecStart=/usr/local/bin/k3s server (code=exited, status=1/FAILURE)

- name: systemctl says this of any failure
  not: unit-prestart-failed
  input: |
    Job for k3s.service failed because the control process exited with error code.
- name: a step that was added to a node that ran
  cause: unit-prestart-failed
  fix: ExecStartPre=-/bin/mkdir
  input: |
    $ journalctl -u kubelet
    Mar 04 09:10:00 node1 kubelet[366]: I0304 09:10:00.308640     366 server.go:529] "Kubelet version" kubeletVersion="v1.34.3"
    Mar 04 10:00:01 node1 systemd[1]: kubelet.service: Control process exited, code=exited, status=1/FAILURE
    $ kubelet --version
    Kubernetes v1.34.3
    $ systemctl status kubelet
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
         Active: activating (auto-restart) (Result: exit-code) since Tue 2025-03-04 10:00:01 UTC; 2s ago
        Process: 710 ExecStartPre=/bin/mkdir /var/lib/kubelet (code=exited, status=1/FAILURE)

- name: only the line of the failed step is shown
  cause: unit-prestart-failed
  input: |
    Process: 640 ExecStartPre=/opt/site/prepare-node.sh (code=exited, status=3)

- name: a preparatory step never ends
  cause: unit-prestart-failed
  kind: indirect
  input: |
    ● k3s.service - Lightweight Kubernetes
         Active: activating (start-pre) since Tue 2021-03-02 10:00:01 UTC; 25min ago

- name: a preparatory step has only just begun
  not: unit-prestart-failed
  input: |
    ● k3s.service - Lightweight Kubernetes
         Active: activating (start-pre) since Tue 2021-03-02 10:00:01 UTC; 2s ago
