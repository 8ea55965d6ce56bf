- name: kubectl alone
  cause: kubectl-not-configured
  fix: KUBECONFIG
  input: |
    The connection to the server localhost:8080 was refused - did you specify the right host or port?

- name: after a good init
  cause: kubectl-not-configured
  input: |
    Your Kubernetes control-plane has initialized successfully!
    root@cp1:~# kubectl get nodes
    E0609 07:41:02.118311     952 memcache.go:265] couldn't get current server API group list: Get "http://localhost:8080/api?timeout=32s": dial tcp 127.0.0.1:8080: connect: connection refused

- name: the service has failed too
  not: kubectl-not-configured
  input: |
    The connection to the server localhost:8080 was refused - did you specify the right host or port?
    root@cp1:~# systemctl is-active k3s
    failed

- name: kubectl default address, in the words of helm
  cause: kubectl-not-configured
  input: |
    Error: Kubernetes cluster unreachable: Get "http://localhost:8080/version": dial tcp 127.0.0.1:8080: connect: connection refused

- name: kubectl finds no configuration at all
  cause: kubectl-not-configured
  input: |
    Get "http://localhost:8080/openapi/v2?timeout=32s": dial tcp [::1]:8080: connect: connection refused
    error: Missing or incomplete configuration info. Please point to an existing, complete config file:
    error: no configuration has been provided, try setting KUBERNETES_MASTER environment variable
