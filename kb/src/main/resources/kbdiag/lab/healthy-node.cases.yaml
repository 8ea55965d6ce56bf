# Written by `lab/lab record`.
- name: healthy-node, collected in the lab
  silent: true
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 17:52:10 UTC 2026
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: active (running) since Fri 2026-12-25 17:51:39 UTC; 38s ago
       Main PID: 907 (kubelet)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T17:51:49+0000 node1 kubelet[907]: E1225 17:51:49.720996     907 kubelet.go:2452] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"
    2026-12-25T17:51:50+0000 node1 kubelet[907]: E1225 17:51:50.195675     907 kubelet.go:2452] "Skipping pod synchronization" err="container runtime status check may not have completed yet"
    2026-12-25T17:51:50+0000 node1 kubelet[907]: E1225 17:51:50.399452     907 manager.go:513] "Failed to read data from checkpoint" err="checkpoint is not found" checkpoint="kubelet_internal_checkpoint"
    2026-12-25T17:51:50+0000 node1 kubelet[907]: E1225 17:51:50.818028     907 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"
    2026-12-25T17:51:52+0000 node1 kubelet[907]: E1225 17:51:52.646749     907 kubelet.go:2618] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.036s"
    2026-12-25T17:52:11+0000 node1 kubelet[907]: I1225 17:52:11.201065     907 kubelet.go:3220] "Creating a mirror pod for static pod" pod="default/web-node1"
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 17:51:05 UTC; 1min 13s ago
        Process: 324 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)
       Main PID: 325 (containerd)
                 |- 325 /usr/bin/containerd
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T17:51:02+0000 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    2026-12-25T17:51:05+0000 node1 systemd[1]: Started containerd.service - containerd container runtime.
    2026-12-25T17:52:01+0000 node1 containerd[325]: time="2026-12-25T17:52:01.283293394Z" level=error msg="get state for 8006ba4b4fccb1a33c488adb24a2b202ce18e1ca689a59e3eb001edea9e47129" error="context deadline exceeded: unknown"
    2026-12-25T17:52:09+0000 node1 containerd[325]: time="2026-12-25T17:52:09.044814357Z" level=info msg="StartContainer for \"8fc4e0de6b4d2be53d2549b2d6b7db81686fdcfaf2955b30d4d94078afbb18b8\" returns successfully"
    @@kb end 8
- name: healthy-node, from the journal
  silent: true
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Dec 25 17:51:42 node1 kubelet[907]: I1225 17:51:42.259747     907 server.go:688] "Standalone mode, no API client"
    Dec 25 17:51:44 node1 kubelet[907]: I1225 17:51:44.093473     907 kubelet.go:1771] "No API server defined - no node status update will be sent"
    Dec 25 17:51:50 node1 kubelet[907]: E1225 17:51:50.195675     907 kubelet.go:2452] "Skipping pod synchronization" err="container runtime status check may not have completed yet"
    Dec 25 17:51:50 node1 kubelet[907]: E1225 17:51:50.399452     907 manager.go:513] "Failed to read data from checkpoint" err="checkpoint is not found" checkpoint="kubelet_internal_checkpoint"
    Dec 25 17:51:50 node1 kubelet[907]: E1225 17:51:50.818028     907 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"
    Dec 25 17:51:52 node1 kubelet[907]: E1225 17:51:52.646749     907 kubelet.go:2618] "Housekeeping took longer than expected" err="housekeeping took too long" expected="1s" actual="1.036s"
    Dec 25 17:52:01 node1 containerd[325]: time="2026-12-25T17:52:01.283293394Z" level=error msg="get state for 8006ba4b4fccb1a33c488adb24a2b202ce18e1ca689a59e3eb001edea9e47129" error="context deadline exceeded: unknown"
    Dec 25 17:52:09 node1 containerd[325]: time="2026-12-25T17:52:09.044814357Z" level=info msg="StartContainer for \"8fc4e0de6b4d2be53d2549b2d6b7db81686fdcfaf2955b30d4d94078afbb18b8\" returns successfully"
