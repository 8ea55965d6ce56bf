# Written by `lab/lab record`.
- name: cured, collected in the lab
  silent: true
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 18:20:30 UTC 2026
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: active (running) since Fri 2026-12-25 18:20:16 UTC; 25s ago
       Main PID: 583 (kubelet)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T18:20:22+0000 node1 kubelet[583]: E1225 18:20:22.297917     583 kubelet.go:1615] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"
    2026-12-25T18:20:25+0000 node1 kubelet[583]: E1225 18:20:25.763247     583 kubelet.go:2452] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"
    2026-12-25T18:20:27+0000 node1 kubelet[583]: E1225 18:20:27.297428     583 manager.go:513] "Failed to read data from checkpoint" err="checkpoint is not found" checkpoint="kubelet_internal_checkpoint"
    2026-12-25T18:20:27+0000 node1 kubelet[583]: E1225 18:20:27.450850     583 kubelet.go:2452] "Skipping pod synchronization" err="container runtime status check may not have completed yet"
    2026-12-25T18:20:27+0000 node1 kubelet[583]: E1225 18:20:27.683533     583 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"
    2026-12-25T18:20:29+0000 node1 kubelet[583]: I1225 18:20:29.372733     583 desired_state_of_world_populator.go:154] "Finished populating initial desired state of world"
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 17:39:02 UTC; 41min ago
       Main PID: 340 (containerd)
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T17:38:59+0000 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    2026-12-25T17:39:02+0000 node1 systemd[1]: Started containerd.service - containerd container runtime.
    2026-12-25T17:40:05+0000 node1 containerd[340]: time="2026-12-25T17:40:05.231161546Z" level=error msg="get state for c3ee2e0489535c4f4f872735fd3cf9bc448373b655758cb69e41dad22f14ded7" error="context deadline exceeded: unknown"
    2026-12-25T17:40:07+0000 node1 containerd[340]: time="2026-12-25T17:40:07.613504284Z" level=info msg="StartContainer for \"c3ee2e0489535c4f4f872735fd3cf9bc448373b655758cb69e41dad22f14ded7\" returns successfully"
    @@kb end 8
- name: cured, from the journal
  silent: true
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Dec 25 17:39:14 node1 kubelet[366]: I1225 17:39:14.352792     366 server.go:688] "Standalone mode, no API client"
    Dec 25 18:20:21 node1 kubelet[583]: I1225 18:20:21.241068     583 kubelet.go:1771] "No API server defined - no node status update will be sent"
    Dec 25 18:20:22 node1 kubelet[583]: E1225 18:20:22.297917     583 kubelet.go:1615] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"
    Dec 25 18:20:25 node1 kubelet[583]: E1225 18:20:25.763247     583 kubelet.go:2452] "Skipping pod synchronization" err="[container runtime status check may not have completed yet, PLEG is not healthy: pleg has yet to be successful]"
    Dec 25 18:20:27 node1 kubelet[583]: E1225 18:20:27.297428     583 manager.go:513] "Failed to read data from checkpoint" err="checkpoint is not found" checkpoint="kubelet_internal_checkpoint"
    Dec 25 18:20:27 node1 kubelet[583]: E1225 18:20:27.450850     583 kubelet.go:2452] "Skipping pod synchronization" err="container runtime status check may not have completed yet"
    Dec 25 18:20:27 node1 kubelet[583]: E1225 18:20:27.683533     583 eviction_manager.go:267] "eviction manager: failed to check if we have separate container filesystem. Ignoring." err="no imagefs label for configured runtime"
