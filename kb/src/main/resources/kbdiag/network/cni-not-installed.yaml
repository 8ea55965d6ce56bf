cause: cni-not-installed
prior: common
followsAnything: true
title: {en: "No pod network has been deployed", zh: "尚未部署 Pod 网络插件"}
explanation:
  en: The node stays NotReady until a network plugin writes its file to /etc/cni/net.d. kubeadm installs none. If one was applied, its own pod is not running, and that pod's log holds the real cause.
  zh: 在网络插件把配置写入 /etc/cni/net.d 之前，节点会一直处于 NotReady。kubeadm 不会安装网络插件。如果已经部署过，说明插件自身的 Pod 没有运行，真正的原因在该 Pod 的日志里。

terms:
  cni-conf-dir:
    - {when: rke2, is: '/etc/cni/net.d'}
    - {when: k3s, is: '/var/lib/rancher/k3s/agent/etc/cni/net.d'}
    - {when: microk8s, is: '/var/snap/microk8s/current/args/cni-network'}
    - {is: '/etc/cni/net.d'}

signatures:
  - id: cni-not-ready
    role: symptom
    program: kubelet
    match:
      - 'cni config uninitiali|cni plugin not initiali'
      - 'no (?:valid )?networks found in|no network config found in'
      - 'No CNI configuration file in|Missing CNI default network'
      - 'NetworkPluginNotReady|runtime network not ready'
    examples:
      - 'NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
      - 'Unable to update cni config: no networks found in /etc/cni/net.d'
      - 'No CNI configuration file in /etc/cni/net.d/. Has your network provider started?'
      - 'Container runtime network not ready: NetworkReady=false'
    source: kubernetes 1.20 pkg/kubelet/dockershim/network/cni/cni.go; containerd's go-cni errors.go; cri-o's ocicni.go, old and new
  - id: cni-agent-file-missing
    role: fault
    match:
      - '127\.0\.0\.1:6784: (?:connect|getsockopt): connection refused'
      - 'unable to connect to Cilium (?:daemon|agent)'
      - '/run/flannel/subnet\.env: no such file'
      - '/var/lib/calico/nodename: no such file|check that the calico/node container is running'
    examples:
      - 'unable to allocate IP address: dial tcp 127.0.0.1:6784: connect: connection refused'
      - 'plugin type="cilium-cni" failed (add): unable to connect to Cilium daemon'
      - 'plugin type="flannel" failed (add): open /run/flannel/subnet.env: no such file or directory'
      - 'stat /var/lib/calico/nodename: no such file or directory'
    source: calico 3.31 cni-plugin/pkg/plugin/plugin.go; the plugins of flannel, Weave Net and Cilium, from public reports
    reported: true
  - id: cni-agent-silent
    role: fault
    match:
      - 'still waiting for readinessindicatorfile'
      - 'AddNetwork gRPC call.*connection refused'
      - 'ClusterInformation: resource does not exist'
      - 'Calico is currently not ready to process requests'
      - 'failed to find the primary CNI plugin'
      - 'multus\.sock: connect: no such file'
    examples:
      - 'have you checked that your default network is ready? still waiting for readinessindicatorfile'
      - 'Error received from AddNetwork gRPC call: dial tcp 127.0.0.1:50051: connect: connection refused'
      - 'error getting ClusterInformation: resource does not exist: ClusterInformation(default)'
      - 'plugin type="calico" failed (add): Calico is currently not ready to process requests'
      - '[error] failed to find the primary CNI plugin: failed to find the cluster master CNI plugin: could not find a plugin configuration in /host/etc/cni/net.d'
      - 'plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): failed to send CNI request: Post "http://dummy/cni": dial unix /run/multus/multus.sock: connect: no such file or directory'
    source: multus-cni; amazon-vpc-cni-k8s; calico 3.31 cni-plugin/pkg/plugin/plugin.go; calico cni-plugin/pkg/plugin/plugin.go; multus-cni pkg/server/config/manager.go, pkg/server/api/api.go
  - id: cni-manifest-refused
    role: fault
    match: '(?:flannel|calico|canal|weave).*no matches for kind "DaemonSet"'
    examples: 'unable to recognize "kube-flannel.yml": no matches for kind "DaemonSet" in version "extensions/v1beta1"'
    source: kubernetes 1.20 apimachinery/pkg/api/meta/errors.go
  - id: flannel-lacks-role
    role: fatal
    match:
      - 'error retrieving pod spec.*(?:does not allow access|is forbidden)'
      - 'failed to acquire lease: .{0,120}(?:does not allow access|is forbidden)'
    examples:
      - 'error retrieving pod spec for ''kube-system/kube-flannel-ds-x2'': the server does not allow access to the requested resource'
      - 'E0304 10:00:01.118311       1 network.go:102] failed to register network: failed to acquire lease: the server does not allow access to the requested resource (put nodes worker3)'
    source: https://github.com/flannel-io/flannel/issues/671; https://github.com/flannel-io/flannel/issues/688
    reported: true

sharedChecks:
  - id: cni-files
    run: ls -l {{cni-conf-dir}}
    answeredBy: Directory:{{cni-conf-dir}}
    why: {en: "the first file in alphabetical order is the network in use", zh: "按字母顺序排在最前的文件就是实际使用的网络配置"}
    sample: |
      total 4
      -rw-r--r-- 1 root root 292 Mar  4 10:00 10-flannel.conflist
  - id: cni-agent-log
    run: tail -n 30 /var/log/pods/*{flannel,calico-node,canal,cilium}*/*/*.log 2>/dev/null
    why: {en: "why the network plugin's own pod stops", zh: "查看网络插件自身的 Pod 为何退出"}
    sample: 'E0304 10:00:01.118311       1 main.go:289] Error registering network: failed to acquire lease: node "worker3" pod cidr not assigned'

checks:
  - run: '{{kubectl}} get pods -A -o wide'
    answeredBy: PodState
    why:
      en: whether a network plugin's pod exists on this node, and whether it runs
      zh: 查看本节点上是否有网络插件的 Pod，以及它是否在运行
    sample: |
      NAMESPACE      NAME                    READY   STATUS             RESTARTS   AGE
      kube-flannel   kube-flannel-ds-x7k2p   0/1     CrashLoopBackOff   7          14m
  - use: cni-files
  - use: cni-agent-log

fixes:
  - id: deploy-flannel
    summary: {en: "deploy one network plugin, such as flannel", zh: "部署一个网络插件，例如 flannel"}
    risk: none
    where: kubectl
    unless: rke2|k0s|microk8s|cni-pod-present
    caution:
      en: Only if the cluster has no other plugin. The cluster must have been made with --pod-network-cidr; if that is not 10.244.0.0/16, change Network in the manifest.
      zh: 仅当集群中没有其他网络插件时才可执行。创建集群时必须指定过 --pod-network-cidr；如果不是 10.244.0.0/16，请修改清单中的 Network。
    commands: '{{kubectl}} apply -f https://github.com/flannel-io/flannel/releases/latest/download/kube-flannel.yml'
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the images of flannel}" && {{kubectl}} apply -f ./kube-flannel.yml'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} delete namespace kube-flannel'
  - id: restart-plugin
    summary: {en: "have the network plugin write its files again", zh: "让网络插件重新写入其配置文件"}
    risk: restart
    where: kubectl
    caution:
      en: If its pod then fails again, its log holds the real cause.
      zh: 如果其 Pod 再次失败，真正的原因在它的日志里。
    commands: '{{kubectl}} get daemonsets -A --no-headers | awk ''$2 ~ /flannel|calico-node|canal|cilium|weave/ {print $1, $2}'' | while read -r space name; do {{kubectl}} -n "$space" rollout restart daemonset "$name"; done'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n "${NAMESPACE:?}" rollout undo daemonset "${DAEMONSET:?}"'

references:
  - https://kubernetes.io/docs/concepts/cluster-administration/addons/
