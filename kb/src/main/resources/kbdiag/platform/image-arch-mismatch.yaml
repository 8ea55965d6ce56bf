cause: image-arch-mismatch
prior: usual
title: {en: "The image was built for another CPU architecture", zh: "镜像的 CPU 架构与主机不符"}
explanation:
  en: "An image that was pulled, saved or pushed on an x86 machine holds that architecture alone, and its programs cannot run here. When it is the pause image, every sandbox dies at once and the real error is not logged."
  zh: "在 x86 机器上 pull、save 或 push 的镜像只包含该架构，其中的程序无法在本机运行。若出问题的是 pause 镜像，所有沙箱都会立即退出，而真正的错误不会写入日志。"
consequences: [runtime-not-running, sandbox-image-unavailable, image-not-found]

terms:
  suspect-image:
    - is: "{{image}}"
    - is: "{{pause-image}}"
    - when: kubelet-on-docker|docker-alone
      is: '$(docker images | awk ''/pause/ {print $1":"$2; exit}'')'
    - is: '$({{crictl}} images | awk ''/pause/ {print $1":"$2; exit}'')'

signatures:
  - id: image-platform-absent
    role: fault
    match:
      - 'no match for platform in manifest'
      - 'no matching manifest for (?:linux|unknown)'
      - 'no image found in (?:manifest list|image index) for architecture'
      - 'was found but.{0,40} does not match the specified platform'
      - 'image operating system "\w+" cannot be used on this platform'
      - 'incompatible image architecture'
      - 'image might be filtered out'
    examples:
      - 'failed to pull and unpack image "example.org/web:1": no match for platform in manifest: not found'
      - 'no matching manifest for linux/arm64/v8 in the manifest list entries'
      - 'no image found in manifest list for architecture "arm64"'
      - 'image with reference web:1 was found but its platform (linux/amd64) does not match the specified platform (linux/arm64)'
      - 'image operating system "windows" cannot be used on this platform'
      - 'X Exiting due to GUEST_PROVISION: Error: incompatible image architecture'
      - 'ctr: image might be filtered out'
    source: containerd 1.7 images/image.go; moby distribution/pull_v2.go, distribution/config.go and daemon/images/image.go; containers/image internal/manifest; minikube pkg/minikube/reason/known_issues.go; containerd images/handlers.go
  - id: container-exec-format
    role: fault
    match:
      - 'exec user process caused:? ?"exec format'
      - '(?:^|[ "=])exec /\S+: exec format error'
      - 'exec container process .{0,120}Exec format error'
    examples:
      - 'standard_init_linux.go:211: exec user process caused "exec format error"'
      - 'exec /usr/local/bin/kube-proxy: exec format error'
      - 'exec container process `/pause`: Exec format error'
    source: runc 1.0 and 1.1 libcontainer/standard_init_linux.go; crun src/libcrun/container.c
  - id: emulator-lacks-loader
    role: fault
    match: 'rosetta error: failed to open elf'
    examples: 'rosetta error: failed to open elf at /lib64/ld-linux-x86-64.so.2'
    source: reports of x86 programs in containers on Apple silicon
    reported: true
  - id: image-platform-warning
    role: context
    match: 'does not match the (?:detected host|expected) platform'
    examples: 'The requested image''s platform (linux/amd64) does not match the detected host platform (linux/arm64/v8)'
    source: moby daemon/create.go; containers/common libimage/platform.go
  - id: emulated-program-crashed
    role: fault
    match: 'qemu: uncaught target signal'
    examples: 'qemu: uncaught target signal 11 (Segmentation fault) - core dumped'
    source: QEMU linux-user/signal.c
  - id: image-named-for-cpu
    role: context
    match:
      - '/(?:pause|kube-proxy|kube-apiserver|hyperkube|etcd)-(?P<cpu>amd64|arm64):'
      - '/flannel:v[\d.]+-(?P<cpu>amd64|arm64)'
      - '(?:k3s-airgap-images|rke2-images[\w-]*\.linux)-(?P<cpu>amd64|arm64)\.tar'
    examples:
      - 'k8s.gcr.io/pause-amd64:3.1'
      - 'quay.io/coreos/flannel:v0.11.0-arm64'
      - 'Importing images from /var/lib/rancher/k3s/agent/images/k3s-airgap-images-amd64.tar'
    source: the names of Kubernetes' and flannel's images for one architecture, and of the image archives of k3s and RKE2

checks:
  - run: "{{crictl}} inspecti {{suspect-image}} | grep -i architecture"
    unless: kubelet-on-docker|docker-alone|container-exec-format|image-platform-absent
    answeredBy: ImageArch
    why: {en: "the pause image's architecture, which must be the host's", zh: "查看 pause 镜像的架构，它必须与主机一致"}
    sample: '      "architecture": "amd64",'
  - run: "docker image inspect {{suspect-image}} | grep -i architecture"
    when: kubelet-on-docker|docker-alone
    unless: container-exec-format|image-platform-absent
    answeredBy: ImageArch
    why: {en: "the pause image's architecture, which must be the host's", zh: "查看 pause 镜像的架构，它必须与主机一致"}
    sample: '        "Architecture": "amd64",'
  - run: uname -m
    answeredBy: Arch
    why: {en: "the host's architecture", zh: "查看主机的 CPU 架构"}
    sample: aarch64

fixes:
  - id: mirror-every-architecture
    summary: {en: "copy the image to your registry with all its architectures", zh: "将镜像连同所有架构一起复制到你的镜像仓库"}
    where: registry
    risk: none
    caution:
      en: "Set SOURCE to the upstream image and MIRROR to its name in your registry, for every image that was mirrored the same way. If upstream has no build for this CPU, choose a tag that has."
      zh: "将 SOURCE 设为上游镜像，MIRROR 设为它在你仓库中的名称；以同样方式转存的镜像都要重做。若上游没有该架构的版本，请换用支持的标签。"
    commands:
      - 'skopeo copy --all "docker://${SOURCE:?}" "docker://${MIRROR:?}"'
    offline:
      - 'skopeo copy --all "docker://${SOURCE:?}" dir:image  # where there is internet; then carry the folder over'
      - 'skopeo copy --all dir:image "docker://${MIRROR:?}"'
    verify: 'skopeo inspect --raw "docker://${MIRROR:?}" | grep architecture'
    rollback: "# push the earlier image to the same tag again"
  - id: pull-again
    unless: image-platform-absent|kubelet-on-docker|docker-alone
    summary: {en: "drop the cached image, so that the right one is pulled", zh: "删除本地缓存的镜像，以便重新拉取正确的版本"}
    risk: restart
    caution:
      en: "Only once the registry or air-gap archive holds the right architecture. Repeat it for each wrong image; this names the pause image unless another is known."
      zh: "须在镜像仓库或离线包已包含正确架构之后执行。每个有问题的镜像都要处理；未指明其他镜像时，这里处理的是 pause 镜像。"
    commands:
      - 'i={{suspect-image}}; {{ctr}} images tag --force $i $i-kbdiag && {{ctr}} images rm $i && {{crictl}} pull $i'
      - '{{restart-runtime}}'
    offline:
      - '{{ctr}} images import ./images.tar && {{restart-runtime}}  # an archive saved for this architecture'
    verify: "{{verify-node}}"
    rollback: 'i={{suspect-image}}; {{ctr}} images tag --force ${i%-kbdiag}-kbdiag ${i%-kbdiag}'
  - id: pull-again-with-docker
    when: kubelet-on-docker|docker-alone
    unless: image-platform-absent
    summary: {en: "pull the image again for this architecture", zh: "按本机架构重新拉取镜像"}
    risk: none
    caution:
      en: "Only once the registry holds the right architecture. Repeat it for each wrong image."
      zh: "须在镜像仓库已包含正确架构之后执行。每个有问题的镜像都要处理。"
    commands:
      - 'i={{suspect-image}}; docker tag $i $i-kbdiag && docker pull $i'
    offline:
      - 'docker load -i ./images.tar  # an archive saved for this architecture'
    verify: "{{verify-node}}"
    rollback: 'i={{suspect-image}}; docker tag ${i%-kbdiag}-kbdiag ${i%-kbdiag}'

references:
  - https://docs.docker.com/build/building/multi-platform/
