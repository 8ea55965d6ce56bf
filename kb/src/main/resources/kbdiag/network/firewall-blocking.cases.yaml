- name: the host answers ping but not the port
  cause: firewall-blocking
  fix: rich-rule
  input: |
    # ping -c 1 10.4.0.9
    64 bytes from 10.4.0.9: icmp_seq=1 ttl=64 time=0.4 ms
    # nc -vz 10.4.0.9 6443
    nc: connect to 10.4.0.9 port 6443 (tcp) failed: No route to host

- name: a join is rejected, and firewalld is on
  cause: firewall-blocking
  input: |
    [WARNING Firewalld]: firewalld is active, please ensure ports [10250] are open or your cluster may not function correctly
    error execution phase preflight: couldn't validate the identity of the API Server: client rate limiter Wait returned an error: context deadline exceeded
    I0304 10:00:01.118311    2210 token.go:217] [discovery] Failed to request cluster-info, will try again: Get "https://10.4.0.9:6443/api": dial tcp 10.4.0.9:6443: connect: no route to host
    # firewall-cmd --state
    running
    # ping -c 1 10.4.0.9
    64 bytes from 10.4.0.9: icmp_seq=1 ttl=64 time=0.4 ms

- name: RKE's check and the kernel's log
  cause: firewall-blocking
  input: |
    FATA[0041] [network] Host [10.4.0.21] is not able to connect to the following ports: [10.4.0.9:2379]. Please check network policies and firewall rules
    [ 8121.120312] [UFW BLOCK] IN=eth0 OUT= SRC=10.4.0.21 DST=10.4.0.9 PROTO=TCP SPT=40112 DPT=2379 WINDOW=64240

- name: Docker's bridge is in the wrong zone
  cause: firewall-blocking
  fix: remove-interface
  input: |
    Mar 04 10:00:01 build1 dockerd[8145]: failed to start daemon: Error initializing network controller: Failed to program NAT chain: ZONE_CONFLICT: 'docker0' already bound to a zone

- name: firewalld was restarted under Docker
  cause: firewall-blocking
  fix: restart docker
  input: |
    docker: Error response from daemon: driver failed programming external connectivity on endpoint rancher: (iptables failed: iptables --wait -t nat -A DOCKER -p tcp -d 0/0 --dport 443 -j DNAT --to-destination 172.17.0.2:443 ! -i docker0: iptables: No chain/target/match by that name.

- name: stopping firewalld cures it
  cause: firewall-blocking
  input: |
    # systemctl is-active k3s
    failed
    # systemctl stop firewalld
    # systemctl restart k3s
    # kubectl get nodes
    NAME   STATUS   ROLES                  AGE   VERSION
    cp1    Ready    control-plane,master   2m    v1.30.4+k3s1

- name: the port answers
  not: firewall-blocking
  input: |
    time="2025-03-04T10:00:01Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": context deadline exceeded"
    # curl -k https://10.4.0.9:6443/ping
    pong

- name: an active firewall alone is no fault
  silent: true
  input: |
    # firewall-cmd --state
    running

- name: firewalld lacks Docker's zone
  cause: firewall-blocking
  fix: new-zone=docker
  input: |
    failed to start daemon: Error initializing network controller: Failed to program NAT chain: INVALID_ZONE: docker

- name: MicroK8s warns of the forward policy
  cause: firewall-blocking
  input: |
    WARNING:  IPtables FORWARD policy is DROP. Consider enabling traffic forwarding
    dial tcp 10.152.183.1:443: i/o timeout

- name: rke port check failed, in the words of kubespray
  cause: firewall-blocking
  input: |
    TASK [kubernetes/preinstall : Stop if access_ip is not pingable] ****

- name: an early RKE finds ports closed
  cause: firewall-blocking
  input: |
    [network] Port check for ports: [10.0.0.5:2380, 10.0.0.6:2380] failed on host: [10.0.0.7]

- name: a firewall logs its drops under a prefix of its own
  cause: firewall-blocking
  input: |
    The second server cannot join.
    Mar 04 10:00:01 cp1 kernel: INPUT-DROP: IN=ens192 OUT= SRC=192.0.2.12 DST=192.0.2.11 LEN=60 PROTO=TCP SPT=40112 DPT=9345

- name: the image's own rules end in a reject
  cause: firewall-blocking
  kind: indirect
  input: |
    The agent cannot reach the server.
    $ iptables -S INPUT
    -A INPUT -p tcp -m tcp --dport 22 -j ACCEPT
    -A INPUT -j REJECT --reject-with icmp-host-prohibited

- name: a closed chain on a host where nothing fails
  silent: true
  input: |
    $ iptables -S INPUT
    -P INPUT DROP

- name: Kubespray's checks pass, or are skipped
  silent: true
  input: |
    TASK [kubernetes/preinstall : Stop if access_ip is not pingable] ****
    ok: [cp1]
    TASK [kubernetes/preinstall : Stop if ip var does not match local ips] ****
    skipping: [cp1]
    TASK [kubernetes/preinstall : Stop if memory is too small for nodes] ****
    Tuesday 04 March 2025  10:00:01 +0000 (0:00:00.051)       0:00:21.114 ****
    ok: [cp1] => {
        "changed": false,
        "msg": "All assertions passed"
    }

- name: Kubespray's check passes on one host and fails on the next
  cause: firewall-blocking
  not: host-out-of-memory
  input: |
    TASK [kubernetes/preinstall : Stop if memory is too small for nodes] ****
    ok: [cp1]
    TASK [kubernetes/preinstall : Stop if access_ip is not pingable] ****
    ok: [cp1]
    fatal: [worker3]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1}

- name: the ports of Kubernetes are open, and that of BGP is not
  cause: firewall-blocking
  kind: indirect
  input: |
    Readiness probe failed: calico/node is not ready: BIRD is not ready: BGP not established with 192.0.2.12
    # firewall-cmd --list-ports
    6443/tcp 10250/tcp
