# What systemd says of a failed unit when the line with its exit status is not shown.
signatures:
  - id: unit-failed
    role: context
    program: systemd
    match:
      - '(?P<unit>[\w.-]*(?:kube|k3s|rke2|k0s|microk8s|rancher|containerd|docker|crio|etcd)[\w.-]*)\.service:? (?:Failed with result .exit-code|Start request repeated too quickly|(?:Unit )?entered failed state)'
      - 'start request repeated too quickly for (?P<unit>[\w.-]*(?:kube|k3s|rke2|containerd|docker|crio|etcd)[\w.-]*)\.service'
      # A pattern that spells a digit makes every count of a crash loop a kind of line of its own, which is slow.
      - '(?P<unit>[\w.-]*(?:kube|k\ds|rke\d|rancher|containerd|docker|crio|etcd)[\w.-]*)\.service: Scheduled restart job, restart counter is at \d\d'
      - 'ExecStart=\S*/(?P<unit>kubelet|k3s|rke2|k0s|containerd|docker|crio|etcd)d? .*code=exited, status=[1-9]'
    examples:
      - 'containerd.service: Failed with result ''exit-code''.'
      - 'docker.service: Start request repeated too quickly.'
      - 'Unit docker.service entered failed state.'
      - 'start request repeated too quickly for docker.service'
      - 'kubelet.service: Scheduled restart job, restart counter is at 58.'
      - 'Process: 812 ExecStart=/usr/bin/dockerd -H fd:// (code=exited, status=1/FAILURE)'
    source: systemd 219 and 257 src/core/unit.c and service.c; systemd 257 src/systemctl/systemctl-show.c
