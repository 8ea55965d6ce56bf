cause: image-not-found
prior: common
title: {en: "The image is not in the registry or the air-gap archive", zh: "镜像仓库或离线包中没有该镜像"}
explanation:
  en: The name or tag is misspelt, a mirror has not copied it or keeps it under another path, or the archive that was loaded belongs to another release. Some registries answer "access denied" for a repository that does not exist.
  zh: 镜像名称或标签写错、镜像站尚未同步或路径不同，或者导入的离线包属于其他版本。有些仓库对不存在的镜像会返回 “access denied”。
consequences: [registry-unreachable]

signatures:
  - id: image-missing
    role: fault
    match:
      - 'manifest unknown|manifest for \S+ not found'
      - 'failed to resolve (?:reference|image)(?: "\S+")?: \S+: not found'
      - 'NotFound desc = failed to (?:pull|resolve)'
      - '(?:\bpull(?:ing)?\b|PullImage|ImagePull\b|https?://[^\s/]+/(?:v2/|v1/_ping)|resolve (?:reference|image)|container registry).*(?:name unknown|404 Not Found|(?:repository|artifact|image) \S+ not found)'
      - 'is not present with pull policy of Never|ErrImageNeverPull'
      - 'InvalidImageName|couldn''t parse image (?:reference|name)'
      - 'short-name "\S+" did not resolve'
      - 'MANIFEST_UNKNOWN'
      - 'Tag \S+ not found in repository'
      - 'short name mode is enforcing, but image name'
      - 'NotFound desc = .{0,40}pulling image'
      - 'repository name not known to registry'
      - 'Tag \S+ was deleted or has expired'
    unless: 'sandbox image|/[\w-]*pause[\w-]*[:/@]|no match for platform|no matching manifest|content digest|snapshot|failed to extract|media type|no pull access|executable file'
    examples:
      - 'manifest for hub.corp.example/web:9 not found: manifest unknown'
      - 'failed to resolve reference "hub.corp.example/web:9": hub.corp.example/web:9: not found'
      - 'rpc error: code = NotFound desc = failed to pull and unpack image'
      - 'Failed to pull image "hub.corp.example/web:9": unknown: artifact web:9 not found'
      - 'Container image "web:9" is not present with pull policy of Never'
      - 'Error: InvalidImageName'
      - 'short-name "web:9" did not resolve to an alias'
      - 'GET https://index.docker.io/v2/rancher/rke2-runtime/manifests/v9: MANIFEST_UNKNOWN'
      - 'Tag v9 not found in repository docker.io/rancher/rancher'
      - 'short name mode is enforcing, but image name nginx:1 returns ambiguous list'
      - 'rpc error: code = NotFound desc = error pulling image: 1 error(s) occurred:'
      - 'GET https://registry.example.org/v2/rancher/rke2-runtime/manifests/v1.30.1-rke2r1: NAME_UNKNOWN: repository name not known to registry'
      - 'reading manifest v3 in quay.io/example/agent: unknown: Tag v3 was deleted or has expired. To pull, revive via time machine'
    source: containerd 2.2 core/remotes/docker/resolver.go; moby 29 daemon/internal/distribution/errors.go; containers/image 5.36; kubernetes 1.20 pkg/kubelet/images; Harbor's answer, from public reports; moby 1.10 distribution/pull_v1.go; cri-o 1.36 internal/storage/image.go; https://github.com/siderolabs/talos/issues/13835; distribution registry/api/v2/errors.go; Quay's manifest endpoint
    reported: true
  - id: pause-image-missing
    role: fault
    match: 'pause[\w-]*:[\w.-]+:? not found'
    examples: 'registry.k8s.io/pause:9.9: not found'
    source: containerd 2.2 core/remotes/docker/resolver.go
  - id: archive-lacks-runtime-image
    role: context
    program: rke2
    match: 'from tarball.*not found in any file in'
    examples: 'Failed to load runtime image rancher/rke2-runtime:v1.30.4-rke2r1 from tarball: no local image available for rancher/rke2-runtime:v1.30.4-rke2r1: not found in any file in /var/lib/rancher/rke2/agent/images'
    source: rke2 1.34 pkg/bootstrap/bootstrap.go, with the reason as public reports quote it
    reported: true
  - id: image-archive-unreadable
    role: fault
    match:
      - 'Error encountered while importing \S+ .{0,200}(?:unexpected EOF|invalid tar header|magic number|invalid header|unrecognized image format)'
    examples:
      - 'Error encountered while importing /var/lib/rancher/k3s/agent/images/a.tar: unexpected EOF'
    source: k3s pkg/agent/containerd/containerd.go; wharfie pkg/tarfile/tarfile.go
  - id: said-air-gapped
    role: context
    match:
      - '\bairgap|\bair[ -]gapped|\bair-gap\b'
      - '\boffline (?:install|host|node|cluster|environment)'
      - '离线安装|离线部署|离线环境'
    examples:
      - 'This is an air-gapped cluster'
      - 'An offline install of the agent'
      - '离线安装之后'
    source: an operator's words

checks:
  - use: pull-again
  - run: ls -l /var/lib/rancher/{{distro}}/agent/images
    when: k3s|rke2
    why:
      en: the air-gap archives must be those of exactly this release and architecture
      zh: 离线镜像包的版本和架构必须与当前安装完全一致
    sample: |
      total 412040
      -rw-r--r-- 1 root root 421926912 Mar  4 10:00 k3s-airgap-images-amd64.tar

fixes:
  - id: load-archive
    summary: {en: "load the air-gap archive of exactly this release", zh: "导入与当前版本完全一致的离线镜像包"}
    risk: restart
    when: k3s|rke2
    unless: rancher-in-docker
    commands:
      - mkdir -p /var/lib/rancher/{{distro}}/agent/images && cp --backup=numbered "${ARCHIVE:?the air-gap image archive}" /var/lib/rancher/{{distro}}/agent/images/
      - '{{restart}}'
    verify: '{{verify-node}}'
    rollback: rm "/var/lib/rancher/{{distro}}/agent/images/${ARCHIVE##*/}"
  - id: retag
    summary:
      en: pull the image under the name that it really has, and give it the expected one
      zh: 用镜像的实际名称拉取，再打上所需的标签
    risk: none
    unless: docker|crio
    stopgap: true
    caution:
      en: To make it last, correct the name in the manifest, or push the image to the registry.
      zh: 若要长期生效，请改正清单中的镜像名称，或把镜像推送到仓库。
    commands: '{{ctr}} images pull "${SOURCE:?where the image really is}" && {{ctr}} images tag "$SOURCE" "{{failed-image}}"'
    offline: '{{ctr}} images import "${ARCHIVE:?an archive with the image}"'
    verify: '{{verify-node}}'
    rollback: '{{ctr}} images rm "{{failed-image}}"'
  - id: retag-docker
    summary:
      en: pull the image under the name that it really has, and give it the expected one
      zh: 用镜像的实际名称拉取，再打上所需的标签
    risk: none
    when: docker
    stopgap: true
    caution:
      en: To make it last, correct the name in the manifest, or push the image to the registry.
      zh: 若要长期生效，请改正清单中的镜像名称，或把镜像推送到仓库。
    commands: docker pull "${SOURCE:?where the image really is}" && docker tag "$SOURCE" "{{failed-image}}"
    offline: docker load -i "${ARCHIVE:?an archive with the image}"
    verify: '{{verify-node}}'
    rollback: docker rmi "{{failed-image}}"

references:
  - https://kubernetes.io/docs/concepts/containers/images/
  - https://docs.rke2.io/install/airgap
