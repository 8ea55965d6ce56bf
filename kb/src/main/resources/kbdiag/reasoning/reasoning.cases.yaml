- name: an unknown fatal line is shown, and nothing is guessed
  silent: true
  verdict: inconclusive
  asks: journalctl -u k3s
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="the flux capacitor is out of phase"

- name: Rancher's exit status asks for the log inside its container
  silent: true
  verdict: inconclusive
  asks: /var/lib/rancher/k3s\.log
  input: |
    2025/06/09 08:00:00 [INFO] Rancher version v2.9.1 (55c7e8d9a) is starting
    2025/06/09 08:00:01 [INFO] Waiting for k3s to start
    2025/06/09 08:00:07 [FATAL] k3s exited with: exit status 2

- name: a question that the input answers is not asked again
  verdict: inconclusive
  asks: kubelet\.log
  input: |
    root@cp1:~# journalctl -u rke2-server -b -n 200 --no-pager
    Jun 09 08:00:01 cp1 rke2[840]: time="2025-06-09T08:00:01Z" level=fatal msg="the flux capacitor is out of phase"

- name: words that mean nothing give no evidence
  verdict: no-evidence
  input: Hello, could somebody look at this today?

- name: an exit is cured when the unit stays active
  silent: true
  verdict: no-fault-found
  ruledOut: swap-enabled
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@worker3:~# systemctl is-active kubelet
    active

- name: one turn of a crash loop cures nothing
  cause: swap-enabled
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@worker3:~# systemctl status kubelet
    ● kubelet.service - kubelet: The Kubernetes Node Agent
         Active: active (running) since Mon 2025-06-09 07:41:12 UTC; 310ms ago

- name: the health of one host cures nothing on another
  cause: swap-enabled
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@worker4:~# systemctl is-active kubelet
    active
    root@worker4:~# swapon --show
    root@worker4:~#

- name: a decisive line outlasts an earlier look that excluded it
  cause: swap-enabled
  input: |
    root@worker3:~# swapon --show
    root@worker3:~# reboot
    root@worker3:~# journalctl -u kubelet -n 1
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"

- name: kubeadm's success ends the kubelet's loop
  silent: true
  verdict: no-fault-found
  input: |
    Jun 09 07:41:02 cp1 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to load kubelet config file, path: /var/lib/kubelet/config.yaml, error: open /var/lib/kubelet/config.yaml: no such file or directory"
    root@cp1:~# kubeadm init
    [init] Using Kubernetes version: v1.31.2
    Your Kubernetes control-plane has initialized successfully!

- name: kubeadm's own guesses are no evidence
  silent: true
  verdict: inconclusive
  not: [cgroup-controller-missing, cgroup-not-mounted]
  asks: journalctl -u kubelet
  input: |
    [kubelet-check] Initial timeout of 40s passed.
    [kubelet-check] It seems like the kubelet isn't running or healthy.
        This error is likely caused by:
            - The kubelet is not running
            - The kubelet is unhealthy due to a misconfiguration of the node in some way (required cgroups disabled)
    error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster

- name: a starved kubelet is active for a minute, and has logged nothing since it exited
  cause: swap-enabled
  input: |
    @@kb begin 1 node1
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Active: active (running) since Fri 2026-12-25 16:06:28 UTC; 53s ago
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T16:06:16+0000 node1 kubelet[851]: E1225 16:06:16.947696     851 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    2026-12-25T16:06:17+0000 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    2026-12-25T16:06:28+0000 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    @@kb end 3

- name: the kubelet is active for a minute, and has started since it exited
  not: swap-enabled
  input: |
    @@kb begin 1 node1
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Active: active (running) since Fri 2026-12-25 16:06:28 UTC; 53s ago
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T16:06:16+0000 node1 kubelet[851]: E1225 16:06:16.947696     851 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    2026-12-25T16:06:17+0000 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    2026-12-25T16:06:28+0000 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    2026-12-25T16:06:30+0000 node1 kubelet[900]: I1225 16:06:30.120544     900 server.go:1262] "Started kubelet"
    @@kb end 3

- name: an init script that has exited cures nothing
  cause: swap-enabled
  input: |
    ● kubelet.service - LSB: Start the kubelet
       Loaded: loaded (/etc/init.d/kubelet)
       Active: active (exited) since Tue 2026-05-05 10:00:01 UTC; 13min ago

    May 05 10:00:02 n1 kubelet[7]: F0505 10:00:02.118311 7 server.go:274] failed to run Kubelet: running with swap on is not supported, please disable swap!

- name: words that resemble a cause give a lead, and no more
  cause: etcd-quota-exceeded
  not: etcd-quota-exceeded
  verdict: inconclusive
  input: |
    error: the etcd backend is over its size, alarm raised, compact and defragment

- name: the lines around an unknown error count too
  open: swap-enabled
  silent: true
  input: |
    kubelet looks at /proc/swaps and fstab
    error: giving up

- name: resemblance does not revive a cause that is ruled out
  ruledOut: swap-enabled
  silent: true
  input: |
    Mar 04 10:00:01 worker3 kubelet[952]: E0304 10:00:01.100000 952 run.go:74] cannot go on: see /proc/swaps and fstab
    root@worker3:~# cat /proc/swaps
    Filename Type Size Used Priority

- name: a pager cuts a message before its deciding words
  cause: etcd-quota-exceeded
  verdict: inconclusive
  input: |
    Mar 04 10:00:01 cp1 k3s[812]: E0304 10:00:01.100000     812 status.go:71] the write was refused: mvcc: database space exc>

- name: an excerpt ends in the middle of a word
  cause: cgroup-v1-unsupported
  input: |
    the kubelet is configured to not ru

- name: a whole line that another message merely begins with
  silent: true
  input: |
    Mar 04 10:00:01 cp1 kubelet[812]: E0304 10:00:01.100000     812 run.go:71] the kubelet is configured

- name: the unit is active, and its errors were pasted for a reason
  verdict: inconclusive
  open: kernel-module-missing
  input: |
    ● kube-proxy.service - Kubernetes Kube-Proxy Server
       Loaded: loaded (/etc/systemd/system/kube-proxy.service; enabled)
       Active: active (running) since Tue 2025-03-04 09:00:00 UTC; 1h ago
    Mar 04 10:00:01 worker3 kube-proxy[952]: E0304 10:00:01.100000 952 proxier.go:71] gadget wants the modules vxlan and conntrack loaded

- name: the operator says that it does not start, and shows nothing else
  verdict: inconclusive
  silent: true
  asks: journalctl
  input: |
    k3s v1.29.4+k3s1 does not start on this board

- name: a program says that one of its parts does not start
  verdict: no-fault-found
  input: |
    Mar 04 10:00:01 cp1 k3s[812]: time="2025-03-04T10:00:01Z" level=info msg="The gadget was switched off and will not start"

- name: advice does not excuse the error that it was run together with
  cause: swap-enabled
  input: |
    [preflight] If you know what you are doing, you can make a check non-fatal\n\t[ERROR Swap]: running with swap on is not supported. Please disable swap

- name: Vagrant puts the machine's name before every line
  cause: swap-enabled
  input: |2
        node1: + kubeadm init
        node1: fatal: [localhost]: FAILED! => {"cmd": ["kubeadm", "init"], "stderr": "[preflight] If you know what you are doing\n[ERROR Swap]: running with swap on is not supported"}
        node1: PLAY RECAP
    the box is Ubuntu 22.04

- name: the kubelet inside k3s exited, and k3s has since come up
  silent: true
  input: |
    Mar 04 10:00:01 cp1 kubelet[812]: E0304 10:00:01.100000     812 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@cp1:~# systemctl status k3s
    ● k3s.service - Lightweight Kubernetes
         Loaded: loaded (/etc/systemd/system/k3s.service; enabled; preset: enabled)
         Active: active (running) since Tue 2025-03-04 10:20:00 UTC; 2h ago

- name: the kubelet exited, and this very node is Ready now
  silent: true
  input: |
    Mar 04 10:00:01 wk2 kubelet[812]: E0304 10:00:01.100000     812 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@wk2:~# kubectl get nodes
    NAME   STATUS   ROLES           AGE   VERSION
    cp1    Ready    control-plane   9d    v1.30.4
    wk2    Ready    <none>          9d    v1.30.4

- name: the kubelet exited, and only another node is Ready
  cause: swap-enabled
  input: |
    Mar 04 10:00:01 wk2 kubelet[812]: E0304 10:00:01.100000     812 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@wk2:~# kubectl get nodes
    NAME   STATUS   ROLES           AGE   VERSION
    cp1    Ready    control-plane   9d    v1.30.4

- name: the kubelet was restarted, and every pod runs
  silent: true
  input: |
    Mar 04 10:00:01 cp1 kubelet[812]: E0304 10:00:01.100000     812 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    root@cp1:~# systemctl restart kubelet
    root@cp1:~# kubectl get pods -n kube-system
    NAME                 READY   STATUS    RESTARTS   AGE
    etcd-cp1             1/1     Running   0          3m
    kube-apiserver-cp1   1/1     Running   0          3m

- name: the kubelet was refused until the API server came up, and then registered
  verdict: no-fault-found
  input: |
    Mar 04 10:00:01 cp1 kubelet[812]: E0304 10:00:01.100000     812 kubelet_node_status.go:96] "Unable to register node with API server" err="Post \"https://10.0.0.4:6443/api/v1/nodes\": dial tcp 10.0.0.4:6443: connect: connection refused" node="cp1"
    Mar 04 10:00:09 cp1 kubelet[812]: I0304 10:00:09.100000     812 kubelet_node_status.go:76] "Successfully registered node" node="cp1"

- name: the kubelet got past one refusal, and now stops at another
  cause: cgroup-driver-mismatch
  input: |
    Mar 04 10:00:01 wk2 kubelet[812]: E0304 10:00:01.100000     812 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"
    Mar 04 10:15:01 wk2 kubelet[990]: E0304 10:15:01.100000     990 server.go:302] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""

- name: an agent's service has failed, and nothing says why
  verdict: inconclusive
  silent: true
  open: firewall-blocking
  input: |
    ● k3s-agent.service - Lightweight Kubernetes
         Loaded: loaded (/etc/systemd/system/k3s-agent.service; enabled; preset: enabled)
         Active: failed (Result: exit-code) since Tue 2025-03-04 10:00:00 UTC; 25min ago
