- name: kubeadm times out beside a bare kubelet
  cause: kubelet-dropin-missing
  verdict: diagnosed
  fix: 10-kubeadm.conf
  input: |
    [kubelet-check] Initial timeout of 40s passed.
    root@cp1:~# systemctl status kubelet
    ● kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; preset: enabled)
         Active: active (running) since Mon 2025-06-09 07:35:00 UTC; 6min ago

    Jun 09 07:35:01 cp1 kubelet[952]: I0609 07:35:01.118311     952 server.go:688] "Standalone mode, no API client"
    root@cp1:~# ls /etc/systemd/system/kubelet.service.d
    ls: cannot access '/etc/systemd/system/kubelet.service.d': No such file or directory

- name: only the binaries were installed
  cause: kubelet-dropin-missing
  input: |
    [WARNING Service-Kubelet]: kubelet service does not exist
    [kubelet-check] It seems like the kubelet isn't running or healthy.

- name: the kubeconfig flags were lost
  cause: kubelet-dropin-missing
  input: |
    F0609 07:41:02.118311     952 server.go:274] failed to run Kubelet: no client provided, cannot use webhook authentication

- name: the drop-in is there
  not: kubelet-dropin-missing
  input: |
    root@cp1:~# systemctl status kubelet
    ● kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/lib/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /usr/lib/systemd/system/kubelet.service.d
                 └─10-kubeadm.conf
         Active: activating (auto-restart) (Result: exit-code) since Mon 2025-06-09 07:35:00 UTC; 2s ago

- name: kubeadm is said to hang, and the kubelet runs alone
  cause: kubelet-dropin-missing
  kind: indirect
  input: |
    kubeadm join hangs on this machine.
    W0302 10:00:01.000001     912 csi_plugin.go:189] kubernetes.io/csi: kubeclient not set, assuming standalone kubelet

- name: a kubelet that is meant to run alone
  silent: true
  input: |
    I0302 10:00:01.000001     912 server.go:630] "Standalone mode, no API client"
