- name: CPUs were added
  cause: kubelet-checkpoint-stale
  fix: _state
  input: |
    E0609 07:41:02.118311     952 kubelet.go:1511] "Failed to start ContainerManager" err="start cpu manager error: current set of available CPUs \"0-7\" doesn't match with CPUs in state \"0-3\""

- name: a damaged file
  cause: kubelet-checkpoint-stale
  input: |
    E0609 07:41:02.118311     952 run.go:74] "command failed" err="failed to run Kubelet: failed to get checkpoint dra_manager_state: checkpoint is corrupted"

- name: a new policy and no log
  cause: kubelet-checkpoint-stale
  verdict: inconclusive
  input: |
    root@worker3:~# cat /etc/default/kubelet
    KUBELET_EXTRA_ARGS=--cpu-manager-policy=static
    root@worker3:~# systemctl is-active kubelet
    activating

- name: the checkpoint cannot be written
  not: kubelet-checkpoint-stale
  input: |
    E0609 07:41:02.118311     952 kubelet.go:1511] "Failed to start ContainerManager" err="start cpu manager error: could not restore state from checkpoint: write /var/lib/kubelet/.1942: no space left on device"

- name: the memory of a NUMA node differs from the checkpoint
  cause: kubelet-checkpoint-stale
  input: |
    "Memory states for the NUMA node and resource are different" node=0 resource="memory"

- name: an old kubelet panics at its state file
  cause: kubelet-checkpoint-stale
  input: |
    panic: [cpumanager] state file: unable to restore state from disk (unexpected end of JSON input)

- name: the policy was changed and the checkpoint kept
  cause: kubelet-checkpoint-stale
  kind: indirect
  input: |
    cpuManagerPolicy: static
    root@rt1:~# cat /var/lib/kubelet/cpu_manager_state
    {"policyName":"none","defaultCpuSet":"","checksum":1353318690}
    root@rt1:~# systemctl is-active kubelet
    activating

- name: the checkpoint agrees with the policy
  not: kubelet-checkpoint-stale
  input: |
    cpuManagerPolicy: none
    root@rt1:~# cat /var/lib/kubelet/cpu_manager_state
    {"policyName":"none","defaultCpuSet":"","checksum":1353318690}
    root@rt1:~# systemctl is-active kubelet
    activating
