- name: a reinstalled agent
  cause: node-name-conflict
  fix: node-password
  input: |
    Mar 04 10:00:01 worker3 k3s[655]: time="2025-03-04T10:00:01Z" level=info msg="Waiting to retrieve agent configuration; server is not ready: Node password rejected, duplicate hostname or contents of '/etc/rancher/node/password' may not match server node-passwd entry"

- name: a clone joins with kubeadm
  cause: node-name-conflict
  input: |
    error execution phase kubelet-start: a Node with name "debian" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node

- name: the agent sees only the status
  cause: node-name-conflict
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="https://10.4.0.9:6443/v1-k3s/serving-kubelet.crt: 403 Forbidden"

- name: a 401 is the token
  cause: join-token-invalid
  not: node-name-conflict
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="https://10.4.0.9:6443/v1-k3s/serving-kubelet.crt: 401 Unauthorized"

- name: a second server of the same name
  cause: node-name-conflict
  input: |
    time="2020-03-04T10:00:01Z" level=fatal msg="preparing server: start managed database: joining etcd cluster: Failed to join etcd cluster due to duplicate node names"

- name: an agent keeps the name of its image
  open: node-name-conflict
  silent: true
  input: |
    $ hostname
    raspberrypi
    $ journalctl -u k3s-agent
    Mar 04 10:00:01 raspberrypi systemd[1]: k3s-agent.service: Main process exited, code=exited, status=1/FAILURE

- name: sealos finds two hosts of one name
  cause: node-name-conflict
  input: |
    Error: hostname cannot be repeated, please set different hostname
