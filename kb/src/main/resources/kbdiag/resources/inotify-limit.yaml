cause: inotify-limit
prior: common
title: {en: "The inotify limits are used up", zh: "inotify 配额已耗尽"}
explanation:
  en: "All of root's processes, containers included, share one quota of inotify instances and watches. The errors mislead, since \"too many open files\" means instances and \"no space left on device\" means watches."
  zh: "root 的所有进程（包括容器）共用一份 inotify 实例和监视项配额。报错容易误导：“too many open files” 指实例耗尽，“no space left on device” 指监视项耗尽。"
consequences: [runtime-not-running, cri-plugin-disabled, cri-version-unsupported, cgroup-not-delegated]

signatures:
  - id: inotify-watches-used-up
    role: fault
    match:
      - 'inotify_add_watch.{0,400}no space'
      - 'Failed to start cAdvisor.{0,10}inotify_add'
      - 'inotify watch limit reached'
      - '(?:inotify watch descriptor|to directory watch|unable to create inotify for path|failed to watch cni conf dir).{0,200}No space'
      - 'Insufficient watch descriptors available'
    unless: 'no such file'
    examples:
      - 'Failed to start cAdvisor inotify_add_watch /sys/fs/cgroup/cpu: no space left on device'
      - 'Failed to start cAdvisor inotify_add_watch /sys/fs/cg>'
      - 'inotify watch limit reached'
      - 'Failed to add /run/systemd/ask-password to directory watch: No space left on device'
      - 'Insufficient watch descriptors available. Reverting to -n.'
    source: cadvisor container/common/inotify_watcher.go; systemd 255 src/basic/inotify-util.c and src/core/cgroup.c; kubernetes 1.20 pkg/kubelet/config/file_linux.go; systemd src/journal/journalctl.c
  - id: inotify-instances-used-up
    role: fault
    match:
      - 'inotify_init1?: too many'
      - '(?:fsnotify watcher|create inotify|initialize inotify|inotify (?:fd|object)|directory watch|(?:create|creating|start) (?:\w+ ){0,2}watcher).{0,60}too many open'
      - 'Failed to allocate manager object: Too many open'
      - '(?:Failed to start cAdvisor|raw container factory failed).{0,10}inotify_init'
    examples:
      - 'Failed to start cAdvisor: inotify_init: too many open files'
      - 'failed to create fsnotify watcher: too many open files'
      - 'Failed to create control group inotify object: Too many open files'
      - 'Failed to allocate manager object: Too many open'
      - 'Failed to start cAdvisor inotify_init: too>'
    source: containerd 1.7 pkg/cri/server/cni_conf_syncer.go; systemd 255 src/core/cgroup.c and src/core/main.c; cadvisor manager/manager.go

checks:
  - run: sysctl fs.inotify.max_user_instances fs.inotify.max_user_watches
    answeredBy: "Sysctl:fs.inotify.max_user_instances"
    why: {en: "the defaults (128 instances) are too low for a busy node", zh: "默认值（128 个实例）对繁忙的节点来说太低"}
    sample: "fs.inotify.max_user_instances = 128\nfs.inotify.max_user_watches = 8192"
  - run: find /proc/*/fd -lname anon_inode:inotify 2>/dev/null | wc -l
    answeredBy: "Usage:inotify-instances"
    why: {en: "how many instances are in use", zh: "查看已使用的实例数"}
    sample: "128"

fixes:
  - id: raise-limits
    summary: {en: "raise both limits, now and at boot", zh: "立即调高两项上限，并永久生效"}
    risk: restart
    caution:
      en: "For a node in a container (kind, k3d, LXC), set them on its host."
      zh: "节点是容器（kind、k3d、LXC）时，请在其宿主机上设置。"
    commands:
      - 'for s in fs.inotify.max_user_instances=8192 fs.inotify.max_user_watches=1048576; do [ $(sysctl -n ${s%=*}) -ge ${s#*=} ] || echo $s; done >> /etc/sysctl.d/99-zz-kbdiag-inotify.conf'
      - sysctl -p /etc/sysctl.d/99-zz-kbdiag-inotify.conf
      - '{{restart-all}}'
    verify: "{{verify-node}}"
    rollback: rm /etc/sysctl.d/99-zz-kbdiag-inotify.conf && sysctl --system

references:
  - https://kind.sigs.k8s.io/docs/user/known-issues/#pod-errors-due-to-too-many-open-files
