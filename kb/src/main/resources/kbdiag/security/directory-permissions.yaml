cause: directory-permissions
prior: usual
title:
  en: The owner or mode of a file blocks access
  zh: 文件的属主或权限导致无法访问
explanation:
  en: A program that does not run as root, such as a hardened etcd or a user's client, is refused a directory, file or socket, or a program lacks its execute bit. Change only that path. A recursive chown of the data directory destroys the ownership inside images and volumes.
  zh: 不以 root 运行的程序（如加固后的 etcd、普通用户的客户端）无权访问某个目录、文件或套接字，或者程序缺少可执行权限。只应修改出问题的路径；对整个数据目录递归 chown 会破坏镜像和卷内文件的属主。
consequences: [runtime-not-running, service-binary-missing, etcd-data-corrupt]
variants:
  - when: maybe-immutable
    title:
      en: An attribute of a file blocks access
      zh: 文件的属性导致无法访问
    explanation:
      en: An owner or mode gives "permission denied". This error comes instead when the file or its directory is immutable, which lsattr -d shows as an i and chattr -i undoes. Find out first who set it, since hardening tools set it again.
      zh: 属主或权限不对时报的是 permission denied；这个错误则出现在文件或其目录带有不可变属性时。lsattr -d 会显示 i，可用 chattr -i 去除。请先查明是谁设置的，加固工具可能会再次设置。

signatures:
  - id: runtime-socket-denied
    role: fault
    match:
      - 'permission denied while trying to connect to the Docker'
      - '(?:containerd|crio|cri-dockerd|docker)\.sock: connect: permission denied'
      - 'Exiting due to PROVIDER_DOCKER_NEWGRP'
    examples:
      - 'Got permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'
      - 'dial unix /run/containerd/containerd.sock: connect: permission denied'
      - 'Exiting due to PROVIDER_DOCKER_NEWGRP'
    source: moby 19.03 and 29 client/request.go; minikube pkg/minikube/registry/drvs/docker
  - id: rke-docker-socket-unusable
    role: fault
    match: 'Unable to access the (?:Docker socket|service on \S*docker\.sock)'
    examples: 'Unable to access the service on /var/run/docker.sock. The service might be still starting up.'
    source: rke 1.8 hosts/dialer.go
  - id: etcd-directory-denied
    role: fatal
    program: etcd
    match:
      - '(?:cannot access data directory|cannot write to member directory|error listing data dir).{0,200}permission'
      - '/member(?:/\S*)?: permission denied'
    examples:
      - 'cannot access data directory: open /var/lib/etcd/.touch: permission denied'
      - 'open /var/lib/etcd/member/snap/db: permission denied'
    source: etcd 3.3 etcdmain/etcd.go; etcd 3.5 server/etcdserver/server.go and mvcc/backend/backend.go
  - id: tool-lacks-rights
    role: fault
    match:
      - 'Insufficient permissions to access MicroK8s'
      - 'HOST_JUJU_LOCK_PERMISSION'
      - 'restricts access to the remapped root uid/gid'
    examples:
      - 'Insufficient permissions to access MicroK8s.'
      - 'X Exiting due to HOST_JUJU_LOCK_PERMISSION: writing kubeconfig: unable to open /tmp/juju-mk1: permission denied'
      - 'failed to start daemon: a subdirectory in your graphroot path (/data/docker) restricts access to the remapped root uid/gid; please fix by allowing ''o+x'' permissions on existing directories'
    source: microk8s microk8s-resources/actions/common/utils.sh; minikube pkg/minikube/reason/known_issues.go; moby daemon/daemon_unix.go
  - id: cni-directory-unwritable
    role: fatal
    match: 'found no writeable directory'
    examples: 'found no writeable directory, exiting'
    source: calico cni-plugin/pkg/install/install.go

terms:
  etcd-owned-dir:
    - {when: rke2, is: /var/lib/rancher/rke2/server/db/etcd}
    - {is: /var/lib/etcd}

checks:
  - use: denied-program
    when: host-exec-denied
    answeredBy: "HostFile:{{path}}"
  - run: ls -ld {{path}} "$(dirname {{path}})"
    unless: host-exec-denied
    answeredBy: "HostFile:{{path}}"
    why:
      en: the owner and mode of the refused path
      zh: 查看被拒绝路径的属主和权限
    sample: '-rw-r--r-- 1 root root 65646945 Mar  4 10:00 /usr/bin/kubelet'
  - use: selinux-mode
    unless: debian-family

fixes:
  - id: execute-bit
    when: host-exec-denied
    summary:
      en: make {{path}} executable
      zh: 为 {{path}} 加上可执行权限
    risk: restart
    commands:
      - stat -c %a {{path}} > /root/mode.kbdiag && chmod 755 {{path}}
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: chmod "$(cat /root/mode.kbdiag)" {{path}}
  - id: etcd-owner
    when: etcd-files|etcd-directory-denied
    summary:
      en: give etcd's own directory, and nothing else, to the etcd user
      zh: 只把 etcd 自己的数据目录交给 etcd 用户
    risk: restart
    caution:
      en: This is for an etcd that runs as the user etcd, as under the CIS profile. Check that {{etcd-owned-dir}} is its directory.
      zh: 适用于以 etcd 用户运行的 etcd（如启用了 CIS 配置）。请确认其数据目录确为 {{etcd-owned-dir}}。
    commands:
      - find {{etcd-owned-dir}} -printf '%U:%G %p\n' > /root/etcd-owners.kbdiag
      - chown -R etcd:etcd {{etcd-owned-dir}} && chmod 700 {{etcd-owned-dir}}
      - systemctl try-restart etcd; {{restart}}
    verify: '{{verify-node}}'
    rollback: xargs -rn2 chown < /root/etcd-owners.kbdiag
  - id: docker-group
    when: [runtime-socket-denied, docker]
    summary:
      en: use sudo, or add the user to the docker group and log in again
      zh: 使用 sudo，或把该用户加入 docker 组后重新登录
    risk: none
    caution:
      en: A member of the docker group is as good as root. Never make the socket writable for everyone.
      zh: docker 组的成员等同于 root。切勿把套接字设为所有人可写。
    commands: usermod -aG docker "$(logname)"
    verify: su - "$(logname)" -c 'docker info'
    rollback: gpasswd -d "$(logname)" docker
  - id: as-root
    when: runtime-socket-denied
    unless: docker
    summary:
      en: run the client as root, because the runtime's socket is meant for root alone
      zh: 以 root 运行客户端，运行时的套接字本就只对 root 开放
    risk: none
    commands: sudo {{crictl}} info
    verify: sudo {{crictl}} ps
  - id: own-kubeconfig
    when: kubeconfig
    summary:
      en: give the user a private copy of the kubeconfig
      zh: 为该用户复制一份仅自己可读的 kubeconfig
    risk: none
    caution:
      en: The file makes its holder an administrator of the cluster.
      zh: 持有该文件即拥有集群管理员权限。
    commands: install -m 600 -o "$(logname)" {{kubeconfig}} "$(getent passwd "$(logname)" | cut -d':' -f6)/cluster.kubeconfig"
    verify: su - "$(logname)" -c 'kubectl --kubeconfig ~/cluster.kubeconfig get nodes'
    rollback: rm "$(getent passwd "$(logname)" | cut -d':' -f6)/cluster.kubeconfig"
  - id: one-path
    unless: host-exec-denied|etcd-files|etcd-directory-denied|runtime-socket-denied|kubeconfig
    summary:
      en: give the refused path's directory, and not what it holds, to the service's user
      zh: 只把被拒绝路径所在的目录（不含其内容）交给运行服务的用户
    risk: restart
    caution:
      en: Root is refused only on a network filesystem that squashes root, or by a security module. On NFS, change the export.
      zh: root 只会在开启 root_squash 的网络文件系统上或被安全模块拒绝；若是 NFS，请修改导出选项。
    commands:
      - namei -l {{path}}; stat -c '%U %a' "$(dirname {{path}})" > /root/owner.kbdiag
      - u=$(systemctl show -p User {{unit}} | cut -d= -f2); d=$(dirname {{path}})
      - case "$d" in *kube*|*rancher*|*k0s*|*containerd*|*docker*|*cni*|*calico*|*flannel*) chown "${u:-root}" "$d" && chmod u+rwx "$d";; *) echo "$d is shared with other programs, and stays as it is";; esac
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: read -r u m < /root/owner.kbdiag && chown "$u" "$(dirname {{path}})" && chmod "$m" "$(dirname {{path}})"

references:
  - https://docs.docker.com/engine/install/linux-postinstall/
  - https://docs.rke2.io/security/hardening_guide
