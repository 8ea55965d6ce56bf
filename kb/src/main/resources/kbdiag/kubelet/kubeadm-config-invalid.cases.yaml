- name: an old format
  cause: kubeadm-config-invalid
  fix: config migrate
  input: |
    your configuration file uses an old API spec: "kubeadm.k8s.io/v1beta2". Please use kubeadm v1.22 instead and run 'kubeadm config migrate --old-config old.yaml --new-config new.yaml'

- name: a file and flags together
  cause: kubeadm-config-invalid
  input: |
    can not mix '--config' with arguments [pod-network-cidr]

- name: no endpoint
  cause: kubeadm-config-invalid
  fix: kubeadm-config
  input: |
    unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address

- name: a control plane joins without the certificate key
  cause: kubeadm-config-invalid
  fix: upload-certs
  input: |
    failure loading certificate for CA: couldn't load the certificate file /etc/kubernetes/pki/ca.crt: open /etc/kubernetes/pki/ca.crt: no such file or directory

- name: broken YAML
  cause: kubeadm-config-invalid
  input: |
    root@cp1:~# cat kubeadm.yaml
    apiVersion: kubeadm.k8s.io/v1beta4
    kind: ClusterConfiguration
    apiServer:
      certSANs: [cp.example.org
    networking:
      podSubnet: 10.244.0.0/16
    root@cp1:~# kubeadm init --config kubeadm.yaml
    error converting YAML to JSON: yaml: line 4: did not find expected ',' or ']'

- name: a deprecated format is still read
  not: kubeadm-config-invalid
  input: |
    W0609 07:41:02.118311     952 common.go:101] your configuration file uses a deprecated API spec: "kubeadm.k8s.io/v1beta3".

- name: an installer prints what kubeadm said of its file
  cause: kubeadm-config-invalid
  input: |
    10:00:01 [DEBG] command result is: could not interpret GroupVersionKind; unmarshal error: error converting YAML to JSON: yaml: line 7: did not find expected key

- name: a backslash in the middle of the pasted command
  cause: kubeadm-config-invalid
  input: |
    accepts at most 1 arg(s), received 3

- name: kubeadm settings refused, in the words of kubeadm
  cause: kubeadm-config-invalid
  input: |
    hostport lb.example.com:64430x: port 64430x must be a valid number between 1 and 65535, inclusive
    apiServer.certSANs: Invalid value: "my_host": altname is not a valid IP address, DNS label or a DNS label with subdomain wildcards
    unable to fetch file. URL: "https://dl.k8s.io/release/stable-1.99.txt", status: 404 Not Found
    etcd: Invalid value: "": either .Etcd.Local or .Etcd.External is required
    imageRepository: Invalid value: "https://reg.example.com": invalid image repository format
    etcd.external.endpoints: Invalid value: "10.0.0.9:2379": the URL without scheme is not allowed
    discovery.file.kubeConfigPath: Invalid value: "cluster.conf": not a valid HTTPS URL or a file on disk
    error execution phase preflight: couldn't find authentication credentials for the TLS boostrap process. Please use Token discovery, a discovery file with embedded authentication credentials

- name: a value of the wrong type in an old format
  cause: kubeadm-config-invalid
  input: |
    unable to decode config: v1alpha2.MasterConfiguration.API: AdvertiseAddress: ReadString: expects " or n, but found 0

- name: kubeadm is given a flag that it does not have
  open: kubeadm-config-invalid
  input: |
    root@cp1:~# kubeadm join 10.0.0.5:6443 --skip-checks
    unknown flag: --skip-checks

- name: a flag of kubeadm is left without its value
  cause: kubeadm-config-invalid
  input: |
    Error: flag needs an argument: --config
    Usage:
      kubeadm init [flags]

- name: kubeadm has no scheme for the file's version
  cause: kubeadm-config-invalid
  input: |
    unknown configuration schema.GroupVersionKind{Group:"kubeadm.k8s.io", Version:"v1beta3", Kind:"JoinConfiguration"} for scheme definitions in

- name: kubeadm join is given a token and no hash of the CA
  cause: kubeadm-config-invalid
  input: |
    discovery.bootstrapToken: Invalid value: "": using token-based discovery without caCertHashes can be unsafe.
