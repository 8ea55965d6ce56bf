cause: cgroup-controller-missing
prior: common
title: {en: "A required cgroup controller is off", zh: "必需的 cgroup 控制器未启用"}
explanation:
  en: "The kubelet needs the memory, cpu, cpuset and pids controllers. A boot option can switch one off, Raspberry Pi firmware does so for memory, and a vendor kernel may be built without it."
  zh: "kubelet 需要 memory、cpu、cpuset 和 pids 控制器。内核启动参数可能关闭了其中之一，树莓派固件默认关闭 memory，厂商内核也可能没有编译它。"

terms:
  enable-controllers:
    - when: rhel-family
      is: grubby --update-kernel=ALL --remove-args=cgroup_disable
    - is: '{{save-boot-options}} && sed -i -E ''s/ ?cgroup_disable=[a-z,_]+//g'' /etc/default/grub && echo ''GRUB_CMDLINE_LINUX="$GRUB_CMDLINE_LINUX cgroup_enable=memory"'' >> /etc/default/grub && {{update-grub}}'
  undo-enable-controllers:
    - when: rhel-family
      is: 'grubby --update-kernel=ALL --args=cgroup_disable={{controller|memory}}'
    - is: '{{restore-boot-options}}'

signatures:
  - id: cgroup-controller-absent
    role: fatal
    match:
      - 'subsystem not mounted: \[(?P<controller>[a-z]+)'
      - 'missing (?:required )?cgroups: (?P<controller>[a-z]+)'
      - 'unexpected kernel config: CONFIG_(?:CGROUP|MEMCG|CPUSETS|FAIR_GROUP|CFS_BANDWIDTH)'
      - 'subsystem mount for required subsystem'
      - 'cgroup controller "(?P<controller>[a-z]+)".{0,40}rejected'
      - 'Rejected.{0,40}cgroup controller "(?P<controller>[a-z]+)'
    unless:
      - '(?:subsystem not mounted: \[|missing (?:required )?cgroups: )(?:(?:cpu|cpuacct|cpuset|memory|devices|freezer|pids)\b ?){3}'
      - 'cgroups: hugetlb|^\[WARNING'
    examples:
      - 'system validation failed - Following Cgroup subsystem not mounted: [memory]'
      - '[ERROR SystemVerification]: missing required cgroups: memory'
      - '[ERROR SystemVerification]: unexpected kernel config: CONFIG_CGROUP_PIDS'
      - 'failed to find subsystem mount for required subsystem: pids'
      - 'cgroup controller "memory": unavailable (rejected)'
      - 'Rejected pre-flight-check="cgroup controller "memory"" property=unavailable'
    source: kubernetes 1.20 pkg/kubelet/cm; system-validators validators/cgroup_validator_linux.go; k0s internal/pkg/sysinfo
  - id: cgroup-file-absent
    role: fault
    match:
      - '/sys/fs/cgroup/\S*/(?P<controller>memory|cpu|cpuset|pids)\.(?:max|weight|cpus|cfs_period_us|cfs_quota_us|limit_in_bytes)\W{0,3}: no such file'
      - '/(?P<controller>cpu)\.cfs_(?:period|quota)_us: permission denied'
      - '/sys/fs/cgroup/\S*/(?P<controller>io|blkio)\.(?:bfq\.)?weight\W{0,3}: no such file'
    unless: 'stats|failed to (?:read|get)|level=warn'
    examples:
      - 'error setting cgroup config for procHooks process: openat2 /sys/fs/cgroup/kubepods/pod1/cpu.max: no such file or directory'
      - 'open /sys/fs/cgroup/cpu/kubepods/pod1/cpu.cfs_period_us: permission denied'
      - 'setting cgroup config for procHooks process caused: open /sys/fs/cgroup/system.slice/docker-41c7.scope/io.weight: no such file or directory'
    source: runc 1.1 libcontainer/process_linux.go and libcontainer/cgroups/file.go; https://github.com/pterodactyl/panel/issues/3999
    reported: true
  - id: cgroup-controller-unavailable
    role: fault
    match:
      - 'controller .(?P<controller>[a-z]+). is not available'
      - '`(?P<controller>memory|cpu|cpuset|pids)\.(?:max|weight|cpus)` for writing: No such file'
    examples:
      - 'the requested cgroup controller `cpu` is not available'
      - 'Error: crun: open `cpu.max` for writing: No such file or directory'
    source: crun src/libcrun/cgroup-resources.c; crun src/libcrun/utils.c; https://github.com/kubernetes/minikube/issues/16919
    reported: true
  - id: docker-no-memory-cgroup
    role: context
    match:
      - 'kernel does not support cgroup memory limit'
      - 'WARNING: No memory limit support'
      - 'Unable to find memory controller'
      - 'Your cgroup does not allow setting memory'
    examples:
      - 'kernel does not support cgroup memory limit'
      - 'WARNING: No memory limit support'
      - 'Unable to find memory controller'
      - 'Your cgroup does not allow setting memory'
    source: moby pkg/sysinfo and daemon/info_unix.go; minikube cmd/minikube/cmd/start.go
  - id: memory-limit-has-no-cgroup
    role: fault
    match: 'container could not join or create cgroup'
    examples: 'cannot set memory limit: container could not join or create cgroup'
    source: runc libcontainer/cgroups/fs
  - id: microk8s-memory-warning
    role: context
    match: 'The memory cgroup is not enabled'
    examples: 'WARNING: The memory cgroup is not enabled.'
    source: microk8s scripts/inspect.sh
  - id: node-did-not-come-up
    role: context
    match:
      - 'Job for k3s(?:-agent|-node)?\.service failed'
      - 'microk8s is not running'
    examples:
      - 'Job for k3s.service failed because the control process exited with error code.'
      - 'microk8s is not running. Use microk8s inspect for a deeper inspection.'
    source: systemd 255 src/shared/bus-wait-for-jobs.c; microk8s scripts/wrappers/status.py
  - id: controller-not-found
    role: fault
    match:
      - 'NanoCPUs can not be set, as your kernel does not support'
      - 'pids cgroup controller not found'
      - 'memory\.memsw\.limit_in_bytes: no such file'
      - 'CONFIG_(?:MEMCG|CPUSETS|CGROUP_\w+): missing \(fail\)'
      - 'Failed to find subsystem mount for subsystem'
    examples:
      - 'docker: Error response from daemon: NanoCPUs can not be set, as your kernel does not support CPU CFS scheduler or the cgroup is not mounted.'
      - 'level=fatal msg="pids cgroup controller not found"'
      - 'OCI runtime create failed: container init caused: setting cgroup config for procHooks process caused: open /sys/fs/cgroup/memory/kubepods/pod1/app/memory.memsw.limit_in_bytes: no such file or directory: unknown'
      - '- CONFIG_MEMCG: missing (fail)'
      - 'Failed to start ContainerManager failed to initialize top level QOS containers: failed to update top level Burstable QOS cgroup : failed to set supported cgroup subsystems for cgroup /kubepods/burstable: Failed to find subsystem mount for subsystem: hugetlb'
    source: moby daemon/daemon_unix.go; k8e (a fork of k3s) pkg/daemons/agent/agent_linux.go; https://github.com/kubernetes/kubernetes/issues/112523; k3s 1.21 contrib/util/check-config.sh; https://github.com/kubernetes/kubernetes/issues/58296
    reported: true
  - id: device-filter-unavailable
    role: fault
    match: 'BPF_CGROUP_DEVICE.{0,60}(?:invalid argument|function not implemented)'
    examples: 'bpf_prog_query(BPF_CGROUP_DEVICE) failed: invalid argument'
    source: runc 1.1 libcontainer/cgroups/ebpf/ebpf_linux.go
  - id: k3s-does-without-pids
    role: context
    program: k3s
    match: 'Disabling pod PIDs limit feature due to missing cgroup pids support'
    examples: 'level=warning msg="Disabling pod PIDs limit feature due to missing cgroup pids support"'
    source: k3s v1.17.4 pkg/daemons/agent/agent.go

checks:
  - run: cat /sys/fs/cgroup/cgroup.controllers
    when: cgroup-v2
    answeredBy: CgroupController
    why: {en: "memory, cpu, cpuset and pids must all be listed", zh: "其中必须包含 memory、cpu、cpuset 和 pids"}
    sample: cpuset cpu io pids
  - run: cat /proc/cgroups
    unless: cgroup-v2
    answeredBy: CgroupController
    why: {en: "a 0 in the last column is a controller that is off", zh: "最后一列为 0 表示该控制器未启用"}
    sample: "#subsys_name\thierarchy\tnum_cgroups\tenabled\ncpuset\t2\t1\t1\ncpu\t3\t60\t1\nmemory\t0\t60\t0"
  - run: cat /proc/cmdline
    answeredBy: BootOptions
    decidesFix: true
    why:
      en: "with no cgroup_disable here, the kernel was built without the controller"
      zh: "若其中没有 cgroup_disable，说明内核未编译该控制器"
    sample: "BOOT_IMAGE=/vmlinuz root=/dev/sda2 ro cgroup_disable=memory"

fixes:
  - id: pi-cmdline
    unless: x86_64|rhel-family|in-container|grub
    summary:
      en: "on a Raspberry Pi, add the options to the one line of cmdline.txt"
      zh: "树莓派：将参数追加到 cmdline.txt 唯一的那一行末尾"
    risk: reboot
    commands:
      - 'f=$(ls /boot/firmware/cmdline.txt /boot/cmdline.txt 2>/dev/null | head -n 1); {{backup}} $f $f.kbdiag && sed -i ''1s/\r\?$/ cgroup_enable=cpuset cgroup_memory=1 cgroup_enable=memory/'' $f && reboot'
    verify: "{{verify-node}}"
    rollback: f=$(ls /boot/firmware/cmdline.txt /boot/cmdline.txt 2>/dev/null | head -n 1); cp $f.kbdiag $f && reboot
  - id: grub-options
    unless: raspberry-pi
    summary: {en: "remove the boot option that switches it off", zh: "删除关闭该控制器的内核启动参数"}
    risk: reboot
    caution:
      en: "A kernel built without the controller must be replaced instead. In a container, do this on its host."
      zh: "若内核未编译该控制器，则需更换内核。节点是容器时，请在其宿主机上操作。"
    commands:
      - '{{enable-controllers}} && reboot'
    verify: "{{verify-node}}"
    rollback: '{{undo-enable-controllers}} && reboot'

references:
  - https://docs.k3s.io/installation/requirements#operating-systems
