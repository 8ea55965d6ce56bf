- name: Docker Hub says so
  cause: registry-rate-limited
  input: |
    Error response from daemon: toomanyrequests: You have reached your unauthenticated pull rate limit.

- name: only the status is shown, for the pause image
  cause: registry-rate-limited
  input: |
    failed to get sandbox image "rancher/mirrored-pause:3.6": failed to pull image "rancher/mirrored-pause:3.6": unexpected status code https://registry-1.docker.io/v2/rancher/mirrored-pause/manifests/3.6: 429 Too Many Requests

- name: a busy API server is not a registry
  not: registry-rate-limited
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Failed to watch *v1.Pod: 429 Too Many Requests

- name: other forms of the limit
  cause: registry-rate-limited
  input: |
    error parsing HTTP 429 response body: invalid character 'T' looking for beginning of value
    unexpected status code https://registry-1.docker.io/v2/library/busybox/manifests/1: 429 Too Ma>
    ratelimit-remaining: 0;w=21600

- name: pulls are left
  not: registry-rate-limited
  input: |
    ratelimit-remaining: 40;w=21600
    Back-off pulling image "busybox:1"
