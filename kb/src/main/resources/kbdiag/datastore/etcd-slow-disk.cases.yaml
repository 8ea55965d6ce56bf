- name: a stalled disk ends k3s
  cause: etcd-slow-disk
  verdict: diagnosed
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: {"level":"warn","ts":"2025-06-09T08:00:01.000Z","msg":"slow fdatasync","took":"9.1s","expected-duration":"1s"}
    Jun 09 08:00:06 edge2 k3s[840]: time="2025-06-09T08:00:06Z" level=fatal msg="leaderelection lost for k3s"

- name: SQLite on an SD card
  cause: etcd-slow-disk
  verdict: diagnosed
  input: |
    Jun 09 08:00:01 edge2 k3s[840]: time="2025-06-09T08:00:01Z" level=info msg="Slow SQL (started: 2025-06-09 07:59:47) (total time: 14.2s): INSERT INTO kine"
    Jun 09 08:00:06 edge2 k3s[840]: E0609 08:00:06.118311     840 controllermanager.go:302] "leaderelection lost"

- name: a lease that could not be renewed
  cause: etcd-slow-disk
  verdict: inconclusive
  input: |
    E0609 08:00:01.118311       1 leaderelection.go:330] error retrieving resource lock kube-system/kube-scheduler: context deadline exceeded
    F0609 08:00:06.118311       1 server.go:217] leaderelection lost

- name: timeouts alone are a lead
  cause: etcd-slow-disk
  verdict: inconclusive
  input: |
    Error from server: etcdserver: request timed out

- name: a slow request on a working cluster
  silent: true
  input: |
    {"level":"warn","ts":"2025-06-09T08:00:01.000Z","msg":"apply request took too long","took":"140.2ms","expected-duration":"100ms"}

- name: compaction cannot get the lock
  cause: etcd-slow-disk
  input: |
    time="2020-03-04T10:00:01Z" level=error msg="Compact failed: failed to compact to revision 2002: database is locked"

- name: start-up writes time out on a large database
  cause: etcd-slow-disk
  kind: indirect
  input: |
    F0304 10:00:01.118311     952 hooks.go:202] PostStartHook "rbac/bootstrap-roles" failed: unable to initialize roles: timed out waiting for the condition
    $ ls -l /var/lib/rancher/k3s/server/db/state.db
    -rw-r--r-- 1 root root 9126805504 Mar  4 10:00 /var/lib/rancher/k3s/server/db/state.db

- name: etcd sync slow, in the words of etcd and KubeKey
  cause: etcd-slow-disk
  input: |
    etcdmain: timed out waiting for read index response (local node might have slow network)
    The 90th percentile fsync latency is 21000000ns, which exceeds the maximum allowed: 10000000ns.
    {"level":"warn","msg":"leader is overloaded likely from slow disk"}

- name: the API server's traces show seconds spent in the datastore
  cause: etcd-slow-disk
  input: |
    Trace[1]: "GuaranteedUpdate etcd3" type:*coordination.Lease (total time: 4210ms):
    E0304 10:00:02.100000 812 leaderelection.go:330] error retrieving resource lock kube-system/kube-scheduler: Get "https://127.0.0.1:6444/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?timeout=5s": context deadline exceeded

- name: etcd's own benchmark or alert finds it too slow
  cause: etcd-slow-disk
  input: |
    FAIL: Throughput too low: 61 writes/s
    Slowest request took too long: 2.310000s
    etcd cluster "main": 99th percentile fsync durations are 1.3s on etcd instance 10.3.0.2:2381.

- name: a lone member answers late
  cause: etcd-slow-disk
  kind: indirect
  input: |
    Failed to get the status of endpoint 127.0.0.1:2379 (context deadline exceeded)
    {"level":"warn","msg":"apply request took too long","took":"3.2s","expected-duration":"100ms"}
