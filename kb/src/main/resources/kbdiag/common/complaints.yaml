signatures:
  - id: said-not-to-work
    role: context
    match:
      - '(?:\bnot|n''t|\bnever|\bcannot|\bfail(?:s|ed)? to|\bno longer|\brefuses to) (?:start|come (?:up|back)|join|become ready|go ready|boot|register|work)\b'
      - '\b(?:keeps?|kept) (?:on )?(?:restarting|crashing|failing|dying|exiting)'
      - '\b(?:restarts?|crash(?:es)?|exits?|dies) (?:within|every|again|constantly|repeatedly|immediately|at once|at start|on start|after a few)'
      - '\b(?:pods?|containers?|node|kubelet|k3s|rancher)\b[\w ]{0,20} (?:restarts?|crash(?:es)?|hangs?)(?:$|[.;,]| together| from time)'
      - '\b(?:in|into|stays?|remains?|stuck|is|are|goes|went|becomes?|became) (?:a |an |in |at |on )?(?:CrashLoopBackOff|crash ?loop|restart loop|boot ?loop|ContainerCreating|CreateContainerError|ImagePullBackOff|NotReady)'
      - '\b(?:init|join|install|installation|upgrade|start|startup|service|kubelet|k3s|rke2|docker|containerd|etcd) (?:then |still |always |now )?(?:fails|hangs|times out|gets stuck|is stuck|is not healthy)\b'
      - '\bexits (?:with )?(?:code )?(?:1|2|12[5-7]|13[2-9]|255)\b'
      - '起不来了|一直起不来|启动失败|无法启动|不能启动|启动不了|一直重启|不断重启|反复重启|无法加入|加入失败|初始化失败|一直卡在'
      - '\b(?:pods?|agents?|nodes?|workers?)\b[\w ]{0,30} (?:cannot|can''t|can not) (?:reach|talk|ping|communicate)\b'
      - '网络不通|无法通信|无法互通'
      - '\bno (?:new )?pods? (?:starts?|gets? a sandbox)\b'
      - '\bpods? (?:have no|has no|lost(?: the| their| all)?) (?:outbound )?(?:traffic|network|connectivity)\b'
    unless:
      - '^(?:#|//|if |when |in case |unless |[-*] )'
      - '\?$'
    examples:
      - 'k3s does not start on this board'
      - 'the agent keeps restarting'
      - 'Rancher restarts within a minute'
      - 'all pods on it restart.'
      - 'CoreDNS stays in ContainerCreating'
      - 'kubeadm join hangs'
      - 'the pause container exits 139'
      - '节点重启后 kubelet 无法启动'
      - 'pods on different nodes cannot talk'
      - '跨节点网络不通'
      - 'no new pod starts on this node'
      - 'the pods lost their network overnight'
    source: how operators word it in public reports; no program prints it
    reported: true
