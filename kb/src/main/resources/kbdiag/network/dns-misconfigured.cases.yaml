- name: CoreDNS loops
  cause: dns-misconfigured
  fix: resolvConf
  input: |
    [FATAL] plugin/loop: Loop (127.0.0.1:55953 -> :53) detected for zone ".", see https://coredns.io/plugins/loop#troubleshooting.

- name: an empty resolv.conf stops the pause image
  cause: dns-misconfigured
  input: |
    failed to get sandbox image "registry.k8s.io/pause:3.8": failed to do request: Head "https://registry.k8s.io/v2/pause/manifests/3.8": dial tcp: lookup registry.k8s.io on [::1]:53: read udp [::1]:40112->[::1]:53: read: connection refused
    # cat /etc/resolv.conf
    search corp.example

- name: the file of systemd-resolved is missing
  cause: dns-misconfigured
  input: |
    Warning  FailedCreatePodSandBox  kubelet  Failed to create pod sandbox: open /run/systemd/resolve/resolv.conf: no such file or directory

- name: a crashing CoreDNS and a stub resolver
  cause: dns-misconfigured
  input: |
    # kubectl get pods -n kube-system
    NAME                       READY   STATUS             RESTARTS   AGE
    coredns-5d78c9869d-x7k2p   0/1     CrashLoopBackOff   7          14m
    # cat /etc/resolv.conf
    nameserver 127.0.0.53

- name: localhost is missing from the hosts file
  cause: dns-misconfigured
  fix: 127.0.0.1 localhost
  input: |
    [kubelet-check] The HTTP call equal to 'curl -sSL http://localhost:10248/healthz' failed with error: Get "http://localhost:10248/healthz": dial tcp: lookup localhost on 10.4.0.2:53: no such host.
    root@cp1:~# cat /etc/hosts
    10.4.0.9 cp1
    root@cp1:~#

- name: the agent's pod does not know Rancher's name
  cause: dns-misconfigured
  input: |
    ERROR: https://rancher.corp.example/ping is not accessible (Could not resolve host: rancher.corp.example)

- name: a stub resolver alone is usual
  silent: true
  not: dns-misconfigured
  input: |
    # cat /etc/resolv.conf
    nameserver 127.0.0.53

- name: Kubespray finds no name server
  cause: dns-misconfigured
  fix: upstream_dns_servers
  input: |
    TASK [kubernetes/preinstall : Stop if /etc/resolv.conf has no configured nameservers] ****
    fatal: [wk2]: FAILED! => {"changed": false, "msg": "nameserver should not be empty in /etc/resolv.conf"}

- name: resolver file missing, in the words of kubelet
  cause: dns-misconfigured
  input: |
    Failed to create pod sandbox: Encountered error while parsing resolv conf file. Error: nameserver list is empty

- name: rancher name unknown, in the words of rancher-agent
  cause: dns-misconfigured
  input: |
    ERROR: https://rancher.example.com/ping is not accessible (Resolving timed out after 10000 milliseconds)

- name: localhost unknown, in the words of k0s
  cause: dns-misconfigured
  input: |
    Error: no loopback IPs found for localhost: [10.0.0.5]

- name: the operator says that CoreDNS crashes, and shows the stub resolver
  cause: dns-misconfigured
  kind: indirect
  input: |
    CoreDNS keeps crashing on this host.
    $ cat /etc/resolv.conf
    nameserver 127.0.0.53
