cause: kubelet-dropin-missing
prior: usual
consequences: [kubelet-not-bootstrapped]
title:
  en: The kubelet starts without kubeadm's systemd drop-in
  zh: kubelet 启动时缺少 kubeadm 的 systemd drop-in
explanation:
  en: 10-kubeadm.conf gives the kubelet its configuration and kubeconfig. Without it the kubelet runs bare, never starts the control plane or joins the cluster, and kubeadm times out.
  zh: kubelet 的配置文件和 kubeconfig 都由 10-kubeadm.conf 传入。缺少它时 kubelet 不带参数运行，既不会启动控制平面也不会加入集群，kubeadm 最终超时。

signatures:
  - id: kubelet-standalone
    role: context
    program: kubelet
    match:
      - 'standalone mode, no API client'
      - 'No api server defined - no'
      - 'Kubelet is running in standalone mode'
      - 'no api servers specified'
      - 'assuming standalone kubelet|initialization, kubelet running in standalone mode'
    examples:
      - '"Standalone mode, no API client"'
      - 'No api server defined - no events will be sent to API server.'
      - '"Kubelet is running in standalone mode, will skip API server sync"'
      - 'no api servers specified'
      - 'kubernetes.io/csi: kubeclient not set, assuming standalone kubelet'
    source: kubernetes 1.20 cmd/kubelet/app/server.go; kubelet 1.34; kubelet 1.5; kubernetes 1.20 pkg/volume/csi/csi_plugin.go
  - id: kubelet-no-client
    role: fatal
    program: kubelet
    match: 'no client provided, cannot use webhook auth'
    examples: 'failed to run Kubelet: no client provided, cannot use webhook authentication'
    source: kubernetes 1.20 cmd/kubelet/app/auth.go
  - id: kubelet-unit-absent
    role: context
    program: kubeadm
    match: 'kubelet service does not exist'
    examples: '[WARNING Service-Kubelet]: kubelet service does not exist'
    source: kubernetes 1.20 cmd/kubeadm/app/preflight/checks.go
  - id: kubelet-packaged-unit
    role: context
    match: 'kubelet: The Kubernetes Node Agent'
    examples: 'Started kubelet: The Kubernetes Node Agent.'
    source: https://github.com/kubernetes/kubernetes/issues/83936
    reported: true

checks:
  - use: unit-status
  - use: unit-file

fixes:
  - id: restore
    summary:
      en: put kubeadm's drop-in back
      zh: 恢复 kubeadm 的 drop-in 文件
    risk: restart
    caution:
      en: Only for a node that kubeadm manages.
      zh: 仅适用于由 kubeadm 管理的节点。
    commands:
      - systemctl cat kubelet >/dev/null 2>&1 || { printf '%s\n' '[Service]' "ExecStart={{kubelet-binary}}" Restart=always RestartSec=10 '[Install]' WantedBy=multi-user.target >> /etc/systemd/system/kubelet.service && systemctl enable kubelet; }
      - mkdir -p /etc/systemd/system/kubelet.service.d && cd /etc/systemd/system/kubelet.service.d
      - '[ ! -e 10-kubeadm.conf ] || {{backup}} 10-kubeadm.conf 10-kubeadm.conf.kbdiag'
      - printf '%s\n' '[Service]' 'Environment="KUBELET_KUBECONFIG_ARGS=--bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf"' 'Environment="KUBELET_CONFIG_ARGS=--config=/var/lib/kubelet/config.yaml"' 'EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env' 'EnvironmentFile=-/etc/default/kubelet' 'EnvironmentFile=-/etc/sysconfig/kubelet' 'ExecStart=' "ExecStart={{kubelet-binary}}"' $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS' >> 10-kubeadm.conf
      - systemctl daemon-reload && systemctl restart kubelet
    verify: systemctl status kubelet --no-pager | grep 10-kubeadm.conf && {{verify-node}}
    rollback: cd /etc/systemd/system/kubelet.service.d && mv 10-kubeadm.conf /root/ && { [ ! -e 10-kubeadm.conf.kbdiag ] || cp -a 10-kubeadm.conf.kbdiag 10-kubeadm.conf; } && systemctl daemon-reload

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/kubelet-integration/
