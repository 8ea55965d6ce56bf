cause: cni-credentials-expired
prior: rare
title: {en: "The network plugin's token is no longer valid", zh: "网络插件的 token 已失效"}
explanation:
  en: Calico and Multus keep a service account token in a file on the node, which their pod renews. After a jump of the clock, a long suspend or a reinstall, the API server refuses the stored token and no pod gets a network.
  zh: Calico 和 Multus 会把 service account token 保存在节点上的文件中，并由各自的 Pod 负责续期。时间跳变、长时间挂起或重装之后，API server 不再接受该 token，所有 Pod 都无法获得网络。

signatures:
  - id: calico-token-refused
    role: fault
    match:
      - 'connection is unauthorized: Unauthorized'
      - 'Multus: .*error (?:getting|waiting for) pod: Unauthorized'
      - '(?:failed \((?:add|delete)\)|pod "\S+" network|for sandbox "\w+"): Unauthorized'
      - 'Unable to create token for CNI kubeconfig.{0,40}Unauthorized'
      - 'network: connection is unauthorized(?:$|[,\]"])'
      - 'error at storage engine: .{0,60}Unauthorized'
      - 'error adding container to network "\S+": Unauthorized'
    examples:
      - 'plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized'
      - 'Multus: [default/web]: error getting pod: Unauthorized'
      - 'plugin type="calico" failed (add): Unauthorized'
      - 'cni-installer/<nil> <nil>: Unable to create token for CNI kubeconfig error=Unauthorized'
      - 'NetworkPlugin cni failed to set up pod "web-0_shop" network: connection is unauthorized'
      - 'error adding container to network "storage": error at storage engine: Unauthorized'
      - 'plugin type="multus" name="multus-cni-network" failed (add): [shop/web-0:k8s-pod-network]: error adding container to network "k8s-pod-network": Unauthorized'
    source: Calico's and Multus's plugins, as the runtime quotes them; calico cni-plugin/pkg/install/install.go; https://github.com/kubernetes/kubernetes/issues/81371; whereabouts pkg/ipam; https://github.com/projectcalico/calico/issues/7171
    reported: true

checks:
  - use: clock

fixes:
  - id: restart-plugin
    summary: {en: "restart the plugin's pods, which write a new token", zh: "重启插件的 Pod，使其写入新的 token"}
    risk: restart
    where: kubectl
    caution:
      en: Set the clock right first. If the plugin has been removed, move its file out of /etc/cni/net.d instead.
      zh: 请先校准系统时间。如果该插件已卸载，请把它的配置文件移出 /etc/cni/net.d。
    commands: '{{kubectl}} get daemonsets -A --no-headers | awk ''$2 ~ /calico-node|canal|multus/ {print $1, $2}'' | while read -r space name; do {{kubectl}} -n "$space" rollout restart daemonset "$name"; done'
    verify: '{{verify-node}}'
    rollback: '{{kubectl}} -n "${NAMESPACE:?}" rollout undo daemonset "${DAEMONSET:?}"'

references:
  - https://docs.tigera.io/calico/latest/operations/troubleshoot/troubleshooting
