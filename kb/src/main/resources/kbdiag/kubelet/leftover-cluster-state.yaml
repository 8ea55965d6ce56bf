cause: leftover-cluster-state
prior: common
consequences: [port-in-use, kubelet-config-missing, kubelet-dropin-missing]
title:
  en: An earlier init or join left its files or processes behind
  zh: 之前的 init 或 join 留下了文件或进程
explanation:
  en: This node has been set up before, or an attempt failed half way. If it already belongs to the right cluster, nothing needs repeating. If the first attempt failed, its cause is still there and will return after a reset.
  zh: 该节点此前已部署过，或上一次尝试中途失败。如果它已在正确的集群中，则无需重复执行；如果上次失败了，失败原因仍然存在，reset 之后还会再次出现。

variants:
  - when: foreign-drop-in
    title:
      en: kubeadm's drop-in overrides this installer's kubelet unit
      zh: kubeadm 的 drop-in 覆盖了当前安装工具的 kubelet unit
    explanation:
      en: 10-kubeadm.conf is left from an earlier installation, and replaces the command line that this installer wrote.
      zh: 10-kubeadm.conf 是之前安装的残留，它替换了当前安装工具写入的启动命令。
  - when: not-a-directory
    title:
      en: A file or a dangling link is in the place of a data directory
      zh: 数据目录的位置上是一个文件或失效的链接
    explanation:
      en: The directory cannot be made because its name is taken. Usually it is a link to a disk that is not mounted, or to a directory that an uninstall removed.
      zh: 该名称已被占用，因此无法创建目录。通常它是一个链接，指向尚未挂载的磁盘或已在卸载时删除的目录。

signatures:
  - id: kubeadm-files-exist
    role: fatal
    program: kubeadm
    match:
      - '\[ERROR (?:File|Dir)Available-'
      - '/etc/kubernetes/(?:manifests/[\w-]+\.yaml|(?:bootstrap-)?kubelet\.conf|pki/ca\.crt) already exists'
      - '(?:/etc/kubernetes(?:/manifests|/pki)?|/var/lib/(?:etcd|kubelet)) is not empty'
      - '/etc/kubernetes/\w+\.conf", it already exists'
    unless: 'WARNING'
    examples:
      - '[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
      - '/etc/kubernetes/pki/ca.crt already exists'
      - '/var/lib/etcd is not empty'
      - 'failed to create "/etc/kubernetes/admin.conf", it already exists'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go; kubeadm 1.5 util/kubeconfig.go
  - id: kubeadm-files-tolerated
    role: context
    program: kubeadm
    match:
      - '\[WARNING (?:File|Dir)Available-(?:-etc-kubernetes-(?:kubelet|pki|manifests-)|-var-lib-etcd)'
      - 'Using existing kubeconfig file'
    examples:
      - '[WARNING FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists'
      - '[kubeconfig] Using existing kubeconfig file: "/etc/kubernetes/kubelet.conf"'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go and phases/certs/certs.go
  - id: kubeadm-kubeconfig-of-other-cluster
    role: fatal
    program: kubeadm
    match: 'exists already but has got the wrong'
    examples: 'a kubeconfig file "/etc/kubernetes/admin.conf" exists already but has got the wrong CA cert'
    source: kubernetes 1.20 cmd/kubeadm/app/phases/kubeconfig/kubeconfig.go
  - id: kubeadm-own-port-taken
    role: fatal
    program: kubeadm
    match: '\[ERROR Port-(?P<port>1025[01279]|2380)\]'
    examples: '[ERROR Port-10259]: Port 10259 is in use'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go
  - id: data-held-by-other-process
    role: fault
    match:
      - 'another etcd process is using|db file is flocked by another process'
      - 'another k0s process is still running'
    examples:
      - 'db file is flocked by another process, or taking too long'
      - 'another k0s process is still running'
    source: etcd 3.3 and 3.5 etcdserver/backend.go; k0s 1.34 pkg/config/runtime.go
  - id: cluster-is-there-already
    role: fatal
    match:
      - 'node\(s\) already exist for a cluster with the name'
      - 'a cluster with that name already exists'
      - 'install on host with existing'
      - 'should not running on edge node'
    examples:
      - 'ERROR: failed to create cluster: node(s) already exist for a cluster with the name "kind"'
      - 'FATA[0000] Failed to create cluster ''dev'' because a cluster with that name already exists'
      - '[ERROR] Cannot perform tar install on host with existing RKE2 RPMs - please run rke2-uninstall.sh first'
      - 'Failed to check the running environment: Kubelet should not running on edge node when running edgecore'
    source: kind pkg/cluster/internal/create/create.go; k3d cmd/cluster/clusterCreate.go; rke2 install.sh; https://github.com/kubeedge/kubeedge/issues/1634
    reported: true
  - id: kubeadm-ca-without-key
    role: fatal
    program: kubeadm
    match: 'invalid or incomplete external CA'
    examples: 'invalid or incomplete external CA: failure loading key for apiserver: couldn''t load the private key file /etc/kubernetes/pki/apiserver.key'
    source: kubernetes 1.20 cmd/kubeadm/app/cmd/init.go

checks:
  - use: kubeadm-files
  - run: journalctl -u kubelet -b -n 200 --no-pager
    unless: k3s|rke2|k0s|microk8s|rancher-in-docker
    decidesFix: true
    why:
      en: why the first attempt failed, which a reset will not cure
      zh: 查看第一次尝试失败的原因，reset 并不能解决它
    sample: "Mar 04 10:00:01 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE"

fixes:
  - id: move-aside
    when: not-a-directory
    summary:
      en: move {{not-a-directory}} aside
      zh: 把 {{not-a-directory}} 移走
    risk: restart
    caution:
      en: If it is a link to a disk that holds the data, mount that disk instead.
      zh: 如果它指向存有数据的磁盘，请改为挂载该磁盘。
    commands:
      - 'ls -ld {{not-a-directory}}'
      - 'test ! -d {{not-a-directory}} && mv -T --backup=numbered {{not-a-directory}} {{not-a-directory}}.kbdiag && {{restart}}'
    verify: '{{verify-node}}'
    rollback: 'systemctl stop {{unit}} && mv -T {{not-a-directory}} {{not-a-directory}}.new && mv -T {{not-a-directory}}.kbdiag {{not-a-directory}}'
  - id: remove-drop-in
    when: foreign-drop-in
    summary:
      en: switch kubeadm's drop-in off
      zh: 停用 kubeadm 的 drop-in
    risk: restart
    commands:
      - for f in /etc/systemd/system/kubelet.service.d/10-kubeadm.conf /usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf; do [ ! -e "$f" ] || mv --backup=numbered "$f" "$f.kbdiag"; done
      - systemctl daemon-reload && systemctl restart kubelet
    verify: '{{verify-node}}'
    rollback: for f in /{etc,usr/lib}/systemd/system/kubelet.service.d/10-kubeadm.conf; do [ ! -e "$f.kbdiag" ] || mv "$f.kbdiag" "$f"; done; systemctl daemon-reload
  - id: reset
    unless: foreign-drop-in|k3s|rke2|k0s|microk8s|not-a-directory|data-held-by-other-process
    summary:
      en: save the old state, reset the node, and then run init or join again
      zh: 保存旧状态并重置节点，然后重新执行 init 或 join
    risk: data-loss
    caution:
      en: A reset takes this node out of its cluster, and on the only control-plane node it ends that cluster. Be sure that the old one is not wanted.
      zh: reset 会让本节点退出集群；如果它是唯一的控制平面节点，整个集群将不复存在。请先确认旧集群已不再需要。
    commands:
      - B=$(mktemp -d /root/before-reset.XXXXXX) && tar --ignore-failed-read -C / -czf "$B/state.tgz" etc/kubernetes var/lib/etcd var/lib/kubelet/pki var/lib/kubelet/config.yaml var/lib/kubelet/kubeadm-flags.env && kubeadm reset -f
    verify: 'ls -A /etc/kubernetes/manifests; ss -ltn ''sport = :10250''   # both empty; after init or join, kubectl get nodes,pods -A'
    rollback: tar -C / -xzf "$(ls -t /root/before-reset.*/state.tgz | head -n 1)" && systemctl restart kubelet
  - id: stop-old-kubelet
    unless: not-a-directory
    when: k3s|rke2|k0s|microk8s
    summary:
      en: stop the kubelet of the earlier installation
      zh: 停用之前安装的 kubelet
    risk: restart
    caution:
      en: Be sure that the earlier cluster is not wanted. Its containers run on until the next reboot.
      zh: 请先确认旧集群已不再需要。它的容器会一直运行到下次重启。
    commands: systemctl disable --now kubelet && {{restart}}
    verify: '{{verify-node}}'
    rollback: systemctl enable --now kubelet

references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-reset/
