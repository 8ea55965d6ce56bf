# Written by `lab/lab record`.
- name: healthy-docker, collected in the lab
  silent: true
  input: |
    @@kb begin 1 node1
    @@kb run date -u
    Fri Dec 25 19:17:59 UTC 2026
    @@kb run containerd --version
    containerd github.com/containerd/containerd 1.6.20~ds1 1.6.20~ds1-1+deb12u3
    @@kb run systemctl status containerd --no-pager -l -n 0
    * containerd.service - containerd container runtime
         Loaded: loaded (/lib/systemd/system/containerd.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 17:56:07 UTC; 1h 21min ago
        Process: 378 ExecStartPre=/sbin/modprobe overlay (code=exited, status=0/SUCCESS)
       Main PID: 379 (containerd)
    @@kb run journalctl -u containerd -n 2000 --no-pager -o short-iso
    2026-12-25T17:56:04+0000 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    2026-12-25T17:56:07+0000 node1 containerd[379]: time="2026-12-25T17:56:07.565249969Z" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config"
    2026-12-25T17:56:07+0000 node1 systemd[1]: Started containerd.service - containerd container runtime.
    2026-12-25T19:17:56+0000 node1 containerd[379]: time="2026-12-25T19:17:56.491789626Z" level=warning msg="cleanup warnings time=\"2026-12-25T19:17:56Z\" level=info msg=\"starting signal loop\" namespace=moby pid=631 runtime=io.containerd.runc.v2\n"
    @@kb run systemctl status docker --no-pager -l -n 0
    * docker.service - Docker Application Container Engine
         Loaded: loaded (/lib/systemd/system/docker.service; enabled; preset: enabled)
         Active: active (running) since Fri 2026-12-25 19:17:43 UTC; 20s ago
    TriggeredBy: * docker.socket
       Main PID: 394 (dockerd)
    @@kb run journalctl -u docker -n 2000 --no-pager -o short-iso
    2026-12-25T19:17:21+0000 node1 systemd[1]: Starting docker.service - Docker Application Container Engine...
    2026-12-25T19:17:43+0000 node1 systemd[1]: Started docker.service - Docker Application Container Engine.
    2026-12-25T19:17:55+0000 node1 dockerd[394]: time="2026-12-25T19:17:55.929710364Z" level=info msg="ignoring event" container=95a607a9fea09f50360b8193d041eaa6f1289172540ad04d5a8ddbf411ec923c module=libcontainerd namespace=moby topic=/tasks/delete type="*events.TaskDelete"
    @@kb end 7
- name: healthy-docker, from the journal
  silent: true
  input: |
    root@node1:~# journalctl --no-pager -n 300 -u docker -u containerd
    Dec 25 17:56:04 node1 systemd[1]: Starting containerd.service - containerd container runtime...
    Dec 25 17:56:07 node1 containerd[379]: time="2026-12-25T17:56:07.565249969Z" level=error msg="failed to load cni during init, please check CRI plugin status before setting up network for pods" error="cni config load failed: no network config found in /etc/cni/net.d: cni plugin not initialized: failed to load cni config"
    Dec 25 17:56:07 node1 systemd[1]: Started containerd.service - containerd container runtime.
    Dec 25 19:17:21 node1 systemd[1]: Starting docker.service - Docker Application Container Engine...
    Dec 25 19:17:43 node1 systemd[1]: Started docker.service - Docker Application Container Engine.
    Dec 25 19:17:56 node1 containerd[379]: time="2026-12-25T19:17:56.491789626Z" level=warning msg="cleanup warnings time=\"2026-12-25T19:17:56Z\" level=info msg=\"starting signal loop\" namespace=moby pid=631 runtime=io.containerd.runc.v2\n"
