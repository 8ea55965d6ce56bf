cause: runtime-endpoint-wrong
prior: usual
title:
  en: The wrong runtime socket is used, or none was chosen
  zh: 运行时套接字配置错误或未指定
explanation:
  en: The kubelet, kubeadm and crictl each have their own setting for the CRI socket. It names a socket that no runtime serves, or kubeadm found several and will not guess.
  zh: kubelet、kubeadm 和 crictl 各有自己的 CRI 套接字设置。当前设置指向的套接字没有运行时在监听，或者 kubeadm 发现了多个而不愿猜测。
consequences: [runtime-not-running]

signatures:
  - id: cri-endpoint-ambiguous
    role: fatal
    program: kubeadm
    match: 'found multiple CRI (?:sockets|endpoints)'
    examples:
      - 'Found multiple CRI sockets, please use --cri-socket to select one'
      - 'found multiple CRI endpoints on the host'
    source: kubernetes 1.20 cmd/kubeadm/app/util/runtime/runtime.go; kubeadm 1.34
  - id: cri-endpoint-invalid
    role: fault
    match:
      - 'only support unix socket endpoint'
      - '(?:kubelet|endpoint).{0,80}protocol "\w+" not supported'
      - 'unsupported CRI runtime: "(?:containerd|cri-?o|unix|/)'
      - 'only URL scheme "unix" is supported'
      - 'docker\.sock.{0,160}error reading server preface'
      - 'doesn''t have kubeadm\.alpha\.kubernetes\.io/cri-socket annotation'
    examples:
      - 'only support unix socket endpoint'
      - 'failed to run Kubelet: protocol "http" not supported'
      - 'failed to run Kubelet: unsupported CRI runtime: "containerd"'
      - 'nodeRegistration.criSocket: Invalid value: "tcp://localhost:2375": only URL scheme "unix" is supported, got "tcp"'
      - '"command failed" err="failed to run Kubelet: validate service connection: validate CRI v1 runtime API for endpoint "unix:///var/run/docker.sock": rpc error: code = Unavailable desc = connection error: desc = "error reading server preface: http2: frame too large""'
      - '[upgrade/config] FATAL: failed to get node registration: node n1 doesn''t have kubeadm.alpha.kubernetes.io/cri-socket annotation'
    source: kubernetes 1.20 pkg/kubelet/util/util_unix.go and kubelet.go; kubeadm 1.34; containerd vendor/google.golang.org/grpc/internal/transport/http2_client.go; kubernetes 1.20.2 cmd/kubeadm/app/util/config/cluster.go
  - id: cri-endpoint-unset
    role: fatal
    program: kubelet
    match:
      - 'runtime endpoint address was not specified or empty'
      - 'dial unix:? missing address'
    examples:
      - 'runtime endpoint address was not specified or empty'
      - 'transport: Error while dialing dial unix: missing address'
    source: https://github.com/kubernetes/kubernetes/issues/115824; https://github.com/kubernetes/kubelet/issues/37
    reported: true
  - id: cri-socket-unusual
    role: fault
    match: '(?:runtime API|runtime service|container runtime).{0,400}dial unix (?P<socket>/\S+): connect: no such file'
    unless: 'dial unix \S*(?:/containerd/containerd|/crio/crio|run/cri-dockerd|/cri-dockerd/cri-dockerd|/dockershim|/docker|/k0s/containerd|/common/run/containerd)\.sock|/containerd/s/|\.ttrpc|cilium|calico|multus|/cni/|kube-ovn|antrea'
    examples: 'validate CRI v1 runtime API for endpoint "unix:///run/containerd.sock": dial unix /run/containerd.sock: connect: no such file or directory'
    source: Go net, through grpc-go; kubelet 1.34
  - id: node-runs-containerd
    role: context
    match:
      - 'containerd://\d'
      - 'daemon-containerd is running'
    examples:
      - 'containerd://1.7.20'
      - 'Service snap.microk8s.daemon-containerd is running'
    source: kubernetes 1.20 pkg/kubelet/nodestatus/setters.go; microk8s scripts/inspect.sh

terms:
  right-socket:
    - {when: running-crio, is: /var/run/crio/crio.sock}
    - {when: running-cri-docker, is: /var/run/cri-dockerd.sock}
    - {when: running-containerd, is: /run/containerd/containerd.sock}
    - is: '{{runtime-socket}}'
  point-kubelet-at:
    - is: 'for f in /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml /var/lib/kubelet/instance-config.yaml /etc/default/kubelet /etc/sysconfig/kubelet; do [ ! -f $f ] || { {{backup}} $f $f.kbdiag && sed -i -E "s#(--container-runtime-endpoint[= ]|containerRuntimeEndpoint:\s*)(\"[^\" ]*\"|[^\" ]*)#\1unix://$socket#" $f; }; done; f=/var/lib/kubelet/kubeadm-flags.env; [ ! -f $f ] || grep -q runtime-endpoint $f || sed -i "s#ARGS=\"#&--container-runtime-endpoint=unix://$socket #" $f'
  restore-kubelet-endpoint:
    - is: for f in /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/config.yaml /var/lib/kubelet/instance-config.yaml /etc/default/kubelet /etc/sysconfig/kubelet; do [ ! -f $f.kbdiag ] || cp -a $f.kbdiag $f; done; systemctl restart kubelet

checks:
  - run: systemctl list-units --all --no-pager containerd.service crio.service cri-docker.service docker.service
    decidesFix: true
    unless: k3s|rke2|k0s|microk8s
    answeredBy: ["ServiceState:containerd", "ServiceState:crio", "ServiceState:cri-docker"]
    why:
      en: which runtime this node really runs
      zh: 查看本节点实际运行的是哪个运行时
    sample: |
      UNIT               LOAD   ACTIVE SUB     DESCRIPTION
      containerd.service loaded active running containerd container runtime
  - run: cat /var/lib/kubelet/kubeadm-flags.env
    unless: k3s|rke2|k0s|microk8s|cri-endpoint-ambiguous
    answeredBy: "Option:kubelet container-runtime-endpoint"
    why:
      en: the socket that the kubelet is given
      zh: 查看 kubelet 配置的套接字
    sample: KUBELET_KUBEADM_ARGS="--container-runtime-endpoint=unix:///var/run/containerd/containerd.sock"

fixes:
  - id: choose-for-kubeadm
    when: cri-endpoint-ambiguous
    summary:
      en: add --cri-socket to your kubeadm command, or nodeRegistration.criSocket to its file; this tries it
      zh: 在 kubeadm 命令中加上 --cri-socket（或在配置文件中设置 nodeRegistration.criSocket）；以下命令可先验证
    risk: none
    caution:
      en: Name the runtime that you mean to use. For Docker it is unix:///var/run/cri-dockerd.sock.
      zh: 请填写你打算使用的运行时；Docker 对应 unix:///var/run/cri-dockerd.sock。
    commands: kubeadm init phase preflight --cri-socket unix://{{right-socket}}
    verify: crictl --runtime-endpoint unix://{{right-socket}} version
  - id: kubelet
    unless: cri-endpoint-ambiguous|crictl-guesses-endpoint|k3s|rke2|k0s|microk8s
    summary:
      en: point the kubelet at {{right-socket}}
      zh: 把 kubelet 指向 {{right-socket}}
    risk: restart
    caution:
      en: If kubeadm did not install this kubelet, set --container-runtime-endpoint in its unit.
      zh: 如果 kubelet 不是 kubeadm 安装的，请在其 unit 文件中设置 --container-runtime-endpoint。
    commands:
      - socket={{right-socket}}; test -S $socket && { {{point-kubelet-at}}; }
      - systemctl restart kubelet
    verify: '{{verify-node}}'
    rollback: '{{restore-kubelet-endpoint}}'
  - id: crictl
    when: crictl-guesses-endpoint|k3s|rke2
    summary:
      en: tell crictl which socket to use
      zh: 为 crictl 指定套接字
    risk: none
    commands:
      - touch /etc/crictl.yaml && {{backup}} /etc/crictl.yaml /etc/crictl.yaml.kbdiag
      - sed -i -E '/^(runtime|image)-endpoint:/d' /etc/crictl.yaml && echo 'runtime-endpoint:' unix://{{right-socket}} >> /etc/crictl.yaml
    verify: '{{crictl}} ps'
    rollback: cp -a /etc/crictl.yaml.kbdiag /etc/crictl.yaml

references:
  - https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/install-kubeadm/#installing-runtime
