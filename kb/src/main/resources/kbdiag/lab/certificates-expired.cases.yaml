# Written by `lab/lab record`.
- name: certificates-expired, collected in the lab
  cause: certificate-expired
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Sat Jan 29 19:10:10 UTC 2028
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: active (running) since Sat 2028-01-29 19:09:49 UTC; 34s ago
       Main PID: 1468 (kubelet)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2028-01-29T19:09:54+0000 node1 kubelet[1468]: E0129 19:09:54.147199    1468 certificate_manager.go:596] "Failed while requesting a signed certificate from the control plane" err="cannot create certificate signing request: Post \"https://192.0.2.10:6443/apis/certificates.k8s.io/v1/certificatesigningrequests\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:09:54Z is after 2027-12-25T18:14:31Z" logger="kubernetes.io/kube-apiserver-client-kubelet.UnhandledError"
    2028-01-29T19:10:20+0000 node1 kubelet[1468]: E0129 19:10:20.827201    1468 reflector.go:205] "Failed to watch" err="failed to list *v1.Node: Get \"https://192.0.2.10:6443/api/v1/nodes?fieldSelector=metadata.name%3Dnode1&limit=500&resourceVersion=0\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:20Z is after 2027-12-25T18:14:31Z" logger="UnhandledError" reflector="k8s.io/client-go/informers/factory.go:160" type="*v1.Node"
    2028-01-29T19:10:23+0000 node1 kubelet[1468]: E0129 19:10:23.014232    1468 reflector.go:205] "Failed to watch" err="failed to list *v1.RuntimeClass: Get \"https://192.0.2.10:6443/apis/node.k8s.io/v1/runtimeclasses?limit=500&resourceVersion=0\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:22Z is after 2027-12-25T18:14:31Z" logger="UnhandledError" reflector="k8s.io/client-go/informers/factory.go:160" type="*v1.RuntimeClass"
    2028-01-29T19:10:23+0000 node1 kubelet[1468]: E0129 19:10:23.128280    1468 kubelet_node_status.go:107] "Unable to register node with API server" err="Post \"https://192.0.2.10:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:23Z is after 2027-12-25T18:14:31Z" node="node1"
    2028-01-29T19:10:23+0000 node1 kubelet[1468]: E0129 19:10:23.548159    1468 event.go:368] "Unable to write event (may retry after sleeping)" err="Post \"https://192.0.2.10:6443/api/v1/namespaces/default/events\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:23Z is after 2027-12-25T18:14:31Z" event="&Event{ObjectMeta:{node1.196f5cf8753b1019  default    0 0001-01-01 00:00:00 +0000 UTC <nil> <nil> map[] map[] [] [] []},InvolvedObject:ObjectReference{Kind:Node,Namespace:,Name:node1,UID:node1,APIVersion:,ResourceVersion:,FieldPath:,},Reason:Starting,Message:Starting kubelet.,Source:EventSource{Component:kubelet,Host:node1,},FirstTimestamp:2028-01-29 19:09:55.551531033 +0000 UTC m=+5.144502282,LastTimestamp:2028-01-29 19:09:55.551531033 +0000 UTC m=+5.144502282,Count:1,Type:Normal,EventTime:0001-01-01 00:00:00 +0000 UTC,Series:nil,Action:,Related:nil,ReportingController:kubelet,ReportingInstance:node1,}"
    2028-01-29T19:10:24+0000 node1 kubelet[1468]: E0129 19:10:24.208295    1468 controller.go:145] "Failed to ensure lease exists, will retry" err="Get \"https://192.0.2.10:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/node1?timeout=10s\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:24Z is after 2027-12-25T18:14:31Z" interval="7s"
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 18:13:35 UTC; 1 year 1 month ago
       Main PID: 360 (containerd)
    @@kb file /var/log/pods/kube-system_etcd-node1_dbd184ef902a716b88ceabfd887bdd59/etcd/0.log
    2026-12-25T18:18:06.928762451Z stderr F 2026-12-25 18:18:06.926212 W | wal: sync duration of 1.125835999s, expected less than 1s
    2028-01-29T19:10:32.736379992Z stderr F 2028-01-29 19:10:32.733822 W | etcdserver: timed out waiting for read index response (local node might have slow network) timeout: 7s
    @@kb file /etc/kubernetes/pki/apiserver.crt
    -----BEGIN CERTIFICATE-----
    MIIB+DCCAZ6gAwIBAgIIWPiFev4z/U4wCgYIKoZIzj0EAwIwFTETMBEGA1UEAxMK
    a3ViZXJuZXRlczAeFw0yNjEyMjUxODA5MzFaFw0yNzEyMjUxODE0MzFaMBkxFzAV
    BgNVBAMTDmt1YmUtYXBpc2VydmVyMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE
    VDHZZAetxpkkdA/Q46cdAZmVFPHmdeKTWOkZDPC5c/h+kONspAO6p5Y/ux8p0HJH
    FGKpq8tCB7lK36W77nqg/6OB0zCB0DAOBgNVHQ8BAf8EBAMCBaAwEwYDVR0lBAww
    CgYIKwYBBQUHAwEwDAYDVR0TAQH/BAIwADAfBgNVHSMEGDAWgBSRKtRt49gH1Suc
    Znssr5HY4bS+6DB6BgNVHREEczBxggprdWJlcm5ldGVzghJrdWJlcm5ldGVzLmRl
    ZmF1bHSCFmt1YmVybmV0ZXMuZGVmYXVsdC5zdmOCJGt1YmVybmV0ZXMuZGVmYXVs
    dC5zdmMuY2x1c3Rlci5sb2NhbIIFbm9kZTGHBApgAAGHBMAAAgowCgYIKoZIzj0E
    AwIDSAAwRQIhAL8r5l7KMWmgd7X6dHFeqEG11eYN3NWZdQWpBvpzE7nPAiBqp78C
    sVVQjamdcwS7ROnCVMba0++10E0JJQGYPa2wTg==
    -----END CERTIFICATE-----
    @@kb file /etc/kubernetes/pki/etcd/server.crt
    -----BEGIN CERTIFICATE-----
    MIIBtTCCAVugAwIBAgIIeACFtYaSWFIwCgYIKoZIzj0EAwIwEjEQMA4GA1UEAxMH
    ZXRjZC1jYTAeFw0yNjEyMjUxODA5MzFaFw0yNzEyMjUxODE0MzFaMBAxDjAMBgNV
    BAMTBW5vZGUxMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEFZf+L7Nf/WCyT9vf
    +fcYTAGExFbG/0ykPSk0T03w0R7yBxE/nuMQXZ3RsrBsF4vwbCFk35+8QAz477Cn
    uyEZXKOBnDCBmTAOBgNVHQ8BAf8EBAMCBaAwHQYDVR0lBBYwFAYIKwYBBQUHAwEG
    CCsGAQUFBwMCMAwGA1UdEwEB/wQCMAAwHwYDVR0jBBgwFoAUKnuEmLxbVg5rsOLB
    PDhSm/miMMgwOQYDVR0RBDIwMIIJbG9jYWxob3N0ggVub2RlMYcEwAACCocEfwAA
    AYcQAAAAAAAAAAAAAAAAAAAAATAKBggqhkjOPQQDAgNIADBFAiEAucyMubvpMC22
    QroYW9M6Zysz1Wb0gYkw2/Zoy7u9vcgCIDjb0ucLAmVQJs49G18bQ1U7JSxoTObk
    IpqkMlgg5rJh
    -----END CERTIFICATE-----
    @@kb end 10
- name: certificates-expired, from the journal
  cause: certificate-expired
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Jan 29 19:09:54 node1 kubelet[1468]: E0129 19:09:54.147199    1468 certificate_manager.go:596] "Failed while requesting a signed certificate from the control plane" err="cannot create certificate signing request: Post \"https://192.0.2.10:6443/apis/certificates.k8s.io/v1/certificatesigningrequests\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:09:54Z is after 2027-12-25T18:14:31Z" logger="kubernetes.io/kube-apiserver-client-kubelet.UnhandledError"
    Jan 29 19:10:08 node1 kubelet[1468]: E0129 19:10:08.448351    1468 kubelet.go:3216] "No need to create a mirror pod, since failed to get node info from the cluster" err="node \"node1\" not found" node="node1"
    Jan 29 19:10:08 node1 kubelet[1468]: E0129 19:10:08.611990    1468 reflector.go:205] "Failed to watch" err="failed to list *v1.RuntimeClass: Get \"https://192.0.2.10:6443/apis/node.k8s.io/v1/runtimeclasses?limit=500&resourceVersion=0\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:08Z is after 2027-12-25T18:14:31Z" logger="UnhandledError" reflector="k8s.io/client-go/informers/factory.go:160" type="*v1.RuntimeClass"
    Jan 29 19:10:08 node1 kubelet[1468]: E0129 19:10:08.877817    1468 reflector.go:205] "Failed to watch" err="failed to list *v1.Node: Get \"https://192.0.2.10:6443/api/v1/nodes?fieldSelector=metadata.name%3Dnode1&limit=500&resourceVersion=0\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:08Z is after 2027-12-25T18:14:31Z" logger="UnhandledError" reflector="k8s.io/client-go/informers/factory.go:160" type="*v1.Node"
    Jan 29 19:10:09 node1 kubelet[1468]: E0129 19:10:09.185344    1468 controller.go:145] "Failed to ensure lease exists, will retry" err="Get \"https://192.0.2.10:6443/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/node1?timeout=10s\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:09Z is after 2027-12-25T18:14:31Z" interval="6.4s"
    Jan 29 19:10:09 node1 kubelet[1468]: E0129 19:10:09.228803    1468 kubelet_node_status.go:107] "Unable to register node with API server" err="Post \"https://192.0.2.10:6443/api/v1/nodes\": tls: failed to verify certificate: x509: certificate has expired or is not yet valid: current time 2028-01-29T19:10:09Z is after 2027-12-25T18:14:31Z" node="node1"
