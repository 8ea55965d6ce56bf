# Written by `lab/lab record`.
- name: swap-on, collected in the lab
  cause: swap-enabled
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 20:09:30 UTC 2026
    @@kb run kubelet --version
    Kubernetes v1.34.3
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status kubelet --no-pager -l -n 0
    * kubelet.service - kubelet: The Kubernetes Node Agent
         Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
        Drop-In: /etc/systemd/system/kubelet.service.d
         Active: activating (auto-restart) (Result: exit-code) since Fri 2026-12-25 20:09:28 UTC; 6s ago
        Process: 1148 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS (code=exited, status=1/FAILURE)
       Main PID: 1148 (code=exited, status=1/FAILURE)
    @@kb run journalctl -u kubelet -n 2000 --no-pager -o short-iso
    2026-12-25T20:09:25+0000 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    2026-12-25T20:09:27+0000 node1 kubelet[1148]: E1225 20:09:27.879304    1148 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"
    2026-12-25T20:09:28+0000 node1 kubelet[1148]: I1225 20:09:28.271937    1148 swap_util.go:115] "Swap is on" /proc/swaps contents=<
    2026-12-25T20:09:28+0000 node1 kubelet[1148]: E1225 20:09:28.279598    1148 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    2026-12-25T20:09:28+0000 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    2026-12-25T20:09:28+0000 node1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 17:39:02 UTC; 2h 30min ago
       Main PID: 340 (containerd)
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T17:38:59+0000 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    2026-12-25T17:39:02+0000 node1 systemd[1]: Started containerd.service - containerd container runtime.
    2026-12-25T17:40:05+0000 node1 containerd[340]: time="2026-12-25T17:40:05.231161546Z" level=error msg="get state for c3ee2e0489535c4f4f872735fd3cf9bc448373b655758cb69e41dad22f14ded7" error="context deadline exceeded: unknown"
    2026-12-25T17:40:07+0000 node1 containerd[340]: time="2026-12-25T17:40:07.613504284Z" level=info msg="StartContainer for \"c3ee2e0489535c4f4f872735fd3cf9bc448373b655758cb69e41dad22f14ded7\" returns successfully"
    @@kb run free -m
                   total        used        free      shared  buff/cache   available
    Mem:            1967         247        1550           3         308        1719
    Swap:             63           0          63
    @@kb end 9
- name: swap-on, from the journal
  cause: swap-enabled
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u kubelet -u containerd
    Dec 25 20:09:25 node1 systemd[1]: Started kubelet.service - kubelet: The Kubernetes Node Agent.
    Dec 25 20:09:27 node1 kubelet[1148]: E1225 20:09:27.879304    1148 log.go:32] "RuntimeConfig from runtime service failed" err="rpc error: code = Unimplemented desc = unknown method RuntimeConfig for service runtime.v1.RuntimeService"
    Dec 25 20:09:28 node1 kubelet[1148]: I1225 20:09:28.271937    1148 swap_util.go:115] "Swap is on" /proc/swaps contents=<
    Dec 25 20:09:28 node1 kubelet[1148]: E1225 20:09:28.279598    1148 run.go:72] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap or set --fail-swap-on flag to false"
    Dec 25 20:09:28 node1 systemd[1]: kubelet.service: Main process exited, code=exited, status=1/FAILURE
    Dec 25 20:09:28 node1 systemd[1]: kubelet.service: Failed with result 'exit-code'.
