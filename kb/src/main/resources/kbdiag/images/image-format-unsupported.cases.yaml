- name: containerd 2 and a schema 1 image
  cause: image-format-unsupported
  fix: v2s2
  input: |
    Failed to pull image "hub.corp.example/old:1": not implemented: media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported since containerd v2.1

- name: Docker 1.13 and an OCI image
  cause: image-format-unsupported
  kind: indirect
  input: |
    [root@w1 ~]# docker pull hub.corp.example/web:2
    missing signature key

- name: the tag does not exist
  not: image-format-unsupported
  input: |
    Failed to pull image "hub.corp.example/web:9": manifest unknown

- name: image format too old, in the words of containerd
  cause: image-format-unsupported
  input: |
    failed to pull image "reg.example.com/app:1": Pulling Schema 1 images have been deprecated and disabled by default since containerd v2.0.

- name: image format too new, in the words of containerd
  cause: image-format-unsupported
  input: |
    failed to pull and unpack image "reg.example.com/app:1": failed to extract layer sha256:ab: failed to get stream processor for application/vnd.in-toto+json: no processor for media-type

- name: Docker has switched schema 1 off
  cause: image-format-unsupported
  input: |
    Failed to pull image "example/old": [DEPRECATION NOTICE] Docker Image Format v1 and Docker Image manifest version 2, schema 1 support is disabled by default

- name: the name is that of an artifact, not an image
  cause: image-format-unsupported
  input: |
    parsing image configuration: unsupported image-specific operation on artifact with type "application/vnd.example.config.v1+json"

- name: a layer does not unpack, as when an old Docker is given zstd
  cause: image-format-unsupported
  input: |
    failed to register layer: Error processing tar file(exit status 1): archive/tar: invalid tar header
