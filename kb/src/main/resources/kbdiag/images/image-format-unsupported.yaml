cause: image-format-unsupported
prior: rare
title:
  en: The runtime cannot read the image's format
  zh: 运行时不支持该镜像的格式
explanation:
  en: Old Docker cannot read images in the OCI format, which current build tools push. Current containerd and Docker no longer read schema 1, the format of the oldest images.
  zh: 旧版 Docker 无法读取新版构建工具推送的 OCI 格式镜像；新版 containerd 和 Docker 则不再支持最早的 schema 1 格式。
consequences: [sandbox-image-unavailable, registry-unreachable, image-not-found]

signatures:
  - id: image-format-too-old
    role: fault
    match:
      - 'media type \S+ is no longer supported since containerd'
      - 'support for Docker Image Format v1 and'
      - '(?:pull|convert).{0,200}manifest\.v1\+prettyjws'
      - 'Pulling Schema 1 images have been deprecated'
      - 'schema 1 support is disabled by default'
    unless: 'level=warn'
    examples:
      - 'media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1'
      - 'support for Docker Image Format v1 and'
      - 'failed to get converter for "application/vnd.docker.distribution.manifest.v1+prettyjws"'
      - 'failed to pull image "reg.example.com/app:1": Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0.'
      - 'Failed to pull image "example/old": [DEPRECATION NOTICE] Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default'
    source: containerd 2.2 client/pull.go; moby 29 daemon/internal/builder-next; https://github.com/ndless-nspire/Ndless/issues/281; https://github.com/gitopsbook/resources/issues/36
    reported: true
  - id: image-format-too-new
    role: fault
    match:
      - 'missing signature key'
      - 'mediaType in manifest should be'
      - 'unsupported manifest media type'
      - 'failed to get stream processor for'
      - 'unsupported image-specific operation on artifact'
    examples:
      - 'missing signature key'
      - 'mediaType in manifest should be'
      - 'unsupported manifest media type'
      - 'failed to pull and unpack image "reg.example.com/app:1": failed to extract layer sha256:ab: failed to get stream processor for application/vnd.in-toto+json: no processor for media-type'
      - 'parsing image configuration: unsupported image-specific operation on artifact with type "application/vnd.example.config.v1+json"'
    source: docker/libtrust jsonsign.go; docker/distribution manifests.go, as moby 29 has it; containerd core/diff/apply/apply.go; containers/image internal/manifest/errors.go
  - id: image-layer-not-tar
    role: fault
    match: 'failed to register layer:.{0,80}invalid tar header'
    examples: 'failed to register layer: Error processing tar file(exit status 1): archive/tar: invalid tar header'
    source: moby distribution/xfer/download.go; Go's archive/tar

checks:
  - use: pull-again

fixes:
  - id: convert
    where: registry
    offline: 'skopeo copy --format v2s2 "docker-archive:${ARCHIVE:?an archive with the image}" "docker://${COPY:?a new name for the copy}"'
    summary:
      en: copy the image to a registry of yours in the schema 2 format, which old and new runtimes read
      zh: 将镜像以新旧运行时都支持的 schema 2 格式复制到自有仓库
    risk: none
    caution:
      en: Then name the copy in the workload. For a Docker too old for OCI images, an upgrade mends every image at once.
      zh: 随后请在工作负载中改用新的镜像名。如果是 Docker 过旧而不支持 OCI 镜像，升级 Docker 可一并解决。
    commands:
      - 'skopeo copy --format v2s2 "docker://{{failed-image}}" "docker://${COPY:?a new name for the copy}"'
    verify: '{{pull}} "${COPY:?}"'
    rollback: 'skopeo delete "docker://${COPY:?}"'

references:
  - https://github.com/containerd/containerd/blob/main/docs/containerd-2.0.md
