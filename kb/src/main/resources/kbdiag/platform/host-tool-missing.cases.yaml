- name: kubeadm misses conntrack on Rocky Linux
  cause: host-tool-missing
  fix: yum install -y conntrack-tools
  input: |
    [root@rowan ~]# cat /etc/redhat-release
    Rocky Linux release 9.4 (Blue Onyx)
    [root@rowan ~]# kubeadm init
        [ERROR FileExisting-conntrack]: conntrack not found in system path

- name: a CNI plugin cannot find iptables
  cause: host-tool-missing
  fix: install -y iptables
  input: |
    Failed to create pod sandbox: plugin type="portmap" failed (add): failed to open iptables: exec: "iptables": executable file not found in $PATH
    root@rowan:~# command -v iptables

- name: an NFS volume has no helper
  cause: host-tool-missing
  fix: nfs-common
  input: |
    Output: mount: /var/lib/kubelet/pods/41d2/volumes/data: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.

- name: a missing socat is only a warning
  silent: true
  input: |
    [preflight] Running pre-flight checks
        [WARNING FileExisting-socat]: socat not found in system path

- name: the program is missing inside a container
  not: host-tool-missing
  input: |
    OCI runtime exec failed: exec failed: unable to start container process: exec: "ip": executable file not found in $PATH: unknown

- name: it was installed since
  open: host-tool-missing
  input: |
    node1: socat is required.
    root@rowan:~# which socat
    /usr/bin/socat

- name: kubeadm from before the checks had names
  cause: host-tool-missing
  fix: install -y socat
  input: |
    [preflight] Running pre-flight checks
    [preflight] Some fatal errors occurred:
    	socat not found in system path

- name: old kubeadm only warns
  silent: true
  input: |
    [preflight] WARNING: crictl not found in system path

- name: an installer finds no kubeadm on the host
  cause: host-tool-missing
  input: |
    [ssh][10.4.0.9:22]command result is: bash: kubeadm: command not found

- name: a script finds no conntrack
  cause: host-tool-missing
  decidable: false
  input: |
    /bin/sh: 1: conntrack: not found

- name: Ansible finds no modprobe
  cause: host-tool-missing
  fix: kmod
  input: |
    fatal: [wk2]: FAILED! => {"changed": false, "msg": "Failed to find required executable modprobe in paths: /sbin:/usr/sbin"}

- name: a copied dockerd lacks a library
  cause: host-tool-missing
  fix: libltdl
  input: |
    /usr/bin/dockerd: error while loading shared libraries: libltdl.so.7: cannot open shared object file: No such file or directory

- name: called tool absent, in the words of kube-proxy
  cause: host-tool-missing
  input: |
    "Error running ProxyServer" err="unable to create proxier: could not find nftables binary: exec"

- name: netavark finds no nft
  cause: host-tool-missing
  input: |
    netavark: nftables error: unable to execute nft: No such file or directory (os error 2)

- name: minikube looks for crictl
  cause: host-tool-missing
  input: |
    Exiting due to RUNTIME_ENABLE: which crictl: exit status 1
- name: Docker, not the kubelet, is restarted when Docker missed the program
  cause: host-tool-missing
  fix: systemctl restart docker
  input: |
    $ etcd --version
    etcd Version: 3.4.23
    $ journalctl -u docker
    Mar 04 10:00:01 node1 dockerd[403]: level=warning msg="failed to find iptables" error="exec: \"iptables\": executable file not found in $PATH"
    Mar 04 10:00:01 node1 dockerd[403]: failed to start daemon: Error initializing network controller: error obtaining controller instance: failed to create NAT chain DOCKER: Iptables not found

- name: a pod enters the host to call a program
  cause: host-tool-missing
  input: |
    nsenter: failed to execute iscsiadm: No such file or directory

- name: the host has no shell
  cause: host-tool-missing
  never: install.* sh\b
  input: |
    nsenter: failed to execute sh: No such file or directory

- name: an NFS export is mounted without its helper
  cause: host-tool-missing
  input: |
    mount: /mnt/a: wrong fs type, bad option, bad superblock on nas.example:/srv/pv, missing codepage or helper program, or other error.

- name: a damaged local disk has the same words
  not: host-tool-missing
  input: |
    mount: /mnt/a: wrong fs type, bad option, bad superblock on /dev/sdb1, missing codepage or helper program, or other error.

- name: SUSE names the package of conntrack differently
  cause: host-tool-missing
  fix: zypper .*conntrack-tools
  input: |
    # cat /etc/os-release
    ID="opensuse-leap"
    VERSION_ID="15.6"
    # kubeadm init
    [ERROR FileExisting-conntrack]: conntrack not found in system path
