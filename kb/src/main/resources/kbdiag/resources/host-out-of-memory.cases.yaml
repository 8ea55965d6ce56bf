- name: kubeadm finds too little
  cause: host-out-of-memory
  verdict: diagnosed
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR Mem]: the system RAM (972 MB) is less than the minimum 1700 MB

- name: the kernel kills k3s
  cause: host-out-of-memory
  input: |
    [812.100200] Out of memory: Killed process 2210 (k3s-server) total-vm:5214564kB, anon-rss:701232kB

- name: a killed service on a small host
  cause: host-out-of-memory
  input: |
    Nov 05 03:12:44 cherry systemd[1]: k3s.service: Main process exited, code=killed, status=9/KILL
    root@cherry:~# free -m
                  total        used        free      shared  buff/cache   available
    Mem:            472         420          20           1          32          22

- name: a container meets its own limit
  not: host-out-of-memory
  input: |
    [812.100200] Memory cgroup out of memory: Killed process 4410 (java) total-vm:5214564kB, anon-rss:501232kB

- name: the node reports pressure
  cause: host-out-of-memory
  input: |
    root@umber:~# kubectl describe node umber
    Name:               umber
    Conditions:
      Type             Status  LastHeartbeatTime                 LastTransitionTime                Reason       Message
      ----             ------  -----------------                 ------------------                ------       -------
      MemoryPressure   True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 03:10:00 +0000   Pressure     -
      Ready            True    Tue, 05 Nov 2024 03:12:44 +0000   Tue, 05 Nov 2024 01:00:00 +0000   KubeletReady kubelet is posting ready status

- name: a fork finds no memory under RKE2
  cause: host-out-of-memory
  input: |
    Nov 05 03:12:44 cherry rke2[702]: time="2024-11-05T03:12:44Z" level=error msg="fork/exec /var/lib/rancher/rke2/bin/containerd: cannot allocate memory"
    root@cherry:~# free -m
                  total        used        free      shared  buff/cache   available
    Mem:           1966        1700          90           1         176         140

- name: memory is plentiful
  not: host-out-of-memory
  input: |
    Nov 05 03:12:44 cherry systemd[1]: k3s.service: Main process exited, code=killed, status=9/KILL
    root@cherry:~# free -m
                  total        used        free      shared  buff/cache   available
    Mem:          15990        2100       11000           1        2890       13500

- name: Kubespray's assertion
  cause: host-out-of-memory
  input: |
    fatal: [cp1]: FAILED! => {
        "assertion": "ansible_memtotal_mb >= minimal_master_memory_mb",
        "evaluated_to": false
    }

- name: the scheduler finds the taint
  cause: host-out-of-memory
  input: |
    Warning  FailedScheduling  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }.

- name: memory below minimum, in the words of MicroK8s and minikube and kubespray
  cause: host-out-of-memory
  input: |
    This node does not have enough RAM to host the Kubernetes control plane services
    X Exiting due to RSRC_DOCKER_MEMORY: Docker Desktop only has 1024MiB available, less than the required 1800MiB for Kubernetes
    TASK [kubernetes/preinstall : Stop if memory is too small for nodes] ****

- name: component oom killed, in the words of systemd-oomd
  cause: host-out-of-memory
  input: |
    systemd-oomd[612]: Killed /system.slice/k3s.service due to memory pressure for /system.slice being 71.2% > 50.00% for > 20s with reclaim activity

- name: earlyoom ends the kubelet
  cause: host-out-of-memory
  input: |
    earlyoom[388]: sending SIGKILL to process 912 uid 0 "kubelet": oom_score 702, oom_score_adj 0, VmRSS 402 MiB

- name: a service, which has no limit of its own, calls the OOM killer
  cause: host-out-of-memory
  input: |
    kernel: k3s-server invoked oom-killer: gfp_mask=0x100cca(GFP_HIGHUSER_MOVABLE), order=0, oom_score_adj=0

- name: a workload calls the OOM killer
  not: host-out-of-memory
  input: |
    kernel: java invoked oom-killer: gfp_mask=0xcc0(GFP_KERNEL), order=0, oom_score_adj=984
