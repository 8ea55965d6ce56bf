- name: the kubelet says so
  cause: swap-enabled
  verdict: diagnosed
  fix: swapoff -a
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false"

- name: kubeadm refuses
  cause: swap-enabled
  input: |
    [preflight] Running pre-flight checks
        [ERROR Swap]: running with swap on is not supported. Please disable swap

- name: kubeadm warns, and the kubelet never answers
  cause: swap-enabled
  asks: swaps
  input: |
    [WARNING Swap]: swap is supported for cgroup v2 only. The kubelet must be properly configured to use swap.
    [kubelet-check] The kubelet is not healthy after 4m0.001s

- name: the kubelet loops on a host with swap
  cause: swap-enabled
  input: |
    Jun 09 07:41:02 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    root@worker3:~# swapon --show
    NAME      TYPE SIZE USED PRIO
    /swap.img file   2G   0B   -2

- name: fstab brings swap back
  cause: swap-enabled
  input: |
    Jun 09 07:41:01 worker3 kubelet[952]: I0609 07:41:01.118311     952 swap_util.go:115] "Swap is on" /proc/swaps contents=<
    Jun 09 07:41:02 worker3 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    root@worker3:~# grep swap /etc/fstab
    /swap.img none swap sw 0 0

- name: a warning alone blames nothing
  silent: true
  not: swap-enabled
  input: |
    [preflight] Running pre-flight checks
        [WARNING Swap]: swap is enabled; production deployments should disable swap unless testing the NodeSwap feature gate of the kubelet

- name: a kubelet that tolerates swap and runs fails at something else
  not: swap-enabled
  input: |
    root@worker3:~# cat /etc/default/kubelet
    KUBELET_EXTRA_ARGS=--fail-swap-on=false
    root@worker3:~# swapon --show
    NAME      TYPE SIZE USED PRIO
    /swap.img file   2G   0B   -2
    root@worker3:~# journalctl -u kubelet
    Jun 09 07:41:02 worker3 kubelet[952]: E0609 07:41:02.118311     952 kubelet.go:2448] "Error getting node" err="node \"worker3\" not found"

- name: swap has been switched off since
  ruledOut: swap-enabled
  input: |
    Jun 09 07:41:02 worker3 kubelet[952]: F0609 07:41:02.118311     952 server.go:274] failed to run Kubelet: running with swap on is not supported, please disable swap!
    root@worker3:~# free -m
                   total        used        free      shared  buff/cache   available
    Mem:            3911         402        2900           1         609        3280
    Swap:              0           0           0

- name: k3s does not mind
  ruledOut: swap-enabled
  input: |
    pi@edge2:~ $ swapon --show
    NAME      TYPE SIZE USED PRIO
    /var/swap file 100M   0B   -2
    pi@edge2:~ $ systemctl is-active k3s
    failed

- name: Kubespray stops because swap is on
  cause: swap-enabled
  input: |
    fatal: [w6]: FAILED! => {"assertion": "ansible_swaptotal_mb == 0", "changed": false, "evaluated_to": false}
