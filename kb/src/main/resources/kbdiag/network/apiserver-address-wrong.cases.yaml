- name: nobody holds the virtual address
  cause: apiserver-address-wrong
  fix: ip addr add
  input: |
    # kubeadm init --control-plane-endpoint 10.4.0.100:6443
    [init] Using Kubernetes version: v1.30.2
    E0304 10:00:01.118311     952 reflector.go:138] Get "https://10.4.0.100:6443/api": dial tcp 10.4.0.100:6443: connect: no route to host

- name: an RKE2 agent joins on the wrong port
  cause: apiserver-address-wrong
  fix: '9345'
  input: |
    # cat /etc/rancher/rke2/config.yaml
    server: https://10.4.0.9:6443
    # journalctl -u rke2-agent -n 1
    time="2025-03-04T10:00:01Z" level=error msg="failed to get CA certs: https://127.0.0.1:6444/cacerts: 401 Unauthorized"

- name: the scheme is missing
  cause: apiserver-address-wrong
  input: |
    time="2025-03-04T10:00:01Z" level=fatal msg="only https:// URLs are supported, invalid scheme: cp1:6443"

- name: the endpoint's name is unknown
  cause: apiserver-address-wrong
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Get "https://api.corp.example:6443/api": dial tcp: lookup api.corp.example on 10.4.0.2:53: no such host

- name: a join is refused
  cause: apiserver-address-wrong
  input: |
    [discovery] Failed to request cluster info, will try again: [Get https://10.4.0.8:6443/api/v1/namespaces/kube-public/configmaps/cluster-info: dial tcp 10.4.0.8:6443: connect: connection refused]

- name: the address is dead
  cause: apiserver-address-wrong
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Get "https://10.4.0.8:6443/api": dial tcp 10.4.0.8:6443: connect: no route to host
    # ping -c 1 10.4.0.8
    From 10.4.0.21 icmp_seq=1 Destination Host Unreachable

- name: behind the local load balancer nothing listens
  cause: apiserver-address-wrong
  input: |
    time="2025-03-04T10:00:01Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"
    # curl -k https://10.4.0.8:6443/ping
    curl: (7) Failed to connect to 10.4.0.8 port 6443 after 1 ms: Connection refused

- name: a refusal alone follows nearly everything
  not: apiserver-address-wrong
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Get "https://10.4.0.9:6443/api": dial tcp 10.4.0.9:6443: connect: connection refused

- name: the join address has no port
  cause: apiserver-address-wrong
  input: |
    discovery.bootstrapToken.apiServerEndpoint: Invalid value: "10.4.0.9": address 10.4.0.9: missing port in address

- name: an old kubelet calls port 8080
  cause: apiserver-address-wrong
  input: |
    E0304 10:00:01.118311     812 reflector.go:203] Failed to list *api.Node: Get http://10.4.0.9:8080/api/v1/nodes: dial tcp 10.4.0.9:8080: getsockopt: connection refused

- name: the join URL has no port
  cause: apiserver-address-wrong
  decidable: false
  input: |
    # curl -sfL https://get.k3s.io | K3S_URL=https://10.4.0.9 K3S_TOKEN=[redacted] sh -
    [INFO]  systemd: Starting k3s-agent

- name: server url malformed, in the words of kubelet
  cause: apiserver-address-wrong
  input: |
    failed to run Kubelet: host must be a URL or a host:port pair: "https://:6443 "

- name: server is something else, in the words of kubelet
  cause: apiserver-address-wrong
  input: |
    Failed to list *v1.Node: Get "http://10.0.0.5:6443/api/v1/nodes": Client sent an HTTP request to an HTTPS server.

- name: Rancher's agent is sent to an address where Rancher is not
  cause: apiserver-address-wrong
  input: |
    ERROR: https://localhost/ping is not accessible (Failed to connect to localhost port 443: Connection refused)
    ERROR: https://rancher.example.com/ping is not accessible (The requested URL returned error: 404)

- name: a balancer that speaks HTTP answers for the server
  cause: apiserver-address-wrong
  input: |
    failed to get CA certs: https://127.0.0.1:6444/cacerts: 400 Bad Request

- name: the endpoint's name resolves to the joining node
  cause: apiserver-address-wrong
  kind: indirect
  input: |
    error execution phase preflight: couldn't validate the identity of the API Server: Get "https://api.example.com:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 127.0.0.1:6443: connect: connection refused

- name: the server is named by multicast DNS
  cause: apiserver-address-wrong
  kind: indirect
  input: |
    time="2025-03-04T10:00:01Z" level=info msg="Adding server to load balancer k3s-agent-load-balancer: cp1.local:6443"
    time="2025-03-04T10:00:03Z" level=error msg="failed to get CA certs: Get \"https://127.0.0.1:6444/cacerts\": EOF"

- name: a guest with nothing but its NAT adapter
  cause: apiserver-address-wrong
  kind: indirect
  input: |
    error execution phase preflight: couldn't validate the identity of the API Server
    $ ip -br addr
    lo       UNKNOWN  127.0.0.1/8
    enp0s3   UP       10.0.2.15/24
