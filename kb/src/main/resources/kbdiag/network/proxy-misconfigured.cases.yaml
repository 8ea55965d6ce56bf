- name: the kubelet dials the proxy
  cause: proxy-misconfigured
  fix: NO_PROXY
  input: |
    E0304 10:00:01.118311     952 reflector.go:138] Get "https://10.4.0.9:6443/api": proxyconnect tcp: dial tcp 10.4.0.3:3128: connect: connection refused

- name: the proxy forbids the server
  cause: proxy-misconfigured
  input: |
    [WARNING HTTPProxy]: Connection to "https://10.4.0.9" uses proxy "http://proxy.corp.example:3128". If that is not intended, adjust your proxy settings
    I0304 10:00:01.118311    2210 round_trippers.go:553] Get "https://10.4.0.9:6443/healthz?timeout=10s": Forbidden
    error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster

- name: only the shell has the proxy
  cause: proxy-misconfigured
  fix: HTTPS_PROXY
  input: |
    # env | grep -i _proxy
    https_proxy=http://proxy.corp.example:3128
    # docker pull nginx
    Error response from daemon: Get "https://registry-1.docker.io/v2/": dial tcp 192.0.2.26:443: i/o timeout

- name: a proxy alone is no fault
  silent: true
  not: proxy-misconfigured
  input: |
    # env | grep -i _proxy
    https_proxy=http://proxy.corp.example:3128

- name: old kubeadm warns and then waits for ever
  cause: proxy-misconfigured
  decidable: false
  input: |
    [preflight] WARNING: Connection to "https://10.4.0.9:6443" uses proxy "http://10.4.0.2:3128". If that is not intended, adjust your proxy settings
    [apiclient] Created API client, waiting for the control plane to become ready

- name: minikube warns
  open: proxy-misconfigured
  input: |
    ! You appear to be using a proxy, but your NO_PROXY environment does not include the minikube IP (192.168.49.2).

- name: the proxy refuses the tunnel under Kubespray
  cause: proxy-misconfigured
  fix: additional_no_proxy
  input: |
    TASK [kubernetes/kubeadm : Join to cluster] ****
    Get https://10.4.0.9:6443/version: Tunnel or SSL Forbidden

- name: the server may be outside the private ranges
  cause: proxy-misconfigured
  fix: 'NO_PROXY.*\$server'
  input: |
    May 12 09:30:10 w1 kubelet[910]: E0512 09:30:10.101010     910 kubelet_node_status.go:107] "Unable to register node with API server" err="Post \"https://203.0.113.9:6443/api/v1/nodes\": proxyconnect tcp: dial tcp 10.4.0.2:3128: connect: connection refused" node="w1"

- name: proxy connect failed, in the words of rancher-agent and curl and go
  cause: proxy-misconfigured
  input: |
    level=error msg="Failed to connect to proxy. Empty dialer response" error="proxy: unknown scheme: https"
    curl: (5) Could not resolve proxy: proxy.example.com
    failed to pull image: Get "https://registry.k8s.io/v2/": invalid proxy address "http://proxy ex:3128": parse error
    level=fatal msg="failed to create proxy dialer: unsupported proxy scheme: htp"
    curl: (56) CONNECT tunnel failed, response 403

- name: proxy refuses tunnel, in the words of etcd client
  cause: proxy-misconfigured
  input: |
    grpc: addrConn.createTransport failed to connect to {10.0.0.5:2379}. Err: connection error: desc = "transport: Error while dialing failed to do connect handshake, response: "HTTP/1.1 403 Forbidden""

- name: the proxy answers for the kubelet
  cause: proxy-misconfigured
  kind: indirect
  input: |
    root@cp1:~# cat /etc/systemd/system/k3s.service.env
    HTTPS_PROXY="http://proxy.example.com:3128"
    NO_PROXY="127.0.0.1,localhost"
    root@cp1:~# kubectl logs -n kube-system coredns-5d78c9869d-x7k2p
    Error from server: Get "https://worker1:10250/containerLogs/kube-system/coredns-5d78c9869d-x7k2p/coredns": Not Found

- name: a proxy's page answers for etcd
  cause: proxy-misconfigured
  input: |
    failed to check the health of member 0a1b on http://10.0.0.5:2379: invalid character '<' looking for beginning of value

- name: the proxy refuses the tunnel with another status
  cause: proxy-misconfigured
  input: |
    E0304 10:00:01.118311 811 controller.go:136] failed to ensure lease exists: Get "https://cp1.example.com:6443/api/v1/nodes/cp1": Not Found
