- name: no login
  cause: registry-auth-failed
  fix: secret
  input: |
    Failed to pull image "hub.corp.example/web:1": pull access denied, repository does not exist or may require authorization: authorization failed: no basic auth credentials

- name: a private registry denies the pull
  cause: registry-auth-failed
  input: |
    Failed to pull image "hub.corp.example/web:1": failed to resolve reference "hub.corp.example/web:1": pull access denied, repository does not exist or may require authorization: server message: insufficient_scope: authorization failed

- name: a 403 is probably the login
  cause: registry-auth-failed
  input: |
    Failed to pull image "hub.corp.example/web:1": failed to resolve reference "hub.corp.example/web:1": unexpected status from HEAD request to https://hub.corp.example/v2/web/manifests/1: 403 Forbidden

- name: the hint to log in is printed for a missing image too
  not: registry-auth-failed
  open: registry-auth-failed
  input: |
    Error response from daemon: pull access denied for corp/wbe, repository does not exist or may require 'docker login': denied: requested access to the resource is denied

- name: registry forbids, in the words of dockerd and kubelet
  cause: registry-auth-failed
  input: |
    error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH, out: ``
    Failed getting credential from external registry credential provider: error execing credential provider plugin ecr-credential-provider for image x: exit status 1

- name: the pull secret is missing
  cause: registry-auth-failed
  kind: indirect
  input: |
    Unable to retrieve some image pull secrets (mirror-login); attempting to pull the image may not succeed.
    Back-off pulling image "registry.example.org/calico/node:v3.27.0"

- name: a missing pull secret that no pull needs
  not: registry-auth-failed
  input: |
    Unable to retrieve some image pull secrets (mirror-login); attempting to pull the image may not succeed.
