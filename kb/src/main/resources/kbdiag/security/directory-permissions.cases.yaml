- name: etcd may not open its database
  cause: directory-permissions
  verdict: diagnosed
  fix: chown -R etcd:etcd /var/lib/etcd
  never: chown -R root
  input: |
    May 12 09:30:10 cp2 etcd[1410]: cannot access data directory: open /var/lib/etcd/.touch: permission denied
    root@cp2:~# ls -ld /var/lib/etcd
    drwx------ 3 root root 4096 May 12 09:00 /var/lib/etcd

- name: the binary was copied without its execute bit
  cause: directory-permissions
  fix: chmod 755 /usr/local/bin/kubelet
  input: |
    May 12 09:30:10 web2 systemd[1410]: kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubelet: Permission denied
    root@web2:~# ls -l /usr/local/bin/kubelet
    -rw-r--r-- 1 root root 65646945 May 12 09:00 /usr/local/bin/kubelet

- name: a user outside the docker group
  cause: directory-permissions
  not: runtime-not-running
  fix: usermod -aG docker
  input: |
    dev@app7:~$ docker ps
    permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: dial unix /var/run/docker.sock: connect: permission denied

- name: a data directory of another owner
  cause: directory-permissions
  never: chown -R
  input: |
    May 12 09:30:10 edge4 k3s[1410]: time="2025-05-12T09:30:10Z" level=fatal msg="mkdir /var/lib/rancher/k3s: permission denied"
    May 12 09:30:11 edge4 k3s[1412]: time="2025-05-12T09:30:11Z" level=fatal msg="chmod /var/lib/rancher: operation not permitted"
    root@edge4:~# ls -ld /var/lib/rancher
    drwxr-xr-x 3 nobody nogroup 4096 May 12 09:00 /var/lib/rancher

- name: RKE's user is not in the docker group
  cause: directory-permissions
  fix: usermod
  input: |
    WARN[0000] Failed to set up SSH tunneling for host [10.4.0.9]: Can't retrieve Docker Info: Unable to access the service on /var/run/docker.sock. The service might be still starting up. Error: ssh: rejected: connect failed (open failed)

- name: the kubeconfig is root's
  open: directory-permissions
  input: |
    error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied

- name: an executable program is refused for another reason
  not: directory-permissions
  input: |
    May 12 09:30:10 web2 systemd[1410]: kubelet.service: Failed at step EXEC spawning /usr/local/bin/kubelet: Permission denied
    root@web2:~# ls -l /usr/local/bin/kubelet
    -rwxr-xr-x 1 root root 65646945 May 12 09:00 /usr/local/bin/kubelet

- name: etcd's advice on its mode stops nothing
  silent: true
  input: |
    May 12 09:30:10 cp2 etcd[1410]: check file permission: directory "/var/lib/etcd" exist, but the permission is "drwxr-xr-x". The recommended permission is "-rwx------"

- name: a denial during set-up, long before the end of the log
  silent: true
  input: |
    {"schemaVersion": 1,
     "systemError": {"errno": "eacces", "operation": "mkdir", "path": "/var/run/kubernetes", "address": "", "port": 0,
                     "program": "kube-apiserver", "severity": "error", "text": "mkdir /var/run/kubernetes: permission denied",
                     "count": 6, "time": "2025-05-12T09:30:20", "first": {"time": "2025-05-12T09:30:10"}},
     "logSpan": {"program": "kube-apiserver", "lines": 5000, "time": "2025-05-12T09:55:00"}}

- name: the program says that its user lacks the rights to its files
  cause: directory-permissions
  input: |
    Insufficient permissions to access MicroK8s.
    X Exiting due to HOST_JUJU_LOCK_PERMISSION: writing kubeconfig: unable to open /tmp/juju-mk1: permission denied
    failed to start daemon: a subdirectory in your graphroot path (/data/docker) restricts access to the remapped root uid/gid; please fix by allowing 'o+x' permissions on existing directories

- name: Calico's installer may not write to the host's plugin directory
  cause: directory-permissions
  input: |
    found no writeable directory, exiting

- name: root may not write the kubelet's state
  cause: directory-permissions
  kind: indirect
  input: |
    E0602 08:10:11.100000     911 kubelet.go:1500] "Failed to write checkpoint" err="open /var/lib/kubelet/.4410: operation not permitted"

- name: etcd's user may not execute etcd
  cause: directory-permissions
  not: filesystem-noexec
  input: |
    level=warning msg="Failed to start: fork/exec /var/lib/k0s/bin/etcd: permission denied" component=etcd
    root@yew:~# ls -l /var/lib/k0s/bin/etcd
    -rwxr-x--- 1 root root 21000192 Jun  2 08:00 /var/lib/k0s/bin/etcd
