- name: a masked unit
  cause: service-not-started
  fix: unmask kubelet
  input: |
    Failed to start kubelet.service: Unit kubelet.service is masked.

- name: never enabled, and rebooted
  cause: service-not-started
  verdict: diagnosed
  input: |
    root@cp1:~# kubectl get nodes
    The connection to the server 10.4.0.9:6443 was refused - did you specify the right host or port?
    root@cp1:~# systemctl status kubelet
    ○ kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/lib/systemd/system/kubelet.service; disabled; preset: enabled)
        Drop-In: /usr/lib/systemd/system/kubelet.service.d
                 └─10-kubeadm.conf
         Active: inactive (dead)

- name: the other role's unit is at rest
  not: service-not-started
  input: |
    root@cp1:~# systemctl is-active rke2-agent
    inactive
    root@cp1:~# systemctl is-active rke2-server
    failed

- name: an enabled etcd was never started
  cause: service-not-started
  verdict: inconclusive
  kind: indirect
  input: |
    root@cp1:~# systemctl status etcd
    ● etcd.service - etcd
       Loaded: loaded (/etc/systemd/system/etcd.service; enabled; vendor preset: disabled)
       Active: inactive (dead)

- name: the journal ends with an order to stop
  cause: service-not-started
  kind: indirect
  input: |
    Mar 02 09:00:01 s2 systemd[1]: Started Lightweight Kubernetes.
    Mar 02 10:00:01 s2 systemd[1]: Stopping Lightweight Kubernetes...
    Mar 02 10:00:02 s2 systemd[1]: k3s.service: Main process exited, code=exited, status=1/FAILURE

- name: a stop that is part of a restart
  verdict: no-fault-found
  input: |
    Mar 02 10:00:01 s2 systemd[1]: Stopping Lightweight Kubernetes...
    Mar 02 10:00:03 s2 systemd[1]: Starting Lightweight Kubernetes...

- name: the installer asks for a reboot that has not happened
  cause: service-not-started
  kind: indirect
  input: |
    [INFO]  systemd: Enabling k3s unit
    [WARN]  Please reboot your machine to activate the changes and avoid data loss.
    The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?

- name: k3s was installed without being started
  cause: service-not-started
  kind: indirect
  input: |
    root@s2:~# INSTALL_K3S_SKIP_START=true ./install.sh
    root@s2:~# kubectl get nodes
    The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?
