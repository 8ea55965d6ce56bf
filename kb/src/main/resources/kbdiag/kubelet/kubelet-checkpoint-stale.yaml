cause: kubelet-checkpoint-stale
prior: usual
consequences: [kubelet-config-invalid]
title:
  en: A checkpoint of the kubelet no longer fits
  zh: kubelet 的检查点文件已不再适用
explanation:
  en: The kubelet records which CPUs and memory it has assigned. It refuses to start when that record is damaged, or was written under another policy or for other hardware.
  zh: kubelet 会记录已分配的 CPU 和内存。该记录损坏，或是在其他策略、其他硬件下写入的，kubelet 就会拒绝启动。

signatures:
  - id: kubelet-checkpoint-refused
    role: fatal
    program: kubelet
    match:
      - 'could not restore state from checkpoint'
      - 'differs from state checkpoint policy'
      - 'delete the (?:CPU|memory) manager checkpoint file'
      - '(?:please )?drain (?:the )?node and remove (?:the )?policy state file'
      - 'doesn''t match with CPUs in state'
      - 'not all reserved cpus:'
      - 'expected machine state is different from the real one'
      - 'Failed to initialize allocation checkpoint manager'
      - 'Memory states for the NUMA node and resource are different'
      - 'state file: unable to restore state from disk|cannot guarantee sane CPU affinity'
    unless: 'read-only file system|no space left|permission denied|input/output error|disk quota'
    examples:
      - 'start cpu manager error: could not restore state from checkpoint: checkpoint is corrupted'
      - 'configured policy "static" differs from state checkpoint policy "none"'
      - 'Please drain this node and delete the CPU manager checkpoint file "/var/lib/kubelet/cpu_manager_state"'
      - '"Static policy invalid state, please drain node and remove policy state file"'
      - 'current set of available CPUs "0-7" doesn''t match with CPUs in state "0-3"'
      - 'not all reserved cpus: "0-1" are present in defaultCpuSet: "1-7"'
      - '[memorymanager] the expected machine state is different from the real one'
      - '"Failed to initialize allocation checkpoint manager" err="checkpoint is corrupted"'
      - '"Memory states for the NUMA node and resource are different" node=0 resource="memory"'
      - 'panic: [cpumanager] state file: unable to restore state from disk (unexpected end of JSON input)'
    source: kubernetes 1.20 pkg/kubelet/cm/cpumanager; kubelet 1.23 and 1.34; kubelet 1.34; kubernetes 1.11 pkg/kubelet/cm/cpumanager/state/state_file.go
  - id: kubelet-checkpoint-corrupt
    role: symptom
    program: kubelet
    match: 'checkpoint is corrupted'
    examples: 'failed to get checkpoint dra_manager_state: checkpoint is corrupted'
    source: kubernetes 1.20 pkg/kubelet/checkpointmanager/errors/errors.go
  - id: kubelet-cpu-manager-failed
    role: fatal
    program: kubelet
    match:
      - 'start cpu manager error'
      - 'could not initialize checkpoint manager'
    unless: 'read-only file system|no space left|permission denied|input/output error|disk quota'
    examples:
      - '"Failed to start ContainerManager" err="start cpu manager error: could not res>'
      - 'failed to run Kubelet: could not initialize checkpoint manager: could not>'
    source: kubernetes 1.20 pkg/kubelet/cm/container_manager_linux.go

checks:
  - use: unit-log

fixes:
  - id: move-aside
    summary:
      en: move the checkpoints aside, so that the kubelet writes new ones
      zh: 移走检查点文件，让 kubelet 重新生成
    risk: restart
    caution:
      en: Pods that hold exclusive CPUs, memory or devices lose them, so drain the node first if it has any. Adapt the path if the kubelet has another --root-dir.
      zh: 独占 CPU、内存或设备的 Pod 会失去这些分配，如有此类 Pod 请先排空节点。kubelet 使用了其他 --root-dir 时请相应修改路径。
    commands:
      - for f in {{kubelet-root}}/*_state; do mv --backup=numbered "$f" "$f.kbdiag"; done
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: for f in {{kubelet-root}}/*_state.kbdiag; do cp -a "$f" "${f%.kbdiag}"; done; {{restart}}

references:
  - https://kubernetes.io/docs/tasks/administer-cluster/cpu-management-policies/
