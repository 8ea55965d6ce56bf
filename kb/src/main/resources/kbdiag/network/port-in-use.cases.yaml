- name: the listing names the holder
  cause: port-in-use
  fix: nginx
  input: |
    time="2025-03-04T10:00:01Z" level=fatal msg="starting kubernetes: listen tcp :6443: bind: address already in use"
    # ss -lntp
    LISTEN 0      511          0.0.0.0:6443       0.0.0.0:*    users:(("nginx",pid=811,fd=6))

- name: kubeadm's check
  cause: port-in-use
  input: |
    [preflight] Some fatal errors occurred:
        [ERROR Port-2379]: Port 2379 is in use

- name: a container has the port
  cause: port-in-use
  fix: docker stop
  input: |
    docker: Error response from daemon: driver failed programming external connectivity on endpoint rancher: Bind for 0.0.0.0:443 failed: port is already allocated.
    # ss -lntp
    LISTEN 0      4096         0.0.0.0:443        0.0.0.0:*    users:(("docker-proxy",pid=811,fd=4))

- name: the address is not named
  cause: port-in-use
  input: |
    Warning  FailedScheduling  default-scheduler  0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.
    F0304 10:00:01.118311     952 server.go:156] bind: address already in use

- name: kube-proxy goes on without a node port
  not: port-in-use
  input: |
    E0304 10:00:01.118311       1 proxier.go:1600] "can't open port, skipping it" err="listen tcp4 :30080: bind: address already in use"

- name: a leftover socket file is no port
  not: port-in-use
  input: |
    F0304 10:00:01.118311     952 server.go:156] listen unix /run/plugin.sock: bind: address already in use

- name: the port has been freed
  verdict: inconclusive
  open: port-in-use
  input: |
    F0304 10:00:01.118311     952 server.go:156] listen tcp 0.0.0.0:10250: bind: address already in use
    # ss -lntp
    State  Recv-Q Send-Q Local Address:Port  Peer Address:Port Process
    LISTEN 0      128          0.0.0.0:22         0.0.0.0:*    users:(("sshd",pid=811,fd=3))

- name: the pager cuts the error
  cause: port-in-use
  input: |
    Mar 04 10:00:01 cp1 k3s[812]: Error: failed to create listener: listen tcp 127.0.0.1:6444: bind: addr>

- name: sealos's check
  cause: port-in-use
  input: |
    ERROR [2024-03-04 10:00:01] >> Port: 10249 occupied. Please turn off port service.

- name: port taken in other words, in the words of Docker Desktop on Windows and docker desktop
  cause: port-in-use
  input: |
    Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:6443 -> 127.0.0.1:0: listen tcp 0.0.0.0:6443: bind: Only one usage of each socket address (protocol/network address/port) is normally permitted.
    docker: Error response from daemon: Ports are not available: exposing port TCP 0.0.0.0:6443 -> 0.0.0.0:0: listen tcp 0.0.0.0:6443: bind: An attempt was made to access a socket in a way forbidden by its access permissions.

- name: MicroK8s still runs beside k3s
  cause: port-in-use
  kind: indirect
  input: |
    # systemctl is-active k3s
    failed
    # ss -lntp | grep 10250
    LISTEN 0 4096 *:10250 *:* users:(("kubelite",pid=912,fd=7))

- name: RKE2 runs a kubelet of its own
  not: port-in-use
  input: |
    # systemctl is-active rke2-server
    failed
    # ss -lntp | grep 10250
    LISTEN 0 4096 *:10250 *:* users:(("kubelet",pid=912,fd=7))

- name: Docker's proxy cannot listen on a published port, and the reason is cut off
  cause: port-in-use
  input: |
    driver failed programming external connectivity on endpoint web: Error starting userland proxy: listen tcp4 0.0.0.0:64
