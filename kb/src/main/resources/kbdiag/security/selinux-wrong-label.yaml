cause: selinux-wrong-label
prior: usual
title:
  en: A program or data directory has the wrong SELinux label
  zh: 程序或数据目录的 SELinux 标签不正确
explanation:
  en: A file that is moved keeps the label of the place it came from, such as /tmp or a home directory, and a new disk has none. SELinux then refuses it whatever its mode and owner are.
  zh: 用 mv 移动的文件会保留原位置（如 /tmp 或家目录）的标签，新挂载的磁盘则没有标签。此时无论权限和属主是否正确，SELinux 都会拒绝访问。
consequences: [selinux-denial, runtime-not-running, service-binary-missing, directory-permissions, unit-file-invalid]

signatures:
  - id: selinux-denied-label
    role: fault
    program: audit
    match:
      - 'avc: denied .{0,400}scontext=\w+:\w+:(?:container\w*|docker|kubelet|rke2_service\w*|svirt_lxc_net)_t.{0,40} tcontext=\w+:object_r:(?:unlabeled|default|user_home|admin_home|user_tmp|mnt|file|var|var_lib)_t:\S* tclass=(?:file|dir|lnk_file)'
      - 'avc: denied .{0,120}name="(?:kube|k3s|rke2|k0s|containerd|docker|runc|crio|etcd).{0,160}scontext=\w+:\w+:init_t.{0,40} tcontext=\w+:object_r:(?:unlabeled|default|user_home|admin_home|user_tmp|tmp|mnt)_t'
      - 'avc: denied .{0,120}path="/\S*(?:kube|k3s|rke2|k0s|containerd|docker|crio|etcd).{0,160}scontext=\w+:\w+:init_t.{0,40} tcontext=\w+:object_r:(?:unlabeled|default|user_home|admin_home|user_tmp|tmp|mnt)_t'
    examples:
      - 'avc: denied { read } for pid=790 comm="etcd" scontext=system_u:system_r:container_t:s0:c1,c2 tcontext=system_u:object_r:unlabeled_t:s0 tclass=file permissive=0'
      - 'avc: denied { execute } for pid=790 comm="(k3s)" name="k3s" dev="dm-0" ino=71 scontext=system_u:system_r:init_t:s0 tcontext=unconfined_u:object_r:user_tmp_t:s0 tclass=file permissive=0'
      - 'avc: denied { open } for pid=1 comm="systemd" path="/etc/sysconfig/kubelet" dev="vda1" ino=77 scontext=system_u:system_r:init_t:s0 tcontext=unconfined_u:object_r:user_tmp_t:s0 tclass=file permissive=0'
    source: https://github.com/restic/rest-server/issues/71; selinux-notebook src/auditing.md
    reported: true
  - id: selinux-image-unreadable
    role: fault
    match:
      - 'cannot apply additional memory protection after relocation'
      - 'cannot change memory protections'
      - 'RELRO protection failed: Permission denied'
    examples:
      - 'cannot apply additional memory protection after relocation'
      - 'cannot change memory protections'
      - 'RELRO protection failed: Permission denied'
    source: https://github.com/moby/moby/issues/41654; https://github.com/containers/podman/issues/3234; https://github.com/containers/podman/issues/20314
    reported: true
  - id: label-differs-from-policy
    role: context
    match:
      - '(?:Would relabel|Relabeled) (?P<path>/\S*(?:kube|k3s|rke2|rancher|container|docker|runc|crio|etcd)\S*) from \w+:object_r:(?:unlabeled|default|user_home|admin_home|user_tmp|tmp|mnt|var)_t'
      - '(?P<path>/\S*(?:kube|k3s|rke2|rancher|container|docker|runc|crio|etcd)\S*) has context \w+:object_r:(?:unlabeled|default|user_home|admin_home|user_tmp|tmp|mnt|var)_t\S* should be'
      - '(?P<path>/\S*(?:kube|k3s|rke2|rancher|container|docker|runc|crio|etcd)\S*) default label should be'
    examples:
      - 'Would relabel /usr/bin/kubelet from unconfined_u:object_r:admin_home_t:s0 to unconfined_u:object_r:kubelet_exec_t:s0'
      - '/var/lib/containerd has context system_u:object_r:unlabeled_t:s0, should be system_u:object_r:container_var_lib_t:s0'
      - '/usr/local/bin/k3s default label should be container_runtime_exec_t.'
    source: libselinux src/selinux_restorecon.c and utils/matchpathcon.c; setroubleshoot plugins/src/restorecon.py

checks:
  - run: ls -ldZ {{path}}
    answeredBy: FileLabel
    why:
      en: a type such as user_tmp_t, admin_home_t or unlabeled_t is wrong here
      zh: 若类型是 user_tmp_t、admin_home_t 或 unlabeled_t 之类，即为标签错误
    sample: '-rwxr-xr-x. 1 root root unconfined_u:object_r:user_tmp_t:s0 65646945 Mar  4 10:00 /usr/local/bin/k3s'
  - use: selinux-mode
  - use: selinux-denials

fixes:
  - id: moved-data
    summary:
      en: label {{moved-root}} as Docker's data directory
      zh: 按 Docker 数据目录的规则为 {{moved-root}} 打标签
    risk: restart
    commands:
      - semanage fcontext -a -e /var/lib/docker {{moved-root}}
      - restorecon -R {{moved-root}}
      - systemctl restart docker
    verify: '{{verify-node}}'
    rollback: semanage fcontext -d {{moved-root}}
  - id: relabel-path
    unless: moved-root
    summary:
      en: give {{path}} the label that the policy has for it
      zh: 按策略恢复 {{path}} 的标签
    risk: restart
    commands:
      - ls -dZ {{path}} > /root/label.kbdiag
      - restorecon -Rv {{path}}
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: chcon "$(grep -oE '\w+:object_r:\S+' /root/label.kbdiag)" {{path}}
  - id: relabel-node
    unless: [moved-root, path]
    summary:
      en: restore the labels of the node's programs and data
      zh: 恢复节点程序和数据目录的标签
    risk: restart
    caution:
      en: A directory outside the default paths needs a rule first, such as semanage fcontext -a -e {{data-dir}} DIRECTORY.
      zh: 非默认路径的目录需先添加规则，例如 semanage fcontext -a -e {{data-dir}} 目录。
    commands:
      - restorecon -Riv /usr/local/bin /usr/local/sbin /opt/cni /etc/kubernetes {{data-dir}} > /root/relabelled.kbdiag
      - '{{restart-runtime}} && {{restart}}'
    verify: '{{verify-node}}'
    rollback: awk '$1 == "Relabeled" {print $4, $2}' /root/relabelled.kbdiag | xargs -rn2 chcon -h

references:
  - https://github.com/k3s-io/k3s-selinux
