- name: the audit policy is not mounted
  cause: control-plane-option-invalid
  input: |
    E0609 07:41:02.118311       1 run.go:74] "command failed" err="loading audit policy file: failed to read file path \"/etc/kubernetes/audit.yaml\": open /etc/kubernetes/audit.yaml: no such file or directory"

- name: a plugin that was removed
  cause: control-plane-option-invalid
  fix: kube-apiserver-arg
  input: |
    Jun 09 08:00:01 cp1 k3s[840]: Error: enable-admission-plugins plugin "PodSecurityPolicy" is unknown

- name: the list of plugins that it loaded
  not: control-plane-option-invalid
  input: |
    I0609 07:41:02.118311       1 plugins.go:157] Loaded 2 mutating admission controller(s) successfully in the following order: NamespaceLifecycle,LimitRanger.

- name: the token file is elsewhere
  cause: control-plane-option-invalid
  input: |
    Mar 04 10:00:01 worker3 kube-apiserver[952]: Error: open /etc/kubernetes/token.csv: no such file or directory

- name: apiserver option refused, in the words of apiserver
  cause: control-plane-option-invalid
  input: |
    Error: invalid authorization config: open /etc/kubernetes/webhook.yaml: no such file or directory
    Error: failed to read egress selector config: unable to read egress selector configuration from "/etc/kubernetes/egress.yaml"
    Error: unknown api groups settings.k8s.io
    Error: [PodSecurityPolicy] in enable-admission-plugins and disable-admission-plugins overlapped
    Error: failed to parse service-account-issuer-key-file: open /etc/kubernetes/pki/sa.key: no such file or directory
    Error: failed to initialize admission: couldn't init admission plugin "PodSecurity": defaults.enforce: Invalid value
    "command failed" err="ensureLogFile: open /var/log/kubernetes/audit.log: no such file or directory"

- name: options that exclude each other, or lack their partner
  cause: control-plane-option-invalid
  input: |
    admission-control and enable-admission-plugins/disable-admission-plugins flags are mutually exclusive
    authorization-mode Webhook's authorization config file not passed
    cannot specify --authorization-policy-file without mode ABAC
    at least one authorization-mode must be passed
    --service-account-signing-key-file, --service-account-issuer, and --api-audiences should be specified together
    service-account-jwks-uri requires https scheme, parsed as: http://keys.example.org
    invalid audit log format yaml, allowed formats are "legacy,json"
    --storage-backend invalid, allowed values: etcd3.
    kubernetes service port range 30000-32767 doesn't contain 443
