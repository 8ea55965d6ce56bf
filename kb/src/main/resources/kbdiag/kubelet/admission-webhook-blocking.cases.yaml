- name: the server exits after a reboot
  cause: admission-webhook-blocking
  verdict: diagnosed
  fix: failurePolicy
  input: |
    Jun 09 08:00:31 cp1 rke2[840]: time="2025-06-09T08:00:31Z" level=fatal msg="update namespace: kube-system - Internal error occurred: failed calling webhook \"validate.policy.example.org\": Post \"https://policy.policy.svc:443/validate?timeout=3s\": context deadline exceeded"
    Jun 09 08:00:31 cp1 systemd[1]: rke2-server.service: Main process exited, code=exited, status=1/FAILURE

- name: the node cannot register
  cause: admission-webhook-blocking
  verdict: diagnosed
  input: |
    E0609 07:41:02.118311     952 kubelet_node_status.go:96] "Unable to register node with API server" err="Internal error occurred: failed calling webhook \"nodes.policy.example.org\": no endpoints available for service \"policy\"" node="worker3"

- name: a webhook that fails open blocks nothing
  not: admission-webhook-blocking
  input: |
    W0609 07:41:02.118311       1 dispatcher.go:210] Failed calling webhook, failing open mutate.policy.example.org: failed calling webhook "mutate.policy.example.org": context deadline exceeded

- name: a webhook refuses the leader's lock
  cause: admission-webhook-blocking
  input: |
    E0302 10:00:01.000001       1 leaderelection.go:367] Failed to update lock: Internal error occurred: failed calling webhook "guard.example.org": context deadline exceeded
