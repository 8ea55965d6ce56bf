- name: a flag that was removed
  cause: k3s-option-invalid
  verdict: diagnosed
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="flag provided but not defined: -no-deploy"

- name: only the end of the usage is shown
  cause: k3s-option-invalid
  verdict: diagnosed
  input: |
    Jun 09 08:00:01 edge2 k3s[840]:    --kubelet-arg value     (agent/flags) Customized flag for kubelet process
    Jun 09 08:00:01 edge2 systemd[1]: k3s-agent.service: Main process exited, code=exited, status=1/FAILURE

- name: an agent with no token
  cause: k3s-option-invalid
  also: join-token-invalid
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2025-06-09T08:00:01Z" level=fatal msg="--token is required"

- name: a retired option
  cause: k3s-option-invalid
  input: |
    FATA[0000] no-deploy flag is deprecated. Use --disable instead.

- name: the reset was left in the configuration
  cause: k3s-option-invalid
  input: |
    Jun 09 08:00:01 cp1 rke2[840]: time="2025-06-09T08:00:01Z" level=fatal msg="cannot perform cluster-reset while server URL is set - remove server from configuration before resetting"

- name: a slip on the command line
  cause: k3s-option-invalid
  input: |
    root@edge2:~# k3s server --cluster-init=yes
    invalid boolean value "yes" for -cluster-init: parse error

- name: config.yaml does not parse
  cause: k3s-option-invalid
  verdict: diagnosed
  input: |
    Jun 09 08:00:01 cp1 rke2[840]: time="2025-06-09T08:00:01Z" level=fatal msg="yaml: line 2: did not find expected ',' or ']'"
    root@cp1:~# cat /etc/rancher/rke2/config.yaml
    tls-san: [cp.example.org
    cni: calico
    node-label:
      - zone=a
    root@cp1:~#

- name: a server's flag on an agent
  cause: k3s-option-invalid
  input: |
    root@edge2:~# systemctl is-active k3s-agent
    failed
    root@edge2:~# systemctl cat k3s-agent
    # /etc/systemd/system/k3s-agent.service
    [Service]
    ExecStart=/usr/local/bin/k3s agent --disable=traefik

- name: the flag is typed by hand
  cause: k3s-option-invalid
  verdict: diagnosed
  input: |
    k3s version v1.30.4+k3s1 (98262b5d)
    flag provided but not defined: -no-deploy

- name: etcd words it the same way
  not: k3s-option-invalid
  input: |
    Jun 09 08:00:01 db1 etcd[840]: flag provided but not defined: -enable-v2

- name: a misspelt key
  open: k3s-option-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=warning msg="Unknown flag --sever found in config.yaml, skipping"
    rke2-agent.service: Main process exited, code=exited, status=1/FAILURE

- name: k3s 1.0 joins with no token
  cause: k3s-option-invalid
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="starting kubernetes: preparing server: K3S_TOKEN is required to join a cluster"

- name: a variable in the command line was empty
  cause: k3s-option-invalid
  input: |
    + k3s server --node-ip  --disable traefik

- name: k3s option refused, in the words of system-agent install and k3s and RKE2
  cause: k3s-option-invalid
  input: |
    [FATAL] You must select at least one role.
    level=fatal msg="multiple global unicast addresses defined for eth1, please set ip from one of [10.0.0.5 10.0.0.6]"
    level=fatal msg="incorrectly formatted control plane resource request specified: kube-apiserver-cpu"
    level=fatal msg="Runtime image reg.example.com/rancher/rke2-runtime:latest is not a not a reference to a digest or version tag matching pattern ^v[0-9]"

- name: a CIS profile that this release has dropped
  cause: k3s-option-invalid
  input: |
    level=fatal msg="cis-1.23 profile is deprecated. Please use 'cis' instead."

- name: a numbered CIS profile on a release that dropped it
  cause: k3s-option-invalid
  kind: indirect
  input: |
    rke2 version v1.31.2+rke2r1
    profile: cis-1.23
    Job for rke2-server.service failed because the control process exited with error code.

- name: a numbered CIS profile on a release that still takes it
  not: k3s-option-invalid
  input: |
    rke2 version v1.27.9+rke2r1
    profile: cis-1.23
    Job for rke2-server.service failed because the control process exited with error code.

- name: a bare YAML error from k3s
  cause: k3s-option-invalid
  kind: indirect
  input: |
    k3s version v1.29.4+k3s1 (94e29e2e)
    The service fails to start:
    yaml: line 4: did not find expected key
